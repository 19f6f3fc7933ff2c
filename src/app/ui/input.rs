//! Turns the window's events into [`Action`]s and [`Gesture`]s, one by one and in order.
//!
//! Each is handled by observers before the next is looked at. So however many arrive in one frame,
//! none is dropped, and each meets the game as the one before left it.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::echo::{Echo, LastTap};
use super::gesture::{Contact, Fingers, Gesture, GestureKind};
use super::keys::{KeyAction, Steering};
use super::scene::Pages;
use super::screen::Screen;
use crate::app::frame::Step;
use crate::platform::{ModifierLog, Modifiers};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modifiers>()
        .init_resource::<Cursor>()
        .init_resource::<Pointing>()
        .init_resource::<Interface>()
        .init_resource::<LastTap>()
        .add_systems(First, survey_interface)
        .add_systems(Update, read_window_events.in_set(Step::Input));
}

/// What the player last pointed with.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointing {
    #[default]
    Mouse,
    Finger,
}

/// Where the mouse is, unless it is outside the window, over the interface or out of use.
#[derive(Resource, Default, PartialEq)]
pub struct Cursor(pub Option<Vec2>);

/// A node that the pointer cannot reach through to the table.
#[derive(Component, Default)]
pub struct Solid;

/// A node of a page that is handled as the table is. Its gestures come as [`PadGesture`]s.
#[derive(Component)]
pub struct Pad;

#[derive(Event)]
pub struct PadGesture(pub Gesture);

/// Where the interface lay when the player last saw it. By the time that a quick click is read,
/// its button may have closed the page or left the scene, and the click must not fall through.
#[derive(Resource, Default)]
struct Interface {
    solids: Vec<Rect>,
    pad: Option<Rect>,
}

impl Interface {
    fn covers(&self, point: Vec2) -> bool {
        self.solids.iter().any(|area| area.contains(point))
            && !self.pad.is_some_and(|pad| pad.contains(point))
    }
}

fn survey_interface(
    mut interface: ResMut<Interface>,
    solids: Query<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility), With<Solid>>,
    pad: Option<Single<(&ComputedNode, &UiGlobalTransform), With<Pad>>>,
    screen: Res<Screen>,
    pages: Res<Pages>,
) {
    let shown = solids.iter().filter(|(.., shown)| shown.get());
    let areas = shown.map(|(node, place, _)| screen.area_of(node, place));
    let veil = (pages.any_open()).then(|| Rect::from_corners(Vec2::MIN, Vec2::MAX));
    interface.solids.clear();
    interface.solids.extend(areas.chain(veil));
    interface.pad = pad.map(|pad| screen.area_of(pad.0, pad.1));
}

#[derive(Default)]
struct Mouse {
    at: Option<Vec2>,
    left_button: Option<Contact>,
}

impl Mouse {
    /// What the event does to the table, which lies under the interface.
    fn follow(&mut self, event: &WindowEvent, interface: &Interface, scale: f32) -> Vec<Gesture> {
        let kind = match event {
            WindowEvent::CursorMoved(moved) => {
                self.at = Some(moved.position / scale);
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
            _ => return Vec::new(),
        };
        let at = self.at.unwrap_or(Vec2::NEG_ONE);
        let is_on_table = self.at.is_some() && !interface.covers(at);
        let mut tap = None;
        match (kind, &mut self.left_button) {
            (GestureKind::Press(MouseButton::Left), held) => {
                *held = is_on_table.then(|| Contact::new(at));
            }
            (GestureKind::Move, Some(held)) => held.move_to(at),
            (GestureKind::Release(MouseButton::Left), held) => {
                tap = held.take().and_then(Contact::tap);
            }
            _ => {}
        }
        let arrives = is_on_table || matches!(kind, GestureKind::Release(_));
        (arrives.then_some(kind.at(at)).into_iter().chain(tap)).collect()
    }
}

fn read_window_events(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    (mut log, steering): (ResMut<ModifierLog>, Option<Res<Steering>>),
    (mut cursor, mut pointing): (ResMut<Cursor>, ResMut<Pointing>),
    (mut mouse, mut fingers): (Local<Mouse>, Local<Fingers>),
    (interface, screen, echo): (Res<Interface>, Res<Screen>, Echo),
) {
    let mut events = events.read().peekable();
    while let Some(event) = events.next() {
        let mut gestures = Vec::new();
        match event {
            WindowEvent::KeyboardInput(input) => {
                let held = log.pop_front().unwrap_or_default();
                commands.insert_resource(held);
                if let Some(action) = KeyAction::of(input, held, steering.as_deref()) {
                    commands.trigger(action);
                }
            }
            WindowEvent::TouchInput(touch) => {
                let at = touch.position / screen.scale;
                // A finger belongs to what it came down on, wherever it goes from there.
                if touch.phase != TouchPhase::Started || !(interface.covers(at) || echo.is_at(at)) {
                    gestures = fingers.follow(touch.id, touch.phase, at);
                }
                pointing.set_if_neq(Pointing::Finger);
            }
            WindowEvent::WindowFocused(window) if !window.focused => gestures = fingers.forget(),
            WindowEvent::CursorLeft(_) => mouse.at = None,
            // X11 announces each touch as a move of the mouse.
            WindowEvent::CursorMoved(moved)
                if matches!(events.peek(), Some(WindowEvent::TouchInput(touch))
                    if touch.position.distance(moved.position) < 1.0) => {}
            WindowEvent::CursorMoved(_)
            | WindowEvent::MouseButtonInput(_)
            | WindowEvent::MouseWheel(_) => {
                gestures = mouse.follow(event, &interface, screen.scale);
                pointing.set_if_neq(Pointing::Mouse);
            }
            _ => {}
        }

        for gesture in gestures {
            match interface.pad {
                Some(_) => commands.trigger(PadGesture(gesture)),
                None => commands.trigger(gesture),
            }
        }
    }
    let is_hovering = |&at: &Vec2| {
        *pointing == Pointing::Mouse && !interface.covers(at) && interface.pad.is_none()
    };
    cursor.set_if_neq(Cursor(mouse.at.filter(is_hovering)));
}
