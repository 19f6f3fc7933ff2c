//! Fingers on the interface: a tap presses a button, and a drag scrolls.
//!
//! Bevy's picking is left to the mouse. It judges a click by the frame before, and so loses a tap
//! that begins and ends within one.

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::picking::input::PointerInputSettings;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{InteractionDisabled, Pressed, UiStack};
use bevy::ui_widgets::{Activate, Button, ScrollArea};
use bevy::window::WindowEvent;

use super::button::OnPress;
use super::scrolling::{Dragged, hidden_part};
use crate::app::frame::Step;
use crate::app::ui::echo::Echo;
use crate::app::ui::gesture::SLOP;
use crate::app::ui::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings {
        is_touch_enabled: false,
        ..default()
    })
    .add_systems(Update, follow_fingers.in_set(Step::Input));
}

/// A finger that came down on the interface.
struct Finger {
    from: Vec2,
    at: Vec2,
    /// What it would press, with that button's name.
    button: Option<(Entity, Option<Name>)>,
    area: Option<Entity>,
    is_scrolling: bool,
}

type Shape = (
    &'static ComputedNode,
    &'static UiGlobalTransform,
    &'static InheritedVisibility,
    Option<&'static CalculatedClip>,
    Option<&'static Pickable>,
);
type Control = (Option<&'static Name>, Has<Button>, Has<InteractionDisabled>);

/// The interface as it was last laid out.
#[derive(SystemParam)]
struct Surface<'w, 's> {
    stack: Res<'w, UiStack>,
    screen: Res<'w, Screen>,
    shapes: Query<'w, 's, Shape>,
    parents: Query<'w, 's, &'static ChildOf>,
    controls: Query<'w, 's, Control, With<OnPress>>,
    areas: Query<'w, 's, (&'static Node, &'static ComputedNode, Has<Dragged>), With<ScrollArea>>,
    fields: Query<'w, 's, (), With<EditableText>>,
}

impl Surface<'_, '_> {
    /// Whether the node shows within `reach` of the point.
    fn is_near(&self, entity: Entity, point: Vec2, reach: f32) -> bool {
        let Ok((node, place, shown, clip, pickable)) = self.shapes.get(entity) else {
            return false;
        };
        let whole = Rect::from_center_size(place.translation, node.size);
        let seen = clip.map_or(whole, |clip| whole.intersect(clip.clip));
        let density = self.screen.density;
        shown.get()
            && pickable != Some(&Pickable::IGNORE)
            && !seen.is_empty()
            && seen.inflate(reach * density).contains(point * density)
    }

    fn top_at(&self, point: Vec2) -> Option<Entity> {
        (self.stack.uinodes.iter().copied()).rfind(|&entity| self.is_near(entity, point, 0.0))
    }

    fn outward_from(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }

    /// A button takes the taps on all that is in it, and a veil only those on itself.
    fn button_at(&self, point: Vec2) -> Option<(Entity, Option<Name>)> {
        let top = self.top_at(point)?;
        let (entity, (name, _, is_disabled)) = (self.outward_from(top))
            .filter_map(|entity| Some((entity, self.controls.get(entity).ok()?)))
            .find(|&(entity, (_, is_button, _))| is_button || entity == top)?;
        (!is_disabled).then(|| (entity, name.cloned()))
    }

    fn can_scroll(&self, entity: Entity) -> bool {
        (self.areas.get(entity))
            .is_ok_and(|(node, computed, _)| hidden_part(node, computed) != Vec2::ZERO)
    }

    fn land(&self, at: Vec2) -> Option<Finger> {
        let area = (self.outward_from(self.top_at(at)?)).find(|&entity| self.can_scroll(entity));
        // A finger that catches a list in flight only holds it.
        let is_scrolling = area.is_some_and(|area| self.areas.get(area).is_ok_and(|area| area.2));
        Some(Finger {
            from: at,
            at,
            button: self.button_at(at).filter(|_| !is_scrolling),
            area,
            is_scrolling,
        })
    }

    /// A panel may have been written anew under the finger. Its namesake then takes the tap.
    fn tapped(&self, finger: &Finger) -> Option<Entity> {
        let (entity, name) = finger.button.as_ref()?;
        let entity = match self.controls.contains(*entity) {
            true => *entity,
            false => self.button_at(finger.from).filter(|now| now.1 == *name)?.0,
        };
        // The button may be moving in with its page, away from under a finger that stays.
        let has_stayed = finger.at.distance(finger.from) <= SLOP;
        (has_stayed || self.is_near(entity, finger.at, SLOP)).then_some(entity)
    }
}

impl Finger {
    fn show_press(&self, commands: &mut Commands, is_pressed: bool) {
        let button = self.button.as_ref();
        match button.and_then(|&(button, _)| commands.get_entity(button).ok()) {
            Some(mut button) if is_pressed => _ = button.try_insert(Pressed),
            Some(mut button) => _ = button.try_remove::<Pressed>(),
            None => {}
        }
    }

    fn travel(&mut self, commands: &mut Commands, to: Vec2) {
        let by = to - std::mem::replace(&mut self.at, to);
        let Some(area) = self.area else { return };
        if !self.is_scrolling && to.distance(self.from) > SLOP {
            self.show_press(commands, false);
            (self.button, self.is_scrolling) = (None, true);
        }
        if self.is_scrolling {
            commands.queue(move |world: &mut World| Dragged::pull(world, area, by));
        }
    }

    fn lift(&self, commands: &mut Commands) {
        self.show_press(commands, false);
        if let Some(area) = self.area.filter(|_| self.is_scrolling) {
            commands.queue(move |world: &mut World| Dragged::let_go(world, area));
        }
    }
}

fn follow_fingers(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    mut fingers: Local<HashMap<u64, Finger>>,
    (mut focus, mut ring): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
    surface: Surface,
    mut echo: Echo,
) {
    for event in events.read() {
        let WindowEvent::TouchInput(touch) = event else {
            continue;
        };
        let at = touch.position / surface.screen.scale;
        let mut finger = fingers.remove(&touch.id);
        if touch.phase == TouchPhase::Started {
            // Its end was never reported.
            finger.inspect(|lost| lost.lift(&mut commands));
            finger = surface.land(at).filter(|_| !echo.is_at(at));
            ring.0 = false;
            match surface
                .top_at(at)
                .filter(|&top| surface.fields.contains(top))
            {
                Some(field) => focus.set(field, FocusCause::Pressed),
                None => focus.clear(),
            }
        }
        let Some(mut finger) = finger else { continue };
        finger.travel(&mut commands, at);
        if matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved) {
            finger.show_press(&mut commands, surface.tapped(&finger).is_some());
            fingers.insert(touch.id, finger);
            continue;
        }
        finger.lift(&mut commands);
        if let (TouchPhase::Ended, Some(entity)) = (touch.phase, surface.tapped(&finger)) {
            echo.note_tap(at);
            commands.trigger(Activate { entity });
        }
    }
}
