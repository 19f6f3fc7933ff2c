//! The props' buttons, and the ways out that are offered when the tray is full.

use rules::sheep::{Move, Prop, Sheep};

use super::advice::Consult;
use super::geometry::Geometry;
use super::input::Pointed;
use crate::app::table::{MakeMove, Moved, Table, at_table, table_changed, table_scene};
use crate::app::ui::input::Solid;
use crate::app::ui::motion::PopIn;
use crate::app::ui::prelude::*;
use crate::games::sheep::Reshuffle;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Sheep>.or_eager(resource_exists_and_changed::<Geometry>);
    app.init_resource::<Shuffling>()
        .add_observer(use_prop)
        .add_observer(use_prop_by_key)
        .add_observer(drop_stale_shuffle)
        .add_systems(OnExit(table_scene::<Sheep>()), cancel_shuffle)
        .add_systems(Update, finish_shuffle.in_set(Step::Decide))
        .add_systems(
            Update,
            ((spawn_props, spawn_rescue).run_if(is_due), light_suggested)
                .chain()
                .run_if(at_table::<Sheep>)
                .in_set(Step::Arrange),
        );
}

/// In the order of their keys, from 1.
const PROPS: [Prop; 4] = [Prop::SetAside, Prop::Undo, Prop::Shuffle, Prop::Revive];

#[derive(Event, Clone)]
struct UseProp(Prop);

/// The search for a winnable arrangement.
#[derive(Resource, Default)]
struct Shuffling(Option<Job<Move>>);

#[derive(Component, Default)]
struct PropRow;

#[derive(Component, Default)]
struct Rescue;

/// A button that a hint can point at, with the face that it has otherwise. `None` gives up.
#[derive(Component)]
struct Suggestible(Option<Prop>, Face);

fn name_and_icon(prop: Prop) -> (Message, Icon) {
    match prop {
        Prop::SetAside => (msg!("sheep-table-set-aside"), Icon::SetAside),
        Prop::Undo => (msg!("sheep-table-undo"), Icon::Undo),
        Prop::Shuffle => (msg!("sheep-table-shuffle"), Icon::Shuffle),
        Prop::Revive => (msg!("sheep-table-revive"), Icon::Revive),
    }
}

fn use_prop(
    prop: On<UseProp>,
    mut commands: Commands,
    mut shuffling: ResMut<Shuffling>,
    table: If<Res<Table<Sheep>>>,
    jobs: Res<Jobs>,
) {
    if let Err(reason) = table.game().usable(prop.0) {
        return commands.trigger(Notice::refusal(reason));
    }
    match prop.0 {
        Prop::SetAside => commands.trigger(MakeMove::<Sheep>(Move::SetAside)),
        Prop::Undo => commands.trigger(MakeMove::<Sheep>(Move::Undo)),
        Prop::Revive => commands.trigger(MakeMove::<Sheep>(Move::Revive)),
        Prop::Shuffle => {
            let (playthrough, seed) = (table.playthrough().clone(), rand::random());
            shuffling.0 = Some(jobs.search(Reshuffle { playthrough, seed }));
        }
    }
}

fn use_prop_by_key(
    action: On<Action>,
    mut commands: Commands,
    table: If<Res<Table<Sheep>>>,
    pages: Res<Pages>,
) {
    if let Action::Character(digit @ '1'..='4') = *action
        && table.is_live()
        && !pages.any_open()
    {
        commands.trigger(UseProp(PROPS[digit as usize - '1' as usize]));
    }
}

fn finish_shuffle(mut commands: Commands, mut shuffling: ResMut<Shuffling>) {
    if let Some(shuffle) = Job::finish(&mut shuffling.0) {
        commands.trigger(MakeMove::<Sheep>(shuffle));
    }
}

fn drop_stale_shuffle(_: On<Moved<Sheep>>, shuffling: ResMut<Shuffling>) {
    cancel_shuffle(shuffling);
}

fn cancel_shuffle(mut shuffling: ResMut<Shuffling>) {
    shuffling.0 = None;
}

fn spawn_props(mut panel: Panel<PropRow>, table: Res<Table<Sheep>>, geometry: Res<Geometry>) {
    panel.clear();
    if !table.is_replay() {
        let is_column = geometry.props.height() > geometry.props.width();
        let row = Node {
            flex_direction: if is_column {
                FlexDirection::Column
            } else {
                FlexDirection::Row
            },
            column_gap: px(6),
            row_gap: px(GAP),
            ..node_at(geometry.props)
        };
        panel.spawn(row).with_children(|row| {
            for prop in [Prop::SetAside, Prop::Undo, Prop::Shuffle] {
                row.spawn(prop_button(prop, table.game().uses_left(prop), is_column));
            }
        });
    }
}

/// It stays pressable when the prop cannot be used, so that the player is told why.
fn prop_button(prop: Prop, left: u8, is_flat: bool) -> impl Bundle {
    let (name, symbol) = name_and_icon(prop);
    let (face, ink, ground) = if left > 0 {
        (Face::Paper, Tone::Ink, Tone::Accent)
    } else {
        (Face::Wood, Tone::FaintWoodInk, Tone::DarkWood)
    };
    let node = Node {
        flex_direction: if is_flat {
            FlexDirection::Row
        } else {
            FlexDirection::Column
        },
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(2),
        column_gap: px(GAP),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..column()
    };
    let badge = Node {
        position_type: PositionType::Absolute,
        top: px(-7),
        right: px(-3),
        min_width: px(22),
        height: px(22),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let count = text(
        Message::verbatim(left),
        TEXT_TINY,
        if left > 0 { Tone::AccentInk } else { ink },
    );
    (
        node,
        Name::new(name.id.clone()),
        Suggestible(Some(prop), face),
        pressable(face, OnPress::trigger(UseProp(prop))),
        children![
            icon(symbol, 26.0, ink),
            (text(name, TEXT_TINY, ink), one_line()),
            (badge, Fill(ground), Pickable::IGNORE, children![count]),
        ],
    )
}

fn spawn_rescue(
    mut panel: Panel<Rescue>,
    table: Res<Table<Sheep>>,
    geometry: Res<Geometry>,
    screen: Res<Screen>,
) {
    panel.clear();
    if !table.is_live() || !table.game().is_tray_full() {
        return;
    }
    let is_column = geometry.rescue.height() > geometry.rescue.width();
    let sheet = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Center,
        padding: UiRect::all(px(if screen.is_small() { GAP / 2.0 } else { GAP })),
        row_gap: px(2),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..node_at(geometry.rescue)
    };
    let ways = Node {
        flex_direction: if is_column {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        ..default()
    };
    let sheet = (
        Name::new("rescue"),
        sheet,
        Fill(Tone::Paper),
        soft_shadow(),
        Solid,
        PopIn::from_scale(0.9),
    );
    panel.spawn(sheet).with_children(|sheet| {
        sheet.spawn((
            TextSize::SMALL.text(msg!("sheep-table-full"), Tone::Ink),
            centred(),
        ));
        sheet
            .spawn(ways)
            .with_children(|ways| spawn_ways_out(ways, table.game()));
    });
}

/// The other props have their own buttons.
fn spawn_ways_out(ways: &mut ChildSpawnerCommands, game: &Sheep) {
    let way = |label| button(label).small().unpadded().growing();
    if game.usable(Prop::Revive).is_ok() {
        let (name, symbol) = name_and_icon(Prop::Revive);
        let revive = way(name).icon(symbol).triggers(UseProp(Prop::Revive));
        ways.spawn((Suggestible(Some(Prop::Revive), Face::Accent), revive));
    }
    ways.spawn(way(msg!("sheep-table-way-back")).does(Consult::WayBack.on_press()));
    // It comes up where the last tile may have been tapped, and a second tap must not lose the game.
    let (label, lose) = (msg!("sheep-table-give-up"), MakeMove::<Sheep>(Move::GiveUp));
    let question = Question::new(msg!("sheep-table-give-up-title"), msg!("sheep-table-full"))
        .answer(label.clone(), OnPress::trigger(lose))
        .or_cancel();
    let give_up = way(label).triggers(question);
    ways.spawn((Suggestible(None, Face::Inset), give_up));
}

fn light_suggested(mut buttons: Query<(&Suggestible, &mut Face)>, pointed: Res<Pointed>) {
    let suggested = pointed.chosen.as_ref().and_then(|mv| match mv {
        Move::Pick(_) => None,
        Move::SetAside => Some(Some(Prop::SetAside)),
        Move::Undo => Some(Some(Prop::Undo)),
        Move::Shuffle { .. } => Some(Some(Prop::Shuffle)),
        Move::Revive => Some(Some(Prop::Revive)),
        Move::GiveUp => Some(None),
    });
    for (button, mut face) in &mut buttons {
        face.set_if_neq(if suggested == Some(button.0) {
            Face::Hinted
        } else {
            button.1
        });
    }
}
