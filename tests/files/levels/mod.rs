//! Level files.

mod campaign;
mod catalogue;
mod foreign;
mod formats;
mod manuscript;
mod mistakes;
mod mutations;
mod writing;

use std::path::{Path, PathBuf};

use rules::sheep::Layout;
use teahouse::files::levels::{self, Content, Level};
use teahouse::files::reader::Report;

fn sample(name: &str) -> PathBuf {
    (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/levels")).join(name)
}

/// Loads a text as if it lay among the samples.
fn load(text: impl AsRef<[u8]>) -> Result<Level, Report> {
    levels::load_bytes(&sample("level.ron"), text.as_ref())
}

#[track_caller]
fn layout(level: Result<Level, Report>) -> Layout {
    match level.unwrap().content {
        Content::Sheep(layout) => layout,
        other => panic!("{other:?} is no Sheep level"),
    }
}
