//! The asset pack in use: its art, sounds, font and colours, and swapping it for another mid-game.
//!
//! An entity never holds one of the pack's handles for itself. It says what it shows, as a
//! [`Look`] or a [`Tone`], and is dressed anew whenever the pack changes.

mod collections;
mod icons;
mod look;
mod palette;
mod shapes;
mod source;
mod swap;
mod texture;
mod typeface;

use bevy::prelude::*;

pub use collections::{Art, PackState, Sounds};
pub use icons::{Figure, Icon};
pub use look::{Look, Sketch};
pub use palette::{Palette, Tone, to_color};
pub use shapes::Shape;
pub(super) use source::add_source;
pub use swap::{CurrentPack, FirstPack, PackEdited, PackRefused, PackSwitched, SwitchPack};
pub use texture::{Fit, Shaping, cropped_area};
pub use typeface::Typeface;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        texture::plugin,
        collections::plugin,
        shapes::plugin,
        swap::plugin,
        typeface::plugin,
        look::plugin,
    ));
}
