//! What Dou Dizhu owns.

mod dealing;
mod level;
mod records;
mod searches;
mod settings;

pub use records::Opposition;
pub use searches::{ComputersTurn, Difference, Review};
pub use settings::DoudizhuSettings;
