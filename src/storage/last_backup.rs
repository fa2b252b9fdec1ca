//! The time of this device's last complete backup. It is not part of the settings, so it is never exported.

use super::Repository;
use crate::device::storage::{Collection, StorageError};

const LAST_BACKUP_ID: &str = "backup";

impl Repository {
    /// Returns the time of the last backup, or `None` if the entry is absent or is not a number.
    pub async fn load_last_backup_ms(&self) -> Result<Option<u64>, StorageError> {
        let text = self.context.backend.read_entry(Collection::Settings, LAST_BACKUP_ID.to_owned()).await?;
        Ok(text.and_then(|text| text.parse().ok()))
    }

    /// Stores `time_ms` as the time of the last backup. It bypasses the queue: a failure is not unsaved progress.
    pub async fn store_last_backup_ms(&self, time_ms: u64) -> Result<(), StorageError> {
        self.context
            .backend
            .write_entry(Collection::Settings, LAST_BACKUP_ID.to_owned(), time_ms.to_string())
            .await
    }
}
