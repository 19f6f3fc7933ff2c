//! What a pack has, as its `pack.ron` says it.

use rules::{Message, msg};

use super::card_names::CardName;
use super::colors::{self, Chosen};
use super::pack::{ANIMALS, CARD_NAMES, MAX_ANIMALS, MAX_PICTURES, SMALL_JOKER, with_signs};
use super::zipped::MAX_ENTRIES;
use super::{location::Location, sound::Sound, voice};
use crate::files::reader::{self, Document, Report, Span, Value, clip, quote};

pub(super) const VERSION: u32 = 1;
const MAX_CREDIT_LETTERS: usize = 200;
const FIELDS: [&str; 18] = [
    "name",
    "author",
    "license",
    "animals",
    "only_own_animals",
    "cards",
    "frame_cards",
    "spare",
    "card_back",
    "tile",
    "tile_back",
    "pictures",
    "background",
    "sounds",
    "music",
    "voices",
    "font",
    "colors",
];

/// A file that the pack names.
#[derive(Clone)]
pub(super) struct Named {
    pub path: String,
    /// Where `pack.ron` names it.
    pub span: Span,
}

impl Named {
    /// One that no `pack.ron` names.
    pub fn at(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            span: 0..0,
        }
    }
}

#[derive(Default)]
pub(super) struct Manifest {
    /// `None` for a folder of images.
    pub text: Option<reader::Source>,
    /// What is wrong with the text. Whatever could be read is here all the same, so that its files
    /// are checked too.
    pub mistakes: Option<Report>,
    pub name: Option<String>,
    pub author: Option<String>,
    pub license: Option<String>,
    pub animals: Vec<Named>,
    pub only_own_animals: bool,
    /// Each with its index in [`CARD_NAMES`].
    pub cards: Vec<(usize, Named)>,
    /// A picture for all four cards of a rank, each with the index of the first of them.
    pub ranks: Vec<(usize, Named)>,
    /// Whether the pictures of `cards` are put on our cards. Without it, those that are no cards are.
    pub frame_cards: Option<bool>,
    pub card_back: Option<Named>,
    pub tile: Option<Named>,
    pub tile_back: Option<Named>,
    pub pictures: Vec<Named>,
    pub background: Option<Named>,
    /// Each with its index in [`Sound::ALL`].
    pub sounds: Vec<(usize, Named)>,
    pub music: Option<Named>,
    /// Each with its name.
    pub voices: Vec<(&'static str, Named)>,
    pub font: Option<Named>,
    pub colors: Chosen,
    /// Images that are kept for the player to choose from.
    pub spare: Vec<Named>,
    /// Without a `pack.ron`: why some of those are not used, by their paths.
    pub reasons: Vec<(String, Message)>,
}

impl Manifest {
    pub fn title(&self, location: &Location) -> Message {
        match (location, &self.name) {
            (Location::Stored(_), Some(name)) => Message::verbatim(clip(name)),
            _ => location.title(),
        }
    }

    /// The images that loading is sure to decode.
    pub fn images(&self) -> impl Iterator<Item = &Named> {
        let singles = [
            &self.card_back,
            &self.tile,
            &self.tile_back,
            &self.background,
        ];
        (self.animals.iter().take(ANIMALS))
            .chain(self.cards.iter().chain(&self.ranks).map(|(_, card)| card))
            .chain(singles.into_iter().flatten())
            .chain(&self.pictures)
    }

    /// The picture of the card with this index, and whether it is that of the whole rank.
    pub fn card(&self, index: usize) -> Option<(&Named, bool)> {
        let own = self
            .cards
            .iter()
            .find(|(own, _)| *own == index)
            .map(|(_, file)| (file, false));
        own.or_else(|| {
            Some((
                &self
                    .ranks
                    .iter()
                    .find(|(first, _)| *first == index - index % 4)?
                    .1,
                true,
            ))
        })
    }

    pub fn card_name(&self, path: &str) -> Option<String> {
        let index_in = |list: &[(usize, Named)]| {
            list.iter()
                .find(|(_, file)| file.path == path)
                .map(|(index, _)| *index)
        };
        let of_rank = || Some(&CARD_NAMES[index_in(&self.ranks)?][..1]);
        index_in(&self.cards)
            .map(|index| CARD_NAMES[index])
            .or_else(of_rank)
            .map(with_signs)
    }

    pub fn missing_cards(&self) -> Vec<&'static str> {
        let missing = CARD_NAMES
            .into_iter()
            .enumerate()
            .filter(|(index, _)| self.card(*index).is_none());
        missing.map(|(_, name)| name).collect()
    }

    /// The fields that the window changes, as they are written, but for those at their defaults.
    pub fn choices(&self) -> Vec<(&'static str, String)> {
        let lines = |[open, close]: [char; 2], items: Vec<String>| {
            let items: String = items
                .iter()
                .map(|item| format!("        {item},\n"))
                .collect();
            (!items.is_empty()).then(|| format!("{open}\n{items}    {close}"))
        };
        let list = |files: &[Named]| {
            lines(
                ['[', ']'],
                files.iter().map(|file| quote(&file.path)).collect(),
            )
        };
        let cards = self
            .cards
            .iter()
            .map(|(index, file)| (CARD_NAMES[*index], file));
        let ranks = self
            .ranks
            .iter()
            .map(|(first, file)| (&CARD_NAMES[*first][..1], file));
        let cards = cards
            .chain(ranks)
            .map(|(name, file)| format!("\"{name}\": {}", quote(&file.path)));
        let fields = [
            ("name", self.name.as_deref().map(quote)),
            ("animals", list(&self.animals)),
            (
                "only_own_animals",
                self.only_own_animals.then(|| true.to_string()),
            ),
            ("cards", lines(['{', '}'], cards.collect())),
            ("frame_cards", self.frame_cards.map(|flag| flag.to_string())),
            (
                "card_back",
                self.card_back.as_ref().map(|file| quote(&file.path)),
            ),
            ("pictures", list(&self.pictures)),
            ("spare", list(&self.spare)),
        ];
        fields
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .collect()
    }

    pub fn parse(text: reader::Source) -> Result<Self, Report> {
        let document = Document::parse(&text, VERSION)?;
        let Some(fields) = document.record("Pack", &FIELDS) else {
            return document.finish(None);
        };
        let words = |name| {
            let text = fields.get(name)?.text()?;
            let kept: String = text.trim().chars().take(MAX_CREDIT_LETTERS).collect();
            Some(kept).filter(|kept| !kept.is_empty())
        };
        let file = |name| named(fields.get(name)?);
        let files = |name, limit| fields.get(name).and_then(|value| list(value, name, limit));
        let mut colors = Chosen::default();
        for (index, value) in by_name(fields.get("colors"), &colors::NAMES) {
            colors[index] = value
                .text()
                .and_then(|text| value.accept(colors::parse(&text)));
        }
        let lines = voice::names();
        let [cards, ranks] = fields.get("cards").and_then(cards).unwrap_or_default();
        let mut manifest = Self {
            name: words("name"),
            author: words("author"),
            license: words("license"),
            animals: files("animals", MAX_ANIMALS).unwrap_or_default(),
            only_own_animals: fields
                .get("only_own_animals")
                .and_then(Value::flag)
                .unwrap_or(false),
            cards,
            ranks,
            frame_cards: fields.get("frame_cards").and_then(Value::flag),
            spare: files("spare", MAX_ENTRIES).unwrap_or_default(),
            reasons: Vec::new(),
            card_back: file("card_back"),
            tile: file("tile"),
            tile_back: file("tile_back"),
            pictures: files("pictures", MAX_PICTURES).unwrap_or_default(),
            background: file("background"),
            sounds: (by_name(fields.get("sounds"), &Sound::NAMES).into_iter())
                .filter_map(|(index, value)| Some((index, named(value)?)))
                .collect(),
            music: file("music"),
            voices: (by_name(fields.get("voices"), &lines).into_iter())
                .filter_map(|(index, value)| Some((lines[index], named(value)?)))
                .collect(),
            font: file("font"),
            colors,
            mistakes: document.findings().report(),
            text: None,
        };
        manifest.text = Some(text);
        Ok(manifest)
    }
}

fn named(value: Value) -> Option<Named> {
    Some(Named {
        path: value.path()?,
        span: value.span(),
    })
}

fn list(value: Value, name: &str, limit: usize) -> Option<Vec<Named>> {
    let items = value.list()?;
    if let Some(extra) = items.clone().nth(limit) {
        extra.complain(msg!("packs-too-many", name = name, limit = limit));
    }
    Some(items.take(limit).filter_map(named).collect())
}

/// A map's values, each with the index of its key among the known names.
fn by_name<'a>(map: Option<Value<'a>>, names: &[&'static str]) -> Vec<(usize, Value<'a>)> {
    let fields = map.and_then(|map| map.fields(names));
    (names.iter().enumerate())
        .filter_map(|(index, name)| Some((index, fields.as_ref()?.get(name)?)))
        .collect()
}

/// Those of single cards, and those of whole ranks.
fn cards(map: Value) -> Option<[Vec<(usize, Named)>; 2]> {
    let [mut cards, mut ranks] = [Vec::<(usize, Named)>::new(), Vec::new()];
    for (key, value) in map.entries()? {
        let written = key.label().unwrap_or_default();
        let (list, index) = match CardName::written(&written) {
            Some(CardName::Card { index, .. }) => (&mut cards, index),
            Some(CardName::Joker(Some(is_big))) => (&mut cards, SMALL_JOKER + usize::from(is_big)),
            Some(CardName::Rank(rank)) => (&mut ranks, 4 * rank),
            _ => {
                key.complain(msg!("packs-unknown-card", found = clip(&written)));
                continue;
            }
        };
        if list.iter().any(|(seen, _)| *seen == index) {
            key.complain(msg!("reader-repeated", name = clip(written.trim())));
        }
        list.extend(named(value).map(|file| (index, file)));
    }
    Some([cards, ranks])
}
