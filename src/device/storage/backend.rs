//! The interface that every storage back end implements.

use futures_util::future::LocalBoxFuture;

/// A set of short texts by id. Its kebab-case name is a key prefix on the web and a directory natively.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Collection {
    /// By save id, the summary that is written with each append.
    Summaries,
    /// By save id, its name and deletion flag. They are separate so that an append cannot overwrite them.
    Labels,
    /// By game id, the box profile.
    Boxes,
    Settings,
    /// The unsubmitted content of forms.
    Drafts,
    /// The ids of erased saves, which tell an erasure from a store that the browser has cleared.
    Erased,
    /// By content id, a large text that saves share. An empty one has been freed.
    Attachments,
}

/// Why an operation failed. Each variant has the message `storage-error-<variant>`.
#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StorageError {
    #[error("the save does not have the expected number of records")]
    Conflict,
    #[error("storage is full")]
    Full,
    #[error("storage is unavailable: {0}")]
    Unavailable(String),
}

/// The result of an operation. Dropping it may or may not cancel the operation.
pub type StorageFuture<T> = LocalBoxFuture<'static, Result<T, StorageError>>;

/// A store of entries, and of an append-only list of records for each save.
///
/// A write resolves to `Ok` only once it is durable. A write that fails may still have been committed.
pub trait StorageBackend {
    /// Reads the entry `id` of `collection`.
    fn read_entry(&self, collection: Collection, id: String) -> StorageFuture<Option<String>>;

    /// Reads every entry of `collection` as `(id, text)`, in any order.
    fn list_entries(&self, collection: Collection) -> StorageFuture<Vec<(String, String)>>;

    /// Creates or atomically replaces the entry `id` of `collection`.
    fn write_entry(&self, collection: Collection, id: String, text: String) -> StorageFuture<()>;

    /// Reads the records of save `id`, or none if it does not exist. A missing record is an empty string.
    fn read_records(&self, id: String) -> StorageFuture<Vec<String>>;

    /// Atomically appends `lines` to save `id` and replaces its summary.
    ///
    /// Fails with [`StorageError::Conflict`] unless the save has exactly `stored_count` records.
    fn append_records(
        &self,
        id: String,
        stored_count: usize,
        lines: Vec<String>,
        summary: String,
    ) -> StorageFuture<()>;

    /// Removes the records, summary and label of save `id`.
    fn erase_save(&self, id: String) -> StorageFuture<()>;
}
