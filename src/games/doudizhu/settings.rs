//! Dou Dizhu's section of the settings.

use rules::doudizhu::{Bidding, bot::Skill};
use serde::{Deserialize, Serialize};

use crate::files::store::{Choices, Field, Section};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DoudizhuSettings {
    pub opponents: Skill,
    pub bidding: Bidding,
    pub doubling: bool,
    pub no_shuffle: bool,
    pub card_counter: bool,
    /// Pass without being asked when nothing beats the last play.
    pub auto_pass: bool,
}

impl Default for DoudizhuSettings {
    fn default() -> Self {
        Self {
            opponents: Skill::Normal,
            bidding: Bidding::Points,
            doubling: false,
            no_shuffle: false,
            card_counter: true,
            auto_pass: false,
        }
    }
}

impl Section for DoudizhuSettings {
    fn fields(&mut self) -> Vec<Field<'_>> {
        const SKILLS: Choices<Skill> = &[
            ("Easy", Skill::Easy),
            ("Normal", Skill::Normal),
            ("Expert", Skill::Expert),
        ];
        const BIDDINGS: Choices<Bidding> = &[
            ("Points", Bidding::Points),
            ("CallAndRob", Bidding::CallAndRob),
        ];
        vec![
            Field::choice("opponents", &mut self.opponents, SKILLS),
            Field::choice("bidding", &mut self.bidding, BIDDINGS),
            Field::flag("doubling", &mut self.doubling),
            Field::flag("no_shuffle", &mut self.no_shuffle),
            Field::flag("card_counter", &mut self.card_counter),
            Field::flag("auto_pass", &mut self.auto_pass),
        ]
    }
}
