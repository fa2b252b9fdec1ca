//! The changes that a step, Undo and Redo make to the box profile.
//!
//! A component from outside the base box has a typed name. Undoing the step that added it removes it from the
//! profile, so that a mistyped name does not stay there, and Redo restores it.

use super::{
    ComponentValue, Game,
    components::{EntryLog, LogEntry, LoggedValue},
};
use crate::engine::{BoxEdit, BoxProfile};

type Profile = BoxProfile<ComponentValue>;
type Edits = Vec<BoxEdit<ComponentValue>>;

/// Returns no entry if the stored log belongs to a save other than `save_id`.
fn get_entries<'a>(profile: &'a Profile, save_id: &str) -> &'a [LogEntry] {
    match profile.get(&ComponentValue::EntryLog(EntryLog::default())) {
        Some(ComponentValue::EntryLog(log)) if log.save_id == save_id => &log.entries,
        _ => &[],
    }
}

fn create_log_edit(save_id: &str, entries: Vec<LogEntry>) -> BoxEdit<ComponentValue> {
    let is_empty = entries.is_empty();
    let log = ComponentValue::EntryLog(EntryLog { save_id: save_id.to_owned(), entries });
    if is_empty { BoxEdit::Remove(log) } else { BoxEdit::Insert(log) }
}

impl Game {
    /// Returns the edits that store `value`, which the next step of the save `save_id` enters.
    pub(super) fn list_entry_edits(&self, value: ComponentValue, profile: &Profile, save_id: &str) -> Edits {
        let mut entries = get_entries(profile, save_id).to_vec();
        entries.retain(|entry| entry.index < self.entry_count);
        if !value.is_built_in()
            && profile.get(&value).is_none()
            && let Some(value) = LoggedValue::from_component_value(value.clone())
        {
            entries.push(LogEntry { index: self.entry_count, value, is_reverted: false });
        }
        entries.drain(..entries.len().saturating_sub(EntryLog::MAX_ENTRIES));
        vec![BoxEdit::Insert(value), create_log_edit(save_id, entries)]
    }

    /// Returns the edits that make `profile` agree with this state of the save `save_id` after Undo or Redo.
    ///
    /// A component that the owner has edited, forgotten or entered again since is left as it is.
    pub fn list_history_edits(&self, profile: &Profile, save_id: &str) -> Edits {
        let (stored_entries, mut edits) = (get_entries(profile, save_id), Edits::new());
        let mut entries = stored_entries.to_vec();
        entries.retain_mut(|entry| {
            let is_reverted = entry.index >= self.entry_count;
            if std::mem::replace(&mut entry.is_reverted, is_reverted) == is_reverted {
                return true;
            }
            let value = entry.value.to_component_value();
            let is_unmodified = profile.get(&value) == is_reverted.then_some(&value);
            if is_unmodified {
                edits.push(if is_reverted { BoxEdit::Remove(value) } else { BoxEdit::Insert(value) });
            }
            is_unmodified
        });
        edits.extend((entries != stored_entries).then(|| create_log_edit(save_id, entries)));
        edits
    }

    /// Returns the value that an undone step added from this state, for its form to start from.
    pub fn find_reverted_value(&self, profile: &Profile, save_id: &str) -> Option<ComponentValue> {
        let entry = get_entries(profile, save_id).iter().find(|entry| entry.index == self.entry_count)?;
        Some(entry.value.to_component_value())
    }
}
