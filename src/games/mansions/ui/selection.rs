//! The input collected for the next action.

use crate::ui::prelude::*;

/// Holds the tapped dice, symbols or pieces. A change of the session's `revision` clears them.
pub(super) fn use_selection(revision: usize) -> Binding<Vec<u8>> {
    let state = use_signal(|| (0, Vec::new()));
    let (stored_revision, selection) = state();
    let selection = if stored_revision == revision { selection } else { Vec::new() };
    Binding::new(selection, move |selection| { state }.set((revision, selection)))
}
