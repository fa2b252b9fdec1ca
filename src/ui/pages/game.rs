//! The pages below a game's own address.

use dioxus::prelude::*;

use super::{
    history::HistoryPage,
    home::{HomePage, render_start_options},
    links::{render_box_share_page, render_deal_page, render_gift_page},
    reference::Reference,
    saves::GameSaves,
};
use crate::ui::{
    address::{Address, borrow_segments},
    lazy::render_placeholder,
    registry::{find_game, get_home_game},
    widgets::{render_icon, render_keyed, render_page},
};

/// The page at `path` of the game `game_id`, which is loaded first.
#[component]
pub fn GamePage(game_id: String, path: Vec<String>) -> Element {
    let Ok(game) = find_game(&game_id) else { return render_not_found() };
    let Some(module) = game.get_loaded_module() else {
        return render_placeholder(
            game.id,
            Box::new(|| Box::pin(async { game.load_module().await.ok().map(drop) })),
        );
    };
    let body = match borrow_segments(&path)[..] {
        [] if game.parent_id == get_home_game().id => rsx! { HomePage {} },
        [] if game.main_label_id.is_some() => rsx! { GamePage { game_id: game.parent_id, path: Vec::new() } },
        [] => render_page(
            game.title.to_owned(),
            rsx! {
                div { class: "hero", {render_icon(&format!("{}-emblem", game.prefix))} }
                section { {render_start_options(game)} }
                GameSaves { game_id: game.id }
            },
        ),
        ["history"] => rsx! { HistoryPage { game_id: game.id } },
        ["rules", ref topic @ ..] => {
            let (topic, index_address) =
                (topic.first().map(|topic| (*topic).to_owned()), Address::for_game(game.id, &["rules"]));
            let topics = module.list_topics();
            render_page(
                t!("rules"),
                rsx! { Reference { game_id: game.parent_id, prefix: game.prefix, topics, topic, index_address } },
            )
        }
        ["box", "share"] => render_box_share_page(game.parent_id),
        ["gift", ref code @ ..] => render_gift_page(game.parent_id, module, &code.concat()),
        ["deal", ref code @ ..] => render_deal_page(game.title, module, &code.concat()),
        ref path => module.render_page(path).unwrap_or_else(render_not_found),
    };
    render_keyed(
        format!("{game_id}/{}", path.join("/")),
        rsx! { div { class: "contents {game.prefix}", {body} } },
    )
}

fn render_not_found() -> Element {
    render_page(t!("not-found"), rsx! { p { {t!("not-found-about")} } })
}
