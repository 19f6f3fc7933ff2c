//! The tools, and a tip on the one in hand.

use bevy::input_focus::tab_navigation::TabGroup;
use rules::sheep::drawing::{Mirror, Tool};

use super::guides::mirror_buttons;
use super::input::{Grip, Pen};
use super::plan::{Form, Plan, RIM, TOOL_BUTTONS, Tab};
use super::work::{Editing, Work};
use crate::app::ui::input::Solid;
use crate::app::ui::notices::Notices;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_toolbox, show_tip).in_set(Editing::Frame))
        .add_systems(OnExit(Scene::Editor), drop_tip);
}

#[derive(Component, Default)]
struct Toolbox;

/// Each with its icon, its name and its tip.
pub(super) fn grips() -> [(Grip, Icon, Message, Message); 7] {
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

/// A piece of wood with buttons on it. Along the foot of an upright phone it has no corners.
pub(super) fn wood(node: Node, form: Form) -> impl Bundle {
    let radius = if form == Form::UprightPhone {
        0.0
    } else {
        BUTTON_RADIUS + RIM
    };
    let node = Node {
        padding: UiRect::all(px(RIM)),
        row_gap: px(0),
        column_gap: px(0),
        border_radius: BorderRadius::all(px(radius)),
        ..node
    };
    (node, Fill(Tone::Wood), Solid)
}

fn spawn_toolbox(
    mut panel: Panel<Toolbox>,
    mut last: Local<Option<(Plan, Grip, Mirror)>>,
    (work, pen, plan): (Res<Work>, Res<Pen>, Res<Plan>),
    toolbox: Query<(), With<Toolbox>>,
) {
    let shown = (*plan, pen.grip, work.easel.mirror());
    if last.replace(shown) == Some(shown) && !toolbox.is_empty() {
        return;
    }
    let (columns, height) = match plan.form {
        Form::UprightPhone => (TOOL_BUTTONS, px(plan.tools.height())),
        Form::LyingPhone => (2, px(plan.tools.height())),
        _ => (1, Val::Auto),
    };
    let frame = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        height,
        ..node_at(plan.tools)
    };
    // Before the card in the order of Tab.
    let root = (wood(frame, plan.form), TabGroup::new(-2));
    panel.clear().spawn(root).with_children(|tools| {
        for (grip, icon, name, _) in grips() {
            let face = Face::Wood.accent_if(grip == pen.grip);
            tools.spawn(button(name).icon_only(icon).face(face).triggers(grip));
        }
        if plan.is_phone() {
            let guides = button(msg!("editor-guides")).icon_only(Icon::Levels);
            let face = if plan.tab == Some(Tab::Guides) {
                Face::Paper
            } else {
                Face::Wood
            };
            tools.spawn(guides.face(face).does(Tab::Guides.toggle()));
        } else {
            let rule = Node {
                height: px(2),
                margin: UiRect::all(px(3)),
                ..default()
            };
            tools.spawn((rule, Fill(Tone::DarkWood)));
            mirror_buttons(tools, work.easel.mirror(), Face::Wood);
        }
    });
}

/// On a lying phone the tip hides the level's name, and so goes once it has been followed.
fn show_tip(mut notices: ResMut<Notices>, pen: Res<Pen>, plan: Res<Plan>) {
    let in_hand = grips().into_iter().find(|(grip, ..)| *grip == pen.grip);
    let is_in_the_way = plan.form == Form::LyingPhone && pen.has_been_used;
    notices.set_tip(in_hand.map(|(.., tip)| tip).filter(|_| !is_in_the_way));
}

fn drop_tip(mut notices: ResMut<Notices>) {
    notices.set_tip(None);
}
