//! The web back end: one IndexedDB object store, with keys such as `records/<id>/0000012` and `labels/<id>`.

use std::{cell::RefCell, pin::pin, rc::Rc};

use futures_channel::oneshot;
use futures_util::future::{Either, join, select};
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction};
use wasm_bindgen::prelude::*;
use web_sys::{DomException, IdbTransaction};

use super::browser::sleep;
use crate::device::storage::{Collection, StorageBackend, StorageError, StorageFuture};

const DATABASE_NAME: &str = "pnakotic";
const STORE_NAME: &str = "texts";
/// In some browsers an open request never settles.
const OPEN_TIMEOUT_MS: u32 = 5000;

#[wasm_bindgen]
extern "C" {
    /// An `IDBDatabase`. Neither `idb` nor stable `web-sys` can set a transaction's durability.
    #[derive(Clone)]
    type Connection;
    #[wasm_bindgen(method, catch, js_name = transaction)]
    fn begin_transaction(
        this: &Connection,
        store: &str,
        mode: &str,
        options: &JsValue,
    ) -> Result<IdbTransaction, JsValue>;
}

#[derive(Clone, Default)]
struct IndexedDb(Rc<RefCell<Option<Connection>>>);

/// Creates the platform's back end. The database is opened on first use.
pub fn create_storage_backend() -> impl StorageBackend {
    IndexedDb::default()
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref::<DomException>().map(DomException::name).unwrap_or_default().as_str() {
            "ConstraintError" => Self::Conflict,
            "QuotaExceededError" => Self::Full,
            name => Self::Unavailable(name.to_owned()),
        }
    }
}

impl From<idb::Error> for StorageError {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::DomException(exception) => JsValue::from(exception).into(),
            idb::Error::AddFailed(cause) | idb::Error::UpdateFailed(cause) => cause.into(),
            _ => Self::Unavailable("IndexedDB request failed".into()),
        }
    }
}

/// Runs `operation` to completion even if the result is dropped, since `idb` leaves the event handlers of a
/// dropped request dangling. It also resumes in a microtask, while its transaction is still active.
fn run_detached<T: 'static>(operation: StorageFuture<T>) -> StorageFuture<T> {
    let (sender, receiver) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move { _ = sender.send(operation.await) });
    Box::pin(async { receiver.await.expect("a detached operation runs to completion") })
}

async fn open_connection() -> Result<Connection, StorageError> {
    let opening = run_detached(Box::pin(async {
        let mut request = Factory::new()?.open(DATABASE_NAME, Some(1))?;
        request.on_upgrade_needed(|event| {
            _ = event
                .database()
                .and_then(|database| database.create_object_store(STORE_NAME, ObjectStoreParams::new()));
        });
        Ok(JsValue::from(request.await?).unchecked_into())
    }));
    match select(opening, pin!(sleep(OPEN_TIMEOUT_MS))).await {
        Either::Left((connection, _)) => connection,
        Either::Right(_) => Err(StorageError::Unavailable("opening the database timed out".into())),
    }
}

/// Resolves once the transaction of `store` has committed or aborted.
///
/// `idb`'s own future loses the cause of an abort, which tells full storage from other failures.
async fn wait_for_commit(store: &ObjectStore) -> Result<(), StorageError> {
    let mut transaction = store.transaction();
    let ((on_commit, committed), (on_abort, aborted)) = (oneshot::channel(), oneshot::channel());
    transaction.on_complete(|_| _ = on_commit.send(()));
    transaction.on_abort(|_| _ = on_abort.send(()));
    match select(committed, aborted).await {
        Either::Left(_) => Ok(()),
        Either::Right(_) => Err(transaction.error().map_or(JsValue::NULL, JsValue::from).into()),
    }
}

type Operation<T> = Box<dyn Fn(ObjectStore) -> StorageFuture<T>>;

impl IndexedDb {
    async fn open_store(&self, mode: &str) -> Result<ObjectStore, StorageError> {
        let cached = self.0.borrow().clone();
        let connection = match cached {
            Some(connection) => connection,
            None => open_connection().await?,
        };
        self.0.replace(Some(connection.clone()));
        let options = js_sys::JSON::parse(r#"{"durability":"strict"}"#)?;
        Ok(Transaction::from(connection.begin_transaction(STORE_NAME, mode, &options)?)
            .object_store(STORE_NAME)?)
    }

    /// Runs `operation` in one transaction. A connection left in the background may be closed, or may abort
    /// every transaction, so after such a failure it is repeated once on a new connection.
    fn run_transaction<T: 'static>(&self, mode: &'static str, operation: Operation<T>) -> StorageFuture<T> {
        let database = self.clone();
        run_detached(Box::pin(async move {
            let mut can_retry = database.0.borrow().is_some();
            loop {
                let result = match database.open_store(mode).await {
                    Ok(store) => {
                        let transaction = store.transaction();
                        operation(store).await.inspect_err(|_| _ = transaction.abort())
                    }
                    Err(error) => Err(error),
                };
                if !matches!(result, Err(StorageError::Unavailable(_))) {
                    return result;
                }
                database.0.take();
                if !std::mem::take(&mut can_retry) {
                    return result;
                }
            }
        }))
    }
}

fn build_entry_key(collection: Collection, id: &str) -> JsValue {
    format!("{}/{id}", <&str>::from(collection)).into()
}

fn build_record_key(id: &str, index: usize) -> JsValue {
    format!("records/{id}/{index:07}").into()
}

/// Matches every key that starts with `prefix` and a slash. `0` is the character after `/`.
fn build_prefix_query(prefix: &str) -> Result<Query, StorageError> {
    Ok(KeyRange::bound(&format!("{prefix}/").into(), &format!("{prefix}0").into(), None, None)?.into())
}

/// Reads the values below `prefix` in key order, each with the rest of its key.
async fn read_prefix(store: ObjectStore, prefix: String) -> Result<Vec<(String, String)>, StorageError> {
    let keys = store.get_all_keys(Some(build_prefix_query(&prefix)?), None)?;
    let values = store.get_all(Some(build_prefix_query(&prefix)?), None)?;
    let (keys, values) = join(keys.into_future(), values.into_future()).await;
    let to_text = |value: JsValue| value.as_string().unwrap_or_default();
    let ids = keys?.into_iter().map(|key| to_text(key).split_off(prefix.len() + 1));
    Ok(ids.zip(values?.into_iter().map(to_text)).collect())
}

impl StorageBackend for IndexedDb {
    fn read_entry(&self, collection: Collection, id: String) -> StorageFuture<Option<String>> {
        self.run_transaction(
            "readonly",
            Box::new(move |store| {
                let key = build_entry_key(collection, &id);
                Box::pin(async move { Ok(store.get(key)?.await?.and_then(|text| text.as_string())) })
            }),
        )
    }

    fn list_entries(&self, collection: Collection) -> StorageFuture<Vec<(String, String)>> {
        self.run_transaction(
            "readonly",
            Box::new(move |store| Box::pin(read_prefix(store, <&str>::from(collection).to_owned()))),
        )
    }

    fn write_entry(&self, collection: Collection, id: String, text: String) -> StorageFuture<()> {
        self.run_transaction(
            "readwrite",
            Box::new(move |store| {
                let request = store.put(&JsValue::from(&text), Some(&build_entry_key(collection, &id)));
                Box::pin(async move {
                    request?;
                    wait_for_commit(&store).await
                })
            }),
        )
    }

    fn read_records(&self, id: String) -> StorageFuture<Vec<String>> {
        let entries = self.run_transaction(
            "readonly",
            Box::new(move |store| Box::pin(read_prefix(store, format!("records/{id}")))),
        );
        Box::pin(async {
            let (mut records, mut expected_index) = (Vec::new(), 0);
            for (key, record) in entries.await? {
                let index = key.parse().unwrap_or(usize::MAX);
                if index != expected_index {
                    records.push(String::new());
                }
                records.push(record);
                expected_index = index.wrapping_add(1);
            }
            Ok(records)
        })
    }

    fn append_records(
        &self,
        id: String,
        stored_count: usize,
        lines: Vec<String>,
        summary: String,
    ) -> StorageFuture<()> {
        let append = Rc::new((id, lines, summary));
        self.run_transaction(
            "readwrite",
            Box::new(move |store| {
                let append = append.clone();
                Box::pin(async move {
                    let (id, lines, summary) = &*append;
                    let last_record = stored_count.checked_sub(1).map(|index| build_record_key(id, index));
                    let last_record_count =
                        last_record.map(|key| store.count(Some(key.into()))).transpose()?;
                    // `add` aborts the transaction if another window has written one of these records.
                    for (index, line) in (stored_count..).zip(lines) {
                        store.add(&line.into(), Some(&build_record_key(id, index)))?;
                    }
                    store.put(&summary.into(), Some(&build_entry_key(Collection::Summaries, id)))?;
                    if let Some(count) = last_record_count
                        && count.await? == 0
                    {
                        return Err(StorageError::Conflict);
                    }
                    wait_for_commit(&store).await
                })
            }),
        )
    }

    fn erase_save(&self, id: String) -> StorageFuture<()> {
        self.run_transaction(
            "readwrite",
            Box::new(move |store| {
                let id = id.clone();
                Box::pin(async move {
                    store.delete(build_prefix_query(&format!("records/{id}"))?)?;
                    store.delete(build_entry_key(Collection::Summaries, &id))?;
                    store.delete(build_entry_key(Collection::Labels, &id))?;
                    wait_for_commit(&store).await
                })
            }),
        )
    }
}
