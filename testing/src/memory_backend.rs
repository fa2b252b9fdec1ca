//! An in-memory storage back end that can inject failures.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::poll_fn,
    rc::Rc,
    task::Poll,
};

use pnakotic::device::storage::{Collection, StorageBackend, StorageError, StorageFuture};

/// How operations fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// Writes fail, and reads succeed.
    Full,
    /// Every operation fails.
    Unavailable,
    /// Writes are committed, but report an error.
    LostAcknowledgement,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Content {
    entries: BTreeMap<(Collection, String), String>,
    saves: BTreeMap<String, Vec<String>>,
}

/// A store whose clones share their content, like the windows of one browser profile.
#[derive(Clone, Default)]
pub struct MemoryBackend {
    content: Rc<RefCell<Content>>,
    /// The failure, and the number of writes that succeed before it starts.
    failure: Rc<Cell<Option<(Failure, usize)>>>,
    pub(crate) time_ms: Rc<Cell<u64>>,
}

impl MemoryBackend {
    /// Makes every later operation fail as `failure` says, or with `None` succeed.
    pub fn set_failure(&self, failure: Option<Failure>) {
        self.failure.set(failure.map(|failure| (failure, 0)));
    }

    /// Starts `failure` after `write_count` more writes.
    pub fn schedule_failure(&self, failure: Failure, write_count: usize) {
        self.failure.set(Some((failure, write_count)));
    }

    /// Removes everything, as a browser does when it evicts a site's data.
    pub fn clear_content(&self) {
        self.content.take();
    }

    /// Replaces record `index` of save `id` with `line`.
    pub fn replace_record(&self, id: &str, index: usize, line: &str) {
        self.content.borrow_mut().saves.get_mut(id).expect("a stored save")[index] = line.to_owned();
    }

    /// Yields before and after `operation`, so that concurrent tasks interleave.
    fn run_operation<T: 'static>(
        &self,
        is_write: bool,
        operation: impl FnOnce(&mut Content) -> Result<T, StorageError> + 'static,
    ) -> StorageFuture<T> {
        let backend = self.clone();
        Box::pin(async move {
            yield_now().await;
            let failure = backend.failure.get();
            backend
                .failure
                .set(failure.map(|(failure, count)| (failure, count.saturating_sub(is_write.into()))));
            let unavailable = StorageError::Unavailable("injected failure".into());
            let result = match (failure, is_write) {
                (Some((Failure::Unavailable, 0)), _) => Err(unavailable),
                (Some((Failure::Full, 0)), true) => Err(StorageError::Full),
                (Some((Failure::LostAcknowledgement, 0)), true) => {
                    operation(&mut backend.content.borrow_mut()).and(Err(unavailable))
                }
                _ => operation(&mut backend.content.borrow_mut()),
            };
            yield_now().await;
            result
        })
    }
}

async fn yield_now() {
    let mut has_yielded = false;
    poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_yielded, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

impl StorageBackend for MemoryBackend {
    fn read_entry(&self, collection: Collection, id: String) -> StorageFuture<Option<String>> {
        self.run_operation(false, move |content| Ok(content.entries.get(&(collection, id)).cloned()))
    }

    fn list_entries(&self, collection: Collection) -> StorageFuture<Vec<(String, String)>> {
        self.run_operation(false, move |content| {
            let entries = content.entries.iter().filter(|(key, _)| key.0 == collection);
            Ok(entries.map(|((_, id), text)| (id.clone(), text.clone())).collect())
        })
    }

    fn write_entry(&self, collection: Collection, id: String, text: String) -> StorageFuture<()> {
        self.run_operation(true, move |content| {
            content.entries.insert((collection, id), text);
            Ok(())
        })
    }

    fn read_records(&self, id: String) -> StorageFuture<Vec<String>> {
        self.run_operation(false, move |content| Ok(content.saves.get(&id).cloned().unwrap_or_default()))
    }

    fn append_records(
        &self,
        id: String,
        stored_count: usize,
        lines: Vec<String>,
        summary: String,
    ) -> StorageFuture<()> {
        self.run_operation(true, move |content| {
            (content.saves.get(&id).map_or(0, Vec::len) == stored_count).ok_or(StorageError::Conflict)?;
            content.saves.entry(id.clone()).or_default().extend(lines);
            content.entries.insert((Collection::Summaries, id), summary);
            Ok(())
        })
    }

    fn erase_save(&self, id: String) -> StorageFuture<()> {
        self.run_operation(true, move |content| {
            content.saves.remove(&id);
            content.entries.remove(&(Collection::Summaries, id.clone()));
            content.entries.remove(&(Collection::Labels, id));
            Ok(())
        })
    }
}
