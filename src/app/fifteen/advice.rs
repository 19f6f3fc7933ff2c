//! The solver behind hints, autoplay and "the best is…".

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::platform::Jobs;
use crate::app::keeper::Keeper;
use crate::app::table::{Advice, Adviser};
use crate::files::solver::{Progress, Solver};
use rules::fifteen::{Board, Direction, Fifteen, Slide, Solution, quick_solution};
use rules::msg;
use rules::{Playthrough, Stop};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Oracle>();
}

/// How long a hint waits for a proof before it makes do with a short solution.
const PATIENCE: Duration = Duration::from_millis(700);
/// Most proofs come this soon. For the others, the short solution is found while waiting.
const HEAD_START: Duration = Duration::from_millis(200);
/// No larger board is solved with proof.
const MOST_PROVED_CELLS: usize = 16;

#[derive(Resource, Clone)]
pub struct Oracle {
    solver: Solver,
    /// While the solver builds its tables: how far it is, in per cent.
    building: Arc<Mutex<Option<u8>>>,
    jobs: Jobs,
}

impl FromWorld for Oracle {
    fn from_world(world: &mut World) -> Self {
        Self {
            solver: Solver::new(&world.resource::<Keeper>().home),
            building: Arc::default(),
            jobs: world.resource::<Jobs>().clone(),
        }
    }
}

impl Oracle {
    pub(super) fn building(&self) -> Option<u8> {
        *self.building.lock().ok()?
    }

    fn report(&self, building: Option<u8>) {
        if self
            .building
            .lock()
            .is_ok_and(|mut shown| std::mem::replace(&mut *shown, building) != building)
        {
            self.jobs.wake();
        }
    }

    /// The best solution there is. Tables that have been begun are finished even after `stop`,
    /// since the next question will need them; they leave memory again at the end.
    pub(super) fn solve(&self, board: &Board, stop: Stop) -> Option<Solution> {
        let is_building = AtomicBool::new(false);
        let progress = |progress| {
            let percent = match progress {
                Progress::Building { percent } => Some(percent),
                Progress::Searching { .. } => None,
            };
            if is_building.swap(percent.is_some(), Ordering::Relaxed) || percent.is_some() {
                self.report(percent);
            }
        };
        let threads = thread::available_parallelism().map_or(1, usize::from);
        let solution = self.solver.solve(
            board,
            threads,
            &|| !is_building.load(Ordering::Relaxed) && stop(),
            &progress,
        );
        progress(Progress::Searching { length: 0 });
        self.solver.release();
        solution
    }

    /// A solution within about a second, proved best if that is time enough.
    fn solve_soon(&self, board: &Board) -> Option<Solution> {
        if board.size().cells() > MOST_PROVED_CELLS {
            return quick_solution(board);
        }
        let deadline = Instant::now() + PATIENCE;
        let (sender, proved) = mpsc::channel();
        let (oracle, asked) = (self.clone(), board.clone());
        thread::spawn(move || sender.send(oracle.solve(&asked, &|| Instant::now() > deadline)));
        let proof_within = |time| proved.recv_timeout(time).ok().flatten();
        proof_within(HEAD_START).or_else(|| {
            let short = quick_solution(board);
            proof_within(deadline.saturating_duration_since(Instant::now())).or(short)
        })
    }
}

impl Adviser for Fifteen {
    const PACE: Duration = Duration::from_millis(150);
    type Memory = Oracle;

    fn advise(playthrough: &Playthrough<Self>, oracle: &Oracle, _: Stop) -> Advice<Self> {
        let solution = oracle.solve_soon(playthrough.game().board());
        Advice {
            line: solution
                .iter()
                .flat_map(|solution| Slide::group(&solution.moves))
                .collect(),
            others: Vec::new(),
            remark: solution.map(|solution| match solution.moves.len() {
                count if solution.optimal => msg!("fifteen-table-hint-best", count = count),
                count => msg!("fifteen-table-hint-short", count = count),
            }),
        }
    }

    fn alternatives(&self) -> Vec<Slide> {
        Direction::ALL
            .into_iter()
            .map(Slide::from)
            .filter(|&slide| self.board().cells_of(slide).is_some())
            .collect()
    }
}
