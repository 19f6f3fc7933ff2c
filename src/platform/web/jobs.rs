//! Starts jobs: a search in a Web Worker, and work on files in a turn of the storage.

use bevy::prelude::*;
use rules::Stop;
use wasm_bindgen_futures::spawn_local;

use super::assets::download_folder;
use super::storage::in_turn;
use super::{page, searches};
use crate::platform::file_path::FilePath;
use crate::platform::search::Search;
use crate::platform::window::Waker;
use crate::platform::window::job::{Job, job};

#[derive(Resource, Clone, Deref)]
pub struct Jobs {
    #[deref]
    waker: Waker,
    needed_folder: Option<String>,
}

impl Jobs {
    /// Each worker opens the cache for itself.
    pub fn new(_cache: FilePath) -> Self {
        Self {
            waker: page::WAKER.clone(),
            needed_folder: None,
        }
    }

    pub fn search<S: Search>(&self, request: S) -> Job<S::Answer> {
        let (job, reply) = job(self);
        searches::start(&request, reply);
        job
    }

    /// For work on stored files, which stays where the storage is.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> Job<T> {
        let ((job, reply), needed) = (job(self), self.needed_folder.clone());
        let run = move || reply.answer(work(&|| reply.is_cancelled()));
        match needed {
            None => in_turn(run),
            Some(folder) => spawn_local(async move {
                download_folder(&folder).await;
                in_turn(run);
            }),
        }
        job
    }

    /// Cancels the job in `slot`. Turns follow one another, so the memory of jobs does not add up.
    pub fn replace<T: Send + 'static>(
        &self,
        slot: &mut Option<Job<T>>,
        work: impl FnOnce(Stop) -> T + Send + 'static,
    ) {
        *slot = Some(self.spawn(work));
    }

    /// For jobs that read this folder of the assets. They begin when it has been fetched.
    pub fn needing(&self, folder: String) -> Self {
        Self {
            waker: self.waker.clone(),
            needed_folder: Some(folder),
        }
    }
}
