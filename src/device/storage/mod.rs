//! The interface of a storage back end, and the file storage of the native app.

mod backend;
#[cfg(not(target_arch = "wasm32"))]
mod file;

pub use backend::{Collection, StorageBackend, StorageError, StorageFuture};
#[cfg(not(target_arch = "wasm32"))]
pub use file::FileStorage;
