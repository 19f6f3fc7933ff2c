//! Level files: reading, listing and writing them. A game joins in by implementing [`Content`].

mod adopt;
mod beside;
mod entry;
mod folder;
mod format;
mod key;
mod level;
mod load;
mod save;

pub use adopt::adopt;
pub use beside::Beside;
pub use entry::{Entry, built_in, own};
pub use folder::{files_below, is_level_file};
pub use format::{Format, check, identify};
pub use key::{
    built_in_folder, built_in_keys, built_in_title, file_of, is_file_key, key_of, read_key,
};
pub use level::{Content, Level, list};
pub use load::{load, read, read_with};
pub use save::{free_file, named_file, save_new};
