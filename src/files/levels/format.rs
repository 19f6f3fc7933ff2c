//! Tells from a file's content whose level it is.

use rules::Stop;

use super::beside::Beside;
use super::level::Content;
use super::load::{no_level, read};
use crate::files::reader::{Problem, Report, Source, closest, same_name};
use crate::platform::FilePath;

/// One game's reader with its type erased, so that all games fit in one list.
#[derive(Clone, Copy)]
pub struct Format {
    pub game: &'static str,
    fields: &'static [&'static str],
    is_foreign: fn(&Source) -> bool,
    check: fn(&Source, &FilePath, Stop) -> Result<Vec<Problem>, Report>,
}

impl Format {
    pub const fn of<C: Content>() -> Self {
        Self {
            game: C::GAME,
            fields: C::FIELDS,
            is_foreign: |source| C::read_foreign(source).is_some(),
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
