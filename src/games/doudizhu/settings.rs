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
    /// How friends at a table over the network see the player.
    pub name: Option<String>,
    pub portrait: u8,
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
            name: None,
            portrait: 0,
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
        const PORTRAITS: Choices<u8> = &[
            ("Scholar", 0),
            ("Girl", 1),
            ("Elder", 2),
            ("Empress", 3),
            ("Emperor", 4),
            ("Guard", 5),
        ];
        vec![
            Field::choice("opponents", &mut self.opponents, SKILLS),
            Field::choice("bidding", &mut self.bidding, BIDDINGS),
            Field::flag("doubling", &mut self.doubling),
            Field::flag("no_shuffle", &mut self.no_shuffle),
            Field::flag("card_counter", &mut self.card_counter),
            Field::flag("auto_pass", &mut self.auto_pass),
            Field::text("name", &mut self.name),
            Field::choice("portrait", &mut self.portrait, PORTRAITS),
        ]
    }
}
