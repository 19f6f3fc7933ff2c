//! What Dou Dizhu owns.

mod dealing;
mod friends;
mod level;
mod records;
mod searches;
mod settings;

pub use friends::{KeptSeat, Venue};
pub use records::Opposition;
pub use searches::{ComputersTurn, Difference, ExpertsChoice, Review};
pub use settings::DoudizhuSettings;
