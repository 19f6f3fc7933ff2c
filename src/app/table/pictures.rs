//! The names by which a save refers to its picture: one of the pack's, or a key in the store.

use crate::app::keeper::Keeper;
use crate::app::packs::CurrentPack;
use crate::files::packs::Bytes;

/// Its number follows.
const OF_PACK: &str = "pack:";

pub fn pack_picture_name(index: usize) -> String {
    format!("{OF_PACK}{index}")
}

pub fn pack_picture_index(name: &str) -> Option<usize> {
    name.strip_prefix(OF_PACK)?.parse().ok()
}

/// The way to the picture's file, for a job to take.
pub fn picture_file(
    name: &str,
    pack: &CurrentPack,
    keeper: &Keeper,
) -> impl FnOnce() -> Option<Bytes> + Send + use<> {
    let of_pack = pack_picture_index(name).map(|index| pack.picture(index));
    let (name, keeper) = (name.to_owned(), keeper.clone());
    move || match of_pack {
        Some(file) => file.fetch().then_some(file),
        None => keeper.picture(&name).map(Bytes::from),
    }
}
