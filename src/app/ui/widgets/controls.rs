//! The controls of a settings list.

use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;
use rules::{Message, msg};

use super::button::{Face, OnPress, button};
use super::layout::{column, row};
use crate::app::packs::Icon;
use crate::app::ui::theme::BUTTON_HEIGHT;
use crate::app::ui::words::{body, centred};
use crate::files::store::Section;

/// A name is broken into lines of this width before its control goes below it.
const LEAST_NAME_WIDTH: f32 = 84.0;

/// A column for settings, whose small buttons bring their own space.
pub fn setting_list() -> Node {
    Node {
        row_gap: px(0),
        ..column()
    }
}

/// A name on the left and its control on the right, or below where there is no room.
pub fn setting(name: Message, control: impl Bundle) -> impl Bundle {
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        flex_wrap: FlexWrap::Wrap,
        min_height: px(BUTTON_HEIGHT),
        row_gap: px(0),
        align_content: AlignContent::Center,
        padding: UiRect::vertical(px(1)),

        ..row()
    };
    let room = Node {
        flex_basis: px(LEAST_NAME_WIDTH),
        flex_grow: 1.0,
        margin: UiRect::vertical(px(5)),
        ..default()
    };
    (node, children![(room, body(name)), control])
}

/// A button for each option, with `current` marked.
pub fn choice<T: PartialEq, F: Fn(T) -> OnPress, I: IntoIterator<Item = (T, Message)>>(
    options: I,
    current: T,
    choose: F,
) -> impl Bundle + use<T, F, I> {
    let buttons: Vec<_> = (options.into_iter())
        .map(|(option, label)| {
            button(label)
                .small()
                .face(Face::Inset.accent_if(option == current))
                .does(choose(option))
        })
        .collect();
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        max_width: percent(100),
        column_gap: px(0),
        row_gap: px(0),
        ..row()
    };
    (node, Children::spawn(SpawnIter(buttons.into_iter())))
}

/// Off and on, for one of the settings.
pub fn toggle<S: Section>(on: bool, field: fn(&mut S) -> &mut bool) -> impl Bundle {
    choice([(false, msg!("off")), (true, msg!("on"))], on, move |on| {
        OnPress::set(move |settings| *field(settings) = on)
    })
}

/// A value between a minus and a plus. `change` is given -1 or 1.
pub fn stepper<F: Fn(i32) -> OnPress>(value: Message, change: F) -> impl Bundle + use<F> {
    let width = Node {
        min_width: px(52),
        flex_shrink: 0.0,
        ..default()
    };
    (
        Node {
            column_gap: px(0),
            ..row()
        },
        children![
            button(msg!("less"))
                .icon_only(Icon::Remove)
                .small()
                .does(change(-1)),
            (width, body(value), centred()),
            button(msg!("more"))
                .icon_only(Icon::Add)
                .small()
                .does(change(1)),
        ],
    )
}
