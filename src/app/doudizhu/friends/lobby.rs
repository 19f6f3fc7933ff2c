//! The scene before and between games: the invitation, the seats and the rules.

use bevy::input_focus::tab_navigation::TabGroup;

use super::invitation::Invitation;
use super::names::summary_of;
use super::readiness::ready_button;
use super::seat_list::spawn_seats;
use super::visit::{HOUSE_RULES, Visit};
use crate::app::table::LeaveTable;
use crate::app::ui::prelude::*;
use crate::app::ui::words::anywhere;

pub(super) fn plugin(app: &mut App) {
    let is_new = || scene_entered.or_eager(resource_changed::<Screen>);
    let is_stale = is_new().or_eager(on_message::<RefreshPage>);
    app.add_systems(
        Update,
        (spawn_paper.run_if(is_new()), fill_paper.run_if(is_stale))
            .chain()
            .run_if(in_state(Scene::Lobby).and_then(resource_exists::<Visit>))
            .in_set(Step::Arrange),
    );
}

/// The paper's width and height.
const LARGEST: (f32, f32) = (760.0, 500.0);
const LARGEST_UPRIGHT: (f32, f32) = (520.0, 560.0);

#[derive(Component, Default)]
struct Lobby;

/// These outlive their content, so that the list stays scrolled as it was.
#[derive(Component)]
struct Parts {
    body: Entity,
    footer: Entity,
}

fn spawn_paper(mut panel: Panel<Lobby>, screen: Res<Screen>) {
    let (margin, padding) = match screen.is_small() {
        true => (GAP / 2.0, GAP),
        false => (MARGIN, MARGIN),
    };
    // The strip for notices would be wasted here, where little happens.
    let top = if screen.is_small() {
        screen.bar_height()
    } else {
        screen.stage().min.y
    };
    let room = Rect::from_corners(Vec2::Y * top, screen.size).inflate(-margin);
    let whole = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..node_at(room)
    };
    let (widest, tallest) = match screen.is_portrait() {
        true => LARGEST_UPRIGHT,
        false => LARGEST,
    };
    let paper = Node {
        width: px(room.width().min(widest)),
        // It is fixed, so that no button moves when somebody comes or goes.
        height: px(room.height().min(tallest)),
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::vertical(px(padding)),
        row_gap: px(padding / 2.0),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..column()
    };
    let mut root = panel.clear().spawn((whole, TabGroup::new(0)));
    let (whole, commands) = (root.id(), root.commands_mut());
    let paper = (paper, Fill(Tone::Paper), soft_shadow(), ChildOf(whole));
    let paper = commands.spawn(paper).id();
    let sides = UiRect::horizontal(px(padding + GAP / 2.0));
    let body = scroll_area(commands, paper, sides);
    let footer = Node {
        padding: sides,
        ..row()
    };
    let footer = commands.spawn((footer, ChildOf(paper))).id();
    commands.entity(whole).insert(Parts { body, footer });
}

fn fill_paper(
    mut commands: Commands,
    mut invitation: Invitation,
    parts: Single<&Parts>,
    visit: Res<Visit>,
    screen: Res<Screen>,
) {
    let mut page = commands.entity(parts.body);
    page.despawn_related::<Children>().with_children(|page| {
        let Some(view) = visit.view() else {
            page.spawn((heading(msg!("friends-connecting")), centred()));
            if let Some(why) = visit.trouble.clone() {
                page.spawn((body(why), anywhere()));
            }
            return;
        };
        let columns = if screen.is_portrait() { 1 } else { 2 };
        let both = Node {
            column_gap: px(MARGIN),
            ..grid(columns)
        };
        page.spawn(both).with_children(|both| {
            let (node, side) = match screen.is_small() || screen.is_portrait() {
                true => (row(), if screen.is_low() { 124.0 } else { 140.0 }),
                false => (centred_column(), 245.0),
            };
            (both.spawn(node)).with_children(|part| invitation.spawn(part, &visit, side));
            let list = Node {
                row_gap: px(if screen.is_small() { 4.0 } else { GAP }),
                ..column()
            };
            both.spawn(list).with_children(|list| {
                spawn_seats(list, &visit, view);
                let rules = summary_of(&view.options);
                list.spawn(remark(msg!("friends-rules-are", rules = rules)));
            });
        });
    });
    let mut footer = commands.entity(parts.footer);
    footer
        .despawn_related::<Children>()
        .with_children(|footer| {
            if visit.view().is_none() {
                let cancel = button(msg!("cancel")).growing();
                footer.spawn((FirstFocus, cancel.triggers(LeaveTable)));
                return;
            }
            let rules = button(msg!("friends-rules")).icon(Icon::Settings);
            footer.spawn(rules.triggers(HOUSE_RULES));
            footer.spawn(ready_button(&visit));
        });
}

fn centred_column() -> Node {
    Node {
        align_items: AlignItems::Center,
        ..column()
    }
}
