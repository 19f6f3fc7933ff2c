//! How well a computer player plays.

use serde::{Deserialize, Serialize};

use crate::{Message, msg};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Follows a few rules of thumb.
    Easy,
    /// Plays by the learned policy, loosely, and takes a certain win.
    #[default]
    Normal,
    /// Also reads the hidden hands from the play so far, and looks ahead.
    Expert,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    pub fn name(self) -> Message {
        match self {
            Self::Easy => msg!("doudizhu-skill-easy"),
            Self::Normal => msg!("doudizhu-skill-normal"),
            Self::Expert => msg!("doudizhu-skill-expert"),
        }
    }
}
