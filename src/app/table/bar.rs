//! The wooden bar along the top of a table: the way out, how the game stands, and its buttons.
//!
//! A phone has room for the chief ones only, and finds the rest in the menu.

use bevy::math::CompassQuadrant;
use bevy::ui::InteractionDisabled;

use super::advice::{Autoplay, Hints};
use super::game::{TableGame, title_of};
use super::help::at_the_price_of_the_record;
use super::moves::undo_at;
use super::replay::LeaveTable;
use super::scrub::scrub_bar;
use super::seating::{Mode, Table, at_table};
use crate::app::ui::prelude::*;
use crate::app::ui::scene::Escape;
use crate::app::ui::theme::NOTICE_HEIGHT;
use crate::app::ui::widgets::{InFull, shortened_line};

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
#[derive(Component, Clone, Copy, PartialEq)]
enum Control {
    Undo,
    Redo,
    Hint,
    Autoplay,
    New,
}

fn spawn_bar<G: TableGame>(mut panel: Panel<Bar>, table: Res<Table<G>>, screen: Res<Screen>) {
    let roomy = !screen.is_narrow();
    panel.clear().spawn(top_bar(&screen)).with_children(|bar| {
        match table.mode {
            Mode::Play => {
                bar.spawn(wooden(msg!("table-menu"), Icon::Menu, false).triggers(Overlay::Pause))
            }
            _ => bar.spawn(wooden(msg!("back"), Icon::Back, roomy).triggers(LeaveTable)),
        };
        let status = TextSize::SMALL.text(table.game().status(), Tone::FaintWoodInk);
        let lines = children![
            (TitleLine, shortened_line(TextSize::BODY, Tone::WoodInk)),
            (StatusLine, status, one_line())
        ];
        bar.spawn((bar_title(), lines));
        if !table.is_replay() {
            spawn_buttons(bar, &table, &screen);
        } else if screen.is_upright_phone() {
            bar.spawn(second_row(&screen))
                .with_children(|row| spawn_replay_controls(row, &screen));
        } else {
            spawn_replay_controls(bar, &screen);
        }
    });
}

/// It takes the strip for notices, since a replay has no tips.
fn second_row(screen: &Screen) -> impl Bundle + use<> {
    let top = screen.bar_height();
    let area = Rect::new(0.0, top, screen.size.x, top + NOTICE_HEIGHT);
    (node_at(area), Fill(Tone::Wood))
}

fn spawn_replay_controls(bar: &mut ChildSpawnerCommands, screen: &Screen) {
    use Control::{Autoplay, Redo, Undo};
    bar.spawn(scrub_bar());
    let [first, last] = [CompassQuadrant::North, CompassQuadrant::South].map(Action::Arrow);
    for (control, label, icon, action) in [
        (Undo, msg!("replay-first"), Icon::First, first),
        (Undo, msg!("replay-back"), Icon::Left, Action::Undo),
        (Autoplay, msg!("replay-play"), Icon::Play, Action::Autoplay),
        (Redo, msg!("replay-forward"), Icon::Right, Action::Redo),
        (Redo, msg!("replay-last"), Icon::Last, last),
    ] {
        // On a phone, the ends of the scrub bar do for the first and the last.
        if !(screen.is_small() && matches!(action, Action::Arrow(_))) {
            bar.spawn((control, wooden(label, icon, false).triggers(action)));
        }
    }
}

fn spawn_buttons<G: TableGame>(bar: &mut ChildSpawnerCommands, table: &Table<G>, screen: &Screen) {
    use Control::{Autoplay, Hint, New, Redo, Undo};
    // A trial has no menu to find anything in.
    let has_menu = matches!(table.mode, Mode::Play);
    let is_complete = !screen.is_small() || !has_menu;
    let mut add = |control: Control, label: Message, icon: Icon, action: Action| {
        let labelled =
            !screen.is_narrow() && !screen.is_small() && matches!(control, Hint | Autoplay | New);
        let mut button = wooden(label.clone(), icon, labelled);
        if matches!(control, Hint | Autoplay) && has_menu {
            button = button.caveat(msg!("table-sets-no-record", help = label));
        }
        let action = match G::adviser().filter(|_| control == Hint) {
            Some(_) => at_the_price_of_the_record::<G>(
                msg!("table-help-advises"),
                OnPress::trigger(action),
            ),
            None => OnPress::trigger(action),
        };
        bar.spawn((control, button.does(action)));
    };
    // On a phone it comes only at the end, and then must not push another button from its place.
    if screen.is_small() {
        add(New, msg!("table-new-game"), Icon::New, Action::NewGame);
    }
    if table.game().has_undo() {
        add(Undo, msg!("table-undo"), Icon::Undo, Action::Undo);
        if is_complete {
            add(Redo, msg!("table-redo"), Icon::Redo, Action::Redo);
        }
    }
    add(
        Hint,
        G::adviser().unwrap_or(msg!("table-hint")),
        Icon::Hint,
        Action::Hint,
    );
    add(
        Autoplay,
        G::autoplay_name(),
        Icon::Autoplay,
        Action::Autoplay,
    );
    if !screen.is_small() {
        add(New, msg!("table-new-game"), Icon::New, Action::NewGame);
        bar.spawn(wooden(msg!("help-title"), Icon::Help, false).triggers(Action::Help));
    }
}

fn show_status<G: TableGame>(
    table: Res<Table<G>>,
    hints: Res<Hints<G>>,
    screen: Res<Screen>,
    mut line: Single<&mut Words, With<StatusLine>>,
    mut title: Single<&mut InFull, With<TitleLine>>,
) {
    title.set_if_neq(InFull(title_of::<G>(&table.save.origin)));
    let has_a_record = table.is_live() && !table.save.assisted && matches!(table.mode, Mode::Play);
    line.set_if_neq(Words(if let Some((reel, position)) = table.reel() {
        let (at, total) = match G::IS_A_RACE {
            // One slide may be several moves.
            true => (table.game().move_count(), reel.move_count()),
            false => (position, reel.end()),
        };
        msg!("replay-status", at = at, total = total)
    } else if hints.keeps_player_waiting() {
        msg!("table-thinking")
    } else if table.save.origin.is_unwinnable {
        msg!("table-unwinnable", status = table.game().status())
    } else if G::adviser().is_some() && has_a_record && !screen.is_small() {
        msg!("table-hint-costs", status = table.game().status())
    } else {
        table.game().status()
    }));
}

fn show_buttons<G: TableGame>(
    mut commands: Commands,
    table: Res<Table<G>>,
    autoplay: Res<Autoplay>,
    screen: Res<Screen>,
    mut buttons: Query<(
        Entity,
        &Control,
        Has<InteractionDisabled>,
        &mut Face,
        &mut Node,
    )>,
) {
    let playthrough = table.playthrough();
    for (entity, control, is_disabled, mut face, node) in &mut buttons {
        let (usable, lit) = match control {
            Control::Undo if let Some((_, at)) = table.reel() => (at > 0, false),
            Control::Redo if let Some((reel, at)) = table.reel() => (at < reel.end(), false),
            Control::Autoplay if let Some((reel, at)) = table.reel() => {
                (at < reel.end(), autoplay.on)
            }
            Control::Undo => (undo_at(&table).is_ok(), false),
            Control::Redo => (G::redo(playthrough).is_some(), false),
            Control::Hint => (table.game().awaits_player(), false),
            Control::Autoplay => (table.is_live(), autoplay.on),
            Control::New => (true, !table.is_live()),
        };
        enable(&mut commands, entity, is_disabled, usable);
        face.set_if_neq(Face::Wood.accent_if(lit));
        let is_hidden = screen.is_small() && table.is_live() && *control == Control::New;
        let display = if is_hidden {
            Display::None
        } else {
            Display::Flex
        };
        node.map_unchanged(|node| &mut node.display)
            .set_if_neq(display);
    }
}

fn escape<G: TableGame>(_: On<Escape>, mut commands: Commands, table: If<Res<Table<G>>>) {
    match table.mode {
        Mode::Play => commands.trigger(Overlay::Pause),
        _ => commands.trigger(LeaveTable),
    }
}
