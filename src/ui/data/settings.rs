//! Changes to the settings.

use super::repository::get_repository;
use crate::storage::Settings;

/// Applies the idempotent `edit` to the settings, at once on the screen and then in the store.
pub fn edit_settings(edit: impl Fn(&mut Settings) + 'static) {
    get_repository().edit_settings(Box::new(edit));
}
