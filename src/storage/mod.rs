//! Persistence: the stored schema, the repository with its write queues, and export and import.
//!
//! It has no dependency on Dioxus. Its I/O goes through a
//! [`StorageBackend`](crate::device::storage::StorageBackend) and its timers through an [`Environment`].

pub mod archive;
mod attachments;
mod context;
mod drafts;
mod entry_store;
mod events;
mod export;
mod import;
mod label;
mod last_backup;
pub mod link;
mod repository;
mod settings;
mod write_queue;

pub use self::{
    context::Environment,
    events::{StorageEvent, Subscription},
    export::Backup,
    import::{ImportAction, ImportPlan, ImportedGame, JournalValidator, RejectedGame},
    label::SaveLabel,
    repository::{OpenError, Repository, SaveEntry, WriteStatus},
    settings::{Settings, SuggestionMode, Theme},
};
