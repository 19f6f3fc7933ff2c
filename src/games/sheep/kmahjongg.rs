//! Imports KMahjongg's `.layout` files: grids of half tiles, with `1` at a tile's top left.

use std::num::NonZeroU16;

use rules::sheep::{Layout, Place, TILE};
use rules::{Message, msg};

use super::tiles::{Standard, Tiles};
use crate::files::reader::{Findings, Report, Source, Span, clip, narrow};

/// KMahjongg itself puts a `k` before it.
pub(super) const HEADER: &str = "mahjongg-layout";
const CELL: i32 = TILE / 2;

/// In cells, as far as the file says.
#[derive(Default)]
struct Grid {
    width: Option<usize>,
    height: Option<usize>,
    depth: Option<usize>,
}

pub(super) fn read(source: &Source, standard: Standard) -> Result<Layout, Report> {
    let (header, whole) = source.opening();
    let is_known = |version| {
        header
            .trim_start_matches(['k', 'K'])
            .eq_ignore_ascii_case(&format!("{HEADER}-v{version}"))
    };
    if !is_known("1.0") && !is_known("1.1") {
        return Err(source.refuse(whole, msg!("levels-layout-version")));
    }
    let findings = Findings::new(source);
    let mut grid = Grid::default();
    let mut lines = meaningful_lines(source.text(), whole.end).peekable();
    while let Some((line, span)) = lines.next_if(|(line, _)| line.starts_with(char::is_alphabetic))
    {
        (grid.resize(line)).map_err(|cause| source.refuse(span, cause))?;
    }
    // Only version 1.0 has a size of its own. With a number of layers, the rows confirm the height.
    if is_known("1.1") && grid.height.or(grid.depth).is_none() {
        return Err(source.refuse(whole, msg!("levels-layout-no-height")));
    }
    let (width, height) = (grid.width.unwrap_or(32), grid.height.unwrap_or(16));

    let mut tiles = Tiles::foreign();
    let mut rows = 0;
    for (line, span) in lines {
        let Ok(layer) = u16::try_from(rows / height) else {
            let limit = rows / height;
            return Err(source.refuse(span, msg!("levels-too-many-layers", limit = limit)));
        };
        if line.chars().count() > width {
            findings.add(span.clone(), msg!("levels-layout-wide-row", width = width));
        }
        let y = (rows % height) as i32;
        for (x, (at, cell)) in (0..).zip(line.char_indices()) {
            let span = span.start + at..span.start + at + cell.len_utf8();
            match narrow(cell) {
                '1' => tiles.add(Place::at(x * CELL, y * CELL, layer), span),
                '2'..='4' | '.' | '0' | ' ' | '-' | '_' => {}
                _ => {
                    let found = cell.escape_debug().to_string();
                    findings.add(span, msg!("levels-layout-cell", found = found));
                    break;
                }
            }
        }
        rows += 1;
    }
    let expected = grid.depth.unwrap_or(rows.div_ceil(height)) * height;
    if rows != expected {
        findings.add(
            whole.clone(),
            msg!("levels-layout-rows", rows = rows, expected = expected),
        );
    }

    tiles.finish(standard, &findings, &whole)
}

pub(super) fn name(source: &Source) -> Option<&str> {
    source
        .text()
        .lines()
        .find_map(|line| line.strip_prefix("# name:"))
}

impl Grid {
    /// Applies a line such as `w32`.
    fn resize(&mut self, line: &str) -> Result<(), Message> {
        let no_size = || msg!("levels-layout-size", found = clip(line));
        let (axis, digits) = line.split_at_checked(1).ok_or_else(no_size)?;
        let cells: NonZeroU16 = digits.trim().parse().map_err(|_| no_size())?;
        let side = match axis {
            "w" | "W" => &mut self.width,
            "h" | "H" => &mut self.height,
            "d" | "D" => &mut self.depth,
            _ => return Err(no_size()),
        };
        if *side.get_or_insert(cells.get().into()) != usize::from(cells.get()) {
            return Err(msg!("reader-repeated", name = axis));
        }
        Ok(())
    }
}

/// The lines from `start` on that are neither blank nor comments.
fn meaningful_lines(text: &str, mut start: usize) -> impl Iterator<Item = (&str, Span)> {
    (text[start..].split_inclusive('\n'))
        .map(move |whole| {
            let line = whole.trim_end();
            let span = start..start + line.len();
            start += whole.len();
            (line, span)
        })
        .filter(|(line, _)| !line.is_empty() && !line.trim_start().starts_with('#'))
}
