//! The buttons at the foot of the board: the grid, the zoom, and what the tool in hand calls for.

use bevy::input_focus::tab_navigation::TabGroup;
use rules::sheep::MAX_KINDS;
use rules::sheep::drawing::{Grid, Tool};

use super::guides::{close_row, grid_buttons, zoom_buttons};
use super::input::{Grip, Pen};
use super::plan::{Plan, RIM};
use super::view::Zoom;
use super::work::{Editing, Work, on_easel};
use crate::app::ui::input::Solid;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_foot.in_set(Editing::Frame));
}

const ANIMAL_SIZE: f32 = 32.0;
/// A narrower board has no room to say what the grid's buttons are for.
const WIDE_BOARD: f32 = 500.0;

#[derive(Component, Default)]
struct Foot;

/// All that the foot shows.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    plan: Plan,
    grid: Grid,
    /// While the pin is in hand.
    animal: Option<u8>,
    has_selection: bool,
}

fn spawn_foot(
    mut panel: Panel<Foot>,
    mut last: Local<Option<Shown>>,
    (work, pen, plan): (Res<Work>, Res<Pen>, Res<Plan>),
    foot: Query<(), With<Foot>>,
) {
    let shown = Shown {
        plan: *plan,
        grid: work.easel.grid,
        animal: (pen.grip == Grip::Tool(Tool::Pin)).then_some(work.easel.animal),
        has_selection: work.easel.selected().len() > 0,
    };
    if last.replace(shown) == Some(shown) && !foot.is_empty() {
        return;
    }
    let frame = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::End,
        padding: UiRect::all(px(if plan.is_phone() { RIM } else { 0.0 })),
        row_gap: px(RIM),
        ..node_at(plan.desk)
    };
    let root = (frame, Pickable::IGNORE, GlobalZIndex(-1), TabGroup::new(-1));
    panel.clear().spawn(root).with_children(|foot| {
        // What a phone's card leaves of the board is too little to cover.
        if plan.is_phone() && plan.tab.is_some() {
            return;
        }
        match shown.animal {
            Some(chosen) if plan.is_phone() => return spawn_animals(foot, chosen),
            Some(chosen) => spawn_animals(foot, chosen),
            None => {}
        }
        (foot.spawn((close_row(), Pickable::IGNORE)))
            .with_children(|strip| spawn_strip(strip, shown));
    });
}

fn slat(node: Node) -> impl Bundle {
    let border_radius = BorderRadius::all(px(BUTTON_RADIUS + RIM));
    (
        Node {
            border_radius,
            ..node
        },
        Fill(Tone::Wood),
        Solid,
    )
}

fn spawn_strip(strip: &mut ChildSpawnerCommands, shown: Shown) {
    let is_phone = shown.plan.is_phone();
    if !is_phone {
        strip.spawn(slat(close_row())).with_children(|grids| {
            if shown.plan.desk.width() >= WIDE_BOARD {
                let caption = Node {
                    margin: UiRect::left(px(GAP + RIM)).with_right(px(RIM)),
                    ..default()
                };
                let words = text(msg!("editor-grid"), TEXT_SMALL, Tone::FaintWoodInk);
                grids.spawn((caption, words, one_line()));
            }
            grid_buttons(grids, shown.grid, Face::Wood);
        });
    }
    strip.spawn(spacer());
    if shown.has_selection {
        let delete = button(msg!("editor-delete")).icon_only(Icon::Trash).small();
        strip.spawn(delete.face(Face::Accent).triggers(Action::Delete));
    }
    if is_phone {
        let fit = button(msg!("editor-zoom-fit")).icon_only(Icon::Fit).small();
        strip.spawn(fit.face(Face::Wood).triggers(Zoom::ToFit));
    } else {
        (strip.spawn(slat(close_row()))).with_children(|zooms| zoom_buttons(zooms, Face::Wood));
    }
}

fn spawn_animals(foot: &mut ChildSpawnerCommands, chosen: u8) {
    let tray = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(u16::from(MAX_KINDS) / 2, BUTTON_HEIGHT),
        align_self: AlignSelf::Start,
        flex_shrink: 0.0,
        ..default()
    };
    let cell = Node {
        height: px(BUTTON_HEIGHT),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(BUTTON_RADIUS + RIM)),
        ..default()
    };
    foot.spawn(slat(tray)).with_children(|tray| {
        for kind in 0..MAX_KINDS {
            let face = if kind == chosen {
                Face::Paper
            } else {
                Face::Wood
            };
            tray.spawn((
                cell.clone(),
                Name::new(format!("editor-animal-{kind}")),
                pressable(face, on_easel(move |easel| easel.animal = kind)),
                children![picture(Look::Animal(kind.into()), Vec2::splat(ANIMAL_SIZE))],
            ));
        }
    });
}
