//! Moves as speed-solvers write them, `D2 R3 U`: a scramble of the solved board, or a solution.

use std::fmt;

use super::{Board, Direction, GAP, Size, Slide};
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

    /// Says where they fail, if they do.
    pub fn check_solves(&self, board: &Board) -> Result<(), Message> {
        let mut board = board.clone();
        for (made, &step) in self.0.iter().enumerate() {
            if board.is_solved() {
                return Err(msg!("fifteen-moves-go-on", moves = made));
            }
            board
                .step(step)
                .ok_or(msg!("fifteen-moves-leave-board", number = made + 1))?;
        }
        let is_astray = |&(cell, &tile): &(usize, &_)| tile != GAP && board.home_of(tile) != cell;
        match board.tiles().iter().enumerate().filter(is_astray).count() {
            0 => Ok(()),
            tiles => Err(msg!("fifteen-moves-fall-short", tiles = tiles)),
        }
    }

    /// Whether they can be made on a solved board, and not on this one.
    pub fn is_plainly_a_scramble(&self, board: &Board) -> bool {
        self.scrambled(board.size()).is_some() && self.made_on(board.clone()).is_none()
    }

    fn made_on(&self, mut board: Board) -> Option<Board> {
        let fits = self.0.iter().all(|&step| board.step(step).is_some());
        fits.then_some(board)
    }

    /// The board has the `usual` size, with as many more rows and columns as the moves need.
    fn scrambled(&self, usual: Size) -> Option<Board> {
        let (mut at, mut reach) = ([0, 0], [usual.width(), usual.height()]);
        for step in &self.0 {
            let (axis, by) = match step {
                Direction::Right => (0, 1),
                Direction::Left => (0, -1),
                Direction::Down => (1, 1),
                Direction::Up => (1, -1),
            };
            at[axis] = usize::checked_add_signed(at[axis], by)?;
            reach[axis] = reach[axis].max(at[axis] + 1);
        }
        self.made_on(Board::solved(Size::new(reach[0], reach[1]).ok()?))
    }

    /// With its `size` before it, if the moves alone would be read as those of another board.
    pub fn as_scramble(&self, size: Size, usual: Size) -> String {
        match self
            .scrambled(usual)
            .is_some_and(|board| board.size() == size)
        {
            true => self.to_string(),
            false => format!("{size} {self}"),
        }
    }

    /// The board that it scrambles, or else the one that it solves, of at least the `usual` size.
    pub fn board(&self, usual: Size) -> Result<Board, Message> {
        match self
            .scrambled(usual)
            .or_else(|| self.reversed().scrambled(usual))
        {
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
