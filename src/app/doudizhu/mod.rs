//! Dou Dizhu (斗地主): the landlord against two farmers.
//!
//! Only `hosting` holds the deal, or for `friends` a server does. The rest of the scene sees one
//! seat's view of it.

mod arrange;
mod bench;
mod cards;
mod characters;
mod controls;
mod faces;
mod fan;
mod finale;
mod friends;
mod geometry;
mod header;
mod hosting;
mod input;
mod layouts;
mod lesson;
mod moments;
mod options;
mod order;
mod reactions;
mod readings;
mod result;
mod review;
mod room;
mod score_sheet;
mod seat_view;
mod seats;
mod selection;
mod showcase;
mod speech;
mod sums;
mod tricks;
mod voicing;

use bevy::prelude::*;
use rules::doudizhu::Host;

pub use cards::{FaceUp, HeldBy, InDeck, LaidOut, PlayingCard};
pub use friends::Visit;
pub use geometry::Geometry;
pub use seat_view::SeatView;
pub use selection::Selection;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bench::plugin,
        super::pages::add_game::<Host>,
        seat_view::plugin,
        hosting::plugin,
    ))
    .add_plugins((
        geometry::plugin,
        room::plugin,
        cards::plugin,
        arrange::plugin,
    ))
    .add_plugins((selection::plugin, input::plugin, readings::plugin))
    .add_plugins((controls::plugin, header::plugin, tricks::plugin))
    .add_plugins((
        seats::plugin,
        speech::plugin,
        reactions::plugin,
        moments::plugin,
        voicing::plugin,
    ))
    .add_plugins((
        result::plugin,
        sums::plugin,
        review::plugin,
        friends::plugin,
    ));
}
