//! The folders that the system has for a player's files.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::disk::on_disk;
use crate::platform::file_path::FilePath;

/// The folder that `TEAHOUSE_HOME` names with a cache inside it, or else the system's own two.
pub fn home_and_cache() -> (FilePath, FilePath) {
    let named = std::env::var_os("TEAHOUSE_HOME").filter(|root| !root.is_empty());
    match (named, etcetera::base_strategy::choose_native_strategy()) {
        (None, Ok(system)) => (
            on_disk(system.data_dir().join("teahouse")),
            on_disk(system.cache_dir().join("teahouse")),
        ),
        (named, _) => {
            let root = PathBuf::from(named.unwrap_or(".teahouse".into()));
            let root = std::path::absolute(&root).unwrap_or(root);
            (on_disk(&root), on_disk(root.join("cache")))
        }
    }
}
