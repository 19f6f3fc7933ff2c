//! The buttons of the grid, the mirrors and the zoom, which a phone has on a tab of their own.

use rules::sheep::drawing::{Grid, Mirror};

use super::plan::RIM;
use super::view::Zoom;
use super::work::{Editing, Work, on_easel};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_guides.in_set(Editing::Fill));
}

#[derive(Component)]
pub(super) struct GuideList;

pub(super) fn grid_buttons(line: &mut ChildSpawnerCommands, chosen: Grid, face: Face) {
    let names = [
        msg!("editor-whole"),
        msg!("editor-half"),
        msg!("editor-eighth"),
    ];
    for (grid, name) in Grid::ALL.into_iter().zip(names) {
        let option = button(name).small().face(face.accent_if(grid == chosen));
        line.spawn(option.does(on_easel(move |easel| easel.grid = grid)));
    }
}

pub(super) fn mirror_buttons(line: &mut ChildSpawnerCommands, mirror: Mirror, face: Face) {
    for (name, is_up, key, turn) in [
        (
            msg!("editor-mirror-x"),
            mirror.left_right,
            'x',
            Rot2::IDENTITY,
        ),
        (
            msg!("editor-mirror-y"),
            mirror.up_down,
            'y',
            Rot2::FRAC_PI_2,
        ),
    ] {
        let toggle = button(name)
            .icon_only(Icon::Mirror)
            .face(face.accent_if(is_up));
        let toggle = if face == Face::Wood {
            toggle
        } else {
            toggle.small()
        };
        (line.spawn(toggle.triggers(Action::Character(key))))
            .insert(UiTransform::from_rotation(turn));
    }
}

pub(super) fn zoom_buttons(line: &mut ChildSpawnerCommands, face: Face) {
    for (name, icon, zoom) in [
        (msg!("editor-zoom-out"), Icon::ZoomOut, Zoom::By(-1.0)),
        (msg!("editor-zoom-fit"), Icon::Fit, Zoom::ToFit),
        (msg!("editor-zoom-in"), Icon::ZoomIn, Zoom::By(1.0)),
    ] {
        line.spawn(
            button(name)
                .icon_only(icon)
                .small()
                .face(face)
                .triggers(zoom),
        );
    }
}

/// Small buttons bring their own space.
pub(super) fn close_row() -> Node {
    Node {
        column_gap: px(0),
        ..row()
    }
}

/// In line with the painted part of small buttons.
pub(super) fn caption(name: Message) -> impl Bundle {
    let node = Node {
        margin: UiRect::left(px(RIM)),
        ..default()
    };
    (node, text(name, TEXT_SMALL, Tone::Ink), one_line())
}

fn fill_guides(
    mut commands: Commands,
    mut last: Local<Option<(Entity, Grid, Mirror)>>,
    list: Single<Entity, With<GuideList>>,
    work: Res<Work>,
) {
    let (grid, mirror) = (work.easel.grid, work.easel.mirror());
    if last.replace((*list, grid, mirror)) == Some((*list, grid, mirror)) {
        return;
    }
    let mut list = commands.entity(*list);
    list.despawn_related::<Children>().with_children(|list| {
        let mut line = |name, buttons: &dyn Fn(&mut ChildSpawnerCommands)| {
            (list.spawn((close_row(), children![caption(name), spacer()]))).with_children(buttons);
        };
        line(msg!("editor-grid"), &|line| {
            grid_buttons(line, grid, Face::Inset)
        });
        line(msg!("editor-mirror"), &|line| {
            mirror_buttons(line, mirror, Face::Inset)
        });
        line(msg!("editor-zoom"), &|line| zoom_buttons(line, Face::Inset));
    });
}
