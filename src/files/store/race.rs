//! Several boards on one clock. The save of each carries those before it, so that the last one's
//! replay has them all.

use super::leg::EarlierBoard;
use super::save::{Recorded, Save};

impl<G: Recorded> Save<G> {
    /// Takes over the clock, the moves and the boards of the race that has led here.
    pub fn follow(&mut self, last: &Self) {
        let finished = EarlierBoard {
            playthrough: last.playthrough.clone(),
            move_times_ms: last.move_times_ms.clone(),
        };
        self.earlier_boards = (last.earlier_boards.iter().cloned().chain([finished])).collect();
        (self.elapsed_ms, self.assisted) = (last.elapsed_ms, last.assisted);
        self.origin.begun_at = last.origin.begun_at;
        if let Some(leg) = &mut self.origin.leg {
            leg.moves_before = last.move_count();
        }
    }

    /// Each board of its race as a game by itself, this one last.
    pub fn boards(&self) -> Vec<Self> {
        let (mut boards, mut origin) = (vec![self.clone()], self.origin.clone());
        for board in self.earlier_boards.iter().rev() {
            if let Some(leg) = &mut origin.leg {
                let moves = board.playthrough.game().move_count();
                leg.number = leg.number.saturating_sub(1);
                leg.moves_before = leg.moves_before.saturating_sub(moves);
            }
            boards.push(Self {
                playthrough: board.playthrough.clone(),
                move_times_ms: board.move_times_ms.clone(),
                origin: origin.clone(),
                ..self.clone()
            });
        }
        boards.reverse();
        boards
    }
}
