//! What Dou Dizhu owns.

mod dealing;
mod friends;
mod level;
mod matches;
mod records;
mod searches;
mod settings;
mod standing;

pub use friends::{KeptSeat, Venue};
pub use matches::sheet_of;
pub use records::Opposition;
pub use searches::{ComputersTurn, Difference, ExpertsChoice, LandlordWins, Review};
pub use settings::DoudizhuSettings;
pub use standing::{Standing, wins_by_role};
