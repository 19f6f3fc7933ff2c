//! Imports KMahjongg's `.layout` files: grids of half tiles, with `1` at a tile's top left.

use super::tiles::{Standard, Tiles};
use crate::files::reader::{Findings, Report, Source, Span, clip};
use rules::msg;
use rules::sheep::{Layout, Place, TILE};

const CELL: i32 = TILE / 2;

/// In cells. Version 1.1 may change what version 1.0 fixes.
struct Grid {
    width: usize,
    height: usize,
    depth: Option<usize>,
}

pub(super) fn read(source: &Source, standard: Standard) -> Result<Layout, Report> {
    let (header, whole) = source.opening();
    let is_known = |version| header.eq_ignore_ascii_case(&format!("kmahjongg-layout-v{version}"));
    if !is_known("1.0") && !is_known("1.1") {
        return Err(source.refuse(whole, msg!("levels-layout-version")));
    }
    let findings = Findings::new(source);
    let mut grid = Grid {
        width: 32,
        height: 16,
        depth: None,
    };
    let mut lines = meaningful_lines(source.text(), whole.end).peekable();
    while let Some((line, span)) = lines.next_if(|(line, _)| line.starts_with(char::is_alphabetic))
    {
        (grid.resize(line))
            .ok_or_else(|| source.refuse(span, msg!("levels-layout-size", found = clip(line))))?;
    }

    let mut tiles = Tiles::default();
    let mut rows = 0;
    for (line, span) in lines {
        let Ok(layer) = u16::try_from(rows / grid.height) else {
            let limit = rows / grid.height;
            return Err(source.refuse(span, msg!("levels-too-many-layers", limit = limit)));
        };
        if line.chars().count() > grid.width {
            findings.add(
                span.clone(),
                msg!("levels-layout-wide-row", width = grid.width),
            );
        }
        let y = (rows % grid.height) as i32;
        for (x, (at, _)) in (0..)
            .zip(line.char_indices())
            .filter(|(_, (_, cell))| *cell == '1')
        {
            let start = span.start + at;
            tiles.add(Place::at(x * CELL, y * CELL, layer), start..start + 1);
        }
        rows += 1;
    }
    let expected = grid.depth.unwrap_or(rows.div_ceil(grid.height)) * grid.height;
    if rows != expected {
        findings.add(
            whole.clone(),
            msg!("levels-layout-rows", rows = rows, expected = expected),
        );
    }

    tiles.is_incomplete = findings.count() > 0;
    let settings = Layout::new(Vec::new(), tiles.usual_kinds());
    findings.finish(Some(tiles.lay_out(settings, standard, &findings, &whole)))
}

impl Grid {
    /// Applies a line such as `w32`.
    fn resize(&mut self, line: &str) -> Option<()> {
        let (axis, digits) = line.split_at_checked(1)?;
        let cells = digits
            .trim()
            .parse::<u16>()
            .ok()
            .filter(|&cells| cells > 0)?;
        match axis {
            "w" | "W" => self.width = cells.into(),
            "h" | "H" => self.height = cells.into(),
            "d" | "D" => self.depth = Some(cells.into()),
            _ => return None,
        }
        Some(())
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
