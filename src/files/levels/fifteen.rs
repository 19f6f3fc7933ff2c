//! A Fifteen level, and reading the fields of `Fifteen(…)`.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::files::reader::{Fields, Value, clip, find_path, inner_path, narrow};
use crate::files::{ASSETS, images};
use rules::fifteen::{Board, Size};
use rules::msg;
use rules::{Explain, Message};

pub(super) const FIELDS: &[&str] = &["board", "size", "walk", "picture"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Start,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// Solvable, and not yet solved.
    Board(Board),
    /// Scrambled afresh each time: by a walk of the gap, or else uniformly.
    Scramble { size: Size, walk: Option<u32> },
}

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// From the level's folder, with forward slashes.
    pub path: String,
    /// A sound image file, for [`images::decode`].
    pub bytes: Arc<[u8]>,
}

impl Puzzle {
    /// The board to play. A fixed one ignores the seed.
    pub fn board(&self, seed: u64) -> Board {
        match self.start {
            Start::Board(ref board) => board.clone(),
            Start::Scramble { size, walk } => match walk {
                Some(steps) => Board::walked(size, steps.into(), seed),
                None => Board::scrambled(size, seed),
            },
        }
    }

    pub fn size(&self) -> Size {
        match &self.start {
            Start::Board(board) => board.size(),
            Start::Scramble { size, .. } => *size,
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} ({} bytes)", self.path, self.bytes.len())
    }
}

/// The level file beside which a picture is looked for.
#[derive(Clone, Copy)]
pub(super) enum Beside<'a> {
    File(&'a Path),
    /// With its folder among the assets.
    BuiltIn(&'a str),
}

pub(super) fn read(fields: &Fields, beside: Beside) -> Option<Puzzle> {
    let picture = fields.get("picture").and_then(|path| picture(path, beside));
    let size = fields.get("size").and_then(size);
    let start = match fields.get("board") {
        Some(value) => {
            if let Some(walk) = fields.get("walk") {
                walk.complain(msg!("levels-board-and-walk"));
            }
            let board = board(value)?;
            if size.is_some_and(|size| size != board.size()) {
                value.complain(msg!(
                    "levels-board-and-size",
                    size = board.size().to_string()
                ));
            }
            Start::Board(board)
        }
        None => Start::Scramble {
            size: size.unwrap_or(Size::CLASSIC),
            walk: fields.get("walk").and_then(|walk| walk.whole(1..=u32::MAX)),
        },
    };
    Some(Puzzle { start, picture })
}

fn board(value: Value) -> Option<Board> {
    let text: String = value.text()?.chars().map(narrow).collect();
    let board: Board = value.accept(text.parse())?;
    value.accept(board.check_solvable())?;
    if board.is_solved() {
        value.complain(msg!("levels-board-solved"));
    }
    Some(board)
}

/// `(5, 4)`, or `"5x4"` as on the command line.
fn size(value: Value) -> Option<Size> {
    if let Some(text) = value.label() {
        return value.accept(text.chars().map(narrow).collect::<String>().parse());
    }
    let [width, height] = value.list()?.take(3).collect::<Vec<_>>()[..] else {
        value.complain(msg!("levels-size-pair"));
        return None;
    };
    let side = |side: Value| side.whole(Size::MIN_SIDE as u8..=Size::MAX_SIDE as u8);
    let (width, height) = side(width).zip(side(height))?;
    value.accept(Size::new(width.into(), height.into()))
}

fn picture(value: Value, beside: Beside) -> Option<Picture> {
    let path = value.path()?;
    let blame = |cause| msg!("levels-picture", path = clip(&path), cause = cause);
    let bytes = value.accept(picture_bytes(&path, beside).map_err(blame))?;
    Some(Picture { path, bytes })
}

fn picture_bytes(path: &str, beside: Beside) -> Result<Arc<[u8]>, Message> {
    let missing = || msg!("levels-picture-missing");
    match beside {
        Beside::File(level) => {
            let inner = inner_path(path).ok_or_else(|| msg!("levels-picture-outside"))?;
            let file = find_path(level.parent().unwrap_or(level), &inner).ok_or_else(missing)?;
            let file = crate::platform::on_disk(file);
            Ok(images::read(&file).map_err(|error| error.explain())?.into())
        }
        // A test decodes these, so that listing the levels need not.
        Beside::BuiltIn(folder) => inner_path(&format!("{folder}/{path}"))
            .and_then(|inner| ASSETS.get_file(inner))
            .map(|file| file.contents().into())
            .ok_or_else(missing),
    }
}
