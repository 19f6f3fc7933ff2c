//! Keeps what a player has done: saves, finished games, pictures, drafts and settings.
//!
//! Every call waits for the storage. The window makes them away from its own thread.

mod claim;
mod dailies;
mod drafts;
mod history;
mod leg;
mod merging;
mod migration;
mod packing;
mod pictures;
mod race;
mod reading;
mod records;
mod save;
mod saves;
mod seal;
mod section;
mod settings;
mod settings_file;
mod shown;
mod slots;
mod stamp;
mod statistics;
mod tickets;
mod trace;

pub use claim::{Claim, fingerprint};
pub use dailies::Dailies;
pub use drafts::KeptDraft;
pub use history::History;
pub use leg::Leg;
pub use merging::{LevelKeys, Merged};
pub use packing::Sink;
pub use reading::Reading;
pub use records::{REPLAYS_KEPT, Record};
pub use save::{MatchPlace, Origin, Points, Recorded, Save};
pub use section::{Choices, Field, Section};
pub use settings::{Animation, General, Setting, Settings};
pub use slots::Store;
pub use statistics::{Mastery, Statistics};
