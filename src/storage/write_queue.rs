//! The saves whose last records are not stored yet.
//!
//! They outlive the screen that played them, so a game can be played, listed and exported while writes fail.

use std::{cell::RefCell, rc::Rc};

use super::{
    StorageEvent,
    context::{Context, RetryTimer},
    entry_store::EntryStore,
};
use crate::{
    device::storage::{Collection, StorageError},
    engine::{GameSummary, Journal, to_json},
};

#[derive(Clone)]
pub(super) struct PendingSave {
    pub id: String,
    /// The number of leading records of `journal` that are stored.
    stored_count: usize,
    pub journal: Rc<Journal>,
    pub summary: GameSummary,
    /// The cause of the last failure. It is kept during a retry.
    pub error: Option<StorageError>,
    is_writing: bool,
}

pub(super) struct WriteQueue {
    context: Rc<Context>,
    entries: Rc<EntryStore>,
    pending: RefCell<Vec<PendingSave>>,
    retry_timer: RetryTimer,
}

impl WriteQueue {
    /// Creates an empty queue. It refills `entries` when it finds the store cleared.
    pub fn new(context: Rc<Context>, entries: Rc<EntryStore>) -> Self {
        Self { context, entries, pending: RefCell::default(), retry_timer: RetryTimer::default() }
    }

    /// Returns every save that has unsaved records.
    pub fn list_pending_saves(&self) -> Vec<PendingSave> {
        self.pending.borrow().clone()
    }

    /// Returns the save `id` if it has unsaved records.
    pub fn get_pending_save(&self, id: &str) -> Option<PendingSave> {
        self.pending.borrow().iter().find(|save| save.id == id).cloned()
    }

    /// Queues the records of `journal` after the first `stored_count`, and starts writing.
    pub fn enqueue_save(
        self: &Rc<Self>,
        id: &str,
        stored_count: usize,
        journal: Journal,
        summary: GameSummary,
    ) {
        let journal = Rc::new(journal);
        let mut pending = self.pending.borrow_mut();
        match pending.iter_mut().find(|save| save.id == id) {
            Some(save) => (save.journal, save.summary) = (journal, summary),
            None => pending.push(PendingSave {
                id: id.to_owned(),
                stored_count,
                journal,
                summary,
                error: None,
                is_writing: false,
            }),
        }
        drop(pending);
        self.start_flush();
    }

    /// Starts writing every pending save that is not being written.
    pub fn start_flush(self: &Rc<Self>) {
        for save in self.pending.borrow_mut().iter_mut().filter(|save| !save.is_writing) {
            save.is_writing = true;
            self.context.environment.spawn_task(Box::pin(self.clone().flush_save(save.id.clone())));
        }
        self.context.events.emit_event(StorageEvent::WriteStatusChanged);
    }

    /// Drops the unsaved records of save `id`.
    pub fn discard_save(&self, id: &str) {
        self.pending.borrow_mut().retain(|save| save.id != id);
        self.context.events.emit_event(StorageEvent::WriteStatusChanged);
    }

    fn update_save(&self, id: &str, update: impl FnOnce(&mut PendingSave)) {
        self.pending.borrow_mut().iter_mut().find(|save| save.id == id).map(update);
    }

    async fn flush_save(self: Rc<Self>, id: String) {
        while let Some(save) = self.get_pending_save(&id) {
            let record_count = save.journal.record_count();
            if save.stored_count == record_count {
                return self.discard_save(&id);
            }
            let (lines, summary) =
                (save.journal.to_lines(save.stored_count), to_json(&save.summary).to_string());
            let result = match self
                .context
                .backend
                .append_records(id.clone(), save.stored_count, lines, summary)
                .await
            {
                Ok(()) => {
                    self.update_save(&id, |save| save.stored_count = record_count);
                    Ok(())
                }
                Err(StorageError::Conflict) => self.resolve_write_conflict(&id).await,
                Err(error) => Err(error),
            };
            if let Err(error) = result {
                self.update_save(&id, |save| (save.error, save.is_writing) = (Some(error), false));
                let queue = self.clone();
                self.retry_timer.schedule_retry(&self.context, Box::new(move || queue.start_flush()));
                return self.context.events.emit_event(StorageEvent::WriteStatusChanged);
            }
        }
    }

    /// Reconciles the pending save `id` with stored records of an unexpected length.
    ///
    /// If they are a prefix of the pending journal, the store was cleared or a write was committed despite its
    /// error, and writing resumes after them. Otherwise another window has changed the save: a step that was
    /// never shown as done is dropped, and steps played after a failed write become a separate save.
    async fn resolve_write_conflict(self: &Rc<Self>, id: &str) -> Result<(), StorageError> {
        let lines = self.context.backend.read_records(id.to_owned()).await?;
        let is_erased = lines.is_empty()
            && self.context.backend.read_entry(Collection::Erased, id.to_owned()).await?.is_some();
        let Some(save) = self.get_pending_save(id) else { return Ok(()) };
        let stored = Journal::from_lines(lines.iter().map(String::as_str));
        if !is_erased
            && (lines.is_empty() || stored.as_ref().is_ok_and(|stored| stored.is_prefix_of(&save.journal)))
        {
            if lines.len() == save.stored_count {
                return Err(StorageError::Unavailable("an append at the stored length was rejected".into()));
            }
            if lines.is_empty() {
                self.entries.restore_cached_entries();
            }
            self.update_save(id, |save| save.stored_count = lines.len());
            return Ok(());
        }
        let is_contained = stored.as_ref().is_ok_and(|stored| save.journal.is_prefix_of(stored));
        let is_corrupt = stored.is_err() && !is_erased;
        let is_forked = !is_contained && (save.error.is_some() || is_corrupt);
        self.discard_save(id);
        if is_forked {
            self.enqueue_save(
                &self.context.generate_save_id(),
                0,
                Rc::unwrap_or_clone(save.journal),
                save.summary,
            );
        }
        self.context.events.emit_event(StorageEvent::SaveSuperseded { id: id.to_owned(), is_forked });
        Ok(())
    }
}
