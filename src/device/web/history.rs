//! The browser's history, whose current entry stores the app's navigation stack across a reload.

use std::cell::RefCell;

use dioxus::web::HashHistory;

use super::browser::get_window;

thread_local! {
    static INITIAL_STATE: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) fn create_history() -> HashHistory {
    // `HashHistory::new` overwrites the state of the current entry.
    INITIAL_STATE.set(
        get_window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string()),
    );
    HashHistory::new(false)
}

/// Returns the addresses that [`store_navigation_stack`] last stored in this history entry before the page loaded.
pub fn load_navigation_stack() -> Vec<String> {
    INITIAL_STATE.take().unwrap_or_default().lines().map(str::to_owned).collect()
}

/// Stores `addresses` in the current history entry.
pub fn store_navigation_stack(addresses: &[String]) {
    _ = get_window().history().and_then(|history| history.replace_state(&addresses.join("\n").into(), ""));
}

/// Goes back by `entry_count` entries in one traversal, since browsers may merge consecutive ones.
pub fn traverse_history_back(entry_count: usize) {
    _ = get_window().history().and_then(|history| history.go_with_delta(-(entry_count as i32)));
}
