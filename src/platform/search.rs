//! Long thinking, in a form that any system can do away from the window's thread.

use rules::Stop;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::file_path::FilePath;

/// A request that carries all that it needs. It and its answer can be serialised, so that they
/// may cross to a worker that shares no memory with the window.
pub trait Search: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    const NEEDS: Needs = Needs::Nothing;

    /// Gives up soon after [`Worker::stop`] says so. Nobody sees the answer then.
    fn run(self, worker: &Worker) -> Self::Answer;
}

/// What is large, and so is fetched only for the searches that use it.
pub enum Needs {
    Nothing,
    /// Dou Dizhu's networks.
    Model,
    /// The files in [`Worker::cache`].
    Cache,
}

/// What a search is given where it runs.
pub struct Worker<'a> {
    pub stop: Stop<'a>,
    /// Tells whoever waits how many per cent are done.
    pub progress: &'a dyn Fn(u8),
    /// A folder for what is slow to make and can be made again.
    pub cache: &'a FilePath,
}
