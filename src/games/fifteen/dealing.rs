//! New boards, and a board as text or as a level.

use rules::fifteen::{Board, Code, Fifteen, Size, daily_seed};
use rules::{Message, Playthrough, Stop};

use super::puzzle::{Picture, Puzzle, Scramble};
use super::records::Discipline;
use super::settings::FifteenSettings;
use crate::files::store::{Origin, Save, fingerprint};
use crate::games::dealer::{Dealer, Dealt, Order};

impl Dealer for Fifteen {
    type Settings = FifteenSettings;
    type Level = Puzzle;

    const HAS_DAILY: bool = true;

    fn deal(
        order: Order<Self>,
        settings: &FifteenSettings,
        drawn: u64,
        _: Stop,
    ) -> Result<Dealt<Self>, Message> {
        let options = Some(fingerprint(&(settings.size, &settings.picture)));
        let (mut picture, mut file) = (settings.picture.clone(), None);
        let scramble = |size, seed| (Board::scrambled(size, seed), Some(seed), false);
        let (board, seed, is_set) = match order {
            // Another like the last, unless the player has chosen otherwise since.
            Order::New { last: Some(last) } if last.options == options => {
                picture = last.picture;
                scramble(last.category.size, drawn)
            }
            Order::New { .. } => scramble(settings.board_size(), drawn),
            Order::Daily { year, month, day } => {
                scramble(Size::CLASSIC, daily_seed(year, month, day))
            }
            Order::Shared(text) => match text.parse()? {
                Code::Seed(size, seed) => scramble(size, seed),
                Code::Board(board) => (board, None, true),
            },
            Order::Level { level, seed, .. } => {
                let (puzzle, seed) = (level.content, seed.unwrap_or(drawn));
                let is_set = !matches!(puzzle.scramble, Scramble::Random { walk: None, .. });
                (picture, file) = (None, puzzle.picture.as_ref().map(|own| own.bytes.to_vec()));
                (puzzle.board(seed), Some(seed), is_set)
            }
        };
        let discipline = Discipline {
            size: board.size(),
            is_set,
            has_picture: picture.is_some() || file.is_some(),
        };
        let mut dealt = Dealt::new(board, discipline, seed);
        (dealt.origin.options, dealt.origin.picture, dealt.picture) = (options, picture, file);
        Ok(dealt)
    }

    /// A rehearsed scramble says nothing about speed. A level's own board is there to be studied.
    fn invites_retries(origin: &Origin<Discipline>) -> bool {
        origin.category.is_set && origin.level.is_some()
    }

    fn code(save: &Save<Self>) -> Option<String> {
        Some(save.playthrough.setup().to_string())
    }

    fn as_level(playthrough: &Playthrough<Self>, picture: Option<&[u8]>) -> Option<Puzzle> {
        let board = Some(playthrough.game().board()).filter(|board| !board.is_solved())?;
        Some(Puzzle {
            scramble: Scramble::Fixed(board.clone()),
            picture: picture.map(|bytes| Picture {
                path: String::new(),
                bytes: bytes.into(),
            }),
        })
    }
}
