//! Level files of all three games: reading them, listing them and writing them.

mod catalogue;
mod endgame;
mod fifteen;
mod folder;
mod format;
mod kmahjongg;
mod level;
mod load;
mod manuscript;
mod map;
mod save;
mod sheep;
mod tiles;
mod write;

pub use catalogue::{Catalogue, Entry};
pub use fifteen::{Picture, Puzzle, Start};
pub use folder::{files_below, is_level_file};
pub use level::{Content, Draft, GameKind, Level};
pub use load::{load, load_bytes, load_draft, load_draft_bytes, load_sheep};
pub use manuscript::{Loss, Manuscript, NotSaved, Saving};
pub use save::{free_path, save_new};
