//! Rows, columns, bars and pictures.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use rules::Message;

use crate::app::packs::{Icon, Look, Tone};
use crate::app::ui::input::Solid;
use crate::app::ui::screen::{Screen, node_at};
use crate::app::ui::theme::{BUTTON_RADIUS, Fill, GAP, Ink, layer};
use crate::app::ui::words::{TextSize, centred, heading, one_line, remark};

pub fn row() -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

pub fn column() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A column of one-line texts that takes the room left in its row, and cuts them off at its edge.
pub fn lines() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        row_gap: px(0),
        overflow: Overflow::clip_x(),
        ..column()
    }
}

/// One line of somebody's text, cut off where its room ends.
pub fn clipped(text: impl Bundle) -> impl Bundle {
    let node = Node {
        min_width: px(0),
        max_width: percent(100),
        overflow: Overflow::clip_x(),
        ..default()
    };
    (node, Pickable::IGNORE, children![(text, one_line())])
}

/// Equal columns.
pub fn grid(columns: u16) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns.max(1), 1.0),
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

/// The wooden strip along the top of a scene.
pub fn top_bar(screen: &Screen) -> impl Bundle + use<> {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: px(screen.bar_height()),
        padding: UiRect::horizontal(px(if screen.is_small() { 2.0 } else { GAP })),
        column_gap: px(if screen.is_small() { 0 } else { 4 }),
        ..row()
    };
    (node, Fill(Tone::Wood), Solid, layer::BAR, TabGroup::new(1))
}

/// The part of a bar that its buttons leave. On a lying phone, notices are shown over it.
#[derive(Component)]
pub struct BarTitle;

pub fn bar_title() -> impl Bundle {
    (lines(), BarTitle)
}

pub fn spacer() -> impl Bundle {
    (
        Node {
            flex_grow: 1.0,
            ..default()
        },
        Pickable::IGNORE,
    )
}

/// Sets `node` off from the paper around it.
pub fn inset(node: Node) -> impl Bundle {
    let padded = Node {
        padding: UiRect::axes(px(12), px(GAP)),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..node
    };
    (padded, Fill(Tone::Inset))
}

/// A rounded strip for a few words on the table.
pub fn pill(ground: Tone) -> impl Bundle {
    let node = Node {
        min_height: px(30),
        max_width: percent(100),
        padding: UiRect::axes(px(14), px(2)),
        border_radius: BorderRadius::all(px(16)),
        ..row()
    };
    (node, Fill(ground), Pickable::IGNORE)
}

pub fn picture(look: Look, size: Vec2) -> impl Bundle {
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        flex_shrink: 0.0,
        ..default()
    };
    (node, look.in_node())
}

/// A picture at a fixed place within its parent.
pub fn picture_at(look: Look, corner: Vec2, size: Vec2) -> impl Bundle {
    (
        node_at(Rect::from_corners(corner, corner + size)),
        look.in_node(),
    )
}

pub fn icon(icon: Icon, size: f32, tone: Tone) -> impl Bundle {
    (picture(Look::Icon(icon), Vec2::splat(size)), Ink(tone))
}

/// The heading of a part of a page.
pub fn section(title: Message) -> impl Bundle {
    let node = Node {
        margin: UiRect::top(px(GAP)),
        flex_shrink: 0.0,
        ..default()
    };
    (node, TextSize::BODY.text(title, Tone::AccentOnPaper))
}

/// A figure over its name.
pub fn stat(name: Message, value: Message) -> impl Bundle {
    let node = Node {
        align_items: AlignItems::Center,
        row_gap: px(0),
        padding: UiRect::axes(px(4), px(GAP)),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..column()
    };
    (
        node,
        Fill(Tone::Inset),
        children![(heading(value), one_line()), (remark(name), centred())],
    )
}
