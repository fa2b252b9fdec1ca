//! Catches a panic in an event handler, which would otherwise close the native app.

use std::panic::{AssertUnwindSafe, catch_unwind};

use dioxus::prelude::*;

/// Whether to show the crash screen. On the web a panic aborts, and the page's script shows it instead.
pub static HAS_CRASHED: GlobalSignal<bool> = Signal::global(|| false);

/// Runs `handler`. If it panics, sets [`HAS_CRASHED`] and returns `None`.
pub fn catch_panic<T>(handler: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(handler)).inspect_err(|_| *HAS_CRASHED.write() = true).ok()
}
