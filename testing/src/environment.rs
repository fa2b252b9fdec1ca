//! A single-threaded executor with a manual clock.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures_channel::oneshot;
use futures_executor::{LocalPool, LocalSpawner};
use futures_util::{FutureExt, future::LocalBoxFuture, task::LocalSpawnExt};
use pnakotic::storage::{Environment, Repository};

use crate::MemoryBackend;

#[derive(Clone)]
struct Handle {
    spawner: LocalSpawner,
    timers: Rc<RefCell<Vec<oneshot::Sender<()>>>>,
    time_ms: Rc<Cell<u64>>,
}

impl Environment for Handle {
    fn spawn_task(&self, task: LocalBoxFuture<'static, ()>) {
        self.spawner.spawn_local(task).expect("a running executor");
    }

    fn create_timer(&self, duration_ms: u32) -> LocalBoxFuture<'static, ()> {
        let (sender, receiver) = oneshot::channel();
        // Dropping the sender fires a timer of zero duration at once.
        self.timers.borrow_mut().extend((duration_ms > 0).then_some(sender));
        receiver.map(drop).boxed_local()
    }

    fn get_time_ms(&self) -> u64 {
        self.time_ms.update(|time_ms| time_ms + 1);
        self.time_ms.get()
    }

    fn generate_random_bits(&self) -> u64 {
        0
    }
}

/// One window of the app. Dropping it cancels its tasks, as closing the window does.
pub struct TestEnvironment {
    pub repository: Repository,
    executor: LocalPool,
    handle: Handle,
}

impl TestEnvironment {
    /// Starts a window over `backend`. Windows of one back end share a clock, so their save ids differ.
    pub fn new(backend: &MemoryBackend) -> Self {
        let executor = LocalPool::new();
        let handle =
            Handle { spawner: executor.spawner(), timers: Rc::default(), time_ms: backend.time_ms.clone() };
        Self { repository: Repository::new(backend.clone(), handle.clone()), executor, handle }
    }

    /// Runs the background tasks until each is finished or waits for a timer.
    pub fn run_tasks(&mut self) {
        self.executor.run_until_stalled();
    }

    /// Fires every pending timer, then runs the background tasks.
    pub fn fire_timers(&mut self) {
        self.handle.timers.take();
        self.run_tasks();
    }

    /// Runs `operation` to completion, and the background tasks meanwhile.
    pub fn block_on<T>(&mut self, operation: impl AsyncFnOnce(&Repository) -> T) -> T {
        self.executor.run_until(operation(&self.repository))
    }
}
