//! Form state that survives Back, a closed sheet, a change of language and a restart.

use std::{cell::RefCell, hash::BuildHasher, rc::Rc};

use dioxus::prelude::*;
use rustc_hash::FxBuildHasher;
use serde_json::Value;

use super::repository::get_repository;
use crate::{
    engine::{Persistable, from_json, to_json},
    ui::address::Address,
};

thread_local! {
    /// The keys of the drafts whose forms are mounted.
    static MOUNTED_KEYS: RefCell<Vec<Rc<str>>> = const { RefCell::new(Vec::new()) };
}

/// Like `use_signal`, but the value is stored until its form is submitted.
///
/// A draft is identified by the save or page, by `name`, and by the initial value. So it is offered again only
/// while the form starts from the same value, and never overwrites a later change.
pub fn use_draft<T: Persistable>(name: &str, create_initial: impl FnOnce() -> T) -> Signal<T> {
    let (key, initial_json, draft) = use_hook(|| {
        let initial = create_initial();
        let initial_json = to_json(&initial);
        let key = register_draft(name, &initial_json);
        let stored = get_repository().get_draft(&key).and_then(|json| from_json(&json).ok());
        (key, Rc::new(initial_json), Signal::new(stored.unwrap_or(initial)))
    });
    let mounted_key = key.clone();
    use_drop(move || {
        MOUNTED_KEYS.with_borrow_mut(|keys| keys.retain(|other| !Rc::ptr_eq(other, &mounted_key)))
    });
    use_effect(move || {
        get_repository().set_draft(&key, Some(to_json(&*draft.read())).filter(|json| *json != *initial_json))
    });
    draft
}

fn register_draft(name: &str, initial_json: &Value) -> Rc<str> {
    let address = Address::from_fragment(&history().current_route());
    let scope = address.to_segments().into_iter().take(2).collect::<Vec<_>>().join("/");
    let key: Rc<str> =
        format!("{scope} {name} {:x}", FxBuildHasher.hash_one(initial_json.to_string())).into();
    MOUNTED_KEYS.with_borrow_mut(|keys| keys.push(key.clone()));
    key
}

/// Removes the stored drafts of the mounted forms. A step, a new game and a stored box value each call it.
pub fn discard_mounted_drafts() {
    for key in MOUNTED_KEYS.with_borrow(Vec::clone) {
        get_repository().set_draft(&key, None);
    }
}
