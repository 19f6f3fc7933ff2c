//! Solves Fifteen boards, on several threads and with tables that are cached on disk.

pub mod cache;
mod loading;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::files::Home;
use loading::Loading;
use rules::Stop;
use rules::fifteen::{Board, Round, Size, Solution, Tables, quick_solution};

/// More threads than any machine could keep busy are not started.
const MOST_THREADS: usize = 256;

/// The way to a board's best solution. Clones share their tables, which are loaded at first need.
///
/// [`quick_solution`] gives a short one meanwhile, if this takes long.
#[derive(Clone)]
pub struct Solver {
    cache: PathBuf,
    tables: Arc<Mutex<BTreeMap<Size, Arc<Loading>>>>,
}

/// What a [`Solver`] is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Building the tables, which happens once.
    Building { percent: u8 },
    /// Searching, with every shorter solution ruled out.
    Searching { length: usize },
}

impl Solver {
    pub fn new(home: &Home) -> Self {
        Self {
            cache: cache::path(home),
            tables: Arc::default(),
        }
    }

    /// An optimal solution for 4×4 and for up to 12 cells, and a short one for any other board.
    /// `None` if the board is unsolvable or `stop` said so. It blocks, and uses up to `threads` threads.
    ///
    /// Tables that are being built when `stop` ends the wait are still finished, for the next call.
    pub fn solve(
        &self,
        board: &Board,
        threads: usize,
        stop: Stop,
        progress: &dyn Fn(Progress),
    ) -> Option<Solution> {
        let size = board.size();
        if !board.is_solvable() || stop() {
            return None;
        } else if board.is_solved() || !Tables::cover(size) {
            return quick_solution(board, stop);
        }
        let start = || Loading::start(size, self.cache.clone());
        let loading = Arc::clone(self.tables().entry(size).or_insert_with(start));
        let tables = loading.wait(stop, |percent| progress(Progress::Building { percent }))?;
        tables.solve(board, stop, |round| {
            progress(Progress::Searching {
                length: round.length(),
            });
            share_out(round, threads);
        })
    }

    /// Frees the tables' memory once no search uses them. It never waits for one, and the next need loads them again.
    pub fn release(&self) {
        self.tables().clear();
    }

    fn tables(&self) -> MutexGuard<'_, BTreeMap<Size, Arc<Loading>>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn share_out(round: &Round, threads: usize) {
    thread::scope(|scope| {
        for _ in 1..threads.min(round.shares()).min(MOST_THREADS) {
            // If the system refuses a thread, the others take its shares.
            let _ = thread::Builder::new().spawn_scoped(scope, || round.work());
        }
        round.work();
    });
}
