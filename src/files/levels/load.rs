//! Reads a level of one game.

use rules::msg;

use super::beside::Beside;
use super::key::built_in_games;
use super::level::{COMMON_FIELDS, Content, Level, outer_name};
use crate::files::reader::{Document, Fields, Report, Source, closest, same_name};
use crate::platform::FilePath;

/// The newest version of the level format.
const VERSION: u32 = 1;

pub fn load<C: Content>(file: &FilePath) -> Result<Level<C>, Report> {
    read(&Source::open(file)?, Beside::File(file))
}

pub fn read<C: Content>(source: &Source, beside: Beside) -> Result<Level<C>, Report> {
    read_with(source, C::read_foreign, |fields| C::read(fields, beside)).map(|(level, _)| level)
}

/// As [`read`], with other readers than the game's usual two. Also says whether there are comments.
pub fn read_with<C: Content>(
    source: &Source,
    read_foreign: impl FnOnce(&Source) -> Option<Result<C, Report>>,
    read_fields: impl FnOnce(&Fields) -> Option<C>,
) -> Result<(Level<C>, bool), Report> {
    let (opening, span) = source.opening();
    if !same_name(opening, C::GAME) {
        if let Some(other) = built_in_games().find(|game| same_name(opening, game)) {
            let (game, wanted) = (outer_name(other), outer_name(C::GAME));
            let cause = msg!("levels-other-game", game = game, wanted = wanted);
            return Err(source.refuse(span, cause));
        }
        let content = read_foreign(source)
            .ok_or_else(|| no_level(source, built_in_games().chain([C::GAME])))?;
        let name = C::foreign_name(source);
        return Ok((
            Level {
                name,
                ..Level::unnamed(content?)
            },
            false,
        ));
    }
    if source.part > 0 {
        return Err(Report::about(
            source.name(),
            msg!("levels-no-such-part", count = 1),
        ));
    }
    let document = Document::parse(source, VERSION)?;
    let known = [&COMMON_FIELDS, C::FIELDS].concat();
    let level = document.record(C::GAME, &known).and_then(|fields| {
        let text = |field| fields.get(field)?.text();
        Some(Level {
            name: text("name"),
            author: text("author"),
            description: text("description"),
            pack: text("pack"),
            content: read_fields(&fields)?,
        })
    });
    Ok((document.finish(level)?, document.has_comments()))
}

/// One of the texts that any game's level may have, such as its `pack`.
pub fn text_of(level: &FilePath, field: &str) -> Option<String> {
    let source = Source::open(level).ok()?;
    Document::parse(&source, VERSION)
        .ok()?
        .root()
        .peek(field)?
        .text()
}

/// Why a text is a level of none of these games.
pub(super) fn no_level(source: &Source, games: impl Iterator<Item = &'static str>) -> Report {
    let ((found, span), games) = (source.opening(), Vec::from_iter(games));
    let cause = match closest(found, &games).map(|index| outer_name(games[index])) {
        Some(meant) => msg!("levels-misspelt-game", found = found, meant = meant),
        None => msg!("levels-no-level"),
    };
    source.refuse(span, cause)
}
