//! The page after a solve: the time, the averages, and how short the best solution is.

use super::readings::moves_a_second;
use rules::Game;
use rules::fifteen::{Fifteen, Slide, Solution};

use super::scoreboard::{best_times, progress_bar};
use super::tables::SolverTables;
use crate::app::pages::ResultPage;
use crate::app::table::{Table, at_table, table_scene, watch};
use crate::app::ui::prelude::*;
use crate::files::store::Save;
use crate::games::fifteen::BestSolution;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Best>()
        .add_systems(OnExit(table_scene::<Fifteen>()), forget)
        .add_systems(
            Update,
            (seek_best, take_best)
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
    was_sought: bool,
}

fn forget(mut best: ResMut<Best>) {
    *best = Best::default();
}

fn seek_best(
    mut best: ResMut<Best>,
    table: Res<Table<Fifteen>>,
    tables: Res<SolverTables>,
    jobs: Res<Jobs>,
) {
    let board = table.playthrough().setup();
    let is_over = !table.is_live() && !table.is_replay();
    if is_over && !best.was_sought && tables.are_there_for(board.size()) {
        best.search = Some(jobs.search(BestSolution(board.clone())));
        best.was_sought = true;
    }
}

fn take_best(
    mut best: ResMut<Best>,
    tables: Res<SolverTables>,
    mut refresh: MessageWriter<RefreshPage>,
) {
    if tables.is_changed() {
        refresh.write_default();
    }
    if let Some(solution) = Job::finish(&mut best.search) {
        best.solution = solution;
        refresh.write_default();
    }
}

fn result_page(mut result: ResultPage<Fifteen>, best: Res<Best>, tables: Res<SolverTables>) {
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
        } else if let Some(percent) = tables.percent {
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
