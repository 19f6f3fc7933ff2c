//! Level files: reading, listing and writing them. A game joins in by implementing [`Content`].

mod adopt;
mod beside;
mod campaign;
mod entry;
mod folder;
mod format;
mod key;
mod level;
mod load;
mod save;

pub use adopt::adopt;
pub use beside::{Beside, named_files};
pub use campaign::{ORDER_FILE, campaign_of, levels_below, levels_of_pack, order_text, reordered};
pub use entry::{Entry, built_in, entries};
pub use folder::{files_below, is_level_file};
pub use format::{Format, Mending, check, identify, mending, parts};
pub use key::{
    built_in_folder, built_in_keys, built_in_title, file_of, is_file_key, key_of,
    keys_in_renamed_pack, pack_of, read_key,
};
pub use level::{Content, Level, list};
pub use load::{load, read, read_with, text_of};
pub use save::{free_file, named_file, revised, save_new};
