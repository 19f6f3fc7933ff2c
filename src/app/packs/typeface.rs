//! Chooses a font for each text. The engine has no fallback from one font to the next.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::prelude::*;

use super::collections::Fonts;
use crate::files::packs::{self, Bytes};
use crate::platform::ASSETS;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fetch_whole_font);
}

/// A browser's default font has only the letters of the locale files. This one has the rest.
const WHOLE_FONT: &str = "whole-font.ttf";

/// The pack's font, and the default one for any text that it lacks a glyph for.
#[derive(Resource)]
pub struct Typeface {
    fonts: Fonts,
    glyphs: packs::Font,
    whole: Option<Handle<Font>>,
    lacks_a_glyph: AtomicBool,
}

impl Typeface {
    pub(super) fn new(fonts: Fonts, glyphs: packs::Font) -> Self {
        Self {
            fonts,
            glyphs,
            whole: None,
            lacks_a_glyph: AtomicBool::new(false),
        }
    }

    pub fn able_to_write(&self, text: &str) -> Handle<Font> {
        match &self.fonts.own {
            Some(own) if self.glyphs.covers(text) => own.clone(),
            _ if packs::default().font.covers(text) => self.fonts.default.clone(),
            _ => {
                self.lacks_a_glyph.store(true, Relaxed);
                self.whole.as_ref().unwrap_or(&self.fonts.default).clone()
            }
        }
    }
}

fn fetch_whole_font(
    mut typeface: If<ResMut<Typeface>>,
    mut fonts: ResMut<Assets<Font>>,
    mut whole: Local<Option<Handle<Font>>>,
) {
    if typeface.whole.is_none()
        && typeface.lacks_a_glyph.load(Relaxed)
        && let Some(file) = ASSETS.get_file(WHOLE_FONT).map(Bytes::from)
        && file.fetch()
    {
        let add = || fonts.add(Font::from_bytes(file.to_vec()));
        typeface.whole = Some(whole.get_or_insert_with(add).clone());
    }
}
