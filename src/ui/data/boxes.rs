//! Typed, reactive access to each game's box profile.

use dioxus::prelude::*;
use serde_json::{Value, json};

use super::repository::{BOXES, get_repository, mirror_box};
use crate::{
    engine::BoxProfile,
    ui::{GameUi, notice::show_notice},
};

/// Returns whether [`load_box`] has finished for `game_id`.
pub fn is_box_loaded(game_id: &str) -> bool {
    BOXES.peek().iter().any(|(id, _)| id == game_id)
}

/// Loads the profile of `game_id` once. If the read fails it appears empty, and edits still keep the stored values.
pub async fn load_box(game_id: &str) {
    if !is_box_loaded(game_id) {
        _ = get_repository().load_box(game_id).await;
        mirror_box(game_id);
    }
}

/// Returns the profile of `game_id` without validating it, and subscribes the caller.
pub fn get_box_json(game_id: &str) -> Value {
    BOXES.read().iter().find(|(id, _)| id == game_id).map_or(json!([]), |(_, json)| json.clone())
}

/// Returns the profile of `G`, or an empty one if it is corrupt, and subscribes the caller.
pub fn get_box_profile<G: GameUi>() -> BoxProfile<G::BoxValue> {
    BoxProfile::from_json(get_box_json(G::PARENT_ID)).unwrap_or_default()
}

/// Returns whether the stored profile of `G` is invalid.
pub fn is_box_corrupt<G: GameUi>() -> bool {
    BoxProfile::<G::BoxValue>::from_json(get_box_json(G::PARENT_ID)).is_err()
}

/// Inserts `values` into the profile of `G`.
pub fn store_box_values<G: GameUi>(values: Vec<G::BoxValue>) {
    if !values.is_empty() {
        edit_box_profile::<G>(move |profile| values.iter().cloned().for_each(|value| profile.insert(value)));
    }
}

/// Applies the idempotent `edit` to the profile of `G`. A corrupt profile stays as it is until [`clear_box`].
pub fn edit_box_profile<G: GameUi>(edit: impl Fn(&mut BoxProfile<G::BoxValue>) + 'static) {
    if is_box_corrupt::<G>() {
        return show_notice(t!("box-damaged"));
    }
    let edit_json = move |json| {
        let mut profile = BoxProfile::from_json(json).ok()?;
        edit(&mut profile);
        profile.is_valid().then(|| profile.to_json())
    };
    get_repository().edit_box(G::PARENT_ID, Box::new(edit_json));
}

/// Removes every value from the profile of `game_id`.
pub fn clear_box(game_id: &str) {
    get_repository().edit_box(game_id, Box::new(|_| Some(json!([]))));
}
