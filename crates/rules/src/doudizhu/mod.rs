//! Dou Dizhu: the cards, the plays, a game at the table, an exact solver and the computer players.
//!
//! Suits never affect play, so everything below the [`Host`] works on a [`Hand`] of ranks.

mod auction;
pub mod bot;
mod card;
mod choosing;
mod code;
mod daily;
mod deal;
mod endgame;
mod generate;
mod hand;
mod host;
mod knowledge;
mod memory;
pub mod model;
mod moves;
pub mod network;
mod notation;
mod plan;
mod play;
mod position;
mod public;
mod refusal;
mod rivals;
mod score;
mod seat;
pub mod solver;
mod view;
mod wild;

pub use card::{Card, Rank, Suit};
pub use code::Code;
pub use daily::daily;
pub use deal::{Bidding, Deal, Deck, Options};
pub use endgame::{Endgame, EndgameError};
pub use hand::{CardsError, Hand};
pub use host::{Host, HostMove, Setup};
pub use knowledge::{Impossible, Knowledge};
pub use memory::Memory;
pub use moves::{Change, Deed, Move};
pub use plan::Plan;
pub use play::{Kind, Might, Play};
pub use position::{Position, Trick, Turn};
pub use public::Phase;
pub use refusal::Refusal;
pub use score::{Score, Spring};
pub use seat::Seat;
pub use view::View;
