//! Imports Kyodai Mahjongg's `.lay` files: a version, a name, and a line with a digit for each half tile.

use rules::msg;
use rules::sheep::{Layout, Place, TILE};

use super::tiles::{Standard, Tiles};
use crate::files::reader::{Findings, Report, Source};

pub(super) const HEADER: &str = "kyodai";
const LAYERS: usize = 5;
/// The columns and rows of a layer, today and in the first versions.
const GRIDS: [(usize, usize); 2] = [(34, 20), (33, 17)];

pub(super) fn read(source: &Source, standard: Standard) -> Result<Layout, Report> {
    let (text, (_, header)) = (source.text(), source.opening());
    let start: usize = text.split_inclusive('\n').take(2).map(str::len).sum();
    let cells = text[start..].lines().next().unwrap_or_default().trim_end();
    let Some(&(columns, rows)) = GRIDS
        .iter()
        .find(|(columns, rows)| columns * rows * LAYERS == cells.len())
    else {
        return Err(source.refuse(
            start..start,
            msg!("levels-kyodai-length", count = cells.chars().count()),
        ));
    };
    let (findings, mut tiles) = (Findings::new(source), Tiles::foreign());
    for (at, cell) in cells.char_indices() {
        let span = start + at..start + at + cell.len_utf8();
        let [x, y] = [at % columns, at / columns % rows].map(|halves| halves as i32 * TILE / 2);
        match cell {
            '1' => tiles.add(Place::at(x, y, (at / (columns * rows)) as u16), span),
            '0' => {}
            _ => findings.add(
                span,
                msg!(
                    "levels-kyodai-cell",
                    found = cell.escape_debug().to_string()
                ),
            ),
        }
    }
    tiles.finish(standard, &findings, &header)
}

/// A category may follow it.
pub(super) fn name(source: &Source) -> Option<&str> {
    source.text().lines().nth(1)?.split("::").next()
}
