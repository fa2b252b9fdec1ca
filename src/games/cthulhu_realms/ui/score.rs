//! Loads the saved games that a new game's score is computed from.

use futures_util::future::join_all;

use crate::{
    engine::{GameMetadata, GameRules, Session},
    games::cthulhu_realms::rules::{Game, score::ScoreCorrection},
    ui::data::{get_repository, load_game_metadata},
};

/// Returns the id and the metadata of each saved real game, the most recent first.
pub(super) async fn list_real_games() -> Vec<(String, GameMetadata)> {
    load_game_metadata(Game::ID).await.into_iter().filter(|(_, metadata)| !metadata.is_practice).collect()
}

/// Returns the corrections in the saves `save_ids`, in that order. A save that does not open has none.
pub(super) async fn load_score_corrections(save_ids: &[String]) -> Vec<ScoreCorrection> {
    let repository = get_repository();
    let journals = join_all(save_ids.iter().map(|save_id| repository.load_journal(save_id))).await;
    let sessions = journals.into_iter().filter_map(|journal| Session::from_journal(journal.ok()?).ok());
    sessions.filter_map(|session| ScoreCorrection::from_session(&session)).collect()
}
