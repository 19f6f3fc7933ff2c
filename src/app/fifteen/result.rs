//! The page after a solve: the time, the averages, and how short the best solution is.

use bevy::prelude::*;

use super::advice::Oracle;
use super::scoreboard::{best_times, moves_a_second, progress_bar};
use crate::app::frame::Step;
use crate::platform::{Job, Jobs};
use crate::app::packs::{Icon, Tone};
use crate::app::ui::scene::Overlay;
use crate::app::table::{ResultPage, Table, at_table, table_changed, table_scene, watch};
use crate::app::ui::widgets::{AddPage, RefreshPage, button, grid, stat};
use crate::app::ui::words::duration;
use crate::files::store::Save;
use rules::fifteen::{Fifteen, Slide, Solution};
use rules::msg;
use rules::{Game, Message};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Best>()
        .add_systems(OnExit(table_scene::<Fifteen>()), forget)
        .add_systems(
            Update,
            (seek_best.run_if(table_changed::<Fifteen>), take_best)
                .run_if(at_table::<Fifteen>)
                .in_set(Step::Mirror),
        )
        .add_page(Overlay::Result, result_page.run_if(at_table::<Fifteen>));
}

/// The best solution of the board that the game began with.
#[derive(Resource, Default)]
struct Best {
    search: Option<Job<Option<Solution>>>,
    solution: Option<Solution>,
    building: Option<u8>,
}

fn forget(mut best: ResMut<Best>) {
    *best = Best::default();
}

fn seek_best(
    mut best: ResMut<Best>,
    table: Res<Table<Fifteen>>,
    oracle: Res<Oracle>,
    jobs: Res<Jobs>,
) {
    if !table.is_live() && !table.is_replay() && best.search.is_none() && best.solution.is_none() {
        let (oracle, board) = (oracle.clone(), table.playthrough().setup().clone());
        best.search = Some(jobs.spawn(move |stop| oracle.solve(&board, stop)));
    }
}

fn take_best(mut best: ResMut<Best>, oracle: Res<Oracle>, mut refresh: MessageWriter<RefreshPage>) {
    // In tenths: a page that is rebuilt all the time would lose clicks.
    let building = oracle.building().map(|percent| percent / 10 * 10);
    if std::mem::replace(&mut best.building, building) != building {
        refresh.write_default();
    }
    if let Some(solution) = Job::finish(&mut best.search) {
        best.solution = solution;
        refresh.write_default();
    }
}

fn result_page(mut result: ResultPage<Fifteen>, best: Res<Best>) {
    let save = result.table.save.clone();
    let moves = save.playthrough.game().move_count();
    let shorter = best
        .solution
        .as_ref()
        .filter(|solution| solution.moves.len() < moves);
    let summary = match (&best.solution, shorter) {
        (None, _) => msg!("fifteen-table-took-searching", moves = moves),
        (Some(solution), Some(_)) if solution.optimal => msg!(
            "fifteen-table-took-best",
            moves = moves,
            best = solution.moves.len()
        ),
        (Some(solution), Some(_)) => msg!(
            "fifteen-table-took-short",
            moves = moves,
            best = solution.moves.len()
        ),
        (Some(solution), None) if solution.optimal => {
            msg!("fifteen-table-took-fewest", moves = moves)
        }
        (Some(_), None) => msg!("fifteen-table-took-unbeaten", moves = moves),
    };
    let figures = [
        (msg!("statistics-time"), duration(save.elapsed_ms, true)),
        (msg!("statistics-moves"), Message::verbatim(moves)),
        (
            msg!("fifteen-table-pace"),
            moves_a_second(moves, save.elapsed_ms),
        ),
    ];
    let averages = best_times(&result.statistics(true));
    result.write(msg!("fifteen-table-solved"), summary, |page| {
        page.spawn(grid(3)).with_children(|grid| {
            for (name, value) in figures.into_iter().chain(averages) {
                grid.spawn(stat(name, value));
            }
        });
        if let Some(solution) = shorter {
            page.spawn(
                button(msg!("fifteen-table-watch-best"))
                    .icon(Icon::Eye)
                    .does(watch(solved_by(&save, solution), 0)),
            );
        } else if let Some(percent) = best.building {
            page.spawn(progress_bar(percent, Tone::Ink));
        }
    });
}

fn solved_by(save: &Save<Fifteen>, solution: &Solution) -> Save<Fifteen> {
    let mut solved = Save::new(save.playthrough.setup().clone(), save.origin.clone());
    for slide in Slide::group(&solution.moves) {
        if solved.playthrough.play(slide).is_err() {
            break;
        }
    }
    solved
}
