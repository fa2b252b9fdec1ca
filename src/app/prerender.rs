//! What the build puts in the site's page, so that it shows before any code has loaded.

use dioxus::prelude::*;

use super::registry::GAMES;
use crate::ui::{
    game_assets::{SHARED_SPRITES_PATH, get_game_asset_paths},
    localization::{get_resource_path, load_resource, set_language},
    pages::home::render_home,
    registry::{get_home_game, register_games},
};

/// Loads the text of `language`, and returns a component that renders the home screen with no saves.
pub async fn prepare_home_screen(language: &'static str) -> Option<fn() -> Element> {
    register_games(GAMES);
    set_language(language);
    load_resource(language, "common").await?;
    load_resource(language, get_home_game().parent_id).await?;
    Some(|| render_home(&[]))
}

/// Returns the paths of the assets that the app requests at start-up in `language`.
pub fn list_initial_assets(language: &str) -> Vec<String> {
    let game_id = GAMES[0].parent_id;
    let text_paths = ["common", game_id].map(|name| get_resource_path(language, name));
    [&text_paths[..], &get_game_asset_paths(game_id), &[SHARED_SPRITES_PATH.to_owned()]].concat()
}
