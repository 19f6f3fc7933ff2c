//! The keyboard's way round the buttons. Keys that the buttons have no use for go on to the scene.
//!
//! In the menu and on a page some button always has the focus. At a table none has, and the arrows
//! belong to the game, until Tab is pressed.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassQuadrant;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{UiStack, UiSystems};
use bevy::ui_widgets::{Activate, ScrollArea, ScrollIntoView};

use super::input::nearest_toward;
use super::keys::Action;
use super::scene::{Overlay, Pages, Scene};
use super::widgets::{Enabled, PageFrame};
use crate::app::frame::{Awake, Step};
use crate::app::packs::{Palette, Tone};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_observer(route_key)
        .add_observer(hide_on_click)
        .add_systems(
            Update,
            (forget_on_leaving, draw_ring).chain().in_set(Step::Show),
        )
        .add_systems(
            PostUpdate,
            keep_in_reach
                .after(UiSystems::Layout)
                .after(UiSystems::Stack),
        );
}

const SCROLL_STEP: f32 = 80.0;

/// An action from the keyboard, which the buttons get to see first.
#[derive(Event)]
pub(super) struct KeyAction(pub Action);

#[derive(Component, Default)]
#[require(Enabled)]
pub struct Focusable;

/// Has the focus when its page opens.
#[derive(Component, Default)]
pub struct FirstFocus;

#[derive(Resource, Default)]
pub struct Focus {
    entity: Option<Entity>,
    /// Pages are rebuilt when they change; the focus then goes to the button now at this place.
    place: Option<Vec2>,
    /// Hidden while the player uses the pointer.
    visible: bool,
}

impl Focus {
    pub fn shown_on(&self) -> Option<Entity> {
        self.entity.filter(|_| self.visible)
    }

    fn forget(&mut self) {
        (self.entity, self.place) = (None, None);
    }
}

type Control = (
    &'static Enabled,
    &'static ComputedNode,
    &'static UiGlobalTransform,
);

#[derive(SystemParam)]
struct Controls<'w, 's> {
    stack: Res<'w, UiStack>,
    pages: Res<'w, Pages>,
    scene: Res<'w, State<Scene>>,
    controls: Query<'w, 's, Control, With<Focusable>>,
    parents: Query<'w, 's, &'static ChildOf>,
    frames: Query<'w, 's, &'static PageFrame>,
}

impl Controls<'_, '_> {
    fn always_focused(&self) -> bool {
        self.pages.any_open() || *self.scene == Scene::Menu
    }

    /// The usable controls of the top page, or else of the scene, in reading order.
    fn in_reach(&self) -> impl Iterator<Item = (Entity, Vec2)> {
        self.stack.uinodes.iter().filter_map(|&entity| {
            let (enabled, node, place) = self.controls.get(entity).ok()?;
            let frame = self.frames.get(self.parents.root_ancestor(entity));
            let page = frame.map_or(Overlay::None, |frame| frame.0);
            (enabled.0 && !node.is_empty() && page == self.pages.top())
                .then_some((entity, place.translation))
        })
    }

    fn after(&self, current: Option<Entity>, backward: bool) -> Option<Entity> {
        let mut order: Vec<Entity> = self.in_reach().map(|(entity, _)| entity).collect();
        if backward {
            order.reverse();
        }
        let next = order
            .iter()
            .position(|&entity| Some(entity) == current)
            .map_or(0, |at| at + 1);
        order.get(next).or(order.first()).copied()
    }

    fn toward(&self, current: Entity, direction: CompassQuadrant) -> Option<Entity> {
        let from = self.controls.get(current).ok()?.2.translation;

        // Buttons scrolled out of sight lie behind the footer's, so the same part comes first.
        let alike = self
            .in_reach()
            .filter(|&(entity, _)| self.part_of_page(entity) == self.part_of_page(current));
        nearest_toward(from, direction, alike)
            .or_else(|| nearest_toward(from, direction, self.in_reach()))
    }

    /// Which part of the page a control is in: its ancestor just below the sheet.
    fn part_of_page(&self, entity: Entity) -> Option<Entity> {
        let ancestors: Vec<Entity> = self.parents.iter_ancestors(entity).collect();
        ancestors
            .iter()
            .rev()
            .nth(2)
            .copied()
            .filter(|_| self.pages.any_open())
    }
}

#[derive(SystemParam)]
struct Typing<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    fields: Query<'w, 's, (), With<EditableText>>,
}

impl Typing<'_, '_> {
    fn is_active(&self) -> bool {
        self.focus
            .get()
            .is_some_and(|entity| self.fields.contains(entity))
    }

    /// Keys go into `entity` from now on if it is a text field, and otherwise into none.
    fn follow(&mut self, entity: Option<Entity>) {
        match entity.filter(|&entity| self.fields.contains(entity)) {
            Some(field) => self.focus.set(field, FocusCause::Navigated),
            None => self.focus.clear(),
        }
    }
}

fn route_key(
    key: On<KeyAction>,
    mut commands: Commands,
    mut focus: ResMut<Focus>,
    mut typing: Typing,
    mut areas: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    controls: Controls,
) {
    let current = focus
        .entity
        .filter(|&entity| controls.in_reach().any(|(other, _)| other == entity));
    let target = match (key.0, current) {
        (Action::NextControl, _) => controls.after(current, false),
        (Action::PreviousControl, _) => controls.after(current, true),
        (Action::Confirm | Action::Back, _) if typing.is_active() => return typing.follow(None),
        (Action::Save | Action::Quit | Action::FullScreen, _) => return commands.trigger(key.0),
        _ if typing.is_active() => return,
        (Action::Confirm | Action::Select, Some(entity)) => {
            focus.visible = true;
            typing.follow(Some(entity));
            return commands.trigger(Activate { entity });
        }
        (Action::Arrow(direction), Some(entity)) => {
            let target = controls.toward(entity, direction);
            if target.is_none() {
                scroll(&mut areas, direction);
            }
            target.filter(|_| focus.visible).or(current)
        }
        (Action::Arrow(_) | Action::Confirm | Action::Select, None)
            if controls.always_focused() =>
        {
            return;
        }
        (Action::Back, Some(_)) if !controls.always_focused() => return focus.forget(),
        (action, _) => {
            if !controls.always_focused() {
                focus.forget();
            }
            return commands.trigger(action);
        }
    };
    (focus.entity, focus.visible) = (target, true);
    typing.follow(target);
    if let Some(entity) = target.filter(|_| target != current) {
        commands.trigger(ScrollIntoView { entity });
    }
}

fn scroll(
    areas: &mut Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    direction: CompassQuadrant,
) {
    for (mut position, node) in areas {
        let hidden = (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor;
        position.y = (position.y - SCROLL_STEP * Dir2::from(direction).y).clamp(0.0, hidden);
    }
}

fn hide_on_click(_: On<Pointer<Press>>, mut focus: ResMut<Focus>) {
    focus.visible = false;
    focus.forget();
}

fn forget_on_leaving(
    scene: Res<State<Scene>>,
    overlay: Option<Res<State<Overlay>>>,
    mut focus: ResMut<Focus>,
) {
    if scene.is_changed() || overlay.is_some_and(|overlay| overlay.is_changed()) {
        focus.forget();
    }
}

/// Finds the focus a new home when its button has gone.
fn keep_in_reach(
    mut focus: ResMut<Focus>,
    mut awake: ResMut<Awake>,
    controls: Controls,
    preferred: Query<(), With<FirstFocus>>,
) {
    if focus.entity.is_none() && !controls.always_focused() {
        return;
    }
    let kept = controls
        .in_reach()
        .find(|&(entity, _)| Some(entity) == focus.entity);
    let found = kept.or_else(|| match focus.place {
        _ if !controls.always_focused() && !focus.visible => None,
        Some(place) => controls
            .in_reach()
            .min_by(|a, b| a.1.distance(place).total_cmp(&b.1.distance(place))),
        None => controls
            .in_reach()
            .min_by_key(|&(entity, _)| !preferred.contains(entity)),
    });
    let (entity, place) = found.unzip();
    if entity != focus.entity {
        awake.stay();
    }
    (focus.entity, focus.place) = (entity, place);
}

fn draw_ring(
    mut commands: Commands,
    focus: Res<Focus>,
    palette: Res<Palette>,
    pages: Res<Pages>,
    mut ringed: Local<Option<Entity>>,
) {
    if *ringed == focus.shown_on() && !palette.is_changed() {
        return;
    }
    if let Some(mut old) = ringed.and_then(|entity| commands.get_entity(entity).ok()) {
        old.try_remove::<Outline>();
    }
    *ringed = focus.shown_on();
    if let Some(mut new) = ringed.and_then(|entity| commands.get_entity(entity).ok()) {
        let on_paper = pages.any_open();
        let color = palette.color(if on_paper { Tone::Ink } else { Tone::Highlight });
        new.try_insert(Outline::new(px(3), px(2), color));
    }
}
