//! The saves, box profiles and settings of this device, whether they are stored yet or not.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use futures_util::future::join;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    Environment, SaveLabel, Settings, StorageEvent, Subscription, archive::list_attachment_ids,
    context::Context, entry_store::EntryStore, events::EventBus, write_queue::WriteQueue,
};
use crate::{
    device::storage::{Collection, StorageBackend, StorageError},
    engine::{GameSummary, Journal, LoadError, from_json, to_json},
};

const SETTINGS_ID: &str = "app";

/// One save in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveEntry {
    pub id: String,
    pub label: SaveLabel,
    /// `None` if it cannot be parsed. The save itself may still open.
    pub summary: Option<GameSummary>,
}

impl SaveEntry {
    /// Returns whether the game has ended.
    pub fn is_finished(&self) -> bool {
        self.summary.as_ref().is_some_and(|summary| summary.metadata.result.is_some())
    }

    /// Returns the time of the last record, or 0 if the summary cannot be parsed.
    pub fn get_updated_ms(&self) -> u64 {
        self.summary.as_ref().map_or(0, |summary| summary.updated_ms)
    }
}

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OpenError {
    #[error("the save does not exist")]
    NotFound,
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error(transparent)]
    Load(#[from] LoadError),
}

/// The state of the write queues.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WriteStatus {
    /// The ids of the saves with a write in progress that has not failed.
    pub writing_ids: Vec<String>,
    /// The cause of a failure, while anything that it affects is unsaved.
    pub error: Option<StorageError>,
}

/// A handle to the stored data. Changes take effect in memory at once, and failed writes are retried.
#[derive(Clone)]
pub struct Repository {
    pub(super) context: Rc<Context>,
    pub(super) entries: Rc<EntryStore>,
    pub(super) write_queue: Rc<WriteQueue>,
}

pub(super) fn parse_entry<T: DeserializeOwned>(text: &str) -> Option<T> {
    from_json(&serde_json::from_str(text).ok()?).ok()
}

/// Text that is not JSON becomes a string, which no profile accepts and which an export keeps whole.
pub(super) fn parse_box(text: Option<&str>) -> Value {
    text.map_or(json!([]), |text| serde_json::from_str(text).unwrap_or_else(|_| text.into()))
}

impl Repository {
    /// Creates a repository over `backend`. Nothing is read until it is asked for.
    pub fn new(backend: impl StorageBackend + 'static, environment: impl Environment + 'static) -> Self {
        let context = Rc::new(Context {
            backend: Box::new(backend),
            environment: Box::new(environment),
            events: EventBus::default(),
        });
        let entries = Rc::new(EntryStore::new(context.clone()));
        Self { write_queue: Rc::new(WriteQueue::new(context.clone(), entries.clone())), context, entries }
    }

    /// Calls `listener` after each change, until the result is dropped.
    pub fn add_listener(&self, listener: impl Fn(&StorageEvent) + 'static) -> Subscription {
        self.context.events.add_listener(Rc::new(listener))
    }

    /// Returns what is being written, and whether anything has failed.
    pub fn get_write_status(&self) -> WriteStatus {
        let pending = self.write_queue.list_pending_saves();
        WriteStatus {
            error: pending.iter().find_map(|save| save.error.clone()).or_else(|| self.entries.get_error()),
            writing_ids: pending
                .into_iter()
                .filter(|save| save.error.is_none())
                .map(|save| save.id)
                .collect(),
        }
    }

    /// Retries every failed write now.
    pub fn retry_writes(&self) {
        self.write_queue.start_flush();
        self.entries.start_flush();
    }

    /// Resolves once every edit of a label, a box profile or the settings is stored, or one has failed.
    pub async fn flush_entries(&self) -> Result<(), StorageError> {
        self.entries.flush_queue().await
    }

    /// Lists the saves, most recent first, reading only summaries and labels.
    ///
    /// With an error, the list may hold only the unsaved games and may lack their labels.
    pub async fn list_saves(&self) -> (Vec<SaveEntry>, Option<StorageError>) {
        let pending = self.write_queue.list_pending_saves();
        let (summaries, labels) = join(
            self.context.backend.list_entries(Collection::Summaries),
            self.entries.list_entries(Collection::Labels),
        )
        .await;
        let error = summaries.as_ref().err().or(labels.as_ref().err()).cloned();
        let mut labels_by_id = BTreeMap::new();
        labels_by_id.extend(labels.unwrap_or_else(|_| self.entries.list_unsaved_entries(Collection::Labels)));
        let mut summaries: Vec<_> =
            summaries.into_iter().flatten().map(|(id, text)| (id, parse_entry(&text))).collect();
        summaries.retain(|(id, _)| pending.iter().all(|save| save.id != *id));
        summaries.extend(pending.into_iter().map(|save| (save.id, Some(save.summary))));
        let build_entry = |(id, summary): (String, _)| {
            let label = labels_by_id.get(&id).and_then(|text| parse_entry(text)).unwrap_or_default();
            SaveEntry { id, label, summary }
        };
        let mut saves: Vec<_> = summaries.into_iter().map(build_entry).collect();
        saves.sort_unstable_by_key(|save| Reverse(save.get_updated_ms()));
        (saves, error)
    }

    /// Returns the records of save `id` as text, including those that cannot be parsed.
    pub async fn load_lines(&self, id: &str) -> Result<Vec<String>, StorageError> {
        match self.write_queue.get_pending_save(id) {
            Some(save) => Ok(save.journal.to_lines(0)),
            None => self.context.backend.read_records(id.to_owned()).await,
        }
    }

    /// Returns the journal of save `id`.
    pub async fn load_journal(&self, id: &str) -> Result<Journal, OpenError> {
        if let Some(save) = self.write_queue.get_pending_save(id) {
            return Ok(Rc::unwrap_or_clone(save.journal));
        }
        let lines = self.context.backend.read_records(id.to_owned()).await?;
        (!lines.is_empty()).ok_or(OpenError::NotFound)?;
        Ok(Journal::from_lines(lines.iter().map(String::as_str))?)
    }

    /// Queues `journal` as a new save and returns its id.
    pub fn create_save(&self, journal: Journal, summary: GameSummary) -> String {
        let id = self.context.generate_save_id();
        self.write_queue.enqueue_save(&id, 0, journal, summary);
        id
    }

    /// Queues the records of `journal` after the first `previous_count` for save `id`, and undoes its deletion.
    pub fn update_save(&self, id: &str, previous_count: usize, journal: Journal, summary: GameSummary) {
        self.write_queue.enqueue_save(id, previous_count, journal, summary);
        let (repository, id) = (self.clone(), id.to_owned());
        self.context.environment.spawn_task(Box::pin(async move {
            if repository.load_label(&id).await.is_ok_and(|label| label.is_deleted) {
                repository.edit_label(&id, |label| label.is_deleted = false);
                repository.context.events.emit_event(StorageEvent::SaveRestored);
            }
        }));
    }

    /// Erases each of the saves `ids` that is still deleted, stopping at the first failure.
    pub async fn erase_deleted_saves(&self, ids: &[String]) -> Result<(), StorageError> {
        let mut result = Ok(());
        for id in ids {
            result = self.erase_if_deleted(id).await;
            if result.is_err() {
                break;
            }
        }
        self.context.events.emit_event(StorageEvent::SavesChanged);
        result
    }

    async fn erase_if_deleted(&self, id: &str) -> Result<(), StorageError> {
        if self.load_label(id).await?.is_deleted {
            let attachment_ids = list_attachment_ids(&self.load_lines(id).await.unwrap_or_default());
            self.write_queue.discard_save(id);
            self.context.backend.erase_save(id.to_owned()).await?;
            self.entries.evict_entry(Collection::Labels, id);
            // Without the marker, a window that still plays this game saves it again, which loses nothing.
            _ = self.context.backend.write_entry(Collection::Erased, id.to_owned(), "true".to_owned()).await;
            // A failure leaves only unused data.
            _ = self.release_attachments(attachment_ids).await;
        }
        Ok(())
    }

    /// Returns the label of save `id`, or the default if it has none that can be parsed.
    pub async fn load_label(&self, id: &str) -> Result<SaveLabel, StorageError> {
        Ok(self
            .entries
            .load_entry(Collection::Labels, id)
            .await?
            .and_then(|text| parse_entry(&text))
            .unwrap_or_default())
    }

    /// Applies the idempotent `edit` to the label of save `id`.
    pub fn edit_label(&self, id: &str, edit: impl Fn(&mut SaveLabel) + 'static) {
        let edit_text = move |text: Option<&str>| {
            let mut label = text.and_then(parse_entry).unwrap_or_default();
            edit(&mut label);
            Some(to_json(&label).to_string())
        };
        self.entries.edit_entry(Collection::Labels, id, Rc::new(edit_text));
    }

    /// Reads the box profile of `game_id` into memory.
    pub async fn load_box(&self, game_id: &str) -> Result<(), StorageError> {
        self.entries.load_entry(Collection::Boxes, game_id).await.map(drop)
    }

    /// Returns the box profile of `game_id` as it is in memory, without validating it.
    pub fn get_box(&self, game_id: &str) -> Value {
        parse_box(self.entries.get_entry(Collection::Boxes, game_id).as_deref())
    }

    /// Applies the idempotent `edit` to the box profile of `game_id`. If it returns `None`, nothing changes.
    pub fn edit_box(&self, game_id: &str, edit: Box<dyn Fn(Value) -> Option<Value>>) {
        self.entries.edit_entry(
            Collection::Boxes,
            game_id,
            Rc::new(move |text| Some(edit(parse_box(text))?.to_string())),
        );
    }

    /// Reads the settings into memory.
    pub async fn load_settings(&self) -> Result<(), StorageError> {
        self.entries.load_entry(Collection::Settings, SETTINGS_ID).await.map(drop)
    }

    /// Returns the settings as they are in memory, or the defaults if there are none that can be parsed.
    pub fn get_settings(&self) -> Settings {
        self.entries
            .get_entry(Collection::Settings, SETTINGS_ID)
            .and_then(|text| parse_entry(&text))
            .unwrap_or_default()
    }

    /// Applies the idempotent `edit` to the settings.
    pub fn edit_settings(&self, edit: Box<dyn Fn(&mut Settings)>) {
        let edit_text = move |text: Option<&str>| {
            let mut settings = text.and_then(parse_entry).unwrap_or_default();
            edit(&mut settings);
            Some(to_json(&settings).to_string())
        };
        self.entries.edit_entry(Collection::Settings, SETTINGS_ID, Rc::new(edit_text));
    }
}
