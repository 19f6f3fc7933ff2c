//! Names the button under the pointer or the focus, where it shows only an icon.

use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use rules::Message;

use crate::app::frame::Step;
use crate::app::packs::Tone;
use crate::app::ui::screen::Screen;
use crate::app::ui::theme::{Fill, GAP, TEXT_SMALL, layer};
use crate::app::ui::words::{one_line, text};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_tooltip.after(Step::Arrange).before(Step::Show));
}

#[derive(Component)]
pub(super) struct Tooltip(pub Option<Message>);

/// The bubble that names this button.
#[derive(Component)]
struct Bubble(Entity);

fn show_tooltip(
    mut commands: Commands,
    buttons: Query<(
        Entity,
        &Tooltip,
        &Hovered,
        &ComputedNode,
        &UiGlobalTransform,
    )>,
    bubble: Option<Single<(Entity, &Bubble)>>,
    focus: IsFocusedHelper,
    screen: Res<Screen>,
) {
    let wanted = buttons
        .iter()
        .find_map(|(entity, tooltip, hovered, node, place)| {
            let area = Rect::from_center_size(
                place.translation / screen.density,
                node.size / screen.density,
            );
            let label = tooltip
                .0
                .as_ref()
                .filter(|_| hovered.0 || focus.is_focus_visible(entity))?;
            Some((entity, label, area))
        });
    if let Some((entity, bubble)) = bubble.as_deref() {
        if wanted.is_some_and(|(button, ..)| button == bubble.0) {
            return;
        }
        commands.entity(*entity).despawn();
    }
    let Some((button, label, area)) = wanted else {
        return;
    };
    let mut node = Node {
        position_type: PositionType::Absolute,
        padding: UiRect::axes(px(10), px(5)),
        border_radius: BorderRadius::all(px(7)),
        ..default()
    };
    // It opens toward the middle of the window, where there is room.
    if area.center().x < screen.size.x / 2.0 {
        node.left = px(area.min.x);
    } else {
        node.right = px(screen.size.x - area.max.x);
    }
    if area.center().y < screen.size.y / 2.0 {
        node.top = px(area.max.y + GAP);
    } else {
        node.bottom = px(screen.size.y - area.min.y + GAP);
    }
    let label = (text(label.clone(), TEXT_SMALL, Tone::Paper), one_line());
    commands.spawn((
        Bubble(button),
        node,
        Fill(Tone::Ink),
        layer::TOOLTIP,
        Pickable::IGNORE,
        children![label],
    ));
}
