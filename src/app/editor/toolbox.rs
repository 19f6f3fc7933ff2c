//! The rail of tools beside the board, the buttons at its foot, and a tip on the tool in hand.

use bevy::input_focus::tab_navigation::TabGroup;
use rules::sheep::MAX_KINDS;
use rules::sheep::drawing::{Grid, Mirror, Tool};

use super::input::{Grip, Pen};
use super::view::{RAIL_WIDTH, Viewport, Zoom};
use super::work::{Editing, Work, on_easel};
use crate::app::ui::input::Solid;
use crate::app::ui::notices::Notices;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_toolbox.in_set(Editing::Frame))
        .add_systems(OnExit(Scene::Editor), drop_tip);
}

#[derive(Component, Default)]
struct Toolbox;

/// All that the toolbox shows.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    board: Rect,
    grip: Grip,
    grid: Grid,
    mirror: Mirror,
    animal: u8,
    has_selection: bool,
}

/// Each with its icon, its name and its tip.
fn grips() -> [(Grip, Icon, Message, Message); 7] {
    let tool = Grip::Tool;
    [
        (
            tool(Tool::Brush),
            Icon::Brush,
            msg!("editor-brush"),
            msg!("editor-brush-tip"),
        ),
        (
            tool(Tool::Eraser),
            Icon::Eraser,
            msg!("editor-eraser"),
            msg!("editor-eraser-tip"),
        ),
        (
            tool(Tool::Rectangle),
            Icon::Rectangle,
            msg!("editor-rectangle"),
            msg!("editor-rectangle-tip"),
        ),
        (
            tool(Tool::Select),
            Icon::Select,
            msg!("editor-select"),
            msg!("editor-select-tip"),
        ),
        (
            tool(Tool::Pin),
            Icon::Pin,
            msg!("editor-pin"),
            msg!("editor-pin-tip"),
        ),
        (
            tool(Tool::Flip),
            Icon::FaceDown,
            msg!("editor-flip"),
            msg!("editor-flip-tip"),
        ),
        (
            Grip::Hand,
            Icon::Hand,
            msg!("editor-hand"),
            msg!("editor-hand-tip"),
        ),
    ]
}

fn spawn_toolbox(
    mut panel: Panel<Toolbox>,
    mut notices: ResMut<Notices>,
    mut last: Local<Option<Shown>>,
    (work, pen, view): (Res<Work>, Res<Pen>, Res<Viewport>),
    toolbox: Query<(), With<Toolbox>>,
) {
    let shown = Shown {
        board: view.board_and_foot(),
        grip: pen.grip,
        grid: work.easel.grid,
        mirror: work.easel.mirror(),
        animal: work.easel.animal,
        has_selection: work.easel.selected().len() > 0,
    };
    if last.replace(shown) == Some(shown) && !toolbox.is_empty() {
        return;
    }
    let in_hand = grips().into_iter().find(|(grip, ..)| *grip == shown.grip);
    notices.set_tip(in_hand.map(|(.., tip)| tip));

    let corner = shown.board.min - Vec2::X * (RAIL_WIDTH + GAP);
    let frame = Node {
        align_items: AlignItems::Start,
        column_gap: px(GAP),
        ..node_at(Rect::from_corners(corner, shown.board.max))
    };
    let foot = Node {
        align_self: AlignSelf::End,
        flex_grow: 1.0,
        flex_basis: px(0),
        ..column()
    };
    // Behind the card, and before it in the order of Tab.
    let root = (frame, Pickable::IGNORE, GlobalZIndex(-1), TabGroup::new(-1));
    panel.clear().spawn(root).with_children(|frame| {
        spawn_rail(frame, shown);
        frame.spawn((foot, Pickable::IGNORE)).with_children(|foot| {
            if shown.grip == Grip::Tool(Tool::Pin) {
                spawn_animals(foot, shown.animal);
            }
            spawn_foot(foot, shown);
        });
    });
}

fn wood(node: Node, padding: f32) -> impl Bundle {
    let node = Node {
        padding: UiRect::all(px(padding)),
        row_gap: px(2),
        column_gap: px(2),
        border_radius: BorderRadius::all(px(10.0 + padding)),
        ..node
    };
    (node, Fill(Tone::Wood), Solid)
}

fn spawn_rail(frame: &mut ChildSpawnerCommands, shown: Shown) {
    let lit = |label, icon, is_on| {
        button(label)
            .icon_only(icon)
            .face(Face::Wood.accent_if(is_on))
    };
    frame.spawn(wood(column(), 6.0)).with_children(|rail| {
        for (grip, icon, name, _) in grips() {
            rail.spawn(lit(name, icon, grip == shown.grip).triggers(grip));
        }
        let rule = Node {
            height: px(2),
            margin: UiRect::all(px(3)),
            ..default()
        };
        rail.spawn((rule, Fill(Tone::DarkWood)));
        let across = lit(
            msg!("editor-mirror-x"),
            Icon::Mirror,
            shown.mirror.left_right,
        );
        rail.spawn(across.triggers(Action::Character('x')));
        let down = lit(msg!("editor-mirror-y"), Icon::Mirror, shown.mirror.up_down);
        rail.spawn(down.triggers(Action::Character('y')))
            .insert(UiTransform::from_rotation(Rot2::FRAC_PI_2));
    });
}

fn spawn_animals(foot: &mut ChildSpawnerCommands, chosen: u8) {
    let tray = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(u16::from(MAX_KINDS) / 2),
        align_self: AlignSelf::Start,
        ..default()
    };
    let cell = Node {
        padding: UiRect::all(px(4)),
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    foot.spawn(wood(tray, 4.0)).with_children(|tray| {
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
                children![picture(Look::Animal(kind.into()), Vec2::splat(28.0))],
            ));
        }
    });
}

fn spawn_foot(foot: &mut ChildSpawnerCommands, shown: Shown) {
    let small = |label| button(label).small().face(Face::Wood);
    foot.spawn((row(), Pickable::IGNORE))
        .with_children(|strip| {
            strip.spawn(wood(row(), 2.0)).with_children(|grids| {
                let caption = Node {
                    margin: UiRect::horizontal(px(GAP)),
                    ..default()
                };
                let words = text(msg!("editor-grid"), TEXT_SMALL, Tone::FaintWoodInk);
                grids.spawn((caption, words, one_line()));
                let names = [
                    msg!("editor-whole"),
                    msg!("editor-half"),
                    msg!("editor-eighth"),
                ];
                for (grid, name) in Grid::ALL.into_iter().zip(names) {
                    let option = small(name).face(Face::Wood.accent_if(grid == shown.grid));
                    grids.spawn(option.does(on_easel(move |easel| easel.grid = grid)));
                }
            });
            strip.spawn(spacer());
            if shown.has_selection {
                let delete = small(msg!("editor-delete")).icon_only(Icon::Trash);
                strip.spawn(delete.face(Face::Accent).triggers(Action::Delete));
            }
            strip.spawn(wood(row(), 2.0)).with_children(|zooms| {
                for (name, icon, zoom) in [
                    (msg!("editor-zoom-out"), Icon::ZoomOut, Zoom::By(-1.0)),
                    (msg!("editor-zoom-fit"), Icon::Fit, Zoom::ToFit),
                    (msg!("editor-zoom-in"), Icon::ZoomIn, Zoom::By(1.0)),
                ] {
                    zooms.spawn(small(name).icon_only(icon).triggers(zoom));
                }
            });
        });
}

fn drop_tip(mut notices: ResMut<Notices>) {
    notices.set_tip(None);
}
