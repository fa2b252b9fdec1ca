//! The unsubmitted content of forms, kept across navigation and restarts.

use std::rc::Rc;

use serde_json::Value;

use super::{Repository, repository::parse_entry};
use crate::{
    device::storage::{Collection, StorageError},
    engine::to_json,
};

const DRAFTS_ID: &str = "app";
/// Beyond this number, the draft that was edited longest ago is dropped.
const MAX_DRAFTS: usize = 24;

/// Each draft by its key, least recently edited first.
type Drafts = Vec<(String, Value)>;

impl Repository {
    /// Reads the drafts into memory.
    pub async fn load_drafts(&self) -> Result<(), StorageError> {
        self.entries.load_entry(Collection::Drafts, DRAFTS_ID).await.map(drop)
    }

    /// Returns the draft `key` as it is in memory.
    pub fn get_draft(&self, key: &str) -> Option<Value> {
        let drafts: Drafts = parse_entry(&self.entries.get_entry(Collection::Drafts, DRAFTS_ID)?)?;
        drafts.into_iter().find(|(other, _)| other == key).map(|(_, value)| value)
    }

    /// Stores `value` as the draft `key`, or with `None` removes that draft.
    pub fn set_draft(&self, key: &str, value: Option<Value>) {
        if self.get_draft(key) == value {
            return;
        }
        let key = key.to_owned();
        let edit_text = move |text: Option<&str>| {
            let mut drafts: Drafts = text.and_then(parse_entry).unwrap_or_default();
            drafts.retain(|(other, _)| *other != key);
            drafts.extend(value.clone().map(|value| (key.clone(), value)));
            drafts.drain(..drafts.len().saturating_sub(MAX_DRAFTS));
            Some(to_json(&drafts).to_string())
        };
        self.entries.edit_entry(Collection::Drafts, DRAFTS_ID, Rc::new(edit_text));
    }
}
