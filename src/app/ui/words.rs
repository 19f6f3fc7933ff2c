//! Text on screen. An entity holds a message, and is given its words in the current language.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use rules::Message;

use super::input::Pointing;
use super::screen::Screen;
use super::theme::{Ink, TEXT_BODY, TEXT_HEADING, TEXT_SMALL};
use crate::app::frame::Step;
use crate::app::packs::{Tone, Typeface};
use crate::files::locale::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            put_into_words,
            drop_old_glyphs.run_if(
                resource_changed::<Screen>.or_else(resource_exists_and_changed::<Typeface>),
            ),
        )
            .in_set(Step::Show),
    );
}

/// The language that the window speaks.
#[derive(Resource, Deref, Clone, Copy, PartialEq)]
pub struct Speech(pub Language);

/// Fills the entity's `Text` or `Text2d`. Every message may select on `$pointing`, which is `finger`
/// or `mouse`.
#[derive(Component, Clone, PartialEq)]
pub struct Words(pub Message);

pub fn text(message: Message, size: f32, tone: Tone) -> impl Bundle {
    (
        Text::default(),
        Words(message),
        font_size(size),
        Ink(tone),
        Pickable::IGNORE,
    )
}

pub fn heading(message: Message) -> impl Bundle {
    text(message, TEXT_HEADING, Tone::Ink)
}

pub fn body(message: Message) -> impl Bundle {
    text(message, TEXT_BODY, Tone::Ink)
}

pub fn remark(message: Message) -> impl Bundle {
    text(message, TEXT_SMALL, Tone::FaintInk)
}

pub fn font_size(size: f32) -> TextFont {
    TextFont {
        font_size: FontSize::Px(size),
        ..default()
    }
}

pub fn centred() -> TextLayout {
    TextLayout::justify(Justify::Center)
}

pub fn one_line() -> TextLayout {
    TextLayout {
        linebreak: LineBreak::NoWrap,
        ..default()
    }
}

/// For a path, which has no spaces to break at.
pub fn anywhere() -> TextLayout {
    TextLayout {
        linebreak: LineBreak::WordOrCharacter,
        ..default()
    }
}

/// A moment as the local calendar and clock show it.
pub fn date(seconds_since_1970: i64) -> String {
    let moment = jiff::Timestamp::from_second(seconds_since_1970).unwrap_or_default();
    let local = moment.to_zoned_datetime(jiff::tz::TimeZone::system());
    local.strftime("%Y-%m-%d %H:%M").to_string()
}

/// `1:05.250`, or `1:05` without `milliseconds`.
pub fn duration(elapsed_ms: u64, milliseconds: bool) -> Message {
    let seconds = elapsed_ms / 1000;
    let clock = match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    };
    if milliseconds {
        Message::verbatim(format!("{clock}.{:03}", elapsed_ms % 1000))
    } else {
        Message::verbatim(clock)
    }
}

type AnyText = AnyOf<(&'static mut Text, &'static mut Text2d)>;

fn put_into_words(
    speech: Res<Speech>,
    pointing: Res<Pointing>,
    typeface: If<Res<Typeface>>,
    mut texts: Query<(Ref<Words>, &mut TextFont, AnyText)>,
) {
    let in_use = match *pointing {
        Pointing::Mouse => "mouse",
        Pointing::Finger => "finger",
    };
    for (words, mut font, text) in &mut texts {
        // A new `TextFont` brings a size, and not yet the font.
        if words.is_changed()
            || font.font == FontSource::default()
            || speech.is_changed()
            || pointing.is_changed()
            || typeface.is_changed()
        {
            let said = speech.say_knowing(&words.0, &[("pointing", in_use)]);
            font.font = typeface.able_to_write(&said).into();
            match text {
                (Some(mut text), _) => text.0 = said,
                (_, Some(mut text)) => text.0 = said,
                _ => {}
            }
        }
    }
}

/// Bevy keeps an atlas for every font and size it has ever drawn.
fn drop_old_glyphs(mut atlases: ResMut<FontAtlasSet>, mut fonts: Query<&mut TextFont>) {
    atlases.clear();
    for mut font in &mut fonts {
        font.set_changed();
    }
}
