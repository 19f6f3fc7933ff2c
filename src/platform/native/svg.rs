//! SVG pictures, whose text is set in the default font.

use super::assets::{ASSETS, Download};

/// As [`teahouse_svg::draw`].
pub fn draw_svg(svg: &str, side: u32) -> Option<Vec<u8>> {
    let font = (ASSETS.get_file("packs/teahouse/font.ttf"))
        .filter(|_| svg.contains("text"))
        .and_then(Download::of);
    teahouse_svg::draw(
        svg,
        side,
        font.map_or(Vec::new(), |font| font.bytes().to_vec()),
    )
}
