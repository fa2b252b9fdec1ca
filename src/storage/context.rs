//! The dependencies that the parts of the repository share.

use std::{cell::Cell, rc::Rc};

use futures_util::future::LocalBoxFuture;

use super::events::EventBus;
use crate::device::storage::StorageBackend;

/// The delay before a failed write is retried.
const RETRY_DELAY_MS: u32 = 5000;

/// The executor, clock and random source of the host.
pub trait Environment {
    /// Runs `task` in the background for the life of the app. It must not be polled before this returns.
    fn spawn_task(&self, task: LocalBoxFuture<'static, ()>);

    /// Returns a future that resolves after `duration_ms`.
    fn create_timer(&self, duration_ms: u32) -> LocalBoxFuture<'static, ()>;

    /// Returns the milliseconds since the Unix epoch.
    fn get_time_ms(&self) -> u64;

    /// Returns at least 24 random low bits.
    fn generate_random_bits(&self) -> u64;
}

pub(super) struct Context {
    pub backend: Box<dyn StorageBackend>,
    pub environment: Box<dyn Environment>,
    pub events: EventBus,
}

impl Context {
    /// Returns a new save id: the time and 24 random bits, in hexadecimal.
    pub fn generate_save_id(&self) -> String {
        format!(
            "{:x}{:06x}",
            self.environment.get_time_ms(),
            self.environment.generate_random_bits() & 0xff_ffff
        )
    }
}

/// At most one pending retry.
#[derive(Default)]
pub(super) struct RetryTimer(Rc<Cell<bool>>);

impl RetryTimer {
    /// Calls `retry` after [`RETRY_DELAY_MS`], unless a retry is already pending.
    pub fn schedule_retry(&self, context: &Context, retry: Box<dyn FnOnce()>) {
        if !self.0.replace(true) {
            let (is_pending, timer) = (self.0.clone(), context.environment.create_timer(RETRY_DELAY_MS));
            context.environment.spawn_task(Box::pin(async move {
                timer.await;
                is_pending.set(false);
                retry();
            }));
        }
    }
}
