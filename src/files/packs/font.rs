//! A pack's font. The engine draws nothing, and says nothing, when given a bad one.

use rules::{Message, msg};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::bytes::Bytes;
use crate::files::untrusted::contain_panic;

/// How many characters are tried in search of one that has an outline.
const TRIED_CHARACTERS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Font {
    pub bytes: Bytes,
}

impl Font {
    /// Whether the font has a glyph for every visible character of the text.
    pub fn covers(&self, text: &str) -> bool {
        FontRef::from_index(&self.bytes, 0).is_ok_and(|font| {
            let glyphs = font.charmap();
            (text.chars().filter(|letter| !letter.is_control()))
                .all(|letter| glyphs.map(letter).is_some_and(|id| id != GlyphId::NOTDEF))
        })
    }
}

pub(super) fn check(bytes: &[u8]) -> Result<(), Message> {
    let font = (FontRef::from_index(bytes, 0).ok())
        .filter(is_whole)
        .ok_or_else(|| msg!("packs-font-damaged"))?;
    match contain_panic(|| has_outlines(&font)) {
        Some(true) => Ok(()),
        _ => Err(msg!("packs-font-no-outlines")),
    }
}

fn is_whole(font: &FontRef) -> bool {
    (font.table_directory.table_records().iter())
        .all(|table| font.table_data(table.tag()).is_some())
}

fn has_outlines(font: &FontRef) -> bool {
    let outlines = font.outline_glyphs();
    (font.charmap().mappings().take(TRIED_CHARACTERS))
        .filter_map(|(_, id)| outlines.get(id))
        .any(|glyph| {
            let mut path = Vec::<PathElement>::new();
            let drawn = glyph.draw((Size::new(16.0), LocationRef::default()), &mut path);
            drawn.is_ok() && !path.is_empty()
        })
}
