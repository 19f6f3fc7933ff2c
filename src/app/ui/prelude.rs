//! What nearly every scene and page needs, with Bevy's own prelude.

pub use bevy::prelude::*;
pub use rules::{Message, Playthrough, msg};

pub use super::focus::FirstFocus;
pub use super::gesture::{Gesture, GestureKind};
pub use super::input::{Cursor, Pointing};
pub use super::keys::Action;
pub use super::motion::{Spot, Tempo};
pub use super::notices::Notice;
pub use super::preferences::Preferences;
pub use super::problems::ShowProblems;
pub use super::question::Question;
pub use super::scene::{Overlay, Pages, Scene, scene_entered};
pub use super::screen::{Screen, node_at, shown_if};
pub use super::sound::Sound;
pub use super::theme::{
    BUTTON_HEIGHT, BUTTON_RADIUS, Fill, GAP, GLIDE, Ink, MARGIN, PANEL_RADIUS, QUICK, TEXT_BODY,
    TEXT_HEADING, TEXT_SMALL, TEXT_TINY, TEXT_TITLE, layer, soft_shadow,
};
pub use super::widgets::{
    AddPage, Face, OnPress, Page, PageWidth, Panel, RefreshPage, Row, Tiles, bar_title, button,
    choice, clickable, clipped, column, enable, grid, icon, inset, lines, picture, picture_at,
    pill, pressable, row, scroll_area, section, setting, setting_list, spacer, spawn_long_list,
    stat, stepper, toggle, top_bar, wooden,
};
pub use super::words::{
    Speech, TextSize, Words, body, centred, date, duration, font_size, heading, one_line, remark,
    text,
};
pub use crate::app::frame::Step;
pub use crate::app::packs::{Figure, Icon, Look, Shape, Sketch, Tone};
