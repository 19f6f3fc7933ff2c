//! Text on screen. An entity holds a message, and is given its words in the current language.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use rules::Message;

use super::input::Pointing;
use super::screen::Screen;
use super::theme::{
    Ink, PHONE_BODY, PHONE_HEADING, TEXT_BODY, TEXT_HEADING, TEXT_SMALL, TEXT_TINY,
};
use crate::app::frame::Step;
use crate::app::packs::{Tone, Typeface};
use crate::files::locale::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            fit_text_sizes,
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

/// The size of a text that is set smaller on a phone.
#[derive(Component, Clone, Copy)]
pub struct TextSize {
    usual: f32,
    pub on_a_phone: f32,
}

impl TextSize {
    pub const SMALL: Self = Self::new(TEXT_SMALL, TEXT_TINY);
    pub const BODY: Self = Self::new(TEXT_BODY, PHONE_BODY);
    pub const HEADING: Self = Self::new(TEXT_HEADING, PHONE_HEADING);

    const fn new(usual: f32, on_a_phone: f32) -> Self {
        Self { usual, on_a_phone }
    }

    pub fn text(self, message: Message, tone: Tone) -> impl Bundle {
        (text(message, self.usual, tone), self)
    }
}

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
    TextSize::HEADING.text(message, Tone::Ink)
}

pub fn body(message: Message) -> impl Bundle {
    TextSize::BODY.text(message, Tone::Ink)
}

pub fn remark(message: Message) -> impl Bundle {
    TextSize::SMALL.text(message, Tone::FaintInk)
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

fn fit_text_sizes(screen: Res<Screen>, mut texts: Query<(Ref<TextSize>, &mut TextFont)>) {
    for (size, mut font) in &mut texts {
        if size.is_changed() || screen.is_changed() {
            font.font_size = FontSize::Px(if screen.is_small() {
                size.on_a_phone
            } else {
                size.usual
            });
        }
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
            font.font = typeface.able_to_write(&said, **speech).into();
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
