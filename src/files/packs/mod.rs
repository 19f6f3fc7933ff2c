//! Asset packs: found, checked, and completed from the default one before the window sees them.

mod backing;
mod bytes;
mod catalogue;
mod colors;
mod fetcher;
mod font;
mod install;
mod load;
mod location;
mod lookalike;
mod manifest;
mod names;
mod pack;
mod passed_over;
mod sound;
mod template;
mod tree;
mod voice;
mod wav;
mod zipped;

pub use bytes::Bytes;
pub(super) use catalogue::id_of;
pub use catalogue::{PackEntry, find, is_pack, list, open};
pub use colors::{Color, Colors};
pub use font::Font;
pub(super) use install::add_folder;
pub use install::{install, tidy};
pub use load::{default, load, preview};
pub use location::{BUILT_IN, Location};
pub use pack::{ANIMALS, CARD_NAMES, Holds, Pack, Preview};
pub use sound::Sound;
pub use template::create;
pub use voice::PLAY_LINES;
