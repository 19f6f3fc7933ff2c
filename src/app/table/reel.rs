//! All that a replay can show, as one row of positions: those of a game, or of each board of a race.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::files::store::{Recorded, Save};

#[derive(Clone)]
pub struct Reel<G: Recorded> {
    boards: Arc<[Save<G>]>,
    /// Which of them is on the table.
    shown: usize,
}

impl<G: Recorded> Reel<G> {
    pub(super) fn of(save: &Save<G>) -> Self {
        let mut boards = save.boards();
        (boards.iter_mut()).for_each(|board| board.playthrough.seek(usize::MAX));
        Self {
            boards: boards.into(),
            shown: 0,
        }
    }

    /// The positions of each board, from before its first move to after its last.
    pub(super) fn stretches(&self) -> impl Iterator<Item = RangeInclusive<usize>> {
        self.boards.iter().scan(0, |next, board| {
            let (start, playthrough) = (*next, &board.playthrough);
            *next += playthrough.moves().len() + 1;
            Some(start..=*next - 1)
        })
    }

    pub(super) fn on_the_table(&self) -> RangeInclusive<usize> {
        self.stretches().nth(self.shown).unwrap_or(0..=0)
    }

    pub(super) fn end(&self) -> usize {
        self.stretches().last().map_or(0, |last| *last.end())
    }

    /// As the game counts them, of the board on the table.
    pub(super) fn move_count(&self) -> usize {
        self.boards[self.shown].game().move_count()
    }

    /// The board that has this position, and how many of its moves lead there.
    fn locate(&self, position: usize) -> (usize, usize) {
        let begun = (self.stretches().enumerate()).take_while(|(_, it)| *it.start() <= position);
        (begun.last()).map_or((0, 0), |(board, it)| (board, position - it.start()))
    }

    /// What the clock read there, if the moves were timed. A board appears as the last one ends.
    pub(super) fn time_at(&self, position: usize) -> Option<u64> {
        match self.locate(position) {
            (1.., 0) => self.time_at(position - 1),
            (board, moves) => self.boards[board].time_after(moves),
        }
    }

    /// Gives the game as it stands at this position.
    pub(super) fn wind_to(&mut self, position: usize) -> Save<G> {
        let (board, moves) = self.locate(position);
        let mut save = self.boards[board].clone();
        save.playthrough.seek(moves);
        self.shown = board;
        save
    }
}
