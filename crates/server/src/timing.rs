//! When a table stops waiting: for a computer's pause, for the turn clock, and for one who is away.

use rules::doudizhu::Seat;
use tokio::time::{Duration, Instant};

use crate::config::Pace;
use crate::table::Table;

/// None of it is stored. After a restart, or once a table was empty, every wait begins again.
pub(crate) struct Timing {
    pace: Pace,
    /// The turn, who was to move in it, and whether a computer did that.
    turn: (u64, Option<Seat>, bool),
    turn_began: Instant,
    left_at: [Option<Instant>; 3],
}

impl Timing {
    pub fn new(pace: Pace) -> Self {
        let now = Instant::now();
        Self {
            pace,
            turn: (0, None, false),
            turn_began: now,
            left_at: [Some(now); 3],
        }
    }

    /// Says whether the turn, or who plays it, has changed.
    pub fn follow(&mut self, table: &Table, present: [bool; 3]) -> bool {
        let now = Instant::now();
        for (left_at, is_present) in self.left_at.iter_mut().zip(present) {
            *left_at = left_at.or(Some(now)).filter(|_| !is_present);
        }
        let by_computer = table.computers_turn().is_some();
        let turn = (table.turn(), table.to_move(), by_computer);
        let before = std::mem::replace(&mut self.turn, turn);
        if (before.0, before.1) != (turn.0, turn.1) {
            self.turn_began = now + self.pace.deal * table.is_freshly_dealt().into();
        } else if before.2 && !by_computer {
            // One who has just come back gets a whole turn.
            self.turn_began = now;
        }
        before != turn
    }

    pub fn computer_may_move_at(&self) -> Instant {
        self.turn_began + self.pace.computer
    }

    /// The person who is to move, and when a computer takes over from them.
    pub fn stand_in_due(&self, table: &Table) -> Option<(Seat, Instant)> {
        let (options, seat) = (table.options(), self.turn.1.filter(|_| !self.turn.2)?);
        let clock = (options.clock).map(|it| self.turn_began + Duration::from_secs(it.into()));
        let absence = self.left_at[seat].map(|left_at| left_at + self.pace.grace);
        let absence = absence.filter(|_| options.stand_in);
        Some((seat, clock.into_iter().chain(absence).min()?))
    }
}
