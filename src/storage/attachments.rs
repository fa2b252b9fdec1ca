//! Large immutable texts that saves share, such as the parts of a scenario package.
//!
//! A game's initial state lists their ids in its top-level field `attachments`. An id is derived from the content,
//! so each is stored once however many saves use it.

use super::{
    Repository,
    archive::{Archive, list_attachment_ids},
};
use crate::device::storage::{Collection, StorageError};

impl Repository {
    /// Reads the attachment `id`.
    pub async fn load_attachment(&self, id: &str) -> Result<Option<String>, StorageError> {
        let text = self.context.backend.read_entry(Collection::Attachments, id.to_owned()).await?;
        Ok(text.filter(|text| !text.is_empty()))
    }

    /// Creates or replaces the attachment `id`, and resolves once it is durable.
    pub async fn store_attachment(&self, id: &str, text: String) -> Result<(), StorageError> {
        self.context.backend.write_entry(Collection::Attachments, id.to_owned(), text).await
    }

    /// Frees each of the attachments `ids` that no save uses, deleted saves included.
    pub async fn release_attachments(&self, mut ids: Vec<String>) -> Result<(), StorageError> {
        if ids.is_empty() {
            return Ok(());
        }
        let (saves, error) = self.list_saves().await;
        error.map_or(Ok(()), Err)?;
        for save in saves {
            let used_ids = list_attachment_ids(&self.load_lines(&save.id).await?);
            ids.retain(|id| !used_ids.contains(id));
        }
        for id in ids {
            self.store_attachment(&id, String::new()).await?;
        }
        Ok(())
    }

    /// Adds to `archive` the stored attachments of its games.
    pub(super) async fn add_attachments(&self, archive: &mut Archive) -> Result<(), StorageError> {
        for id in archive.games.iter().flat_map(|game| list_attachment_ids(&game.lines)) {
            if archive.attachments.iter().all(|(other, _)| *other != id)
                && let Some(text) = self.load_attachment(&id).await?
            {
                archive.attachments.push((id, text));
            }
        }
        Ok(())
    }

    /// Returns those of the imported `attachments` that are not stored. An import never replaces one.
    pub async fn select_new_attachments(
        &self,
        attachments: Vec<(String, String)>,
    ) -> Result<Vec<(String, String)>, StorageError> {
        let mut new_attachments = Vec::new();
        for (id, text) in attachments {
            if self.load_attachment(&id).await?.is_none() {
                new_attachments.push((id, text));
            }
        }
        Ok(new_attachments)
    }
}
