//! The game that the model plays. No move is made twice, so no play can be mistaken for another.

use rules::{Game, Message, Outcome};
use serde::{Deserialize, Serialize};
use teahouse::files::store::{Points, Recorded};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Computers,
    Players,
    Last(Outcome),
}

#[derive(Clone)]
pub struct Race {
    is_lost_by_leaving: bool,
    outcome: Option<Outcome>,
    moves: usize,
}

impl Game for Race {
    const NAME: &'static str = "race";
    type Setup = bool;
    /// With the time at which it was made.
    type Move = (Step, i64);
    type Change = ();
    type Error = Message;

    fn new(&is_lost_by_leaving: &bool) -> Self {
        Self {
            is_lost_by_leaving,
            outcome: None,
            moves: 0,
        }
    }

    fn play(&mut self, &(step, _): &(Step, i64)) -> Result<Vec<()>, Message> {
        if self.outcome.is_some() {
            return Err(Message::verbatim("over"));
        } else if let Step::Last(outcome) = step {
            self.outcome = Some(outcome);
        }
        self.moves += 1;
        Ok(Vec::new())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn move_count(&self) -> usize {
        self.moves
    }
}

impl Recorded for Race {
    type Category = ();

    fn is_players(&self, (step, _): &(Step, i64)) -> bool {
        *step != Step::Computers
    }

    fn forfeit(&self) -> Option<Points> {
        self.is_lost_by_leaving.then(Points::default)
    }
}
