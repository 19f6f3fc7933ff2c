//! Sizes and durations, and the components that give an entity one of the pack's colours.
//!
//! Lengths are in interface units: a logical pixel up to a 1120×720 window, and more in a larger one.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::frame::Step;
use crate::app::packs::{Palette, Tone};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (apply_fills, apply_inks).in_set(Step::Show));
}

/// No text is smaller.
pub const TEXT_TINY: f32 = 14.0;
pub const TEXT_SMALL: f32 = 15.0;
pub const TEXT_BODY: f32 = 18.0;
pub const TEXT_HEADING: f32 = 26.0;
pub const TEXT_TITLE: f32 = 44.0;
pub const PHONE_BODY: f32 = 16.0;
pub const PHONE_HEADING: f32 = 22.0;

pub const GAP: f32 = 8.0;
pub const MARGIN: f32 = 16.0;
/// What a finger can hit. No button is lower or narrower.
pub const BUTTON_HEIGHT: f32 = 44.0;
pub const ICON_SIZE: f32 = 22.0;
pub const BUTTON_RADIUS: f32 = 10.0;
pub const PANEL_RADIUS: f32 = 18.0;
/// The wooden bar along the top of a table.
pub const BAR_HEIGHT: f32 = 54.0;
pub const SLIM_BAR_HEIGHT: f32 = BUTTON_HEIGHT;
/// Kept free below the bar, so that a notice covers nothing.
pub const NOTICE_HEIGHT: f32 = 46.0;

pub const QUICK: Duration = Duration::from_millis(110);
pub const GLIDE: Duration = Duration::from_millis(200);

/// What lies over what, among the parts of the interface.
pub mod layer {
    use bevy::prelude::GlobalZIndex;

    pub const BAR: GlobalZIndex = GlobalZIndex(1);
    pub const PAGE: GlobalZIndex = GlobalZIndex(2);
    pub const NOTICE: GlobalZIndex = GlobalZIndex(3);
    pub const TOOLTIP: GlobalZIndex = GlobalZIndex(4);
}

pub fn soft_shadow() -> BoxShadow {
    BoxShadow::new(Color::BLACK.with_alpha(0.45), px(0), px(4), px(0), px(8))
}

/// The background colour of a node.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(BackgroundColor)]
pub struct Fill(pub Tone);

/// The colour of a text, or the tint of an image or a sprite.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Ink(pub Tone);

fn apply_fills(palette: Res<Palette>, mut nodes: Query<(Ref<Fill>, &mut BackgroundColor)>) {
    for (fill, mut background) in &mut nodes {
        if fill.is_changed() || palette.is_changed() {
            background.0 = palette.color(fill.0);
        }
    }
}

type Inkable = AnyOf<(
    &'static mut TextColor,
    &'static mut ImageNode,
    &'static mut Sprite,
)>;

pub(super) fn apply_inks(palette: Res<Palette>, mut inked: Query<(Ref<Ink>, Inkable)>) {
    for (ink, target) in &mut inked {
        if ink.is_changed() || palette.is_changed() {
            let color = palette.color(ink.0);
            match target {
                (Some(mut text), ..) => text.0 = color,
                (_, Some(mut image), _) => image.color = color,
                (.., Some(mut sprite)) => sprite.color = color,
                _ => {}
            }
        }
    }
}
