//! Reads and writes the fields of `Fifteen(…)`.

use std::io;

use rules::fifteen::{Board, Fifteen, Size};
use rules::{Game, msg};

use super::puzzle::{Picture, Puzzle, Scramble};
use crate::files::crop::Crop;
use crate::files::images;
use crate::files::levels::{Beside, Content, free_file};
use crate::files::reader::{Fields, Value, clip, quote};
use crate::platform::FilePath;

impl Content for Puzzle {
    const GAME: &str = Fifteen::NAME;
    const FIELDS: &[&str] = &["board", "size", "walk", "picture", "crop"];

    fn read(fields: &Fields, beside: Beside) -> Option<Self> {
        let crop = fields.get("crop").and_then(Crop::read).unwrap_or_default();
        let picture = fields
            .get("picture")
            .and_then(|path| picture(path, crop, beside));
        let scramble = scramble(fields)?;
        Some(Self { scramble, picture })
    }

    fn write(&self) -> Vec<String> {
        let mut fields = Vec::new();
        match &self.scramble {
            Scramble::Fixed(board) => fields.push(format!("board: \"{board}\"")),
            Scramble::Random { size, walk } => {
                fields.push(format!("size: ({}, {})", size.width(), size.height()));
                fields.extend(walk.map(|steps| format!("walk: {steps}")));
            }
        }
        let path = self.picture.as_ref().map(|picture| quote(&picture.path));
        fields.extend(path.map(|path| format!("picture: {path}")));
        let crop = self
            .picture
            .iter()
            .map(|picture| picture.crop)
            .find(|crop| !crop.is_whole());
        fields.extend(crop.map(|crop| format!("crop: {}", crop.to_ron())));
        fields
    }

    fn save_beside(&mut self, level: &FilePath) -> io::Result<()> {
        if let Some(picture) = self
            .picture
            .as_mut()
            .filter(|picture| !is_beside(picture, level))
        {
            let file = free_file(
                &level.parent(),
                &level.stem(),
                images::ending_for(&picture.bytes),
            );
            file.write(&picture.bytes)?;
            picture.path = file.name().into_owned();
        }
        Ok(())
    }
}

fn scramble(fields: &Fields) -> Option<Scramble> {
    let size = fields.get("size").and_then(size);
    let Some(value) = fields.get("board") else {
        return Some(Scramble::Random {
            size: size.unwrap_or(Size::CLASSIC),
            walk: fields.get("walk").and_then(|walk| walk.whole(1..=u32::MAX)),
        });
    };
    if let Some(walk) = fields.get("walk") {
        walk.complain(msg!("levels-board-and-walk"));
    }
    let board = board(value)?;
    if size.is_some_and(|size| size != board.size()) {
        let size = board.size().to_string();
        value.complain(msg!("levels-board-and-size", size = size));
    }
    Some(Scramble::Fixed(board))
}

fn board(value: Value) -> Option<Board> {
    let board: Board = value.accept(value.text()?.parse())?;
    value.accept(board.check_solvable())?;
    if board.is_solved() {
        value.complain(msg!("levels-board-solved"));
    }
    Some(board)
}

/// `(5, 4)`, or `"5x4"` as on the command line.
fn size(value: Value) -> Option<Size> {
    if let Some(text) = value.label() {
        return value.accept(text.parse());
    }
    let [width, height] = value.list()?.take(3).collect::<Vec<_>>()[..] else {
        value.complain(msg!("levels-size-pair"));
        return None;
    };
    let side = |side: Value| side.whole(Size::MIN_SIDE as u8..=Size::MAX_SIDE as u8);
    let (width, height) = side(width).zip(side(height))?;
    value.accept(Size::new(width.into(), height.into()))
}

fn picture(value: Value, crop: Crop, beside: Beside) -> Option<Picture> {
    let path = value.path()?;
    let blame = |cause| msg!("levels-picture", path = clip(&path), cause = cause);
    let bytes = beside.read(&path, images::read);
    let bytes = value.accept(bytes.map_err(blame))?.into();
    Some(Picture { path, bytes, crop })
}

fn is_beside(picture: &Picture, level: &FilePath) -> bool {
    let there =
        Beside::File(level).read(&picture.path, |file| file.read(picture.bytes.len() as u64));
    there.is_ok_and(|bytes| *bytes == *picture.bytes)
}
