//! The best solution of a board that is done with, and that board's moves as text.

use rules::fifteen::{Fifteen, Sequence, Solution};

use super::tables::{SolverTables, is_to_be_judged};
use crate::app::table::{Table, at_table, table_scene};
use crate::app::ui::prelude::*;
use crate::games::fifteen::{BestSolution, FifteenSettings};
use crate::platform::{self, Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut best: ResMut<Best>| *best = Best::default();
    app.init_resource::<Best>()
        .add_systems(OnExit(table_scene::<Fifteen>()), forget)
        .add_systems(
            Update,
            ((seek_best, take_best).run_if(at_table::<Fifteen>)).in_set(Step::Mirror),
        );
}

#[derive(Resource, Default)]
pub(super) struct Best {
    search: Option<Job<Option<Solution>>>,
    pub solution: Option<Solution>,
    was_sought: bool,
}

fn seek_best(
    mut best: ResMut<Best>,
    table: Res<Table<Fifteen>>,
    tables: Res<SolverTables>,
    jobs: Res<Jobs>,
) {
    let board = table.playthrough().setup();
    if is_to_be_judged(&table) && !best.was_sought && tables.are_there_for(board.size()) {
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

/// A scramble is a solution backwards, so only a board that is done with has these.
pub(super) fn spawn_copy_buttons(parent: &mut ChildSpawnerCommands, face: Face) {
    for (label, is_scramble) in [
        (msg!("fifteen-table-copy-scramble"), true),
        (msg!("fifteen-table-copy-solution"), false),
    ] {
        let copy = OnPress::new(move |world| {
            let playthrough = world.resource::<Table<Fifteen>>().playthrough();
            let made = Sequence::of(&[playthrough.moves(), playthrough.undone()].concat());
            let best = (world.resource::<Best>().solution.as_ref())
                .map(|best| Sequence(best.moves.clone()));
            // Those of a solve that was left lead nowhere.
            let own = made.check_solves(playthrough.setup()).map(|()| made).ok();
            match (is_scramble, best, own) {
                (true, Some(way), _) | (true, _, Some(way)) => {
                    let usual = world
                        .resource::<Preferences>()
                        .of::<FifteenSettings>()
                        .board_size();
                    let text = way
                        .reversed()
                        .as_scramble(playthrough.setup().size(), usual);
                    platform::copy(world, &text)
                }
                (false, _, Some(way)) => platform::copy(world, &way.to_string()),
                (true, ..) => world.trigger(Notice::refusal(msg!("table-thinking"))),
                (false, ..) => world.trigger(Notice::refusal(msg!("fifteen-table-no-solution"))),
            }
        });
        parent.spawn(button(label).icon(Icon::Copy).face(face).small().does(copy));
    }
}
