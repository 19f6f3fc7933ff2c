//! A bar for each recent game: a win rises from the line, and a loss hangs from it.

use rules::Outcome;

use crate::app::ui::prelude::*;
use crate::files::store::Record;

const HEIGHT: f32 = 72.0;
const LEAST_BAR: f32 = 3.0;

/// A bar is as long as the game's score where games have one, or else as its time.
pub(super) fn spawn_chart<C>(page: &mut ChildSpawnerCommands, records: &[&Record<C>]) {
    let is_scored = records.iter().any(|record| record.points != 0);
    let measure = |record: &Record<C>| match is_scored {
        true => record.points.unsigned_abs() as f32,
        false => record.elapsed_ms as f32,
    };
    let longest = |outcome| {
        let alike = records.iter().filter(|record| record.outcome == outcome);
        alike.map(|record| measure(record)).fold(0.0, f32::max)
    };
    let (rise, fall) = (longest(Outcome::Won), longest(Outcome::Lost));
    let length = |measure: f32| LEAST_BAR + HEIGHT * measure / (rise + fall).max(1.0);
    let caption = match is_scored {
        true => msg!("statistics-chart-points"),
        false => msg!("statistics-chart-time"),
    };
    let bars = Node {
        column_gap: px(4),
        ..row()
    };
    page.spawn(inset(column())).with_children(|chart| {
        chart.spawn(remark(caption));
        chart.spawn(bars).with_children(|bars| {
            for record in records {
                let own = length(measure(record));
                let (top, border_radius) = match record.outcome {
                    Outcome::Won => (length(rise) - own, BorderRadius::top(px(4))),
                    Outcome::Lost => (length(rise), BorderRadius::bottom(px(4))),
                };
                let bar = Node {
                    width: percent(100),
                    height: px(own),
                    margin: UiRect::vertical(px(top))
                        .with_bottom(px(length(rise) + length(fall) - top - own)),
                    border_radius,
                    ..default()
                };
                let slot = Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    max_width: px(36),
                    align_items: AlignItems::Center,
                    row_gap: px(2),
                    ..column()
                };
                let (tone, mark) = marks_of(record.outcome);
                let bar = (bar, Name::new("bar"), Fill(tone));
                bars.spawn((slot, children![bar, icon(mark, 14.0, tone)]));
            }
        });
    });
}

pub(super) fn marks_of(outcome: Outcome) -> (Tone, Icon) {
    match outcome {
        Outcome::Won => (Tone::AccentOnPaper, Icon::Check),
        Outcome::Lost => (Tone::FaintInk, Icon::Close),
    }
}
