//! Sheep's section of the settings, and the odds by which its games are dealt and recorded.

use rules::sheep::{Difficulty, Sheep};
use serde::{Deserialize, Serialize};

use crate::files::store::{Choices, Field, Recorded, Section};

/// The numbers give the order in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Odds {
    /// By shuffling alone, with no promise of a win.
    Original = 1,
    #[serde(untagged)]
    Proved(Difficulty) = 0,
}

impl Odds {
    /// What the settings offer. `None` is each level's own difficulty.
    pub const CHOICES: Choices<Option<Self>> = &[
        ("AsLevel", None),
        ("Easy", Some(Self::Proved(Difficulty::Easy))),
        ("Normal", Some(Self::Proved(Difficulty::Normal))),
        ("Hard", Some(Self::Proved(Difficulty::Hard))),
        ("Brutal", Some(Self::Proved(Difficulty::Brutal))),
        ("OriginalOdds", Some(Self::Original)),
    ];
}

impl Recorded for Sheep {
    type Category = Odds;

    fn used_props(&self) -> bool {
        self.has_used_a_prop()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheepSettings {
    pub odds: Option<Odds>,
    /// Show whether the position can still be won.
    pub lamp: bool,
}

impl Section for SheepSettings {
    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::choice("dealing", &mut self.odds, Odds::CHOICES),
            Field::flag("lamp", &mut self.lamp),
        ]
    }
}
