//! The scoreboard's figures that change during a solve: the time, the moves, the pace and the splits.

use std::time::Duration;

use rules::fifteen::{Average, Fifteen, Staging};

use crate::app::table::{Autoplay, Clock, Table, replay_clock_ms};
use crate::app::ui::prelude::*;
use crate::files::store::Save;
use crate::games::fifteen::FifteenSettings;

const TICK: Duration = Duration::from_millis(100);
/// Every tick costs a frame. So with nobody at the controls, the clock soon shows whole seconds.
const ATTENTION: Duration = Duration::from_secs(6);
/// The scoreboard has room for the latest.
const SPLITS_SHOWN: usize = 4;

#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Time,
    Moves,
    Pace,
    Splits,
}

pub(super) fn moves_a_second(moves: usize, elapsed_ms: u64) -> Message {
    match elapsed_ms {
        0 => msg!("statistics-no-figure"),
        _ => Message::verbatim(format!("{:.2}", 1000.0 * moves as f64 / elapsed_ms as f64)),
    }
}

/// `12.345` under a minute, as speed-solvers write it.
pub(super) fn solve_time(time: Option<Average>) -> Message {
    match time {
        Some(Average::Time(ms @ ..60_000)) => {
            Message::verbatim(format!("{}.{:03}", ms / 1000, ms % 1000))
        }
        Some(Average::Time(ms)) => duration(ms, true),
        Some(Average::Dnf) => msg!("fifteen-table-dnf"),
        None => msg!("statistics-no-figure"),
    }
}

/// The seconds that each of the `latest` stages took, as far as the moves in force finish them.
pub(super) fn splits(save: &Save<Fifteen>, staging: Staging, latest: usize) -> Message {
    let ends = staging.splits(save.playthrough.setup(), save.playthrough.moves());
    let times = Vec::from_iter(
        [0].into_iter()
            .chain(ends)
            .map_while(|moves| save.time_after(moves)),
    );
    let stages = times
        .windows(2)
        .skip(times.len().saturating_sub(latest.saturating_add(1)));
    let seconds =
        stages.map(|ends| format!("{:.2}", ends[1].saturating_sub(ends[0]) as f64 / 1000.0));
    let times = Vec::from_iter(seconds).join(" · ");
    let times = if times.is_empty() {
        msg!("statistics-no-figure")
    } else {
        Message::verbatim(times)
    };
    msg!(
        "fifteen-table-splits-are",
        rows = u8::from(staging == Staging::Rows),
        times = times
    )
}

pub(super) fn show_readings(
    mut readings: Query<(Ref<Readout>, &mut Words)>,
    mut tempo: Tempo,
    mut last_touched: Local<Duration>,
    (table, clock, autoplay): (Res<Table<Fifteen>>, Res<Clock>, Res<Autoplay>),
    cursor: Res<Cursor>,
    preferences: Res<Preferences>,
) {
    let now = tempo.now();
    if table.is_changed() || cursor.is_changed() || !clock.is_running() {
        *last_touched = now;
    }
    let elapsed = replay_clock_ms(&table, &autoplay, now).unwrap_or(clock.elapsed_ms(&table, now));
    let (moves, is_attended) = (table.save.move_count(), now < *last_touched + ATTENTION);
    if clock.is_running() || autoplay.on && table.is_replay() {
        tempo.reached(
            now + if is_attended {
                TICK
            } else {
                Duration::from_millis(1000 - elapsed % 1000)
            },
        );
    }
    for (reading, mut words) in &mut readings {
        words.set_if_neq(Words(match *reading {
            Readout::Time => duration(elapsed, is_attended),
            Readout::Moves => Message::verbatim(moves),
            Readout::Pace => moves_a_second(moves, elapsed),
            Readout::Splits if table.is_changed() || reading.is_added() => splits(
                &table.save,
                preferences.of::<FifteenSettings>().splits,
                SPLITS_SHOWN,
            ),
            Readout::Splits => continue,
        }));
    }
}
