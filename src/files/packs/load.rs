//! Lays a pack's own files over the default pack, checking each one on the way.

use std::sync::{LazyLock, OnceLock};

use super::lookalike::Look;
use super::manifest::{Manifest, Named};
use super::tree::Tree;
use super::{ANIMALS, Bytes, CARD_NAMES, Font, Pack, Preview, Sound, Source, font, sound};
use crate::files::images;
use crate::files::reader::{self, Problem, Report};
use rules::msg;
use rules::{Explain, Message};

const PREVIEW_ANIMALS: usize = 4;
/// The king of hearts and the ace of spades.
const PREVIEW_CARDS: [usize; 2] = [42, 47];

/// The default pack. Like the other built-in ones it is checked by a test, and not decoded here.
pub fn default() -> &'static Pack {
    static DEFAULT: LazyLock<Pack> = LazyLock::new(|| {
        let source = Source::default();
        let blank = Pack {
            title: source.title(),
            author: None,
            license: None,
            animals: Vec::new(),
            own_animals: 0,
            cards: vec![Bytes::default(); CARD_NAMES.len()],
            card_back: Bytes::default(),
            tile: Bytes::default(),
            tile_back: Bytes::default(),
            pictures: Vec::new(),
            background: None,
            sounds: vec![Bytes::default(); Sound::ALL.len()],
            colors: Default::default(),
            font: Font::default(),
            warnings: Vec::new(),
        };
        Manifest::open(&source)
            .and_then(|(manifest, mut tree)| lay_over(blank, &manifest, &mut tree, false))
            .expect("the default pack is compiled in, and tested")
    });
    &DEFAULT
}

/// A complete pack, or every reason why it cannot be used. Decodes all of a player's pack, so the
/// window calls it off the frame's path.
pub fn load(source: &Source) -> Result<Pack, Report> {
    load_with_tree(source).map(|(pack, _)| pack)
}

pub(super) fn load_with_tree(source: &Source) -> Result<(Pack, Tree), Report> {
    let (manifest, mut tree) = Manifest::open(source)?;
    let base = Pack {
        title: manifest.title(source),
        ..default().clone()
    };
    let checking = matches!(source, Source::Path(_));
    Ok((lay_over(base, &manifest, &mut tree, checking)?, tree))
}

/// Reads a handful of the pack's files, and decodes none.
pub fn preview(source: &Source) -> Result<Preview, Report> {
    let (mut manifest, mut tree) = Manifest::open(source)?;
    manifest.animals.truncate(PREVIEW_ANIMALS);
    manifest
        .cards
        .retain(|(place, _)| PREVIEW_CARDS.contains(place));
    let glimpse = Manifest {
        tile_back: None,
        pictures: Vec::new(),
        background: None,
        sounds: Vec::new(),
        font: None,
        ..manifest
    };
    let mut pack = lay_over(default().clone(), &glimpse, &mut tree, false)?;
    pack.animals.truncate(match pack.own_animals {
        0 => PREVIEW_ANIMALS,
        own => own,
    });
    Ok(Preview {
        author: pack.author,
        license: pack.license,
        animals: pack.animals,
        cards: PREVIEW_CARDS.map(|place| pack.cards[place].clone()),
        card_back: pack.card_back,
        tile: pack.tile,
        colors: pack.colors,
    })
}

fn lay_over(
    mut pack: Pack,
    manifest: &Manifest,
    tree: &mut Tree,
    checking: bool,
) -> Result<Pack, Report> {
    let mut files = Files {
        tree,
        text: manifest.text.as_ref(),
        checking,
        report: manifest.mistakes.clone(),
    };
    pack.author.clone_from(&manifest.author);
    pack.license.clone_from(&manifest.license);
    files.put_animals_first(&manifest.animals, &mut pack);
    for (place, card) in &manifest.cards {
        pack.cards[*place] = files.get(card, check_image);
    }
    for (own, image) in [
        (&manifest.card_back, &mut pack.card_back),
        (&manifest.tile, &mut pack.tile),
        (&manifest.tile_back, &mut pack.tile_back),
    ] {
        if let Some(own) = own {
            *image = files.get(own, check_image);
        }
    }
    if !manifest.pictures.is_empty() {
        let own = manifest.pictures.iter();
        pack.pictures = own.map(|own| files.get(own, check_image)).collect();
    }
    let [table, ..] = manifest.colors;
    if manifest.background.is_some() || table.is_some() {
        pack.background = (manifest.background.as_ref()).map(|own| files.get(own, check_image));
    }
    for (place, own) in &manifest.sounds {
        pack.sounds[*place] = files.get(own, sound::check);
    }
    if let Some(own) = &manifest.font {
        pack.font.bytes = files.get(own, font::check);
    }
    pack.colors.repaint(&manifest.colors);
    files.report.map_or(Ok(pack), Err)
}

fn check_image(bytes: &[u8]) -> Result<(), Message> {
    images::check(bytes).map_err(|error| error.explain())
}

/// Fetches a pack's files, and gathers what is wrong with them.
struct Files<'a> {
    tree: &'a mut Tree,
    text: Option<&'a reader::Source>,
    checking: bool,
    report: Option<Report>,
}

impl Files<'_> {
    /// The file's bytes. A bad file is noted, which refuses the pack, and gives none.
    fn get(&mut self, file: &Named, check: impl FnOnce(&[u8]) -> Result<(), Message>) -> Bytes {
        let checked = self
            .tree
            .read(&file.path)
            .and_then(|bytes| match self.checking {
                true => check(&bytes).map(|()| bytes),
                false => Ok(bytes),
            });
        checked.unwrap_or_else(|cause| {
            let problem = self.blame(file, cause);
            self.report = Some(match self.report.take() {
                Some(report) => report.and(problem),
                None => problem,
            });
            Bytes::default()
        })
    }

    fn blame(&self, file: &Named, cause: Message) -> Report {
        match self.text {
            Some(text) => {
                let cause = msg!("packs-in-file", file = tail(&file.path), cause = cause);
                text.refuse(file.span.clone(), cause)
            }
            None => Report::about(self.tree.show(&file.path), cause),
        }
    }

    /// Keeps the first of any animals that look alike, and tops them up with those already there.
    fn put_animals_first(&mut self, named: &[Named], pack: &mut Pack) {
        let (mut own, mut looks) = (Vec::new(), Vec::<(Look, &str)>::new());
        for file in named {
            if own.len() == ANIMALS {
                let cause = msg!("packs-spare-images", limit = ANIMALS);
                (pack.warnings).push(Problem::about(self.tree.show(&file.path), cause));
                break;
            }
            let mut look = None;
            let bytes = self.get(file, |bytes| {
                look = Some(Look::of(bytes).map_err(|error| error.explain())?);
                Ok(())
            });
            if let Some(look) = look {
                if let Some((_, twin)) = looks.iter().find(|(seen, _)| seen.resembles(&look)) {
                    let warning = self.blame(file, msg!("packs-look-alike", other = tail(twin)));
                    pack.warnings.extend_from_slice(warning.problems());
                    continue;
                }
                looks.push((look, &file.path));
            }
            own.push(bytes);
        }
        pack.own_animals = own.len();
        // The default's animals are far apart, so each of the pack's rules out one at most.
        let is_unlike = |place: &usize| {
            (looks.iter())
                .all(|(own, _)| default_look(*place).is_none_or(|look| !look.resembles(own)))
        };
        let spare = (0..pack.animals.len()).filter(is_unlike);
        own.extend(
            spare
                .take(ANIMALS - own.len())
                .map(|place| pack.animals[place].clone()),
        );
        pack.animals = own;
    }
}

fn default_look(place: usize) -> Option<&'static Look> {
    static LOOKS: [OnceLock<Option<Look>>; ANIMALS] = [const { OnceLock::new() }; ANIMALS];
    let look = LOOKS[place].get_or_init(|| Look::of(&default().animals[place]).ok());
    look.as_ref()
}

/// A path short enough for a message. Its end says the most.
fn tail(path: &str) -> String {
    const KEPT: usize = 120;
    let shown = match path.char_indices().nth_back(KEPT) {
        Some((start, _)) => format!("…{}", &path[start..]),
        None => path.to_owned(),
    };
    shown.replace(char::is_control, " ")
}
