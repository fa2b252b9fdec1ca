//! Creates saves, and reads their metadata.

use super::{drafts::discard_mounted_drafts, repository::get_repository};
use crate::{
    device::{self, bridge},
    engine::{GameMetadata, GameSummary, Journal, Seed, Session},
    ui::{GameUi, address::Address, notice::show_notice},
};

/// Returns a random seed.
pub fn generate_seed() -> Seed {
    Seed::from_bits(device::generate_random_bits())
}

/// Stores `journal` as a new save called `name`, which may be empty, and returns the address of its turn screen.
pub fn create_save(journal: Journal, summary: GameSummary, name: String) -> Address {
    discard_mounted_drafts();
    bridge::request_persistent_storage();
    let save_id = get_repository().create_save(journal, summary);
    if !name.is_empty() {
        get_repository().edit_label(&save_id, move |label| label.name.clone_from(&name));
    }
    Address::for_session(&save_id)
}

/// Starts `game` as a new save and opens it with `navigate`, or shows why the state is invalid.
pub fn start_game<G: GameUi>(game: G, seed: Seed, has_tutorial: bool, navigate: fn(Address)) {
    match Session::new(game.clone(), seed, has_tutorial) {
        Ok(session) => navigate(create_save(
            session.journal().clone(),
            session.build_summary(device::get_time_ms()),
            String::new(),
        )),
        Err(error) => show_notice(game.format_error(&error)),
    }
}

/// Returns the id and the metadata of every save of `game_id` that is not deleted, most recent first.
pub async fn load_game_metadata(game_id: &str) -> Vec<(String, GameMetadata)> {
    let saves = get_repository().list_saves().await.0.into_iter().filter(|save| !save.label.is_deleted);
    let summaries = saves.filter_map(|save| Some((save.id, save.summary?)));
    summaries
        .filter(|(_, summary)| summary.game_id == game_id)
        .map(|(save_id, summary)| (save_id, summary.metadata))
        .collect()
}
