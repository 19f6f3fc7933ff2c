//! The paper card: the name, the layers, the settings and the verdict. A desktop shows most of that
//! at once, and a phone a tab at a time.

use super::fields::{TextField, level_field};
use super::guides::GuideList;
use super::layers::{LayerList, layer_buttons};
use super::plan::{Form, Plan, RIM, Tab};
use super::saving::SaveLevel;
use super::settings::SettingList;
use super::verdict::VerdictBox;
use super::work::Editing;
use crate::app::ui::input::Solid;
use crate::app::ui::prelude::*;
use crate::games::sheep::Saving;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_card.in_set(Editing::Frame));
}

const PADDING: f32 = 12.0;

/// With what it was made for.
#[derive(Component, Default, PartialEq)]
struct Card(Form, Option<Tab>);

/// A card that only has to move is kept, so that a phone's keyboard cannot take away its own field.
fn spawn_card(mut panel: Panel<Card>, plan: Res<Plan>, card: Option<Single<(&Card, &mut Node)>>) {
    let wanted = Card(plan.form, plan.tab);
    if let Some(mut card) = card.filter(|card| *card.0 == wanted) {
        card.1.set_if_neq(paper(&plan));
        return;
    }
    panel.clear();
    let Some(tab) = plan.tab else { return };
    let mut card = panel.spawn((paper(&plan), Fill(Tone::Paper), Solid));
    let (card, mut commands) = (card.insert(wanted).id(), card.commands());
    if !plan.is_phone() || tab == Tab::Settings {
        commands.spawn((
            column(),
            ChildOf(card),
            children![level_field(TextField::Name)],
        ));
    }
    let tabs = Node {
        grid_row: GridPlacement::span(2),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        margin: UiRect::all(px(-RIM)),
        row_gap: px(0),
        ..column()
    };
    let tabs = commands.spawn((tabs, ChildOf(card))).id();
    if !plan.is_phone() {
        commands.spawn((headers(tab), ChildOf(tabs)));
        let verdict = Node {
            flex_shrink: 1.0,
            min_height: px(0),
            ..findings()
        };
        commands.spawn((
            VerdictBox,
            Name::new("verdict"),
            inset(verdict),
            ChildOf(card),
        ));
    }
    spawn_tab(&mut commands, tabs, tab);
}

/// The name and the verdict lie above and below the tabs, or in a grid, both beside them.
fn paper(plan: &Plan) -> Node {
    let radius = px(PANEL_RADIUS);
    Node {
        display: match plan.form {
            Form::UprightDesktop => Display::Grid,
            _ => Display::Flex,
        },
        flex_direction: FlexDirection::Column,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        grid_template_rows: vec![GridTrack::auto(), GridTrack::flex(1.0)],
        padding: UiRect::all(px(PADDING)),
        row_gap: px(GAP),
        column_gap: px(PADDING),
        border_radius: match plan.form {
            Form::UprightPhone => BorderRadius::top(radius),
            _ => BorderRadius::all(radius),
        },
        ..node_at(plan.card)
    }
}

fn findings() -> Node {
    Node {
        row_gap: px(4),
        // Or the icons, at the size of their files, would count as more to scroll to.
        overflow: Overflow::clip_y(),
        ..column()
    }
}

fn headers(open: Tab) -> impl Bundle {
    let header = |tab: Tab, label, icon| {
        let face = if tab == open { Face::Wood } else { Face::Inset };
        button(label)
            .icon(icon)
            .small()
            .face(face)
            .does(tab.toggle())
    };
    (
        Node {
            column_gap: px(0),
            ..grid(2)
        },
        children![
            header(Tab::Layers, msg!("editor-layers"), Icon::Layers),
            header(Tab::Settings, msg!("editor-settings"), Icon::Settings),
        ],
    )
}

fn spawn_tab(commands: &mut Commands, parent: Entity, tab: Tab) {
    if tab == Tab::Layers {
        commands.entity(parent).with_children(layer_buttons);
    }
    // The scrollbar, and the ring round a focused button, reach into the card's padding.
    let reach = PADDING - RIM;
    let wider = Node {
        margin: UiRect::horizontal(px(-reach)),
        min_height: px(0),
        flex_shrink: 1.0,
        ..column()
    };
    let wider = commands.spawn((wider, ChildOf(parent))).id();
    let area = scroll_area(commands, wider, UiRect::horizontal(px(reach)));
    let list = Node {
        row_gap: px(0),
        ..column()
    };
    let padded = |node| Node {
        padding: UiRect::all(px(RIM)),

        ..node
    };
    let mut area = commands.entity(area);
    match tab {
        Tab::Layers => area.with_child((LayerList, list)),
        Tab::Guides => area.with_child((GuideList, list)),
        Tab::Verdict => area.with_child((VerdictBox, padded(findings()))),
        Tab::Settings => {
            let copy = button(msg!("editor-save-copy")).icon(Icon::Copy).small();
            area.with_child((
                list.clone(),
                children![
                    (SettingList, list),
                    (
                        padded(column()),
                        children![
                            level_field(TextField::Author),
                            level_field(TextField::Description)
                        ]
                    ),
                    copy.triggers(SaveLevel(Saving::AsCopy, OnPress::nothing())),
                ],
            ))
        }
    };
}
