//! The paper card beside the board: the name, a tab of layers, a tab of settings, and the verdict.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::checks::{Checks, Forecast};
use super::fields::{Field, text_field};
use super::layers::{LayerList, layer_buttons};
use super::saving::Save;
use super::view::View;
use super::{Editing, Work, on_drawing};
use crate::app::packs::{Icon, Tone};
use crate::app::sheep::listing::dealing_name;
use crate::app::shell::input::Solid;
use crate::app::shell::scene::Scene;
use crate::app::shell::screen::{Screen, node_at};
use crate::app::shell::theme::{Fill, GAP, PANEL_RADIUS, TEXT_BODY, TEXT_SMALL};
use crate::app::shell::widgets::{
    Face, OnPress, Panel, button, column, grid, icon, inset, row, scroll_area, spacer, stepper,
};
use crate::app::shell::words::{remark, text};
use crate::files::levels::Saving;
use crate::files::store::Dealing;
use crate::msg;
use crate::rules::sheep::drawing::Piece;
use crate::rules::sheep::{
    Difficulty, Layout, LayoutProblem, MAX_KINDS, MAX_TRAY, MIN_TRAY, Place,
};
use crate::rules::{Explain, Message};

pub(super) fn plugin(app: &mut App) {
    let is_stale = state_changed::<Scene>
        .or_eager(resource_changed::<Screen>)
        .or_eager(resource_changed::<Tab>);
    app.init_resource::<Tab>().add_systems(
        Update,
        (
            spawn_card.run_if(is_stale).in_set(Editing::Frame),
            (fill_settings, fill_verdict).in_set(Editing::Fill),
        ),
    );
}

const PADDING: f32 = 12.0;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Layers,
    Settings,
}

#[derive(Component, Default)]
struct Card;

#[derive(Component)]
struct SettingList;

#[derive(Component)]
struct Verdict;

fn spawn_card(mut panel: Panel<Card>, tab: Res<Tab>, view: Res<View>, screen: Res<Screen>) {
    // The name and the verdict lie above and below the tabs, or both beside them.
    let (columns, rows, [name, tabs, verdict]) = if screen.is_portrait() {
        let rows: Vec<RepeatedGridTrack> = vec![GridTrack::auto(), GridTrack::flex(1.0)];
        (2, rows, [(1, 1, 1), (2, 1, 2), (1, 2, 1)])
    } else {
        let rows = vec![GridTrack::auto(), GridTrack::flex(1.0), GridTrack::auto()];
        (1, rows, [(1, 1, 1), (1, 2, 1), (1, 3, 1)])
    };
    let cell = |(left, top, height)| Node {
        grid_column: GridPlacement::start(left),
        grid_row: GridPlacement::start_span(top, height),
        min_height: px(0),
        ..column()
    };
    let sheet = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        grid_template_rows: rows,
        padding: UiRect::all(px(PADDING)),
        row_gap: px(GAP),
        column_gap: px(PADDING),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..node_at(view.card)
    };
    let mut card = panel.clear().spawn((sheet, Fill(Tone::Paper), Solid));
    let (card, mut commands) = (card.id(), card.commands());
    commands.spawn((
        cell(name),
        ChildOf(card),
        children![text_field(Field::Name)],
    ));
    let tabs = commands.spawn((cell(tabs), ChildOf(card))).id();
    spawn_tabs(&mut commands, tabs, *tab);
    let verdict = Node {
        row_gap: px(4),
        overflow: Overflow::clip_y(),
        ..cell(verdict)
    };
    commands.spawn((Verdict, inset(verdict), ChildOf(card)));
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
                text_field(Field::Author),
                copy.triggers(Save(Saving::AsCopy)),
            ])
        }
    };
}

fn fill_settings(
    mut commands: Commands,
    mut last: Local<Option<(Entity, Layout)>>,
    list: Single<Entity, With<SettingList>>,
    work: Res<Work>,
) {
    let settings = &work.drawing().settings;
    let shown = Some((*list, settings.clone()));
    if *last == shown {
        return;
    }
    *last = shown;
    let mut list = commands.entity(*list);
    list.despawn_related::<Children>().with_children(|list| {
        list.spawn(grid(2)).with_children(|options| {
            for difficulty in Difficulty::ALL {
                let choose = on_drawing(move |drawing| drawing.settings.difficulty = difficulty);
                let face = Face::Inset.accent_if(difficulty == settings.difficulty);
                let name = dealing_name(Dealing::At(difficulty));
                options.spawn(button(name).small().face(face).does(choose));
            }
        });
        let mut number = |name, range, field: Setting| {
            list.spawn(number_row(
                name,
                *field(&mut settings.clone()),
                range,
                field,
            ));
        };
        number(msg!("editor-kinds"), 1..=MAX_KINDS, |all| &mut all.kinds);
        number(msg!("editor-tray"), MIN_TRAY..=MAX_TRAY, |all| {
            &mut all.tray
        });
        let uses = || 0..=u8::MAX;
        number(msg!("editor-set-aside"), uses(), |all| {
            &mut all.props.set_aside
        });
        number(msg!("editor-undo"), uses(), |all| &mut all.props.undo);
        number(msg!("editor-shuffle"), uses(), |all| &mut all.props.shuffle);
    });
}

type Setting = fn(&mut Layout) -> &mut u8;

fn number_row(name: Message, value: u8, range: RangeInclusive<u8>, field: Setting) -> impl Bundle {
    let (least, most) = range.into_inner();
    let change = move |step: i32| {
        on_drawing(move |drawing| {
            let value = field(&mut drawing.settings);
            *value = value.saturating_add_signed(step as i8).clamp(least, most);
        })
    };
    let line = Node {
        column_gap: px(0),
        ..row()
    };
    (
        Name::new(name.id.clone()),
        line,
        children![
            text(name, TEXT_SMALL, Tone::Ink),
            spacer(),
            stepper(Message::verbatim(value), change)
        ],
    )
}

fn fill_verdict(
    mut commands: Commands,
    verdict: Single<(Entity, Ref<Verdict>)>,
    checks: Res<Checks>,
    work: Res<Work>,
) {
    if !checks.is_changed() && !verdict.1.is_added() {
        return;
    }
    let count = work.drawing().tile_count();
    let mut verdict = commands.entity(verdict.0);
    verdict
        .despawn_related::<Children>()
        .with_children(|lines| {
            lines.spawn(text(
                msg!("editor-count", count = count),
                TEXT_BODY,
                Tone::Ink,
            ));
            match count % 3 {
                _ if count == 0 => lines.spawn(remark(msg!("editor-empty"))),
                0 => lines.spawn(finding(Icon::Check, msg!("editor-triples"), Tone::Ink)),
                over => {
                    let mend = msg!("editor-not-triples", add = 3 - over, remove = over);
                    lines.spawn(finding(Icon::Warning, mend, Tone::AccentOnPaper))
                }
            };
            spawn_problems(lines, &checks);
            let rate = match &checks.forecast {
                Forecast::None => msg!("editor-rate-none"),
                Forecast::Pending => msg!("editor-rate-pending"),
                Forecast::Known(Ok(rate)) => msg!("editor-rate", percent = rate.percent()),
                Forecast::Known(Err(error)) => {
                    lines.spawn(finding(Icon::Warning, error.explain(), Tone::AccentOnPaper));
                    return;
                }
            };
            lines.spawn(finding(Icon::Statistics, rate, Tone::Ink));
        });
}

/// One line for each sort of problem; the board marks every instance.
fn spawn_problems(lines: &mut ChildSpawnerCommands, checks: &Checks) {
    use LayoutProblem::{NoTiles, NotTriples};
    let mut told = Vec::new();
    for problem in &checks.problems {
        if matches!(problem, NoTiles | NotTriples { .. }) || told.contains(&discriminant(problem)) {
            continue;
        }
        told.push(discriminant(problem));
        let mut line = lines.spawn(finding(
            Icon::Warning,
            problem.explain(),
            Tone::AccentOnPaper,
        ));
        if let Some(&place) = checks.places_of(problem).first() {
            let show = button(msg!("editor-show-problem")).icon_only(Icon::Forward);
            line.with_child(show.small().face(Face::Paper).does(go_to(place)));
        }
    }
}

fn go_to(place: Place) -> OnPress {
    OnPress::new(move |world| {
        world.resource_mut::<Work>().easel.select_place(place);
        (world.resource_mut::<View>()).reveal(Piece::from(place).area());
    })
}

fn finding(symbol: Icon, words: Message, tone: Tone) -> impl Bundle {
    let wrapping = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..default()
    };
    (
        row(),
        children![
            icon(symbol, 18.0, tone),
            (wrapping, text(words, TEXT_SMALL, tone))
        ],
    )
}
