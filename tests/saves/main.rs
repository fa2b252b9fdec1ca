//! The journal, the export file, links, the repository and the native store.

mod archive;
mod damaged;
mod file_storage;
mod import;
mod journal;
mod last_backup;
mod link;
mod random_failures;
mod repository;
mod support;
