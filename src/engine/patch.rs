//! The difference between two JSON values, as JSON Pointers (RFC 6901) with their new values.

use std::fmt::Write;

use serde_json::{Map, Value};

/// New values by pointer.
pub type Patch = Map<String, Value>;

/// The pointer to the whole document. A patch that contains it is a checkpoint.
pub const ROOT_POINTER: &str = "";

/// Returns the patch that replaces any document with `value`.
pub fn create_checkpoint(value: &Value) -> Patch {
    let mut patch = Patch::new();
    patch.insert(ROOT_POINTER.to_owned(), value.clone());
    patch
}

/// Returns the patch that turns `old` into `new`.
pub fn compute_patch(old: &Value, new: &Value) -> Patch {
    let mut patch = Patch::new();
    collect_differences(old, new, &mut String::new(), &mut patch);
    patch
}

fn collect_differences(old: &Value, new: &Value, pointer: &mut String, patch: &mut Patch) {
    if old == new {
        return;
    }
    let parent_length = pointer.len();
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            for ((key, old), new) in old.iter().zip(new.values()).filter(|((_, old), new)| old != new) {
                let _ = write!(pointer, "/{}", key.replace('~', "~0").replace('/', "~1"));
                collect_differences(old, new, pointer, patch);
                pointer.truncate(parent_length);
            }
        }
        // An array of scalars is shorter when it is replaced whole.
        (Value::Array(old), Value::Array(new))
            if old.len() == new.len() && new.iter().any(|item| item.is_object() || item.is_array()) =>
        {
            for (index, (old, new)) in old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
                let _ = write!(pointer, "/{index}");
                collect_differences(old, new, pointer, patch);
                pointer.truncate(parent_length);
            }
        }
        _ => {
            patch.insert(pointer.clone(), new.clone());
        }
    }
}

/// Applies `patch` to `document`. Returns `None` if a pointer does not resolve.
pub fn apply_patch(patch: &Patch, document: &mut Value) -> Option<()> {
    for (pointer, value) in patch {
        document.pointer_mut(pointer)?.clone_from(value);
    }
    Some(())
}
