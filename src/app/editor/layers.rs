//! The list of layers, the top one first, and the buttons that act on the current one.

use super::guides::{caption, close_row};
use bevy::math::CompassQuadrant;
use bevy::ui::{InteractionDisabled, UiSystems};
use bevy::ui_widgets::ScrollIntoView;
use rules::sheep::drawing::Drawing;

use super::input::one_step;
use super::work::{Editing, Work, on_drawing, on_easel};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_list, enable_buttons).in_set(Editing::Fill))
        .add_systems(PostUpdate, scroll_to_current.after(UiSystems::Layout));
}

/// A level may have thousands of layers, so the list reaches only this far from the current one.
const REACH: usize = 40;

#[derive(Component)]
pub(super) struct LayerList;

#[derive(Component)]
struct CurrentRow(usize);

#[derive(Component)]
struct UsableIf(fn(&Drawing) -> bool);

#[derive(PartialEq)]
struct Row {
    number: usize,
    tiles: usize,
    is_shown: bool,
    is_current: bool,
}

pub(super) fn layer_buttons(tab: &mut ChildSpawnerCommands) {
    let small = |label, icon| button(label).icon_only(icon).small();
    tab.spawn(close_row()).with_children(|line| {
        let add = small(msg!("editor-layer-add"), Icon::Add).label_shown(true);
        line.spawn(add.growing().does(on_drawing(Drawing::add_layer)));
        line.spawn((
            UsableIf(Drawing::can_duplicate_layer),
            small(msg!("editor-layer-duplicate"), Icon::Duplicate)
                .does(on_drawing(Drawing::duplicate_layer)),
        ));
        line.spawn((
            UsableIf(|drawing| drawing.current() + 1 < drawing.layers().len()),
            small(msg!("editor-layer-raise"), Icon::Raise)
                .does(on_drawing(|drawing| drawing.reorder_layer(1))),
        ));
        line.spawn((
            UsableIf(|drawing| drawing.current() > 0),
            small(msg!("editor-layer-lower"), Icon::Lower)
                .does(on_drawing(|drawing| drawing.reorder_layer(-1))),
        ));
        let remove = small(msg!("editor-layer-remove"), Icon::Trash);
        line.spawn(remove.does(on_drawing(Drawing::remove_layer)));
    });
    tab.spawn(close_row()).with_children(|line| {
        line.spawn(caption(msg!("editor-shift")));
        line.spawn(spacer());
        for (label, icon, direction) in [
            (msg!("editor-shift-left"), Icon::Left, CompassQuadrant::West),
            (msg!("editor-shift-up"), Icon::Up, CompassQuadrant::North),
            (
                msg!("editor-shift-down"),
                Icon::Down,
                CompassQuadrant::South,
            ),
            (
                msg!("editor-shift-right"),
                Icon::Right,
                CompassQuadrant::East,
            ),
        ] {
            let shift = on_easel(move |easel| easel.shift(one_step(direction)));
            line.spawn(small(label, icon).does(shift));
        }
    });
}

fn enable_buttons(
    mut commands: Commands,
    work: Res<Work>,
    buttons: Query<(Entity, &UsableIf, Has<InteractionDisabled>)>,
) {
    for (entity, usable, is_disabled) in &buttons {
        enable(&mut commands, entity, is_disabled, usable.0(work.drawing()));
    }
}

fn fill_list(
    mut commands: Commands,
    mut last: Local<Vec<Row>>,
    list: Single<(Entity, Ref<LayerList>)>,
    work: Res<Work>,
) {
    let current = work.drawing().current();
    let rows: Vec<Row> = (work.drawing().layers().iter().enumerate())
        .take(current + REACH + 1)
        .skip(current.saturating_sub(REACH))
        .map(|(number, layer)| Row {
            number,
            tiles: layer.pieces().len(),
            is_shown: layer.is_shown,
            is_current: number == current,
        })
        .collect();
    if *last != rows || list.1.is_added() {
        let mut list = commands.entity(list.0);
        list.despawn_related::<Children>().with_children(|list| {
            for layer in rows.iter().rev() {
                spawn_row(list, layer);
            }
        });
        *last = rows;
    }
}

fn spawn_row(list: &mut ChildSpawnerCommands, layer: &Row) {
    let (number, is_shown) = (layer.number, layer.is_shown);
    let name = button(msg!(
        "editor-layer",
        number = number + 1,
        count = layer.tiles
    ))
    .small()
    .growing()
    .face(Face::Inset.accent_if(layer.is_current));
    let eye = if is_shown {
        button(msg!("editor-layer-hide")).icon_only(Icon::Eye)
    } else {
        button(msg!("editor-layer-show")).icon_only(Icon::EyeOff)
    };
    let toggle = on_drawing(move |drawing| drawing.show_layer(number, !is_shown));
    let mut line = list.spawn((
        close_row(),
        children![
            name.does(on_easel(move |easel| easel.go_to_layer(number))),
            eye.small().face(Face::Paper).does(toggle),
        ],
    ));
    if layer.is_current {
        line.insert(CurrentRow(number));
    }
}

/// After layout, since a new row has no place before it.
fn scroll_to_current(
    mut commands: Commands,
    mut last: Local<Option<(Entity, usize)>>,
    row: Single<(Entity, &CurrentRow, &ChildOf), Added<CurrentRow>>,
) {
    let (entity, current, list) = *row;
    let now = (list.parent(), current.0);
    if last.replace(now) != Some(now) {
        commands.trigger(ScrollIntoView { entity });
    }
}
