//! Lays a pack's own files over the default pack, checking each one on the way.

use std::sync::{LazyLock, OnceLock};

use rules::{Message, Stop, msg};

use super::bytes::Bytes;
use super::fetcher::Fetcher;
use super::location::Location;
use super::lookalike::Likeness;
use super::manifest::Manifest;
use super::pack::{ANIMALS, CARD_NAMES, Holds, Pack, Preview, SMALL_JOKER, with_signs};
use super::sound::{SECONDS_OF_A_SOUND, SECONDS_OF_MUSIC, Sound, playable};
use super::{animal_art, colors, font, tree::Tree};
use crate::files::reader::{Problem, Report, Source};

const PREVIEW_ANIMALS: usize = 4;
/// The king of hearts and the ace of spades.
const PREVIEW_CARDS: [usize; 2] = [42, 47];

/// The default pack. Like the other built-in ones it is checked by a test, and not decoded here.
pub fn default() -> &'static Pack {
    static DEFAULT: LazyLock<Pack> = LazyLock::new(|| {
        let location = Location::default();
        let blank = Pack {
            title: location.title(),
            author: None,
            license: None,
            animals: Vec::new(),
            cards: vec![Bytes::default(); CARD_NAMES.len()],
            card_back: Bytes::default(),
            tile: Bytes::default(),
            tile_back: Bytes::default(),
            pictures: Vec::new(),
            background: None,
            sounds: vec![Bytes::default(); Sound::ALL.len()],
            music: None,
            voices: Vec::new(),
            colors: Default::default(),
            font: Default::default(),
            holds: Holds::default(),
            warnings: Vec::new(),
        };
        Manifest::open(&location)
            .and_then(|(manifest, mut tree)| {
                lay_over(blank, &manifest, &mut tree, false, &|| false)
            })
            .expect("the default pack is compiled in, and tested")
    });
    &DEFAULT
}

/// A complete pack, or every reason why it cannot be used. Decodes all of a player's pack, so the
/// window calls it off the frame's path. Once stopped, it is refused before the next file.
pub fn load(location: &Location, stop: Stop) -> Result<Pack, Report> {
    load_with_tree(location, stop).map(|(pack, _)| pack)
}

pub(super) fn load_with_tree(location: &Location, stop: Stop) -> Result<(Pack, Tree), Report> {
    go_on(location.shown().display(), stop)?;
    let (manifest, mut tree) = Manifest::open(location)?;
    let base = Pack {
        title: manifest.title(location),
        ..default().clone()
    };
    let checking = location.file().is_some();
    Ok((lay_over(base, &manifest, &mut tree, checking, stop)?, tree))
}

/// Reads a handful of the pack's files, and decodes none.
pub fn preview(location: &Location, stop: Stop) -> Result<Preview, Report> {
    go_on(location.shown().display(), stop)?;
    let (mut manifest, mut tree) = Manifest::open(location)?;
    manifest.animals.truncate(PREVIEW_ANIMALS);
    (manifest.pictures).truncate(usize::from(manifest.animals.is_empty()));
    (manifest.cards).retain(|(index, _)| PREVIEW_CARDS.contains(index));
    (manifest.ranks).retain(|(first, _)| PREVIEW_CARDS.iter().any(|index| index / 4 == first / 4));
    let glimpse = Manifest {
        only_own_animals: false,
        tile_back: None,
        background: None,
        sounds: Vec::new(),
        music: None,
        voices: Vec::new(),
        font: None,
        ..manifest
    };
    let mut pack = lay_over(default().clone(), &glimpse, &mut tree, false, stop)?;
    pack.animals.truncate(match pack.holds.animals {
        0 => PREVIEW_ANIMALS,
        own => own,
    });
    Ok(Preview {
        author: pack.author,
        license: pack.license,
        animals: pack.animals,
        cards: PREVIEW_CARDS.map(|index| pack.cards[index].clone()),
        card_back: pack.card_back,
        picture: pack.pictures[..pack.holds.pictures].first().cloned(),
        tile: pack.tile,
        colors: pack.colors,
    })
}

pub(super) fn go_on(pack: impl ToString, stop: Stop) -> Result<(), Report> {
    match stop() {
        true => Err(Report::about(pack, msg!("packs-stopped"))),
        false => Ok(()),
    }
}

fn lay_over(
    mut pack: Pack,
    manifest: &Manifest,
    tree: &mut Tree,
    checking: bool,
    stop: Stop,
) -> Result<Pack, Report> {
    let shown = tree.show("");
    let mut files = Fetcher::new(manifest, tree, checking, stop)?;
    pack.author.clone_from(&manifest.author);
    pack.license.clone_from(&manifest.license);
    let (own, looks) = files.animals(&manifest.animals, &mut pack.warnings);
    pack.holds = Holds {
        animals: own.len(),
        cards: CARD_NAMES.len() - manifest.missing_cards().len(),
        pictures: manifest.pictures.len(),
        levels: 0,
    };
    pack.animals = filled_up(own, &looks, &pack.animals, manifest.only_own_animals);

    for (index, card) in pack.cards.iter_mut().enumerate() {
        if let Some((own, is_of_rank)) = manifest.card(index) {
            let framed = is_of_rank.then_some(true).or(manifest.frame_cards);
            *card = files.card(own, framed, card, index >= SMALL_JOKER);
        }
    }
    let missing = manifest.missing_cards();
    if manifest.text.is_none() && pack.holds.cards > 0 && !missing.is_empty() {
        pack.warnings
            .push(Problem::about(&shown, missing_cards(&missing)));
    }
    for (own, image) in [
        (&manifest.card_back, &mut pack.card_back),
        (&manifest.tile, &mut pack.tile),
        (&manifest.tile_back, &mut pack.tile_back),
    ] {
        if let Some(own) = own {
            *image = files.image(own);
        }
    }
    if !manifest.pictures.is_empty() {
        pack.pictures = (manifest.pictures.iter().map(|own| files.image(own))).collect();
    }
    let [table, ..] = manifest.colors;
    if manifest.background.is_some() || table.is_some() {
        pack.background = manifest.background.as_ref().map(|own| files.image(own));
    }
    let mut sound = |own, seconds| files.get(own, |bytes| playable(bytes, seconds));
    for (index, own) in &manifest.sounds {
        pack.sounds[*index] = sound(own, SECONDS_OF_A_SOUND);
    }
    pack.music = (manifest.music.as_ref()).map(|own| sound(own, SECONDS_OF_MUSIC));
    pack.voices = (manifest
        .voices
        .iter()
        .map(|(name, own)| (*name, sound(own, SECONDS_OF_A_SOUND))))
    .collect();
    if let Some(own) = &manifest.font {
        pack.font.bytes = files.get(own, |bytes| font::check(&bytes).map(|()| bytes));
    }
    let inks = colors::illegible(&manifest.colors, &pack.colors).into_iter();
    pack.warnings.extend(
        inks.map(|cause| {
            Problem::about(manifest.text.as_ref().map_or(&*shown, Source::name), cause)
        }),
    );
    pack.colors.repaint(&manifest.colors);
    go_on(shown, stop)?;
    pack.warnings.extend(files.finish()?);
    Ok(pack)
}

pub(super) fn missing_cards(names: &[&str]) -> Message {
    let ranks = names.chunk_by(|one, other| one[..1] == other[..1]);
    let whole_or_each = ranks.map(|cards| {
        if cards.len() == 4 {
            cards[0][..1].to_owned()
        } else {
            cards.join(" ")
        }
    });
    msg!(
        "packs-missing-cards",
        cards = with_signs(&Vec::from_iter(whole_or_each).join(", "))
    )
}

/// Too few of a pack's own animals are followed by the default's, or else by themselves in frames.
fn filled_up(own: Vec<Bytes>, looks: &[Likeness], usual: &[Bytes], only_own: bool) -> Vec<Bytes> {
    let wanted = own.len().max(ANIMALS);
    let rounds = (1..ANIMALS)
        .filter(|_| only_own)
        .flat_map(|round| own.iter().map(move |animal| (animal, round)));
    let again =
        rounds.filter_map(|(animal, round)| animal_art::framed(animal, round).map(Bytes::from));
    // The default's animals are far apart, so each of the pack's rules out one at most.
    let spare = (usual.iter().enumerate())
        .filter(|(index, _)| !looks.iter().any(|look| resembles_default(look, *index)));
    own.iter()
        .cloned()
        .chain(again)
        .chain(spare.map(|(_, animal)| animal.clone()))
        .take(wanted)
        .collect()
}

fn resembles_default(look: &Likeness, index: usize) -> bool {
    static LOOKS: [OnceLock<Option<Likeness>>; ANIMALS] = [const { OnceLock::new() }; ANIMALS];
    let default = LOOKS[index].get_or_init(|| Likeness::of(&default().animals[index]).ok());
    (default.as_ref()).is_some_and(|default| default.resembles(look))
}
