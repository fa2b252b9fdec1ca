//! Collects saves, box profiles and settings into an [`Archive`].

use super::{
    Repository, SaveEntry,
    archive::{Archive, ArchivedGame},
    repository::{parse_box, parse_entry},
};
use crate::device::storage::{Collection, StorageError};

/// The result of [`Repository::export_all`].
#[derive(Clone, Debug, PartialEq)]
pub enum Backup {
    Complete(Archive),
    /// The store could not be read. The archive holds only what is unsaved, and is not empty.
    UnsavedOnly(Archive),
}

impl Repository {
    /// Exports every box profile, the settings, and every save that is not deleted.
    pub async fn export_all(&self) -> Result<Backup, StorageError> {
        self.read_whole_store().await.map(Backup::Complete).or_else(|error| {
            let unsaved = self.export_unsaved();
            if unsaved == Archive::default() { Err(error) } else { Ok(Backup::UnsavedOnly(unsaved)) }
        })
    }

    async fn read_whole_store(&self) -> Result<Archive, StorageError> {
        let (saves, error) = self.list_saves().await;
        error.map_or(Ok(()), Err)?;
        let mut archive = Archive::default();
        for save in saves.into_iter().filter(|save| !save.label.is_deleted) {
            archive.games.push(self.archive_save(save).await?);
        }
        let boxes = self.entries.list_entries(Collection::Boxes).await?;
        archive.boxes.extend(boxes.into_iter().map(|(game_id, text)| (game_id, parse_box(Some(&text)))));
        self.load_settings().await?;
        archive.settings = Some(self.get_settings());
        self.add_attachments(&mut archive).await?;
        Ok(archive)
    }

    /// Exports the save `id`.
    pub async fn export_save(&self, id: &str) -> Result<Archive, StorageError> {
        let listed = self.list_saves().await.0.into_iter().find(|save| save.id == id);
        let save = listed.unwrap_or_else(|| SaveEntry {
            id: id.to_owned(),
            label: Default::default(),
            summary: None,
        });
        let mut archive = Archive { games: vec![self.archive_save(save).await?], ..Archive::default() };
        self.add_attachments(&mut archive).await?;
        Ok(archive)
    }

    /// Exports the box profile of `game_id`.
    pub async fn export_box(&self, game_id: &str) -> Result<Archive, StorageError> {
        self.load_box(game_id).await?;
        let mut archive = Archive::default();
        archive.boxes.insert(game_id.to_owned(), self.get_box(game_id));
        Ok(archive)
    }

    /// Exports the saves and box profiles that have unsaved changes, without reading the store.
    pub fn export_unsaved(&self) -> Archive {
        let mut archive = Archive::default();
        for save in self.write_queue.list_pending_saves() {
            let label = self.entries.get_entry(Collection::Labels, &save.id);
            let label: super::SaveLabel = label.and_then(|text| parse_entry(&text)).unwrap_or_default();
            let (updated_ms, lines) = (save.summary.updated_ms, save.journal.to_lines(0));
            archive.games.push(ArchivedGame { id: Some(save.id), name: label.name, updated_ms, lines });
        }
        let boxes = self.entries.list_unsaved_entries(Collection::Boxes);
        archive.boxes.extend(boxes.into_iter().map(|(game_id, text)| (game_id, parse_box(Some(&text)))));
        archive
    }

    async fn archive_save(&self, save: SaveEntry) -> Result<ArchivedGame, StorageError> {
        let (updated_ms, lines) = (save.get_updated_ms(), self.load_lines(&save.id).await?);
        Ok(ArchivedGame { id: Some(save.id), name: save.label.name, updated_ms, lines })
    }
}
