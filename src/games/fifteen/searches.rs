//! Fifteen's thinking: a hint, the best solution, and the tables that both need.

use std::time::Duration;

use rules::fifteen::{Board, Direction, Fifteen, Size, Slide, Solution, quick_solution};
use rules::{Playthrough, msg};
use serde::{Deserialize, Serialize};

use super::solver::Solver;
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

/// Asks for a solution within about a second, proved best if that is time enough.
#[derive(Serialize, Deserialize)]
struct SolutionSoon(Board);

impl Search for SolutionSoon {
    type Answer = Advice<Slide>;
    const NEEDS: Needs = Needs::Cache;

    fn run(self, worker: &Worker) -> Advice<Slide> {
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
        playthrough: &Playthrough<Self>,
        _: &[Slide],
    ) -> impl Search<Answer = Advice<Slide>> {
        SolutionSoon(playthrough.game().board().clone())
    }

    fn alternatives(&self) -> Vec<Slide> {
        let slides = Direction::ALL.into_iter().map(Slide::from);
        (slides.filter(|&slide| self.board().cells_of(slide).is_some())).collect()
    }
}
