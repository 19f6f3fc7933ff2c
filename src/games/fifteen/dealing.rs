//! New boards, and a board as text or as a level.

use rules::fifteen::{Board, Code, Fifteen, Sequence, Size, Slide, daily_seed};
use rules::{Message, Playthrough, Stop, msg};

use super::puzzle::{Picture, Puzzle, Scramble};
use super::records::Discipline;
use super::settings::FifteenSettings;
use crate::files::crop::Crop;
use crate::files::store::{Leg, Origin, Save, fingerprint};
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
        let options = (
            settings.size,
            &settings.picture,
            settings.crop,
            settings.run,
        );
        let options = Some(fingerprint(&options));
        let (mut picture, mut file, mut run) =
            ((settings.picture.clone(), settings.crop), None, None);
        let scramble = |size, seed| (Board::scrambled(size, seed), Some(seed), false);
        let (board, seed, is_set) = match order {
            // Another like the last, unless the player has chosen otherwise since.
            Order::New { last: Some(last) } if last.options == options => {
                (picture, run) = ((last.picture, last.crop), last.category.run);
                scramble(last.category.size, drawn)
            }
            Order::New { .. } => {
                run = settings
                    .run
                    .filter(|run| run.boards(settings.board_size()) > 1);
                scramble(settings.board_size(), drawn)
            }
            Order::Onward(last) => {
                return next_board(last, drawn).ok_or(msg!("levels-page-unknown"));
            }
            Order::Daily { year, month, day } => {
                scramble(Size::CLASSIC, daily_seed(year, month, day))
            }
            Order::Shared(text) => match Code::read(&text, settings.board_size())? {
                Code::Seed(size, seed) => scramble(size, seed),
                Code::Board(board) => (board, None, true),
            },
            Order::Level { level, seed, .. } => {
                let (puzzle, seed) = (level.content, seed.unwrap_or(drawn));
                let is_set = !matches!(puzzle.scramble, Scramble::Random { walk: None, .. });
                let own = puzzle.picture.as_ref();
                picture = (None, own.map(|own| own.crop).unwrap_or_default());
                file = own.map(|own| own.bytes.to_vec());
                (puzzle.board(seed), Some(seed), is_set)
            }
        };
        let discipline = Discipline {
            size: board.size(),
            is_set,
            has_picture: picture.0.is_some() || file.is_some(),
            run,
        };
        let mut dealt = Dealt::new(board, discipline, seed);
        (dealt.origin.picture, dealt.origin.crop) = picture;
        (dealt.origin.options, dealt.picture) = (options, file);
        dealt.origin.leg = run.map(|run| Leg::new(1, run.boards(discipline.size)));
        Ok(dealt)
    }

    /// A board from the middle of a run is tried again on its own.
    fn retry(origin: &Origin<Discipline>, _: &FifteenSettings) -> Origin<Discipline> {
        let mut again = origin.clone();
        if let Some((run, leg)) = again.category.run.take().zip(again.leg.take()) {
            again.category.size = run.size(again.category.size, leg.number.saturating_sub(1));
            // The next new game is a run again.
            again.options = None;
        }
        again
    }

    fn solution_in(text: &str, board: &Board) -> Option<Result<Playthrough<Self>, Message>> {
        let moves = Sequence::read(text)?;
        match moves.check_solves(board) {
            Ok(()) => Playthrough::replay(board.clone(), Slide::group(&moves.0), Vec::new())
                .ok()
                .map(Ok),
            Err(_) if moves.is_plainly_a_scramble(board) => None,
            Err(fault) => Some(Err(fault)),
        }
    }

    /// A rehearsed scramble says nothing about speed. A level's own board is there to be studied.
    fn invites_retries(origin: &Origin<Discipline>) -> bool {
        origin.category.is_set && origin.level.is_some()
    }

    fn code(save: &Save<Self>) -> Option<String> {
        Some(save.playthrough.setup().to_string())
    }

    fn as_level(playthrough: &Playthrough<Self>, picture: Option<(&[u8], Crop)>) -> Option<Puzzle> {
        let board = Some(playthrough.game().board()).filter(|board| !board.is_solved())?;
        Some(Puzzle {
            scramble: Scramble::Fixed(board.clone()),
            picture: picture.map(|(bytes, crop)| Picture {
                crop,
                path: String::new(),
                bytes: bytes.into(),
            }),
        })
    }
}

fn next_board(last: Origin<Discipline>, seed: u64) -> Option<Dealt<Fifteen>> {
    let (run, leg) = last.category.run.zip(last.leg)?;
    let board = Board::scrambled(run.size(last.category.size, leg.number), seed);
    let mut dealt = Dealt::new(board, last.category, Some(seed));
    dealt.origin = Origin {
        seed: Some(seed),
        deal: dealt.origin.deal,
        leg: Some(Leg::new(leg.number + 1, leg.of)),
        ..last
    };
    Some(dealt)
}
