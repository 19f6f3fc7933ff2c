//! Draws an SVG, and loads nothing that lies outside it.
//!
//! It is a crate of its own so that a browser can fetch it apart from the game, once it is needed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, Group, ImageHrefResolver, Node, Tree};

const MAX_DEPTH: u32 = 100;
/// Of all the photos inside it together: one as large as any image may be.
const MAX_PIXELS: u64 = 8192 * 8192;
/// What drawing may cost, where a plain shape costs 1.
const MAX_COST: u64 = 200_000;
const COST_OF_A_LAYER: u64 = 50;
const COST_OF_A_FILTER: u64 = 2000;
const PIXELS_FOR_A_SHAPE: u64 = 2000;

/// The width as four little-endian bytes, then the pixels as RGBA, `side` at the longer side.
/// All text is set in `font`. Empty for a picture that is too intricate, and `None` for a damaged one.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn draw(svg: &str, side: u32, font: Vec<u8>) -> Option<Vec<u8>> {
    let (pixels, font) = (AtomicU64::new(0), OneFont(FontData::new(font, 0)));
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|kind, data: Arc<Vec<u8>>, options, resolvers| {
            let own = pixels_of(&data)?;
            let has_room = pixels.fetch_add(own, Relaxed) + own <= MAX_PIXELS;
            has_room.then(|| embedded(kind, data, options, resolvers))?
        }),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = usvg::Options {
        max_depth: MAX_DEPTH,
        ..Default::default()
    };
    let tree = Tree::from_str(
        svg,
        &options,
        &usvg::Resolvers {
            image_href,
            font: &font,
        },
    )
    .ok()?;
    let mut allowed = MAX_COST;
    if pixels.load(Relaxed) > MAX_PIXELS || spend(tree.root(), &mut allowed).is_none() {
        return Some(Vec::new());
    }

    let scale = side as f32 / tree.size().width().max(tree.size().height());
    let [width, height] = [tree.size().width(), tree.size().height()]
        .map(|length| ((length * scale).round() as u32).clamp(1, side));
    let mut canvas = Pixmap::new(width, height)?;
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut canvas.as_mut(),
    );
    Some([&width.to_le_bytes()[..], &canvas.take_demultiplied()].concat())
}

fn pixels_of(image: &[u8]) -> Option<u64> {
    let size = imagesize::blob_size(image).ok()?;
    Some(
        (size.width as u64)
            .saturating_mul(size.height as u64)
            .min(MAX_PIXELS + 1),
    )
}

/// `None` as soon as the group has cost more than is allowed.
fn spend(group: &Group, allowed: &mut u64) -> Option<()> {
    let filters = group.filters().len();
    let layer = u64::from(group.should_isolate()) * COST_OF_A_LAYER;
    *allowed = allowed.checked_sub(layer + filters as u64 * COST_OF_A_FILTER)?;
    for node in group.children() {
        *allowed = allowed.checked_sub(1)?;
        match node {
            Node::Group(inner) => spend(inner, allowed)?,
            Node::Image(image) => {
                let pixels = (image.size().width() * image.size().height()) as u64;
                *allowed = allowed.checked_sub(pixels / PIXELS_FOR_A_SHAPE)?;
            }
            _ => {}
        }
        let mut fits = Some(());
        node.subroots(|root| fits = fits.and_then(|()| spend(root, allowed)));
        fits?;
    }
    Some(())
}

struct OneFont(FontData);

impl usvg::FontResolver for OneFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(self.0.clone())
    }
}
