//! Asset packs: found, checked, and completed from the default one before the window sees them.

mod catalogue;
mod colors;
mod font;
mod install;
mod load;
mod lookalike;
mod manifest;
mod pack;
mod sound;
mod template;
mod tree;
mod zipped;

pub use catalogue::{BUILT_IN, Listing, Source, find, is_pack, list};
pub use colors::{Color, Colors};
pub use font::Font;
pub use install::install;
pub use load::{default, load, preview};
pub use pack::{ANIMALS, Bytes, CARD_NAMES, Pack, Preview};
pub use sound::Sound;
pub use template::create;

/// Finds a pack by name or path, and loads it.
pub fn open(
    wanted: &std::path::Path,
    home: &super::Home,
) -> Result<(Listing, Pack), super::reader::Report> {
    let listing = find(wanted, home)?;
    let pack = load(&listing.source)?;
    Ok((listing, pack))
}
