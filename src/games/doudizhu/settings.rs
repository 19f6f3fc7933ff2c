//! Dou Dizhu's section of the settings.

use rules::doudizhu::{Bidding, Options, bot::Skill};
use serde::{Deserialize, Serialize};

use crate::files::store::{Choices, Field, Section};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DoudizhuSettings {
    pub opponents: Skill,
    pub bidding: Bidding,
    pub doubling: bool,
    pub no_shuffle: bool,
    pub wild_cards: bool,
    pub open_hands: bool,
    /// How many games a match has. Without it, each game stands alone.
    pub match_length: Option<u16>,
    pub high_cards_left: bool,
    /// Whether the hand lies in plays, and not by rank.
    pub grouped: bool,
    /// Whether a tap or a sweep raises the play that it seems to mean.
    pub smart_selection: bool,
    pub card_counter: bool,
    /// Pass without being asked when nothing beats the last play.
    pub auto_pass: bool,
    /// Make a last play that leaves no choice without being asked.
    pub auto_finish: bool,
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
            wild_cards: false,
            open_hands: false,
            match_length: None,
            high_cards_left: true,
            grouped: false,
            smart_selection: true,
            card_counter: true,
            auto_pass: false,
            auto_finish: true,
            name: None,
            portrait: 0,
        }
    }
}

impl DoudizhuSettings {
    pub const MATCH_LENGTHS: Choices<Option<u16>> = &[
        ("Off", None),
        ("Three", Some(3)),
        ("Six", Some(6)),
        ("Twelve", Some(12)),
    ];

    pub fn house_rules(&self) -> Options {
        Options {
            bidding: self.bidding,
            doubling: self.doubling,
            no_shuffle: self.no_shuffle,
            wild_cards: self.wild_cards,
            open_hands: self.open_hands,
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
            Field::flag("wild_cards", &mut self.wild_cards),
            Field::flag("open_hands", &mut self.open_hands),
            Field::choice("match", &mut self.match_length, Self::MATCH_LENGTHS),
            Field::flag("high_cards_left", &mut self.high_cards_left),
            Field::flag("grouped", &mut self.grouped),
            Field::flag("smart_selection", &mut self.smart_selection),
            Field::flag("card_counter", &mut self.card_counter),
            Field::flag("auto_pass", &mut self.auto_pass),
            Field::flag("auto_finish", &mut self.auto_finish),
            Field::text("name", &mut self.name),
            Field::choice("portrait", &mut self.portrait, PORTRAITS),
        ]
    }
}
