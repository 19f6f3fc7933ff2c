//! Chooses a font for each text. The engine has no fallback from one font to the next.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::prelude::*;

use super::collections::Fonts;
use crate::app::frame::Awake;
use crate::files::locale::Language;
use crate::files::packs::{self, Bytes};
use crate::platform::ASSETS;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fetch_spares);
}

/// Fonts that are loaded once some text needs them.
#[derive(Clone, Copy)]
enum Spare {
    /// A browser's default font has only the letters of the locale files. This one has the rest.
    Whole,
    /// The default font draws kanji as China does.
    Japanese,
}

const SPARE_FILES: [&str; 2] = ["whole-font.ttf", "interface/japanese.ttf"];

type Spares = [Option<(Handle<Font>, packs::Font)>; 2];

/// The pack's font, and the default ones for any text that it lacks a glyph for.
#[derive(Resource)]
pub struct Typeface {
    fonts: Fonts,
    glyphs: packs::Font,
    spares: Spares,
    wanted: [AtomicBool; 2],
}

impl Typeface {
    pub(super) fn new(fonts: Fonts, glyphs: packs::Font) -> Self {
        Self {
            fonts,
            glyphs,
            spares: default(),
            wanted: default(),
        }
    }

    pub fn able_to_write(&self, text: &str, language: Language) -> Handle<Font> {
        let own = self.fonts.own.as_ref().filter(|_| self.glyphs.covers(text));
        let japanese = || {
            let (font, glyphs) =
                (language == Language::Japanese).then(|| self.spare(Spare::Japanese))??;
            glyphs.covers(text).then_some(font)
        };
        let whole = || {
            let is_needed = !packs::default().font.covers(text);
            Some(&is_needed.then(|| self.spare(Spare::Whole))??.0)
        };
        (own.or_else(japanese).or_else(whole))
            .unwrap_or(&self.fonts.default)
            .clone()
    }

    fn spare(&self, spare: Spare) -> Option<&(Handle<Font>, packs::Font)> {
        self.wanted[spare as usize].store(true, Relaxed);
        self.spares[spare as usize].as_ref()
    }
}

fn fetch_spares(
    mut typeface: If<ResMut<Typeface>>,
    mut fonts: ResMut<Assets<Font>>,
    mut loaded: Local<Spares>,
    mut awake: ResMut<Awake>,
) {
    for (spare, file) in SPARE_FILES.into_iter().enumerate() {
        if typeface.spares[spare].is_none()
            && typeface.wanted[spare].load(Relaxed)
            && let Some(bytes) = ASSETS.get_file(file).map(Bytes::from)
            && bytes.fetch()
        {
            let add = || {
                (
                    fonts.add(Font::from_bytes(bytes.to_vec())),
                    packs::Font { bytes },
                )
            };
            typeface.spares[spare] = Some(loaded[spare].get_or_insert_with(add).clone());
            awake.stay();
        }
    }
}
