//! Level files.

mod adopting;
mod campaign;
mod catalogue;
mod codes;
mod foreign;
mod formats;
mod gaps;
mod mahjong;
mod manuscript;
mod mistakes;
mod mutations;
mod order;
mod unwinnable;
mod writing;

use rules::sheep::Layout;
use teahouse::files::levels::{self, Beside, Content, Level};
use teahouse::files::reader::{Report, Source};
use teahouse::games;
use teahouse::games::sheep::Draft;
use teahouse::platform::{FilePath, on_disk};

fn sample(name: &str) -> FilePath {
    on_disk(env!("CARGO_MANIFEST_DIR"))
        .join("tests/samples/levels")
        .join(name)
}

/// The samples that are levels, each with its game.
fn samples() -> impl Iterator<Item = (FilePath, &'static str)> {
    let files = levels::files_below(&sample("")).into_iter();
    files.filter_map(|file| {
        Some((
            file.clone(),
            levels::identify(&file, &games::formats()).ok()?,
        ))
    })
}

/// Loads a text as if it lay among the samples.
fn load<C: Content>(text: impl AsRef<[u8]>) -> Result<Level<C>, Report> {
    let source = Source::decode("level.ron", text.as_ref())?;
    levels::read(&source, Beside::File(&sample("level.ron")))
}

fn draft(text: impl AsRef<[u8]>) -> Result<Draft, Report> {
    Draft::read(&Source::decode("draft", text.as_ref())?)
}

#[track_caller]
fn layout(level: Result<Level<Layout>, Report>) -> Layout {
    level.unwrap().content
}
