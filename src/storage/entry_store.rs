//! Labels, box profiles and settings: cached in memory, and edited through a queue.
//!
//! An edit is a function of the stored text, so it keeps what another window has written meanwhile.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use futures_util::lock::Mutex;

use super::{
    StorageEvent,
    context::{Context, RetryTimer},
};
use crate::device::storage::{Collection, StorageError};

type Key = (Collection, String);

/// Maps the current text, if any, to the new text, or to `None` to leave it unchanged. It must be idempotent.
pub(super) type Edit = Rc<dyn Fn(Option<&str>) -> Option<String>>;

pub(super) struct EntryStore {
    context: Rc<Context>,
    /// The text last read or written for each key.
    cache: RefCell<Vec<(Key, String)>>,
    queue: RefCell<VecDeque<(Key, Edit)>>,
    /// Held while an entry is read or written, so that an old read cannot replace a newer cached text.
    io_lock: Mutex<()>,
    is_flush_pending: Cell<bool>,
    error: RefCell<Option<StorageError>>,
    retry_timer: RetryTimer,
}

impl EntryStore {
    /// Creates a store with an empty cache.
    pub fn new(context: Rc<Context>) -> Self {
        Self {
            context,
            cache: RefCell::default(),
            queue: RefCell::default(),
            io_lock: Mutex::default(),
            is_flush_pending: Cell::default(),
            error: RefCell::default(),
            retry_timer: RetryTimer::default(),
        }
    }

    /// Returns the cause of the last failure while edits are still queued.
    pub fn get_error(&self) -> Option<StorageError> {
        self.error.borrow().clone()
    }

    /// Returns the cached text of the entry with the queued edits applied.
    pub fn get_entry(&self, collection: Collection, id: &str) -> Option<String> {
        let key = (collection, id.to_owned());
        self.apply_queued_edits(&key, self.get_cached_text(&key))
    }

    /// Reads the entry into the cache. Returns its text with the queued edits applied.
    pub async fn load_entry(&self, collection: Collection, id: &str) -> Result<Option<String>, StorageError> {
        let _guard = self.io_lock.lock().await;
        if let Some(text) = self.context.backend.read_entry(collection, id.to_owned()).await? {
            self.set_cached_text(&(collection, id.to_owned()), text);
        }
        Ok(self.get_entry(collection, id))
    }

    /// Reads every entry of `collection`, with the queued edits applied.
    pub async fn list_entries(&self, collection: Collection) -> Result<Vec<(String, String)>, StorageError> {
        let _guard = self.io_lock.lock().await;
        let mut entries = self.context.backend.list_entries(collection).await?;
        for (id, text) in &mut entries {
            *text = self
                .apply_queued_edits(&(collection, id.clone()), Some(std::mem::take(text)))
                .unwrap_or_default();
        }
        for (id, text) in self.list_unsaved_entries(collection) {
            if entries.iter().all(|(stored_id, _)| *stored_id != id) {
                entries.push((id, text));
            }
        }
        Ok(entries)
    }

    /// Returns the entries of `collection` that have a queued edit.
    pub fn list_unsaved_entries(&self, collection: Collection) -> Vec<(String, String)> {
        let mut entries: Vec<(String, String)> = Vec::new();
        for ((_, id), _) in self.queue.borrow().iter().filter(|(key, _)| key.0 == collection) {
            if entries.iter().all(|(listed_id, _)| listed_id != id) {
                entries.extend(self.get_entry(collection, id).map(|text| (id.clone(), text)));
            }
        }
        entries
    }

    /// Applies `edit` in memory at once, and queues it for the store.
    pub fn edit_entry(self: &Rc<Self>, collection: Collection, id: &str, edit: Edit) {
        self.queue.borrow_mut().push_back(((collection, id.to_owned()), edit));
        self.context.events.emit_event(StorageEvent::EntryChanged { collection, id: id.to_owned() });
        self.start_flush();
    }

    /// Writes each cached entry again if the store has lost it.
    pub fn restore_cached_entries(self: &Rc<Self>) {
        for (key, cached) in self.cache.borrow().iter().cloned() {
            self.queue
                .borrow_mut()
                .push_back((key, Rc::new(move |text| Some(text.unwrap_or(&cached).to_owned()))));
        }
        self.start_flush();
    }

    /// Drops the cached text and the queued edits of an entry that has been erased.
    pub fn evict_entry(&self, collection: Collection, id: &str) {
        let key = (collection, id.to_owned());
        self.cache.borrow_mut().retain(|(other, _)| *other != key);
        self.queue.borrow_mut().retain(|(other, _)| *other != key);
    }

    /// Starts [`Self::flush_queue`] in the background.
    pub fn start_flush(self: &Rc<Self>) {
        if !self.is_flush_pending.replace(true) {
            let store = self.clone();
            self.context.environment.spawn_task(Box::pin(async move {
                store.is_flush_pending.set(false);
                _ = store.flush_queue().await;
            }));
        }
    }

    /// Writes every queued edit. After a failure the rest stay queued, and a retry is scheduled.
    pub async fn flush_queue(self: &Rc<Self>) -> Result<(), StorageError> {
        let result = self.write_queued_edits().await;
        let previous_error = self.error.replace(result.clone().err());
        if let Err(error) = &result {
            let store = self.clone();
            self.retry_timer.schedule_retry(&self.context, Box::new(move || store.start_flush()));
            if previous_error.is_none() {
                self.context.events.emit_event(StorageEvent::EntryWriteFailed(error.clone()));
            }
        }
        if previous_error != self.get_error() {
            self.context.events.emit_event(StorageEvent::WriteStatusChanged);
        }
        result
    }

    async fn write_queued_edits(&self) -> Result<(), StorageError> {
        loop {
            let _guard = self.io_lock.lock().await;
            let Some((key, edit)) = self.queue.borrow().front().cloned() else { return Ok(()) };
            let stored = self.context.backend.read_entry(key.0, key.1.clone()).await?;
            // The cache stands in for an entry that the store has lost.
            let current = stored.clone().or_else(|| self.get_cached_text(&key));
            let edited = edit(current.as_deref()).or(current);
            if let Some(text) = edited.clone().filter(|_| edited != stored) {
                self.context.backend.write_entry(key.0, key.1.clone(), text).await?;
            }
            // The edit is gone if its entry was evicted meanwhile.
            if self.queue.borrow_mut().pop_front_if(|(_, queued)| Rc::ptr_eq(queued, &edit)).is_some()
                && let Some(text) = edited
            {
                self.set_cached_text(&key, text);
            }
        }
    }

    fn apply_queued_edits(&self, key: &Key, text: Option<String>) -> Option<String> {
        let queue = self.queue.borrow();
        queue
            .iter()
            .filter(|(other, _)| other == key)
            .fold(text, |text, (_, edit)| edit(text.as_deref()).or(text))
    }

    fn get_cached_text(&self, key: &Key) -> Option<String> {
        self.cache.borrow().iter().find(|(other, _)| other == key).map(|(_, text)| text.clone())
    }

    fn set_cached_text(&self, key: &Key, text: String) {
        if self.get_cached_text(key).as_ref() != Some(&text) {
            self.cache.borrow_mut().retain(|(other, _)| other != key);
            self.cache.borrow_mut().push((key.clone(), text));
            self.context
                .events
                .emit_event(StorageEvent::EntryChanged { collection: key.0, id: key.1.clone() });
        }
    }
}
