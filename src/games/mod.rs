//! What each game owns besides its rules and its scene: its levels, settings, records, dealing and
//! searches. Nothing here needs the engine, so the commands use it too.

mod adviser;
mod dealer;
pub mod doudizhu;
pub mod fifteen;
mod moving;
mod registration;
pub mod sheep;

pub use adviser::{Advice, Adviser};
pub use dealer::{DealRequest, Dealer, Dealt, Order, WhichAreUnwinnable};
pub use moving::{export, import};
pub use registration::{Registration, SaveSummary, listed_saves};

use crate::files::levels::Format;

pub const ALL: &[Registration] = &[
    Registration::of::<rules::doudizhu::Host>(),
    Registration::of::<rules::sheep::Sheep>(),
    Registration::of::<rules::fifteen::Fifteen>(),
];

/// Of every game's level files.
pub fn formats() -> Vec<Format> {
    Registration::formats(ALL)
}
