//! Moves as speed-solvers write them, `D2 R3 U`: a scramble of the solved board, or a solution.

use std::fmt;

use super::{Board, Direction, Size, Slide};
use crate::text::whole_number;
use crate::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence(pub Vec<Direction>);

impl Sequence {
    pub fn of(slides: &[Slide]) -> Self {
        let steps = |slide: &Slide| std::iter::repeat_n(slide.direction, slide.tiles.into());
        Self(slides.iter().flat_map(steps).collect())
    }

    /// In either case, with or without spaces and commas. `None` for a text that is something else.
    pub fn read(text: &str) -> Option<Self> {
        let packed = text.replace(
            |letter: char| letter.is_whitespace() || ",，".contains(letter),
            "",
        );
        let packed = packed.to_ascii_uppercase();
        let mut counts = packed.split(|letter| Direction::from_letter(letter).is_some());
        counts.next().filter(|before| before.is_empty())?;
        let mut steps = Vec::new();
        for (way, count) in packed
            .chars()
            .filter_map(Direction::from_letter)
            .zip(counts)
        {
            let count = match count {
                "" => 1,
                digits => whole_number(digits)?,
            };
            // More than any board has in a line are as wrong as that many.
            steps.extend(std::iter::repeat_n(way, count.min(Size::MAX_SIDE)));
        }
        (!steps.is_empty()).then_some(Self(steps))
    }

    /// What takes these moves back.
    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().map(|step| step.opposite()).collect())
    }

    pub fn solves(&self, board: &Board) -> bool {
        self.made_on(board.clone())
            .is_some_and(|end| end.is_solved())
    }

    fn made_on(&self, mut board: Board) -> Option<Board> {
        let fits = self.0.iter().all(|&step| board.step(step).is_some());
        fits.then_some(board)
    }

    /// The board that it scrambles, or else the one that it solves. It has the `usual` size, with
    /// as many more rows and columns as the moves need.
    pub fn board(&self, usual: Size) -> Result<Board, Message> {
        let scrambled = |moves: &Self| {
            let (mut at, mut reach) = ([0, 0], [usual.width(), usual.height()]);
            for step in &moves.0 {
                let (axis, by) = match step {
                    Direction::Right => (0, 1),
                    Direction::Left => (0, -1),
                    Direction::Down => (1, 1),
                    Direction::Up => (1, -1),
                };
                at[axis] = usize::checked_add_signed(at[axis], by)?;
                reach[axis] = reach[axis].max(at[axis] + 1);
            }
            moves.made_on(Board::solved(Size::new(reach[0], reach[1]).ok()?))
        };
        match scrambled(self).or_else(|| scrambled(&self.reversed())) {
            Some(board) if board.is_solved() => Err(msg!("fifteen-moves-cancel-out")),
            Some(board) => Ok(board),
            None => Err(msg!("fifteen-moves-fit-no-board", most = Size::MAX_SIDE)),
        }
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let slides = Vec::from_iter(Slide::group(&self.0).iter().map(Slide::to_string));
        formatter.write_str(&slides.join(" "))
    }
}
