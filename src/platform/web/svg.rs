//! SVG pictures. The page fetches the module that draws them before it hands over a file that may hold one.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./svg.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawSvg)]
    pub fn draw_svg(svg: &str, side: u32) -> Option<Vec<u8>>;
}
