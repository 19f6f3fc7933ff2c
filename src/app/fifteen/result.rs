//! The page after a solve: the time, the averages, and how short the best solution is.

use rules::fifteen::{Average, Fifteen, Slide, Solution};
use rules::{Game, Playthrough};

use super::best::{Best, spawn_copy_buttons};
use super::lesson::write_result as write_lesson_result;
use super::readings::{moves_a_second, solve_time, splits};
use super::scoreboard::{best_times, progress_bar};
use super::tables::SolverTables;
use crate::app::pages::ResultPage;
use crate::app::table::{at_table, watch};
use crate::app::ui::prelude::*;
use crate::files::store::Save;
use crate::games::fifteen::FifteenSettings;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Result, result_page.run_if(at_table::<Fifteen>));
}

fn result_page(
    mut result: ResultPage<Fifteen>,
    best: Res<Best>,
    tables: Res<SolverTables>,
    preferences: Res<Preferences>,
) {
    let save = result.table.save.clone();
    if save.origin.is_practice {
        return write_lesson_result(result);
    }
    let moves = save.game().move_count();
    let shorter = best
        .solution
        .as_ref()
        .filter(|solution| solution.moves.len() < moves);
    let summary = match (&best.solution, shorter) {
        _ if let Some(leg) = save.origin.leg => msg!("fifteen-table-took-run", boards = leg.of),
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
        (
            msg!("statistics-time"),
            solve_time(Some(Average::Time(save.elapsed_ms))),
        ),
        (
            msg!("statistics-moves"),
            Message::verbatim(save.move_count()),
        ),
        result.daily_streak().unwrap_or((
            msg!("fifteen-table-pace"),
            moves_a_second(save.move_count(), save.elapsed_ms),
        )),
    ];
    let averages = best_times(&result.statistics(true).times_ms);
    result.write(msg!("fifteen-table-solved"), summary, |page| {
        let spawn_figures = |page: &mut ChildSpawnerCommands, figures: Vec<(Message, Message)>| {
            page.spawn(grid(3)).with_children(|grid| {
                figures
                    .into_iter()
                    .for_each(|(name, value)| _ = grid.spawn(stat(name, value)));
            });
        };
        spawn_figures(page, figures.into());
        // Each board of a run has its own splits and moves, which the replay shows.
        if save.origin.leg.is_some() {
            return spawn_figures(page, averages.into());
        }
        // What can be pressed comes before what a phone has to scroll to.
        page.spawn(setting_list()).with_children(|buttons| {
            buttons
                .spawn(grid(2))
                .with_children(|grid| spawn_copy_buttons(grid, Face::Inset));
            if let Some(solved) = shorter.and_then(|solution| solved_by(&save, solution)) {
                let label = button(msg!("fifteen-table-watch-best"))
                    .icon(Icon::Eye)
                    .small();
                buttons.spawn(label.does(watch(solved, 0)));
            } else if let Some(percent) = tables.percent {
                buttons.spawn(progress_bar(percent, Tone::Ink));
            }
        });
        page.spawn(remark(splits(
            &save,
            preferences.of::<FifteenSettings>().splits,
            usize::MAX,
        )));
        spawn_figures(page, averages.into());
    });
}

fn solved_by(save: &Save<Fifteen>, solution: &Solution) -> Option<Save<Fifteen>> {
    let (setup, slides) = (
        save.playthrough.setup().clone(),
        Slide::group(&solution.moves),
    );
    let playthrough = Playthrough::replay(setup, Vec::from_iter(slides), Vec::new()).ok()?;
    Some(save.played_as(playthrough))
}
