//! What every game gets for free: a table to sit at, with saving, undo, hints, a clock and replays.
//!
//! A game implements [`TableGame`] and adds [`plugin`]. It is left with showing its pieces, and
//! with turning clicks into [`Play`] events.

mod advice;
mod bar;
mod clock;
mod game;
mod mirror;
mod moves;
mod replay;
mod result;
mod saving;
mod seating;
mod sharing;
mod starting;
mod tips;

use bevy::prelude::*;

pub use advice::{Advice, Autoplay, Confirm, Hints, Suggest};
pub use clock::{Clock, SaveChanged};
pub use game::{Adviser, Dealer, Help, Listing, Rewind, TableGame, Tools, Wish};
pub use mirror::{Mirror, table_changed};
pub use moves::{Moved, Play};
pub use replay::{LeaveTable, watch};
pub use result::ResultPage;
pub use seating::{Mode, SitDown, Table, at_table, table_scene};
pub use starting::{Request, Start};

pub fn plugin<G: TableGame>(app: &mut App) {
    app.add_plugins((
        advice::plugin::<G>,
        bar::plugin::<G>,
        clock::plugin::<G>,
        moves::plugin::<G>,
        replay::plugin::<G>,
        result::plugin::<G>,
        saving::plugin::<G>,
        seating::plugin::<G>,
        sharing::plugin::<G>,
        starting::plugin::<G>,
        tips::plugin::<G>,
        super::levels::of_game::<G>,
        super::pages::of_game::<G>,
    ));
}
