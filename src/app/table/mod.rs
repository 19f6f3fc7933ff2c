//! What every game gets for free: a table to sit at, with saving, undo, hints, a clock and replays.
//!
//! A game implements [`TableGame`]. It is left with showing its pieces, and with turning clicks
//! into [`MakeMove`] events.

mod advice;
mod bar;
mod clock;
mod ending;
mod game;
mod help;
mod history;
mod level_assets;
mod live_level;
mod mirror;
mod moves;
mod pasting;
mod pictures;
mod reel;
mod replay;
mod saving;
mod scrub;
mod seating;
mod sharing;
mod starting;
mod stored;
mod tips;

use bevy::prelude::*;

pub use advice::{Autoplay, Confirm, Hints, KnownLine, Suggest};
pub use clock::Clock;
pub use ending::Ending;
pub use game::{Rewind, TableGame, title_of};
pub use help::{Helped, at_the_price_of_the_record};
pub use history::GameHistory;
pub use level_assets::add_level_source;
pub use mirror::{MirrorComponent, table_changed};
pub use moves::{MakeMove, Moved};
pub use pictures::{pack_picture_index, pack_picture_name, picture_file};
pub use replay::{ChosenFrom, LeaveTable, replay_clock_ms, watch};
pub use saving::{Discard, SaveChanged};
pub use scrub::Marks;
pub use seating::{Mode, SitDown, Table, at_table, table_scene};
pub use sharing::is_secret;
pub use starting::{Request, Start, Trial};
pub use stored::{FromStore, StoreChanged, Unread, keep_level_with_the_store};

pub fn plugin<G: TableGame>(app: &mut App) {
    app.add_plugins((
        seating::plugin::<G>,
        keep_level_with_the_store::<GameHistory<G>>,
    ))
    .add_plugins((starting::plugin::<G>, level_assets::plugin::<G>))
    .add_plugins((live_level::plugin::<G>, moves::plugin::<G>))
    .add_plugins((clock::plugin::<G>, saving::plugin::<G>))
    .add_plugins((advice::plugin::<G>, help::plugin::<G>))
    .add_plugins((bar::plugin::<G>, tips::plugin::<G>, sharing::plugin::<G>))
    .add_plugins((ending::plugin::<G>, replay::plugin::<G>, scrub::plugin::<G>));
}
