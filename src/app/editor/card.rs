//! The paper card beside the board: the name, a tab of layers, a tab of settings, and the verdict.

use super::fields::{TextField, text_field};
use super::layers::{LayerList, layer_buttons};
use super::saving::SaveLevel;
use super::settings::SettingList;
use super::verdict::VerdictBox;
use super::view::Viewport;
use super::work::Editing;
use crate::app::ui::input::Solid;
use crate::app::ui::prelude::*;
use crate::games::sheep::Saving;

pub(super) fn plugin(app: &mut App) {
    let is_stale = scene_entered
        .or_eager(resource_changed::<Screen>)
        .or_eager(resource_changed::<Tab>);
    app.init_resource::<Tab>()
        .add_systems(Update, spawn_card.run_if(is_stale).in_set(Editing::Frame));
}

const PADDING: f32 = 12.0;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Layers,
    Settings,
}

#[derive(Component, Default)]
struct Sheet;

fn spawn_card(mut panel: Panel<Sheet>, tab: Res<Tab>, view: Res<Viewport>, screen: Res<Screen>) {
    // The name and the verdict lie above and below the tabs, or in a grid, both beside them.
    let sheet = Node {
        display: if screen.is_portrait() {
            Display::Grid
        } else {
            Display::Flex
        },
        flex_direction: FlexDirection::Column,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        grid_template_rows: vec![GridTrack::auto(), GridTrack::flex(1.0)],
        padding: UiRect::all(px(PADDING)),
        row_gap: px(GAP),
        column_gap: px(PADDING),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..node_at(view.card)
    };
    let tabs = Node {
        grid_row: GridPlacement::span(2),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        ..column()
    };
    let verdict = Node {
        row_gap: px(4),
        overflow: Overflow::clip_y(),
        flex_shrink: 1.0,
        min_height: px(0),
        ..column()
    };
    let mut card = panel.clear().spawn((sheet, Fill(Tone::Paper), Solid));
    let (card, mut commands) = (card.id(), card.commands());
    commands.spawn((
        column(),
        ChildOf(card),
        children![text_field(TextField::Name)],
    ));
    let tabs = commands.spawn((tabs, ChildOf(card))).id();
    spawn_tabs(&mut commands, tabs, *tab);
    commands.spawn((
        VerdictBox,
        Name::new("verdict"),
        inset(verdict),
        ChildOf(card),
    ));
}

fn spawn_tabs(commands: &mut Commands, parent: Entity, open: Tab) {
    let header = |tab: Tab, label, icon| {
        let face = if tab == open { Face::Wood } else { Face::Inset };
        let open = OnPress::new(move |world| *world.resource_mut::<Tab>() = tab);
        button(label).icon(icon).small().face(face).does(open)
    };
    commands.entity(parent).with_child((
        grid(2),
        children![
            header(Tab::Layers, msg!("editor-layers"), Icon::Layers),
            header(Tab::Settings, msg!("editor-settings"), Icon::Settings),
        ],
    ));
    if open == Tab::Layers {
        commands.entity(parent).with_children(layer_buttons);
    }
    // The scrollbar, and the ring round a focused button, reach into the card's padding.
    let wider = Node {
        margin: UiRect::axes(px(2.0 - PADDING), px(-5)),
        min_height: px(0),
        flex_shrink: 1.0,
        ..column()
    };
    let wider = commands.spawn((wider, ChildOf(parent))).id();
    let area = scroll_area(commands, wider, UiRect::axes(px(PADDING - 2.0), px(5)));
    let list = Node {
        row_gap: px(4),
        ..column()
    };
    let mut area = commands.entity(area);
    match open {
        Tab::Layers => area.with_child((LayerList, list)),
        Tab::Settings => {
            let copy = button(msg!("editor-save-copy")).icon(Icon::Copy).small();
            area.insert(children![
                (SettingList, list),
                text_field(TextField::Author),
                copy.triggers(SaveLevel(Saving::AsCopy, OnPress::nothing())),
            ])
        }
    };
}
