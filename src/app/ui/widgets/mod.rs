//! The handful of parts that every page and bar is built from.

mod button;
mod controls;
mod ellipsis;
mod field;
mod group;
mod layout;
mod long_list;
mod mouse;
mod page;
mod panel;
mod scrolling;
mod sheet;
mod tooltip;
mod touch;

use bevy::prelude::*;

pub use button::{Face, OnPress, button, clickable, enable, pressable, wooden};
pub use controls::{choice, setting, setting_list, stepper, toggle};
pub use ellipsis::{InFull, shortened_line};
pub use field::{OnEnterKey, text_field};
pub use group::{TILE_HEIGHT, Tiles};
pub use layout::{
    BarTitle, bar_title, clipped, column, grid, icon, inset, lines, picture, picture_at, pill, row,
    section, spacer, stat, top_bar,
};
pub use long_list::{Row, spawn_long_list};
pub use page::{AddPage, Page, RefreshPage};
pub use panel::Panel;
pub use scrolling::scroll_area;
pub use sheet::PageWidth;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((button::plugin, field::plugin, group::plugin, page::plugin))
        .add_plugins((ellipsis::plugin, long_list::plugin, scrolling::plugin))
        .add_plugins((tooltip::plugin, mouse::plugin, touch::plugin));
}
