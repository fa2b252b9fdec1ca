//! Disables `#primary` after its own step. Double taps on other controls are handled by `assets/tap-guard.js`.

use dioxus::{
    core::{Runtime, Task, current_scope_id},
    prelude::*,
};

use crate::{device, ui::data::WRITE_STATUS};

const DEBOUNCE_MS: u32 = 310;
/// The time after which a spin ends even if the wheel, which normally reports that, has unmounted.
const SPIN_TIMEOUT_MS: u32 = 1150;
const WRITE_POLL_INTERVAL_MS: u32 = 10;

/// The input state of one open game.
#[derive(Clone, Copy, PartialEq)]
pub struct InputLock {
    pub(super) save_id: CopyValue<String>,
    owner: ScopeId,
    timer: CopyValue<Option<Task>>,
    /// Set for [`DEBOUNCE_MS`] after any step.
    has_recent_step: Signal<bool>,
    /// Set while the handler of `#primary` runs.
    is_in_primary_handler: CopyValue<bool>,
    /// Set after a step of `#primary`, for [`DEBOUNCE_MS`] and until the step is stored.
    is_debouncing: Signal<bool>,
    is_spinning: Signal<bool>,
    pub(super) is_covered: Signal<bool>,
    /// The sprite of the last step's `Feedback::moment`, until its animation ends.
    pub(super) moment: Signal<Option<&'static str>>,
}

impl InputLock {
    pub(super) fn new(save_id: String) -> Self {
        Self {
            save_id: CopyValue::new(save_id),
            owner: current_scope_id(),
            timer: CopyValue::new(None),
            has_recent_step: Signal::new(false),
            is_in_primary_handler: CopyValue::new(false),
            is_debouncing: Signal::new(false),
            is_spinning: Signal::new(false),
            is_covered: Signal::new(false),
            moment: Signal::new(None),
        }
    }

    /// Returns whether `#primary` is disabled: after its own step, during a spin, or during a pending write.
    ///
    /// The write of another control's step counts only once it has taken longer than the debounce interval.
    pub fn is_locked(self) -> bool {
        (self.is_debouncing)() || self.is_spinning() || (self.is_writing() && !(self.has_recent_step)())
    }

    /// Returns `true` while `#primary` is locked, and for the debounce interval after any other control's step.
    pub fn is_busy(self) -> bool {
        (self.has_recent_step)() || self.is_locked()
    }

    fn is_writing(self) -> bool {
        WRITE_STATUS.read().writing_ids.contains(&self.save_id.read())
    }

    /// Calls `handler` for a tap on `#primary`, so that a step which it plays locks the button.
    pub fn run_primary_handler(mut self, handler: impl FnOnce()) {
        // The native window can deliver a second tap before it has rendered `disabled`.
        if !self.is_locked() {
            self.is_in_primary_handler.set(true);
            handler();
            self.is_in_primary_handler.set(false);
        }
    }

    /// Returns whether the spin animation is running.
    pub fn is_spinning(self) -> bool {
        (self.is_spinning)()
    }

    /// Returns whether a sheet is open over the game.
    pub fn is_covered(self) -> bool {
        (self.is_covered)()
    }

    /// Ends the spin animation's part of the lock.
    pub fn finish_spin(mut self) {
        if *self.is_spinning.peek() {
            self.is_spinning.set(false);
        }
    }

    /// Starts the debounce interval after a step, and with `has_spin` the spin animation.
    pub(super) fn lock_input(mut self, has_spin: bool) {
        if self.is_in_primary_handler.cloned() {
            self.debounce_primary();
        }
        self.has_recent_step.set(true);
        if has_spin != *self.is_spinning.peek() {
            self.is_spinning.set(has_spin);
        }
        let timer = self.spawn_in_frame(async move {
            wait_for_debounce().await;
            self.has_recent_step.set(false);
            device::sleep(SPIN_TIMEOUT_MS - DEBOUNCE_MS).await;
            self.finish_spin();
        });
        if let Some(previous) = self.timer.replace(Some(timer)) {
            previous.cancel();
        }
    }

    /// Locks `#primary` on a timer of its own, which later steps of other controls neither extend nor cancel.
    fn debounce_primary(mut self) {
        self.is_debouncing.set(true);
        self.spawn_in_frame(async move {
            wait_for_debounce().await;
            while self.is_writing() {
                device::sleep(WRITE_POLL_INTERVAL_MS).await;
            }
            self.is_debouncing.set(false);
        });
    }

    /// Spawns `task` in the frame's scope, since the tapped button may unmount first.
    fn spawn_in_frame(self, task: impl Future<Output = ()> + 'static) -> Task {
        Runtime::current().in_scope(self.owner, || spawn(task))
    }
}

/// Sleeps for [`DEBOUNCE_MS`], counted from the end of the pending render.
async fn wait_for_debounce() {
    device::sleep(0).await;
    device::sleep(DEBOUNCE_MS).await;
}
