//! Names the button under the mouse, the focus or a resting finger, where it shows only an icon.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::Activate;
use rules::Message;

use crate::app::frame::Step;
use crate::app::packs::Tone;
use crate::app::ui::input::Pointing;
use crate::app::ui::motion::Tempo;
use crate::app::ui::screen::Screen;
use crate::app::ui::theme::{Fill, GAP, TEXT_SMALL, layer};
use crate::app::ui::words::text;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stand_aside)
        .add_systems(Update, show_tooltip.after(Step::Arrange).before(Step::Show));
}

const LONG_PRESS: Duration = Duration::from_millis(450);
/// So far from its button, a bubble shows past the fingertip.
const FINGERTIP: f32 = 32.0;

#[derive(Component)]
pub(super) struct Tooltip(pub Option<Message>);

/// The button has been clicked, and the mouse has not left it since. Its bubble would hide the answer.
#[derive(Component)]
struct Clicked;

fn stand_aside(
    press: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Hovered, With<Tooltip>>,
) {
    if buttons.get(press.entity).is_ok_and(|hovered| hovered.0) {
        commands.entity(press.entity).try_insert(Clicked);
    }
}

/// The bubble that names this button.
#[derive(Component)]
struct Bubble(Entity);

#[derive(SystemParam)]
struct Attention<'w, 's> {
    pointing: Res<'w, Pointing>,
    focus: IsFocusedHelper<'w, 's>,
    buttons: Query<'w, 's, (Entity, &'static Hovered, Has<Pressed>), With<Tooltip>>,
    held: Local<'s, Option<(Entity, Duration)>>,
    tempo: Tempo<'w>,
}

impl Attention<'_, '_> {
    /// The buttons that the player is wondering about.
    fn buttons(&mut self) -> Vec<Entity> {
        let by_finger = *self.pointing == Pointing::Finger;
        let pressed = (self.buttons.iter())
            .find_map(|(entity, _, pressed)| (pressed && by_finger).then_some(entity));
        if self.held.map(|(entity, _)| entity) != pressed {
            *self.held = pressed.map(|entity| (entity, self.tempo.now() + LONG_PRESS));
        }
        let held = self.held.filter(|&(_, due)| self.tempo.reached(due));
        (self.buttons.iter())
            .filter(|&(entity, hovered, _)| {
                (hovered.0 && !by_finger) || self.focus.is_focus_visible(entity)
            })
            .map(|(entity, ..)| entity)
            .chain(held.map(|(entity, _)| entity))
            .collect()
    }
}

fn show_tooltip(
    mut commands: Commands,
    mut attention: Attention,
    buttons: Query<(Entity, &Tooltip, &ComputedNode, &UiGlobalTransform), Without<Clicked>>,
    clicked: Query<(Entity, &Hovered), With<Clicked>>,
    bubble: Option<Single<(Entity, &Bubble)>>,
    screen: Res<Screen>,
) {
    for (button, _) in clicked.iter().filter(|(_, hovered)| !hovered.0) {
        commands.entity(button).try_remove::<Clicked>();
    }
    let wanted =
        (buttons.iter_many(attention.buttons())).find_map(|(entity, tooltip, node, place)| {
            Some((entity, tooltip.0.as_ref()?, screen.area_of(node, place)))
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
    let apart = if attention.held.is_some() {
        FINGERTIP
    } else {
        GAP
    };
    // It opens toward the middle of the window, where there is room.
    if area.center().x < screen.size.x / 2.0 {
        (node.left, node.max_width) = (px(area.min.x), px(screen.size.x - area.min.x - GAP));
    } else {
        (node.right, node.max_width) = (px(screen.size.x - area.max.x), px(area.max.x - GAP));
    }
    if area.center().y < screen.size.y / 2.0 {
        node.top = px(area.max.y + apart);
    } else {
        node.bottom = px(screen.size.y - area.min.y + apart);
    }
    let label = text(label.clone(), TEXT_SMALL, Tone::Paper);
    commands.spawn((
        Bubble(button),
        node,
        Fill(Tone::Ink),
        layer::TOOLTIP,
        Pickable::IGNORE,
        children![label],
    ));
}
