//! The thread that serialises and writes, so that a move never waits for a disk.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use super::{Shared, disk::Disk};

type Perform = Box<dyn Fn(&Disk) -> io::Result<()> + Send + Sync>;

pub(super) struct Task {
    /// Tasks of one group are done strictly in order, so that a crash leaves a state that once was.
    pub group: &'static str,
    /// Names what is written. A later task with the same key makes an earlier one needless.
    pub key: String,
    /// What loads see until the task is done.
    pub value: Shared,
    pub perform: Perform,
}

#[derive(Default)]
struct Queue {
    /// Kept for loads, and tried again once the disk seems to be back.
    failed: Vec<Arc<Task>>,
    running: Option<Arc<Task>>,
    waiting: VecDeque<Arc<Task>>,
    closed: bool,
}

#[derive(Default)]
struct Desk {
    queue: Mutex<Queue>,
    changed: Condvar,
}

pub(super) struct Writer(Arc<Desk>);

impl Writer {
    pub fn start(disk: Arc<Disk>) -> Self {
        let desk = Arc::<Desk>::default();
        let theirs = desk.clone();
        thread::spawn(move || theirs.work(&disk));
        Self(desk)
    }

    pub fn queue(&self, task: Task) {
        let mut queue = self.0.queue();
        queue.failed.retain(|failed| failed.key != task.key);
        let latest = (queue.waiting.iter_mut()).rfind(|waiting| waiting.group == task.group);
        match latest {
            Some(latest) if latest.key == task.key => *latest = Arc::new(task),
            _ => queue.waiting.push_back(Arc::new(task)),
        }
        self.0.changed.notify_all();
    }

    /// The values of type `T` that are not on the disk yet and whose keys are wanted, oldest first.
    pub fn unwritten<T: Clone + 'static>(&self, wanted: impl Fn(&str) -> bool) -> Vec<T> {
        let queue = self.0.queue();
        (queue
            .failed
            .iter()
            .chain(&queue.running)
            .chain(&queue.waiting))
        .filter(|task| wanted(&task.key))
        .filter_map(|task| task.value.downcast_ref().cloned())
        .collect()
    }

    pub fn flush(&self) {
        let mut queue = self.0.queue();
        queue.retry();
        self.0.changed.notify_all();
        let busy = |queue: &mut Queue| queue.running.is_some() || !queue.waiting.is_empty();
        drop(self.0.changed.wait_while(queue, busy));
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        self.0.queue().closed = true;
        self.0.changed.notify_all();
    }
}

impl Queue {
    fn retry(&mut self) {
        while let Some(task) = self.failed.pop() {
            self.waiting.push_front(task);
        }
    }
}

impl Desk {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, disk: &Disk) {
        while let Some(task) = self.next_task() {
            let result = (task.perform)(disk);
            if let Err(error) = &result {
                disk.report_failure(error);
            }
            let mut queue = self.queue();
            queue.running = None;
            if result.is_ok() {
                queue.retry();
            } else if queue.waiting.iter().all(|later| later.key != task.key) {
                queue.failed.push(task);
            }
            self.changed.notify_all();
        }
    }

    fn next_task(&self) -> Option<Arc<Task>> {
        let idle = |queue: &mut Queue| queue.waiting.is_empty() && !queue.closed;
        let mut queue =
            (self.changed.wait_while(self.queue(), idle)).unwrap_or_else(PoisonError::into_inner);
        queue.running = queue.waiting.pop_front();
        queue.running.clone()
    }
}
