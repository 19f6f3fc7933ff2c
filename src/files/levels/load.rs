//! Loads a level from a file in any of the formats.

use std::path::Path;

use super::fifteen::{self, Beside};
use super::format::Format;
use super::tiles::Standard;
use super::{Content, Draft, GameKind, Level, endgame, kmahjongg, map, sheep};
use crate::files::reader::{Document, Fields, Report, Source, closest};
use rules::msg;
use rules::sheep::Layout;

/// The newest version of the level format.
const VERSION: u32 = 1;

pub fn load(path: &Path) -> Result<Level, Report> {
    read(&Source::read(path)?, Beside::File(path))
}

/// Loads a file that has been read already. Its path names it in messages, and finds its picture.
pub fn load_bytes(path: &Path, bytes: &[u8]) -> Result<Level, Report> {
    read(
        &Source::decode(&path.to_string_lossy(), bytes)?,
        Beside::File(path),
    )
}

/// Loads a playable level, which must be one of Sheep.
pub fn load_sheep(path: &Path) -> Result<Draft, Report> {
    read_sheep(&Source::read(path)?, Standard::Playable)
}

/// Loads a Sheep level that may be unfinished. What cannot be read is still refused.
pub fn load_draft(path: &Path) -> Result<Draft, Report> {
    read_sheep(&Source::read(path)?, Standard::Draft)
}

/// As [`load_draft`], for a file that has been read already.
pub fn load_draft_bytes(name: &str, bytes: &[u8]) -> Result<Draft, Report> {
    read_sheep(&Source::decode(name, bytes)?, Standard::Draft)
}

pub(super) fn read(source: &Source, beside: Beside) -> Result<Level, Report> {
    let file = match recognise(source)? {
        Format::Ron(game @ GameKind::Doudizhu) => {
            read_ron(source, game, endgame::FIELDS, |fields| {
                endgame::read(fields).map(Content::Doudizhu)
            })
        }
        Format::Ron(game @ GameKind::Fifteen) => {
            read_ron(source, game, fifteen::FIELDS, |fields| {
                fifteen::read(fields, beside).map(Content::Fifteen)
            })
        }
        _ => return read_sheep(source, Standard::Playable).map(Level::from),
    }?;
    Ok(Level {
        name: file.name,
        author: file.author,
        content: file.content,
    })
}

fn read_sheep(source: &Source, standard: Standard) -> Result<Draft, Report> {
    let foreign = |layout: Layout| Draft {
        name: None,
        author: None,
        layout,
        has_comments: false,
        is_foreign: true,
    };
    match recognise(source)? {
        Format::Map => map::read(source, standard).map(foreign),
        Format::KMahjongg => kmahjongg::read(source, standard).map(foreign),
        Format::Ron(game @ GameKind::Sheep) => {
            let file = read_ron(source, game, sheep::FIELDS, |all| {
                sheep::read(all, standard)
            })?;
            Ok(Draft {
                name: file.name,
                author: file.author,
                layout: file.content,
                has_comments: file.has_comments,
                is_foreign: false,
            })
        }
        Format::Ron(other) => {
            let cause = msg!("levels-not-sheep", game = other.outer_name());
            Err(source.refuse(source.opening().1, cause))
        }
    }
}

fn recognise(source: &Source) -> Result<Format, Report> {
    Format::of(source).ok_or_else(|| {
        let (found, span) = source.opening();
        let names = GameKind::ALL.map(GameKind::outer_name);
        let cause = match closest(found, &names) {
            Some(meant) => msg!("levels-misspelt-game", found = found, meant = names[meant]),
            None => msg!("levels-no-level"),
        };
        source.refuse(span, cause)
    })
}

/// What the files of all games have in common, around a game's own content.
struct RonFile<T> {
    name: Option<String>,
    author: Option<String>,
    content: T,
    has_comments: bool,
}

fn read_ron<T>(
    source: &Source,
    game: GameKind,
    own_fields: &[&'static str],
    read_content: impl FnOnce(&Fields) -> Option<T>,
) -> Result<RonFile<T>, Report> {
    let document = Document::parse(source, VERSION)?;
    let known = [&["name", "author"], own_fields].concat();
    let file = (document.record(game.outer_name(), &known)).and_then(|fields| {
        let text = |field| fields.get(field)?.text();
        Some(RonFile {
            name: text("name"),
            author: text("author"),
            content: read_content(&fields)?,
            has_comments: document.has_comments(),
        })
    });
    document.finish(file)
}
