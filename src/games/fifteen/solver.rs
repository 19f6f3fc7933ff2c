//! Solves Fifteen boards, with tables that are built once and cached. Its calls block until they
//! are done or their `Stop` says so.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use rules::Stop;
use rules::fifteen::{Board, Size, Solution, Tables, quick_solution};

use super::cache;
use crate::platform::{self, FilePath, locked};

/// The way to a board's best solution. It keeps the tables that it has needed until it is dropped.
pub struct Solver {
    cache_file: FilePath,
    /// Never held during a build, since a caller that waited for it could not be stopped.
    kept: Mutex<BTreeMap<Size, Arc<Tables>>>,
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
    /// `cache` is the folder for files that can be made again.
    pub fn new(cache: FilePath) -> Self {
        Self {
            cache_file: cache::file_in(&cache),
            kept: Mutex::default(),
        }
    }

    /// Whether nothing long needs building for this size.
    pub fn is_ready(&self, size: Size) -> bool {
        !is_slow_to_build(size)
            || locked(&self.kept).contains_key(&size)
            || cache::is_sound(&self.cache_file)
    }

    /// Loads the size's tables, or else builds and caches them, telling `progress` the percentage.
    pub fn prepare(&self, size: Size, stop: Stop, progress: &dyn Fn(u8)) {
        self.tables(size, stop, progress);
    }

    /// An optimal solution for 4×4 and for up to 12 cells, and a short one for any other board.
    /// `None` if the board is unsolvable or `stop` said so. It uses up to `threads` threads.
    pub fn solve(
        &self,
        board: &Board,
        threads: usize,
        stop: Stop,
        progress: &dyn Fn(Progress),
    ) -> Option<Solution> {
        if !board.is_solvable() || stop() {
            return None;
        } else if board.is_solved() || !Tables::cover(board.size()) {
            return quick_solution(board, stop);
        }
        let building = |percent| progress(Progress::Building { percent });
        let tables = self.tables(board.size(), stop, &building)?;
        tables.solve(board, stop, |round| {
            let length = round.length();
            progress(Progress::Searching { length });
            platform::in_parallel(threads.min(round.shares()), &|| round.work());
        })
    }

    /// `None` if the size has none, or `stop` said so.
    fn tables(&self, size: Size, stop: Stop, progress: &dyn Fn(u8)) -> Option<Arc<Tables>> {
        if let Some(kept) = locked(&self.kept).get(&size) {
            return Some(kept.clone());
        }
        let mut tables = Tables::blank(size, platform::large_block)?;
        if !is_slow_to_build(size) {
            tables = tables.build(stop, &|_| {})?;
        } else if !cache::read(&self.cache_file, tables.bytes_mut()) {
            tables = tables.build(stop, progress)?;
            // With a cache that cannot be written, the next solver merely builds them again.
            let _ = cache::write(&self.cache_file, tables.bytes());
        }
        Some(
            locked(&self.kept)
                .entry(size)
                .or_insert(tables.into())
                .clone(),
        )
    }
}

/// The tables of the small boards are built in a blink.
fn is_slow_to_build(size: Size) -> bool {
    size == Size::CLASSIC
}
