//! Turns the window's events into [`Action`]s and [`Gesture`]s, one by one and in order.
//!
//! Each is handled by observers before the next is looked at. So however many arrive in one frame,
//! none is dropped, and each meets the game as the one before left it.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keys::KeyAction;
use super::scene::Pages;
use super::screen::Screen;
use crate::app::frame::Step;
use crate::platform::{ModifierLog, Modifiers};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modifiers>()
        .init_resource::<Cursor>()
        .init_resource::<Interface>()
        .add_systems(First, survey_interface)
        .add_systems(Update, read_window_events.in_set(Step::Input));
}

/// Something the pointer did on the table, at a point in interface units.
#[derive(Event, Clone, Copy, Debug)]
pub struct Gesture {
    pub kind: GestureKind,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GestureKind {
    Press(MouseButton),
    Move,
    /// Sent wherever the pointer is, so that every drag ends.
    Release(MouseButton),
    /// In notches, positive away from the player.
    Wheel(f32),
}

/// Where the pointer is, unless it is outside the window or over the interface.
#[derive(Resource, Default, PartialEq)]
pub struct Cursor(pub Option<Vec2>);

/// A node that the pointer cannot reach through to the table.
#[derive(Component, Default)]
pub struct Solid;

/// Where the interface lay when the player last saw it. By the time that a quick click is read,
/// its button may have closed the page or left the scene, and the click must not fall through.
#[derive(Resource, Default)]
struct Interface(Vec<Rect>);

impl Interface {
    fn covers(&self, point: Vec2) -> bool {
        self.0.iter().any(|area| area.contains(point))
    }
}

fn survey_interface(
    mut interface: ResMut<Interface>,
    solids: Query<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility), With<Solid>>,
    screen: Res<Screen>,
    pages: Res<Pages>,
) {
    let shown = solids.iter().filter(|(.., shown)| shown.get());
    let areas = shown.map(|(node, place, _)| {
        Rect::from_center_size(
            place.translation / screen.density,
            node.size / screen.density,
        )
    });
    let veil = (pages.any_open()).then(|| Rect::from_corners(Vec2::MIN, Vec2::MAX));
    interface.0.clear();
    interface.0.extend(areas.chain(veil));
}

fn read_window_events(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    mut log: ResMut<ModifierLog>,
    mut cursor: ResMut<Cursor>,
    mut pointer: Local<Option<Vec2>>,
    (interface, screen): (Res<Interface>, Res<Screen>),
) {
    for event in events.read() {
        let kind = match event {
            WindowEvent::KeyboardInput(input) => {
                let held = log.pop_front().unwrap_or_default();
                commands.insert_resource(held);
                if let Some(action) = KeyAction::of(input, held) {
                    commands.trigger(action);
                }
                continue;
            }
            WindowEvent::CursorLeft(_) => {
                *pointer = None;
                continue;
            }
            WindowEvent::CursorMoved(moved) => {
                *pointer = Some(moved.position / screen.scale);
                GestureKind::Move
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                GestureKind::Press(input.button)
            }
            WindowEvent::MouseButtonInput(input) => GestureKind::Release(input.button),
            WindowEvent::MouseWheel(wheel) => GestureKind::Wheel(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
            }),
            _ => continue,
        };
        let at = pointer.unwrap_or(Vec2::NEG_ONE);
        if matches!(kind, GestureKind::Release(_)) || (pointer.is_some() && !interface.covers(at)) {
            commands.trigger(Gesture { kind, at });
        }
    }
    cursor.set_if_neq(Cursor(pointer.filter(|&at| !interface.covers(at))));
}
