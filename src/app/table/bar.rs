//! The wooden bar along the top of a table: the way out, how the game stands, and its buttons.

use bevy::math::CompassQuadrant;
use bevy::ui::InteractionDisabled;

use super::advice::{Autoplay, Hints};
use super::game::{TableGame, title_of};
use super::moves::undo_at;
use super::replay::LeaveTable;
use super::seating::{Mode, Table, at_table};
use crate::app::ui::prelude::*;
use crate::app::ui::scene::Escape;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    let is_stale = resource_added::<Table<G>>.or_eager(resource_changed::<Screen>);
    app.add_observer(escape::<G>).add_systems(
        Update,
        (
            spawn_bar::<G>.run_if(is_stale),
            show_status::<G>,
            show_buttons::<G>,
        )
            .chain()
            .run_if(at_table::<G>)
            .in_set(Step::Arrange),
    );
}

#[derive(Component, Default)]
struct Bar;

#[derive(Component)]
struct StatusLine;

#[derive(Component)]
struct TitleLine;

/// A button whose look follows the state of the game.
#[derive(Component, Clone, Copy)]
enum Control {
    Undo,
    Redo,
    Hint,
    Autoplay,
    New,
}

fn spawn_bar<G: TableGame>(mut panel: Panel<Bar>, table: Res<Table<G>>, screen: Res<Screen>) {
    let title = title_of::<G>(&table.save.origin);
    let roomy = !screen.is_narrow();
    panel.clear().spawn(top_bar(&screen)).with_children(|bar| {
        match table.mode {
            Mode::Play => {
                bar.spawn(wooden(msg!("table-menu"), Icon::Menu, false).triggers(Overlay::Pause))
            }
            _ => bar.spawn(wooden(msg!("back"), Icon::Back, roomy).triggers(LeaveTable)),
        };
        bar.spawn((
            lines(),
            children![
                (TitleLine, text(title, TEXT_BODY, Tone::WoodInk), one_line()),
                (
                    StatusLine,
                    text(table.game().status(), TEXT_SMALL, Tone::FaintWoodInk),
                    one_line()
                ),
            ],
        ));
        spawn_buttons(bar, &table, roomy);
    });
}

fn spawn_buttons<G: TableGame>(bar: &mut ChildSpawnerCommands, table: &Table<G>, roomy: bool) {
    use Control::{Autoplay, Hint, New, Redo, Undo};
    let mut add = |control: Control, label: Message, icon: Icon, action: Action| {
        let labelled = roomy && matches!(control, Hint | Autoplay | New);
        let mut button = wooden(label.clone(), icon, labelled);
        if matches!(control, Hint | Autoplay) && matches!(table.mode, Mode::Play) {
            button = button.caveat(msg!("table-sets-no-record", help = label));
        }
        bar.spawn((control, button.triggers(action)));
    };
    if table.is_replay() {
        let [first, last] = [CompassQuadrant::North, CompassQuadrant::South].map(Action::Arrow);
        add(Undo, msg!("replay-first"), Icon::First, first);
        add(Undo, msg!("replay-back"), Icon::Left, Action::Undo);
        add(Autoplay, msg!("replay-play"), Icon::Play, Action::Autoplay);
        add(Redo, msg!("replay-forward"), Icon::Right, Action::Redo);
        add(Redo, msg!("replay-last"), Icon::Last, last);
        return;
    }
    if table.game().has_undo() {
        add(Undo, msg!("table-undo"), Icon::Undo, Action::Undo);
        add(Redo, msg!("table-redo"), Icon::Redo, Action::Redo);
    }
    add(Hint, msg!("table-hint"), Icon::Hint, Action::Hint);
    add(
        Autoplay,
        msg!("table-autoplay"),
        Icon::Autoplay,
        Action::Autoplay,
    );
    add(New, msg!("table-new-game"), Icon::New, Action::NewGame);
    bar.spawn(wooden(msg!("help-title"), Icon::Help, false).triggers(Action::Help));
}

fn show_status<G: TableGame>(
    table: Res<Table<G>>,
    hints: Res<Hints<G>>,
    mut line: Single<&mut Words, With<StatusLine>>,
    mut title: Single<&mut Words, (With<TitleLine>, Without<StatusLine>)>,
) {
    title.set_if_neq(Words(title_of::<G>(&table.save.origin)));
    let (at, left) = (
        table.playthrough().moves().len(),
        table.playthrough().undone().len(),
    );
    line.set_if_neq(Words(if table.is_replay() {
        msg!("replay-status", at = at, total = at + left)
    } else if hints.keeps_player_waiting() {
        msg!("table-thinking")
    } else if table.save.origin.is_unwinnable {
        msg!("table-unwinnable", status = table.game().status())
    } else {
        table.game().status()
    }));
}

fn show_buttons<G: TableGame>(
    mut commands: Commands,
    table: Res<Table<G>>,
    autoplay: Res<Autoplay>,
    mut buttons: Query<(Entity, &Control, Has<InteractionDisabled>, &mut Face)>,
) {
    let playthrough = table.playthrough();
    for (entity, control, is_disabled, mut face) in &mut buttons {
        let (usable, lit) = match control {
            Control::Undo if table.is_replay() => (!playthrough.moves().is_empty(), false),
            Control::Redo if table.is_replay() => (!playthrough.undone().is_empty(), false),
            Control::Autoplay if table.is_replay() => {
                (!playthrough.undone().is_empty(), autoplay.on)
            }
            Control::Undo => (undo_at(&table).is_ok(), false),
            Control::Redo => (G::redo(playthrough).is_some(), false),
            Control::Hint => (table.game().awaits_player(), false),
            Control::Autoplay => (table.is_live(), autoplay.on),
            Control::New => (true, !table.is_live()),
        };
        enable(&mut commands, entity, is_disabled, usable);
        face.set_if_neq(Face::Wood.accent_if(lit));
    }
}

fn escape<G: TableGame>(_: On<Escape>, mut commands: Commands, table: If<Res<Table<G>>>) {
    match table.mode {
        Mode::Play => commands.trigger(Overlay::Pause),
        _ => commands.trigger(LeaveTable),
    }
}
