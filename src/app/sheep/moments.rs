//! What marks a match, a streak of them, a win and the daily game's second round.

use std::time::Duration;

use rules::sheep::{Change, Sheep};

use super::flock::Leap;
use super::geometry::Geometry;
use crate::app::table::{Moved, Table, table_scene};
use crate::app::ui::flight::{Flight, Jolt};
use crate::app::ui::motion::{Expires, PopIn};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Streak>()
        .add_observer(celebrate)
        .add_systems(OnEnter(table_scene::<Sheep>()), announce_round);
}

/// A streak goes on while each match comes within so many picks of the last.
const PICKS_IN_A_STREAK: usize = 3;
const SHOWER: Duration = Duration::from_millis(520);
const BANNER_TIME: Duration = Duration::from_millis(1100);
const STAMPEDE: Duration = Duration::from_millis(1250);

#[derive(Resource, Default)]
struct Streak {
    matches: usize,
    picks_since: usize,
}

#[derive(Component, Default)]
pub struct StreakBanner;

fn announce_round(
    mut commands: Commands,
    mut streak: ResMut<Streak>,
    table: Res<Table<Sheep>>,
    tempo: Tempo,
) {
    *streak = Streak::default();
    match table
        .save
        .origin
        .leg
        .filter(|_| table.fresh && !table.save.assisted)
    {
        Some(_) if table.save.origin.leads_on() => {
            commands.trigger(Notice::news(msg!("sheep-table-round-one")))
        }
        Some(_) => {
            commands.trigger(Notice::news(msg!("sheep-table-round-two")));
            commands.insert_resource(Jolt(tempo.after(2 * GLIDE)));
        }
        None => {}
    }
}

fn celebrate(
    moved: On<Moved<Sheep>>,
    mut commands: Commands,
    mut streak: ResMut<Streak>,
    mut banner: Panel<StreakBanner>,
    (table, geometry, screen): (Res<Table<Sheep>>, Res<Geometry>, Res<Screen>),
    tempo: Tempo,
) {
    let (slot, is_match) = match moved.changes[..] {
        [Change::Picked { slot, .. }, Change::Matched(_), ..] => (slot, true),
        [Change::Picked { slot, .. }, ..] => (slot, false),
        _ => return *streak = Streak::default(),
    };
    streak.picks_since += 1;
    if !is_match {
        return;
    }
    let earlier = if streak.picks_since <= PICKS_IN_A_STREAK {
        streak.matches
    } else {
        0
    };
    *streak = Streak {
        matches: earlier + 1,
        picks_since: 0,
    };
    let (place, is_won) = (
        geometry.tray.spot(slot - 1).centre,
        table.game().tiles_left() == 0,
    );
    shower(
        &mut commands,
        place,
        (4 + 2 * streak.matches).min(14),
        tempo.after(GLIDE),
    );
    let hops = if is_won { 4 } else { 1 };
    commands.insert_resource(Leap {
        since: tempo.after(GLIDE),
        hops,
    });
    if is_won {
        stampede(&mut commands, &screen, tempo.now());
    } else if streak.matches > 1 {
        let shelf = if screen.is_low() {
            geometry.board
        } else {
            geometry.tray.area
        };
        let top = shelf.min.y - if screen.is_low() { 0.0 } else { BUTTON_HEIGHT };
        let line = Node {
            justify_content: JustifyContent::Center,
            ..node_at(Rect::new(shelf.min.x, top, shelf.max.x, top + 34.0))
        };
        let words = msg!("sheep-table-streak", count = streak.matches);
        let words = children![(text(words, TEXT_BODY, Tone::HighlightInk), one_line())];
        let pill = children![(pill(Tone::Highlight), PopIn::from_scale(0.4), words)];
        (banner.clear()).spawn((
            line,
            Pickable::IGNORE,
            Expires(tempo.after(BANNER_TIME)),
            pill,
        ));
    }
}

/// Flowers spring from the slots that a match has freed.
fn shower(commands: &mut Commands, from: Vec2, flowers: usize, start: Duration) {
    for flower in 0..flowers {
        let aside = (flower as f32 / (flowers - 1) as f32 - 0.5) * 2.0;
        let peak = Vec2::new(aside * 70.0, -90.0 - 50.0 * (flower % 2) as f32);
        let flight = Flight {
            scale: [0.5, 1.0],
            turn: [0.0, 200.0 * aside],
            pace: EaseFunction::QuadraticOut,
            fades: true,
            ..Flight::along(
                [from, from + peak, from + peak * Vec2::new(1.6, 0.4)],
                start,
                SHOWER,
            )
        };
        let figure = if flower % 2 == 0 {
            Figure::Daisy
        } else {
            Figure::Puff
        };
        commands.spawn((
            flight.of(Look::Figure(figure), 30.0),
            DespawnOnExit(table_scene::<Sheep>()),
        ));
    }
}

/// Sheep leap across the cleared table.
fn stampede(commands: &mut Commands, screen: &Screen, start: Duration) {
    let side = screen.size.min_element() / 4.0;
    let flock = [
        Figure::Sheep,
        Figure::SheepDark,
        Figure::SheepGolden,
        Figure::SheepFlower,
        Figure::Sheep,
    ];
    for (rank, figure) in (0..).zip(flock) {
        let ground = screen.size.y * (0.55 + 0.12 * (rank % 3) as f32);
        let path = [
            (screen.size.x + side, ground),
            (screen.size.x / 2.0, ground - 2.5 * side),
            (-side, ground),
        ];
        let flight = Flight {
            turn: [20.0, -20.0],
            ..Flight::along(path.map(Vec2::from), start + QUICK * rank, STAMPEDE)
        };
        commands.spawn((
            flight.of(Look::Figure(figure), side),
            DespawnOnExit(table_scene::<Sheep>()),
        ));
    }
}
