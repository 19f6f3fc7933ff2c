//! The computer players think here: away from the sockets' threads, and only so many at a time.

use std::sync::Arc;
use std::thread::available_parallelism;

use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::{Move, View};
use tokio::sync::{Semaphore, oneshot};

pub(crate) struct Computers(Arc<Semaphore>);

impl Computers {
    /// One core is left to the sockets, if there is more than one.
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Semaphore::new((cores - 1).max(1))))
    }

    /// Dropping the answer's end stops the thinking.
    pub fn think(&self, view: View, skill: Skill, seed: u64) -> oneshot::Receiver<Move> {
        let ((mut answer, thought), places) = (oneshot::channel(), self.0.clone());
        tokio::spawn(async move {
            let place = tokio::select! {
                place = places.acquire_owned() => place,
                () = answer.closed() => return,
            };
            tokio::task::spawn_blocking(move || {
                let mv = decide(&view, skill, seed, &|| answer.is_closed());
                let _ = answer.send(mv);
                drop(place);
            });
        });
        thought
    }
}
