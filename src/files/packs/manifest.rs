//! What a pack says it has: its `pack.ron`, or else its images.

use rules::{Message, msg};

use super::colors::{self, Chosen};
use super::pack::{ANIMALS, CARD_NAMES};
use super::{location::Location, passed_over::PassedOver, sound::Sound, tree::Tree, voice};
use crate::files::reader::{self, Document, Report, Span, Value, clip};

pub(super) const VERSION: u32 = 1;
const MAX_PICTURES: usize = 100;
const MAX_CREDIT_LETTERS: usize = 200;
const FIELDS: [&str; 15] = [
    "name",
    "author",
    "license",
    "animals",
    "cards",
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
    /// Each with its index in [`CARD_NAMES`].
    pub cards: Vec<(usize, Named)>,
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
}

impl Manifest {
    pub fn open(location: &Location) -> Result<(Self, Tree), Report> {
        let refuse = |cause| Report::about(location.shown().display(), cause);
        let mut tree = Tree::open(location).map_err(refuse)?;
        if let Some(file) = tree.manifest() {
            let shown = tree.show(&file.path);
            let bytes = tree.read(&file).map_err(|why| Report::about(&shown, why))?;
            return Ok((Self::parse(reader::Source::decode(&shown, &bytes)?)?, tree));
        }
        let mut manifest = Self::default();
        manifest
            .animals
            .extend(tree.top_images().map(|image| Named {
                path: image.name().to_owned(),
                span: 0..0,
            }));
        if manifest.animals.is_empty() {
            let others = (PassedOver::default().warnings(&mut tree).into_iter()).map(Report::from);
            return Err(others.fold(refuse(msg!("packs-nothing-inside")), Report::and));
        }
        Ok((manifest, tree))
    }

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
            .chain(self.cards.iter().map(|(_, card)| card))
            .chain(singles.into_iter().flatten())
            .chain(&self.pictures)
    }

    fn parse(text: reader::Source) -> Result<Self, Report> {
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
        let mut manifest = Self {
            name: words("name"),
            author: words("author"),
            license: words("license"),
            animals: files("animals", ANIMALS).unwrap_or_default(),
            cards: fields.get("cards").and_then(cards).unwrap_or_default(),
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

fn cards(map: Value) -> Option<Vec<(usize, Named)>> {
    let mut cards: Vec<(usize, Named)> = Vec::new();
    for (key, value) in map.entries()? {
        let written = key.label().unwrap_or_default();
        let name: String = written.trim().chars().map(reader::narrow).collect();
        let name = name.replace("10", "T");
        match (CARD_NAMES.iter()).position(|known| known.eq_ignore_ascii_case(&name)) {
            None => key.complain(msg!("packs-unknown-card", found = clip(&written))),
            Some(index) if cards.iter().any(|(seen, _)| *seen == index) => {
                key.complain(msg!("reader-repeated", name = CARD_NAMES[index]));
            }
            Some(index) => cards.extend(named(value).map(|file| (index, file))),
        }
    }
    Some(cards)
}
