//! The connections that hold a table's seats.

use rules::doudizhu::Seat;
use rules::doudizhu::network::{Denial, ToClient};

use crate::command::{Line, Outgoing, Place};

#[derive(Default)]
pub(crate) struct Lines {
    held: [Option<(Place, Line)>; 3],
    count: u64,
}

impl Lines {
    /// An older connection to the seat is hung up on.
    pub fn connect(&mut self, seat: Seat, line: Line) -> Place {
        self.hang_up(seat, Denial::Replaced);
        self.count += 1;
        let number = self.count;
        self.held[seat].insert((Place { seat, number }, line)).0
    }

    /// Says whether it still held its seat.
    pub fn release(&mut self, place: Place) -> bool {
        (self.held[place.seat].take_if(|(held, _)| *held == place)).is_some()
    }

    pub fn holds(&self, place: Place) -> bool {
        (self.held[place.seat].as_ref()).is_some_and(|(held, _)| *held == place)
    }

    pub fn present(&self) -> [bool; 3] {
        self.held.each_ref().map(Option::is_some)
    }

    /// Never waits: a line that is backed up is dropped.
    pub fn send(&mut self, seat: Seat, message: &ToClient) {
        let frame = || Outgoing::Frame(serde_json::to_string(message).unwrap_or_default());
        self.held[seat].take_if(|(_, line)| line.try_send(frame()).is_err());
    }

    pub fn hang_up(&mut self, seat: Seat, why: Denial) {
        if let Some((_, line)) = self.held[seat].take() {
            let _ = line.try_send(Outgoing::HangUp(why));
        }
    }
}
