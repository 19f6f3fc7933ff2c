//! The keyboard's way round the buttons, on Bevy's [`InputFocus`]. Keys that the buttons have no use
//! for go on to the scene.
//!
//! In the menu and on a page some button always has the focus. At a table none has, and the arrows
//! belong to the game, until Tab is pressed.

use std::iter::successors;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::FocusableArea;
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::tab_navigation::{NavAction, TabIndex, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusSystems, InputFocusVisible};
use bevy::math::{CompassOctant, CompassQuadrant};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{InteractionDisabled, UiStack, UiSystems};
use bevy::ui_widgets::{Activate, ScrollArea, ScrollIntoView};

use super::keys::{Action, KeyAction};
use super::scene::{Overlay, Pages, Scene, scene_entered};
use crate::app::frame::{Awake, Step};
use crate::app::packs::{Palette, Tone};
use crate::platform::EnterPressed;

pub(super) fn plugin(app: &mut App) {
    let has_left = scene_entered.or_eager(state_changed::<Overlay>);
    // Bevy hands a whole frame's keys to one entity. That suits a text field, but Tab and Enter in
    // quick succession would press the wrong button.
    app.configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(is_typing))
        .add_observer(route_key)
        .add_observer(hide_on_click)
        .add_systems(
            Update,
            (drop_focus.run_if(has_left), draw_ring)
                .chain()
                .in_set(Step::Show),
        )
        .add_systems(
            PostUpdate,
            keep_in_reach
                .after(UiSystems::Layout)
                .after(UiSystems::Stack),
        );
}

const SCROLL_STEP: f32 = 80.0;

/// Has the focus when its page opens.
#[derive(Component, Default)]
pub struct FirstFocus;

type Usable = (With<TabIndex>, Without<InteractionDisabled>);

#[derive(SystemParam)]
struct Controls<'w, 's> {
    stack: Res<'w, UiStack>,
    pages: Res<'w, Pages>,
    scene: Res<'w, State<Scene>>,
    tabs: TabNavigation<'w, 's>,
    usable: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), Usable>,
    fields: Query<'w, 's, (), With<EditableText>>,
    scrolling: Query<'w, 's, (), With<ScrollArea>>,
    parents: Query<'w, 's, &'static ChildOf>,
    frames: Query<'w, 's, &'static DespawnOnExit<Overlay>>,
}

impl Controls<'_, '_> {
    fn always_focused(&self) -> bool {
        self.pages.any_open() || matches!(**self.scene, Scene::Menu | Scene::Lobby)
    }

    /// Where a control lies, if it is usable and on the top page, or else in the scene.
    fn area(&self, entity: Entity) -> Option<FocusableArea> {
        let (node, place) = self.usable.get(entity).ok()?;
        let frame = self.frames.get(self.parents.root_ancestor(entity));
        let page = frame.map_or(Overlay::None, |frame| frame.0);
        (!node.is_empty() && page == self.pages.top()).then_some(FocusableArea {
            entity,
            position: place.translation,
            size: node.size,
        })
    }

    /// In reading order.
    fn in_reach(&self) -> impl Iterator<Item = FocusableArea> {
        (self.stack.uinodes.iter()).filter_map(|&entity| self.area(entity))
    }

    fn after(&self, current: Option<Entity>, way: NavAction) -> Option<Entity> {
        let step = |from: Option<Entity>| {
            let from = from.map_or_else(default, InputFocus::from_entity);
            self.tabs.navigate(&from, way).ok()
        };
        successors(step(current), |&entity| step(Some(entity)))
            .take(self.stack.uinodes.len())
            .find(|&entity| self.area(entity).is_some())
    }

    fn toward(&self, current: Entity, direction: CompassQuadrant) -> Option<Entity> {
        let (from, way) = (
            self.area(current)?,
            CompassOctant::from(Dir2::from(direction)),
        );
        let best = |areas: &[FocusableArea]| find_best_candidate(&from, way, areas, &default());
        // Buttons scrolled out of sight lie behind the footer's, so the same part comes first.
        let (alike, others): (Vec<_>, Vec<_>) = (self.in_reach())
            .partition(|area| self.part_of_page(area.entity) == self.part_of_page(current));
        best(&alike).or_else(|| best(&others))
    }

    /// The body of the page, if the control is in it.
    fn part_of_page(&self, entity: Entity) -> Option<Entity> {
        let mut ancestors = self.parents.iter_ancestors(entity);
        ancestors.find(|&part| self.pages.any_open() && self.scrolling.contains(part))
    }
}

fn is_typing(focus: Res<InputFocus>, fields: Query<(), With<EditableText>>) -> bool {
    focus.get().is_some_and(|entity| fields.contains(entity))
}

fn route_key(
    key: On<KeyAction>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    mut areas: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    controls: Controls,
) {
    let current = focus.get().filter(|&on| controls.area(on).is_some());
    let is_typing = current.is_some_and(|entity| controls.fields.contains(entity));
    let target = match (key.0, current) {
        (Action::NextControl, _) => controls.after(current, NavAction::Next),
        (Action::PreviousControl, _) => controls.after(current, NavAction::Previous),
        (Action::Confirm, Some(field)) if is_typing => {
            commands.entity(field).insert(EnterPressed);
            return focus.clear();
        }
        (Action::Back, _) if controls.pages.any_open() => return commands.trigger(key.0),
        (Action::Back, _) if is_typing => return focus.clear(),
        (Action::Save | Action::Quit | Action::FullScreen, _) => return commands.trigger(key.0),
        _ if is_typing => return,
        (Action::Leaf(way), _) => return scroll(&mut areas, way, |view| view - SCROLL_STEP),
        (Action::Jump(way), _) => return scroll(&mut areas, way, |_| f32::MAX),
        (Action::Confirm | Action::Select, Some(entity)) => {
            visible.0 = true;
            return commands.trigger(Activate { entity });
        }
        (Action::Arrow(direction), Some(entity)) => {
            let target = controls.toward(entity, direction);
            if target.is_none() {
                scroll(&mut areas, direction, |_| SCROLL_STEP);
            }
            target.filter(|_| visible.0).or(current)
        }
        (Action::Arrow(_) | Action::Confirm | Action::Select, _) if controls.always_focused() => {
            return;
        }
        (Action::Back, Some(_)) if !controls.always_focused() => return focus.clear(),
        (action, _) => {
            if !controls.always_focused() {
                focus.clear();
            }
            return commands.trigger(action);
        }
    };
    visible.0 = true;
    if let Some(entity) = target.filter(|_| target != current) {
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(ScrollIntoView { entity });
    }
}

/// `step` is given the height of the view.
fn scroll(
    areas: &mut Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    direction: CompassQuadrant,
    step: fn(f32) -> f32,
) {
    for (mut position, node) in areas {
        let hidden = (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor;
        let step = step(node.size.y * node.inverse_scale_factor);
        position.y = (position.y - step * Dir2::from(direction).y).clamp(0.0, hidden);
    }
}

fn hide_on_click(
    press: On<Pointer<Press>>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    fields: Query<(), With<EditableText>>,
) {
    visible.0 = false;
    if !fields.contains(press.original_event_target()) {
        focus.clear();
    }
}

fn drop_focus(mut focus: ResMut<InputFocus>) {
    focus.clear();
}

/// Pages are rebuilt when they change. The focus then goes to the button now at its place.
fn keep_in_reach(
    mut focus: ResMut<InputFocus>,
    mut place: Local<Option<Vec2>>,
    mut awake: ResMut<Awake>,
    visible: Res<InputFocusVisible>,
    controls: Controls,
    preferred: Query<(), With<FirstFocus>>,
) {
    let kept = focus.get().and_then(|entity| controls.area(entity));
    let found = kept.or_else(|| match place.filter(|_| focus.get().is_some()) {
        Some(place) if visible.0 || controls.always_focused() => {
            (controls.in_reach()).min_by_key(|area| area.position.distance(place) as u32)
        }
        None if controls.always_focused() => {
            (controls.in_reach()).min_by_key(|area| !preferred.contains(area.entity))
        }
        _ => None,
    });
    *place = found.map(|area| area.position);
    match found.map(|area| area.entity) {
        same if same == focus.get() => return,
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
    awake.stay();
}

fn draw_ring(
    mut commands: Commands,
    mut ringed: Local<Option<Entity>>,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    palette: Res<Palette>,
    pages: Res<Pages>,
) {
    let wanted = focus.get().filter(|_| visible.0);
    if *ringed == wanted && !palette.is_changed() {
        return;
    }
    if let Some(mut old) = ringed.and_then(|entity| commands.get_entity(entity).ok()) {
        old.try_remove::<Outline>();
    }
    *ringed = wanted;
    if let Some(mut new) = wanted.and_then(|entity| commands.get_entity(entity).ok()) {
        let on_paper = pages.any_open();
        let color = palette.color(if on_paper { Tone::Ink } else { Tone::Highlight });
        new.try_insert(Outline::new(px(3), px(2), color));
    }
}
