//! Fifteen's thinking: a hint, the best solution, and the tables that both need.

use std::time::Duration;

use rules::fifteen::{Board, Direction, Fifteen, Size, Slide, Solution, next_task, quick_solution};
use rules::{Explain, Playthrough, msg};
use serde::{Deserialize, Serialize};

use super::settings::{FifteenSettings, HintStyle};
use super::solver::Solver;
use crate::files::store::Save;
use crate::games::adviser::{Advice, Adviser};
use crate::platform::{self, Needs, Search, Worker};

/// How long a hint tries for a proof before it makes do with a short solution.
const PATIENCE: Duration = Duration::from_millis(500);
/// No larger board is solved with proof.
const MOST_PROVED_CELLS: usize = 16;

/// Asks that the tables for a size be built, if that takes long and has not been done.
#[derive(Serialize, Deserialize)]
pub struct BuildTables(pub Size);

impl Search for BuildTables {
    type Answer = ();
    const NEEDS: Needs = Needs::Cache;

    fn run(self, worker: &Worker) {
        let solver = Solver::new(worker.cache.clone());
        if !solver.is_ready(self.0) {
            solver.prepare(self.0, worker.stop, worker.progress);
        }
    }
}

/// Asks for the best solution that there is, however long it takes.
#[derive(Serialize, Deserialize)]
pub struct BestSolution(pub Board);

impl Search for BestSolution {
    type Answer = Option<Solution>;
    const NEEDS: Needs = Needs::Cache;

    fn run(self, worker: &Worker) -> Option<Solution> {
        Solver::new(worker.cache.clone()).solve(&self.0, platform::cores(), worker.stop, &|_| {})
    }
}

/// Asks how far from solved each position of a solve is: the last first, for as long as that can
/// be proved.
#[derive(Serialize, Deserialize)]
pub struct Distances(pub Playthrough<Fifteen>);

impl Search for Distances {
    type Answer = Vec<usize>;
    const NEEDS: Needs = Needs::Cache;

    fn run(mut self, worker: &Worker) -> Vec<usize> {
        const MOST_POSITIONS: usize = 2000;
        self.0.seek(usize::MAX);
        let (solver, mut board) = (
            Solver::new(worker.cache.clone()),
            self.0.game().board().clone(),
        );
        let (mut slides, mut distances) = (self.0.moves().iter().rev(), Vec::new());
        while distances.len() < MOST_POSITIONS
            && let Some(best) = solver
                .solve(&board, 1, worker.stop, &|_| {})
                .filter(|it| it.optimal)
        {
            distances.push(best.moves.len());
            let Some(slide) = slides.next() else { break };
            (0..slide.tiles).for_each(|_| _ = board.step(slide.direction.opposite()));
        }
        distances
    }
}

/// Asks for a solution within about a second, proved best if that is time enough. Row by row,
/// it asks for the next task alone.
#[derive(Serialize, Deserialize)]
struct SolutionSoon(Board, HintStyle);

impl Search for SolutionSoon {
    type Answer = Advice<Slide>;
    const NEEDS: Needs = Needs::Cache;

    fn run(self, worker: &Worker) -> Advice<Slide> {
        if self.1 == HintStyle::RowByRow {
            let task = next_task(&self.0);
            return Advice {
                line: task
                    .iter()
                    .flat_map(|task| Slide::group(&task.moves))
                    .collect(),
                others: Vec::new(),
                remark: task.map(|task| task.explain()),
            };
        }
        let (board, solver) = (self.0, Solver::new(worker.cache.clone()));
        let is_late = platform::deadline(PATIENCE);
        let stop = || is_late() || (worker.stop)();
        let solution = (board.size().cells() <= MOST_PROVED_CELLS && solver.is_ready(board.size()))
            .then(|| solver.solve(&board, platform::cores(), &stop, &|_| {}))
            .flatten();
        drop(solver);
        let solution = solution.or_else(|| quick_solution(&board, worker.stop));
        Advice {
            line: (solution.iter().flat_map(|best| Slide::group(&best.moves))).collect(),
            others: Vec::new(),
            remark: solution.map(|solution| match solution.moves.len() {
                count if solution.optimal => msg!("fifteen-table-hint-best", count = count),
                count => msg!("fifteen-table-hint-short", count = count),
            }),
        }
    }
}

impl Adviser for Fifteen {
    fn question(
        save: &Save<Self>,
        _: &[Slide],
        settings: &FifteenSettings,
    ) -> impl Search<Answer = Advice<Slide>> {
        SolutionSoon(
            save.game().board().clone(),
            settings.hint_style(&save.origin),
        )
    }

    fn alternatives(&self) -> Vec<Slide> {
        let slides = Direction::ALL.into_iter().map(Slide::from);
        (slides.filter(|&slide| self.board().cells_of(slide).is_some())).collect()
    }
}
