//! The handful of parts that every page and bar is built from.

mod button;
mod controls;
mod layout;
mod page;
mod panel;
mod tooltip;

use bevy::prelude::*;

pub use button::{Face, OnPress, button, clickable, enable, pressable, wooden};
pub use controls::{choice, setting, stepper, toggle};
pub use layout::{
    column, grid, icon, inset, lines, picture, picture_at, pill, row, section, spacer, stat,
    top_bar,
};
pub use page::{AddPage, Page, PageWidth, RefreshPage, scroll_area};
pub use panel::Panel;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((button::plugin, page::plugin, tooltip::plugin));
}
