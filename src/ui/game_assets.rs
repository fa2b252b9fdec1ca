//! A game's text, style sheet, sprites and box profile, loaded when one of its screens first opens.
//!
//! A tool may have text, a style sheet and sprites of its own, which it uses on top of its parent's.

use dioxus::prelude::*;
use futures_util::future::join;

use super::{
    data::{is_box_loaded, load_box},
    lazy::render_placeholder,
    localization::{get_language, is_resource_loaded, load_resource},
};
use crate::device::fetch_asset;

/// Path of the SVG sprite sheet that all games share.
pub const SHARED_SPRITES_PATH: &str = "pictures.svg";

/// By game id, the HTML of its style sheet and sprite sheet.
static LOADED_MARKUP: GlobalSignal<Vec<(&'static str, String)>> = Signal::global(Vec::new);

fn is_markup_loaded(game_id: &str) -> bool {
    LOADED_MARKUP.peek().iter().any(|(id, _)| *id == game_id)
}

/// Returns the paths of the style sheet and the sprite sheet of `game_id`.
pub fn get_game_asset_paths(game_id: &str) -> [String; 2] {
    ["style.css", "pictures.svg"].map(|file| format!("games/{game_id}/{file}"))
}

async fn load_markup(game_id: &'static str) -> Option<()> {
    if !is_markup_loaded(game_id) {
        let [style_path, sprites_path] = get_game_asset_paths(game_id);
        let (style, sprites) = join(fetch_asset(&style_path), fetch_asset(&sprites_path)).await;
        let markup = ["<style>", &style?, "</style>", &sprites?].concat();
        // Another task may have loaded it meanwhile.
        if !is_markup_loaded(game_id) {
            LOADED_MARKUP.write().push((game_id, markup));
        }
    }
    Some(())
}

/// Loads what the screens of `game_id` need in the current language. Returns `None` if a download fails.
pub async fn load_game_assets(game_id: &'static str) -> Option<()> {
    join(load_static_assets(game_id), load_box(game_id)).await.0
}

/// Loads the text, style sheet and sprites of the game or tool `id`. Returns `None` if a download fails.
pub async fn load_static_assets(id: &'static str) -> Option<()> {
    let (text, markup) = join(load_resource(get_language(), id), load_markup(id)).await;
    text.and(markup)
}

/// Returns whether [`load_static_assets`] has succeeded for `id` in the current language.
pub fn are_static_assets_loaded(id: &str) -> bool {
    is_markup_loaded(id) && is_resource_loaded(get_language(), id)
}

/// Calls `render` if the static assets of `id` are present, or renders a placeholder that loads them.
pub fn render_with_assets(id: &'static str, render: &dyn Fn() -> Element) -> Element {
    if are_static_assets_loaded(id) {
        render()
    } else {
        render_placeholder(id, Box::new(move || Box::pin(load_static_assets(id))))
    }
}

/// Returns whether [`load_game_assets`] has succeeded for `game_id` in the current language.
pub fn are_game_assets_loaded(game_id: &str) -> bool {
    are_static_assets_loaded(game_id) && is_box_loaded(game_id)
}

/// The style sheets and sprite sheets of the loaded games.
#[component]
pub fn GameAssets() -> Element {
    rsx! {
        for (game_id, markup) in LOADED_MARKUP.read().iter() {
            div { key: "{game_id}", class: "sprite-sheet", aria_hidden: true, dangerous_inner_html: markup.clone() }
        }
    }
}
