//! A level of Dou Dizhu is an endgame: `Doudizhu(hands: […])`.

use rules::doudizhu::{Endgame, Host, solver::Solver};
use rules::{Game, Message, Stop, msg};

use crate::files::levels::{Beside, Content};
use crate::files::reader::{Fields, Value, quote};

impl Content for Endgame {
    const GAME: &str = Host::NAME;
    const FIELDS: &[&str] = &["hands"];

    fn read(fields: &Fields, _: Beside) -> Option<Self> {
        let list = fields.require("hands")?;
        let values: Vec<Value> = list.list()?.collect();
        let hands: Vec<String> = values.iter().filter_map(|hand| hand.text()).collect();
        if hands.len() < values.len() {
            return None;
        }
        Self::parse(&hands)
            .map_err(|error| {
                let hand = error.hand().and_then(|index| values.get(index));
                hand.unwrap_or(&list).complain(error);
            })
            .ok()
    }

    fn write(&self) -> Vec<String> {
        let hands: Vec<String> = self.hands().iter().map(|hand| quote(hand)).collect();
        vec![format!("hands: [{}]", hands.join(", "))]
    }

    fn is_unwinnable(&self, stop: Stop) -> bool {
        Solver::at_the_table(stop).winning_turn(&self.position()) == Some(None)
    }

    fn doubt(&self, stop: Stop) -> Result<Option<Message>, Message> {
        Ok((self.is_unwinnable(stop)).then(|| msg!("levels-landlord-loses")))
    }
}
