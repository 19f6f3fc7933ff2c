//! The handful of parts that every page and bar is built from.

mod button;
mod layout;
mod page;
mod panel;
mod tooltip;

use bevy::prelude::*;

pub use button::{Enabled, Face, OnPress, button, clickable, pressable, wooden};
pub use layout::{
    choice, column, grid, icon, inset, lines, picture, picture_at, pill, row, section, setting,
    spacer, stat, stepper, toggle, top_bar,
};
pub use page::{AddPage, Page, PageFrame, PageWidth, RefreshPage, scroll_area};
pub use panel::Panel;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((button::plugin, page::plugin, tooltip::plugin));
}
