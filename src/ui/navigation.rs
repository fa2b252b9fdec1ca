//! Navigation on top of the router, such that Back closes a sheet or goes up one screen and never leaves the app.

use std::cell::{Cell, RefCell};

use dioxus::{prelude::*, router::root_router};

use super::address::Address;
use crate::device::{self, bridge};

/// Browsers keep at most 50 history entries.
const MAX_STACK_DEPTH: usize = 40;
/// How long other navigation is ignored while the browser has not completed a Back.
const BACK_TIMEOUT_MS: u64 = 3000;

thread_local! {
    /// The addresses of the history entries up to the current one that are known to be the app's.
    static STACK: RefCell<Vec<Address>> = const { RefCell::new(Vec::new()) };
    static BACK_REQUESTED_MS: Cell<u64> = const { Cell::new(0) };
}

fn get_router() -> dioxus::router::RouterContext {
    root_router().expect("the router is mounted")
}

/// Returns whether Back was requested and the address has not changed yet.
pub(super) fn is_back_pending() -> bool {
    device::get_time_ms().abs_diff(BACK_REQUESTED_MS.get()) < BACK_TIMEOUT_MS
}

/// Opens `address` as a new history entry, unless it is already open.
pub fn navigate_to(address: Address) {
    if !is_back_pending() && STACK.with_borrow(|stack| stack.last() != Some(&address)) {
        get_router().push(NavigationTarget::<String>::Internal(address.to_string()));
        STACK.with_borrow_mut(|stack| {
            stack.drain(..stack.len().saturating_sub(MAX_STACK_DEPTH));
            stack.push(address);
        });
    }
}

/// Opens `address` in place of the current history entry.
pub fn replace_address(address: Address) {
    if is_back_pending() {
        return;
    }
    // Two equal entries in a row would make one Back do nothing.
    if STACK.with_borrow(|stack| stack.iter().nth_back(1) == Some(&address)) {
        return go_back_one_entry();
    }
    get_router().replace(NavigationTarget::<String>::Internal(address.to_string()));
    STACK.with_borrow_mut(|stack| {
        stack.pop();
        stack.push(address);
    });
}

/// Returns whether `address` is the index or an entry of the reference over a game.
fn is_reference_sheet(address: &Address) -> bool {
    matches!(address.to_segments()[..], ["play", _, "rules", ..])
}

/// Returns the number of consecutive history entries, up to the current one, that show the reference over a game.
pub(super) fn count_reference_entries() -> usize {
    STACK.with_borrow(|stack| stack.iter().rev().take_while(|address| is_reference_sheet(address)).count())
}

/// Leaves the current page or closes the current sheet, with every history entry that the reference has added.
pub fn navigate_back() {
    go_back(count_reference_entries().max(1));
}

/// Goes to the previous history entry, as the browser's Back does.
pub(super) fn go_back_one_entry() {
    go_back(1);
}

/// Goes back by `entry_count` history entries if those are the app's, or else to the parent of the current address.
fn go_back(entry_count: usize) {
    if is_back_pending() {
        return;
    }
    match STACK.with_borrow(|stack| (stack.len(), stack.last().map(Address::get_parent))) {
        (depth, Some(parent)) if depth <= entry_count => {
            STACK.with_borrow_mut(|stack| stack.truncate(1));
            replace_address(parent);
        }
        _ => {
            BACK_REQUESTED_MS.set(device::get_time_ms());
            device::traverse_history_back(entry_count);
        }
    }
}

/// Keeps the navigation stack and the focus in step with the router. One component below the router calls it.
pub fn use_navigation_tracking() {
    use_hook(|| {
        let restored: Vec<_> =
            device::load_navigation_stack().iter().map(|path| Address::from_fragment(path)).collect();
        if !restored.is_empty() {
            STACK.set(restored);
        }
    });
    let address = Address::from_fragment(&router().full_route_string());
    STACK.with_borrow_mut(|stack| {
        // The router may re-render while Back is pending, before the address changes.
        if stack.last() != Some(&address) {
            BACK_REQUESTED_MS.set(0);
        }
        // The entries before an address that is not on the stack are unknown.
        match stack.iter().rposition(|visited| *visited == address) {
            Some(index) => stack.truncate(index + 1),
            None => *stack = vec![address.clone()],
        }
    });
    use_effect(use_reactive!(|address| {
        drop(address);
        if !is_back_pending() {
            device::store_navigation_stack(
                &STACK.with_borrow(|stack| stack.iter().map(Address::to_string).collect::<Vec<_>>()),
            );
        }
        focus_screen_start();
    }));
}

/// Moves the focus to the start of the screen or sheet that has just opened.
pub(super) fn focus_screen_start() {
    bridge::move_focus(&[".sheet h2", "#primary:enabled", "h1"], true);
}
