//! The native back end: a [`FileStorage`] in the app's data directory, used off the main thread.

use std::{path::PathBuf, sync::Arc};

use tokio::sync::Mutex;

use crate::device::storage::{Collection, FileStorage, StorageBackend, StorageError, StorageFuture};

/// The mutex is fair, so operations run in the order in which they are first polled.
struct ThreadedFileStorage(Arc<Mutex<Option<FileStorage>>>);

/// Creates the platform's back end.
pub fn create_storage_backend() -> impl StorageBackend {
    ThreadedFileStorage(Arc::new(Mutex::new(find_data_directory().map(FileStorage::new))))
}

#[cfg(not(target_os = "android"))]
fn find_data_directory() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("app", "", "Pnakotic")?.data_dir().to_owned())
}

/// `directories` does not support Android, so this calls the activity's `getFilesDir`.
#[cfg(target_os = "android")]
fn find_data_directory() -> Option<PathBuf> {
    use jni::{
        JavaVM, jni_sig, jni_str,
        objects::{JObject, JString},
    };
    let context = ndk_context::android_context();
    // SAFETY: the runtime sets this pointer at start-up and keeps it for the life of the process.
    let vm = unsafe { JavaVM::from_raw(context.vm().cast()) };
    let path = vm.attach_current_thread(|env| {
        // SAFETY: this is a global reference with the same lifetime, and `JObject` does not delete it.
        let activity = unsafe { JObject::from_raw(env, context.context().cast()) };
        let directory =
            env.call_method(&activity, jni_str!("getFilesDir"), jni_sig!("()Ljava/io/File;"), &[])?.l()?;
        let path = env
            .call_method(&directory, jni_str!("getAbsolutePath"), jni_sig!("()Ljava/lang/String;"), &[])?
            .l()?;
        env.cast_local::<JString>(path)?.try_to_string(env)
    });
    path.ok().map(PathBuf::from)
}

impl ThreadedFileStorage {
    fn run_blocking<T: Send + 'static>(
        &self,
        operation: impl FnOnce(&mut FileStorage) -> Result<T, StorageError> + Send + 'static,
    ) -> StorageFuture<T> {
        let storage = self.0.clone();
        Box::pin(async move {
            let mut storage = storage.lock_owned().await;
            let job = move || {
                operation(storage.as_mut().ok_or(StorageError::Unavailable("no data directory".into()))?)
            };
            tokio::task::spawn_blocking(job)
                .await
                .map_err(|error| StorageError::Unavailable(error.to_string()))?
        })
    }
}

impl StorageBackend for ThreadedFileStorage {
    fn read_entry(&self, collection: Collection, id: String) -> StorageFuture<Option<String>> {
        self.run_blocking(move |storage| storage.read_entry(collection, &id))
    }

    fn list_entries(&self, collection: Collection) -> StorageFuture<Vec<(String, String)>> {
        self.run_blocking(move |storage| storage.list_entries(collection))
    }

    fn write_entry(&self, collection: Collection, id: String, text: String) -> StorageFuture<()> {
        self.run_blocking(move |storage| storage.write_entry(collection, &id, &text))
    }

    fn read_records(&self, id: String) -> StorageFuture<Vec<String>> {
        self.run_blocking(move |storage| storage.read_records(&id))
    }

    fn append_records(
        &self,
        id: String,
        stored_count: usize,
        lines: Vec<String>,
        summary: String,
    ) -> StorageFuture<()> {
        self.run_blocking(move |storage| storage.append_records(&id, stored_count, &lines, &summary))
    }

    fn erase_save(&self, id: String) -> StorageFuture<()> {
        self.run_blocking(move |storage| storage.erase_save(&id))
    }
}
