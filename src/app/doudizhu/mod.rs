//! Dou Dizhu (斗地主): the landlord against two farmers.
//!
//! Only `hosting` holds the deal, or for `friends` a server does. The rest of the scene sees one
//! seat's view of it.

mod arrange;
mod cards;
mod controls;
mod counter;
mod fan;
mod friends;
mod geometry;
mod hosting;
mod input;
mod layouts;
mod moments;
mod result;
mod review;
mod seat_view;
mod seats;
mod showcase;

use bevy::prelude::*;
use rules::doudizhu::Host;

pub use cards::{FaceUp, HeldBy, InDeck, LaidOut, PlayingCard};
pub use friends::Visit;
pub use geometry::Geometry;
pub use input::Selection;
pub use seat_view::SeatView;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        super::pages::add_game::<Host>,
        seat_view::plugin,
        hosting::plugin,
    ))
    .add_plugins((geometry::plugin, cards::plugin, arrange::plugin))
    .add_plugins((input::plugin, controls::plugin, counter::plugin))
    .add_plugins((seats::plugin, moments::plugin))
    .add_plugins((result::plugin, review::plugin, friends::plugin));
}
