//! The root component.

use dioxus::prelude::*;

use super::{registry::GAMES, routes::Route};
use crate::ui::{data::use_repository_provider, game_assets::GameAssets, registry::register_games};

/// The whole app.
#[component]
pub fn App() -> Element {
    register_games(GAMES);
    use_repository_provider();
    rsx! {
        GameAssets {}
        Router::<Route> {}
    }
}
