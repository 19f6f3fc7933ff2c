//! The scoreboard's figures that change during a solve: the time, the moves and the pace.

use std::time::Duration;

use rules::Game;
use rules::fifteen::Fifteen;

use crate::app::table::{Clock, Table};
use crate::app::ui::prelude::*;

const TICK: Duration = Duration::from_millis(100);
/// Every tick costs a frame. So with nobody at the controls, the clock soon shows whole minutes.
const ATTENTION: Duration = Duration::from_secs(6);
const MINUTE_MS: u64 = 60_000;

#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Time,
    Moves,
    Pace,
}

pub(super) fn moves_a_second(moves: usize, elapsed_ms: u64) -> Message {
    match elapsed_ms {
        0 => msg!("statistics-no-figure"),
        _ => Message::verbatim(format!("{:.2}", 1000.0 * moves as f64 / elapsed_ms as f64)),
    }
}

pub(super) fn show_readings(
    mut readings: Query<(&Readout, &mut Words)>,
    mut tempo: Tempo,
    mut last_touched: Local<Duration>,
    table: Res<Table<Fifteen>>,
    clock: Res<Clock>,
    cursor: Res<Cursor>,
) {
    let now = tempo.now();
    if table.is_changed() || cursor.is_changed() || !clock.is_running() {
        *last_touched = now;
    }
    let (elapsed, moves) = (clock.elapsed_ms(&table, now), table.game().move_count());
    let (time, pace) = if !clock.is_running() {
        (duration(elapsed, true), moves_a_second(moves, elapsed))
    } else if now < *last_touched + ATTENTION {
        tempo.reached(now + TICK);
        (duration(elapsed, true), moves_a_second(moves, elapsed))
    } else {
        tempo.reached(now + Duration::from_millis(MINUTE_MS - elapsed % MINUTE_MS));
        (
            msg!("fifteen-table-minutes", count = elapsed / MINUTE_MS),
            msg!("statistics-no-figure"),
        )
    };
    for (reading, mut words) in &mut readings {
        words.set_if_neq(Words(match reading {
            Readout::Time => time.clone(),
            Readout::Moves => Message::verbatim(moves),
            Readout::Pace => pace.clone(),
        }));
    }
}
