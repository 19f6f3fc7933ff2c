//! Tells from a file's content whose level it is.

use rules::{Message, Stop};

use super::beside::Beside;
use super::level::Content;
use super::load::{no_level, read};
use crate::files::file_names::has_ending;
use crate::files::reader::{Problem, Report, Source, closest, same_name};
use crate::platform::FilePath;

/// Each is read from the whole file, so more would take long. The others still open by their names.
const MAX_PARTS: usize = 100;

/// One game's reader with its type erased, so that all games fit in one list.
#[derive(Clone, Copy)]
pub struct Format {
    pub game: &'static str,
    fields: &'static [&'static str],
    is_foreign: fn(&Source) -> bool,
    count: fn(&Source) -> usize,
    mend: fn(&Source) -> Option<Mending>,
    check: fn(&Source, &FilePath, Stop) -> Result<Vec<Problem>, Report>,
}

/// What could be played instead of a level that cannot be.
#[derive(Clone)]
pub struct Mending {
    pub offer: Message,
    /// Of a level file.
    pub text: String,
}

impl Format {
    pub const fn of<C: Content>() -> Self {
        Self {
            game: C::GAME,
            fields: C::FIELDS,
            is_foreign: |source| C::read_foreign(source).is_some(),
            count: C::count_in,
            mend: |source| {
                let (level, offer) = C::mended(source)?;
                Some(Mending {
                    offer,
                    text: level.to_ron(),
                })
            },
            check: |source, file, stop| {
                let doubt = read::<C>(source, Beside::File(file))?.content.doubt(stop);
                let doubt = doubt.map_err(|cause| Report::about(file, cause))?;
                Ok(Vec::from_iter(doubt.map(|why| Problem::about(file, why))))
            },
        }
    }
}

/// The game whose level this file is, sound or not.
pub fn identify(file: &FilePath, all: &[Format]) -> Result<&'static str, Report> {
    Ok(recognise(&Source::open(file)?, all)?.game)
}

/// The warnings about any game's level, or else why it cannot be played.
pub fn check(file: &FilePath, all: &[Format], stop: Stop) -> Result<Vec<Problem>, Report> {
    let source = Source::open(file)?;
    (recognise(&source, all)?.check)(&source, file, stop)
}

pub fn mending(file: &FilePath, all: &[Format]) -> Option<Mending> {
    let source = Source::open(file).ok()?;
    (recognise(&source, all).ok()?.mend)(&source)
}

/// The file, and after it a name for each further level in it.
pub fn parts(file: FilePath, all: &[Format]) -> Vec<FilePath> {
    let count = || {
        let source = Source::open(&file).ok().filter(|_| file.exists())?;
        Some((recognise(&source, all).ok()?.count)(&source))
    };
    let count = (!has_ending(&file.name(), &["ron"]))
        .then(count)
        .flatten()
        .unwrap_or(1)
        .min(MAX_PARTS);
    let further = (2..=count).map(|number| file.parent().join(format!("{}#{number}", file.name())));
    [file.clone()].into_iter().chain(further).collect()
}

fn recognise<'a>(source: &Source, all: &'a [Format]) -> Result<&'a Format, Report> {
    let (opening, _) = source.opening();
    (all.iter().find(|format| same_name(opening, format.game)))
        .or_else(|| all.iter().find(|format| (format.is_foreign)(source)))
        .ok_or_else(|| no_level(source, all.iter().map(|format| format.game)))
}

/// The game that a file seems meant for, even if its name is misspelt or missing.
pub(super) fn intended_game(source: &Source, all: &[Format]) -> Option<&'static str> {
    let games = Vec::from_iter(all.iter().map(|format| format.game));
    let is_given = |field: &&str| source.text().contains(&format!("{field}:"));
    let format = (recognise(source, all).ok())
        .or_else(|| Some(&all[closest(source.opening().0, &games)?]))
        .or_else(|| all.iter().find(|format| format.fields.iter().any(is_given)))?;
    Some(format.game)
}
