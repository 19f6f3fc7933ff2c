//! New boards, and a board as text or as a level.

use crate::app::table::{Dealer, Tools, Wish};
use crate::files::levels::{Content, Level, Puzzle, Start};
use crate::files::store::{Origin, Save, Settings};
use rules::fifteen::{Board, Fifteen, Size, daily_seed};
use rules::msg;
use rules::{Message, Playthrough, Stop};

pub(super) fn chosen_size(settings: &Settings) -> Size {
    let (width, height) = settings.fifteen.size;
    Size::new(width.into(), height.into()).unwrap_or_default()
}

impl Dealer for Fifteen {
    const HAS_DAILY: bool = true;

    fn deal(wish: Wish, tools: &Tools, _: Stop) -> Result<Save<Self>, Message> {
        let mut origin = Origin {
            picture: tools.settings.fifteen.picture.clone(),
            ..Origin::default()
        };
        let mut scramble = |size, seed| Board::scrambled(size, *origin.seed.insert(seed));
        let mut is_race = true;
        let board = match wish {
            Wish::New { last: None } => scramble(chosen_size(&tools.settings), rand::random()),
            Wish::New { last: Some(last) } => {
                let size = last
                    .category
                    .split(' ')
                    .next()
                    .and_then(|size| size.parse().ok());
                let board = scramble(size.unwrap_or_default(), rand::random());
                origin.picture = last.picture;
                board
            }
            Wish::Daily(date) => {
                let board = scramble(
                    Size::CLASSIC,
                    daily_seed(date.year(), date.month(), date.day()),
                );
                origin.daily = Some(date.to_string());
                board
            }
            Wish::Shared(text) => match read_seed(&text) {
                Some((size, seed)) => scramble(size, seed),
                None => {
                    is_race = false;
                    Board::playable(&text)?
                }
            },
            Wish::Level {
                level:
                    Level {
                        content: Content::Fifteen(puzzle),
                        ..
                    },
                seed,
            } => {
                is_race = matches!(puzzle.start, Start::Scramble { walk: None, .. });
                origin.picture = puzzle
                    .picture
                    .as_ref()
                    .map(|picture| tools.store.keep_picture(&picture.bytes));
                puzzle.board(*origin.seed.insert(seed.unwrap_or_else(rand::random)))
            }
            Wish::Level { .. } => return Err(msg!("levels-page-unknown")),
        };
        // A chosen board may be one move from solved, so only full scrambles count toward a size's bests.
        origin.category = if is_race {
            board.size().to_string()
        } else {
            format!("{} {SET_BOARD}", board.size())
        };
        Ok(Save::new(board, origin))
    }

    fn share(save: &Save<Self>) -> Option<String> {
        Some(save.playthrough.setup().to_string())
    }

    fn as_level(playthrough: &Playthrough<Self>) -> Option<Level> {
        let board = Some(playthrough.game().board()).filter(|board| !board.is_solved())?;
        Some(Level::unnamed(Content::Fifteen(Puzzle {
            start: Start::Board(board.clone()),
            picture: None,
        })))
    }
}

/// Follows the size in the category of a game that did not start from a full scramble.
pub(super) const SET_BOARD: &str = "set";

/// `123`, or `5x4 123`.
fn read_seed(text: &str) -> Option<(Size, u64)> {
    match text.split_once(' ') {
        Some((size, seed)) => Some((size.parse().ok()?, seed.parse().ok()?)),
        None => Some((Size::CLASSIC, text.parse().ok()?)),
    }
}
