//! The subscription through which the repository reports every change.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use crate::device::storage::{Collection, StorageError};

/// A change in the repository.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageEvent {
    /// A write has started, succeeded or failed.
    WriteStatusChanged,
    /// The entry `id` has a new value in memory. It may not be stored yet.
    EntryChanged { collection: Collection, id: String },
    /// Entries can no longer be written. They stay queued.
    EntryWriteFailed(StorageError),
    /// Saves have been erased or imported.
    SavesChanged,
    /// Another window changed save `id`, so it must be loaded again.
    SaveSuperseded {
        id: String,
        /// Whether this window's unsaved steps became a separate save.
        is_forked: bool,
    },
    /// A deleted save was played on, and so is no longer deleted.
    SaveRestored,
}

type Listener = dyn Fn(&StorageEvent);

/// Keeps a listener subscribed until every clone is dropped.
#[derive(Clone)]
pub struct Subscription {
    _listener: Rc<Listener>,
}

#[derive(Default)]
pub(super) struct EventBus(RefCell<Vec<Weak<Listener>>>);

impl EventBus {
    /// Calls `listener` for each event, until the result is dropped.
    pub fn add_listener(&self, listener: Rc<Listener>) -> Subscription {
        self.0.borrow_mut().push(Rc::downgrade(&listener));
        Subscription { _listener: listener }
    }

    /// Calls every listener synchronously. A listener may use the repository, so no borrow may be held.
    pub fn emit_event(&self, event: StorageEvent) {
        self.0.borrow_mut().retain(|listener| listener.strong_count() > 0);
        let listeners = self.0.borrow().clone();
        listeners.iter().filter_map(Weak::upgrade).for_each(|listener| listener(&event));
    }
}
