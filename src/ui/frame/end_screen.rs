//! How a game ended, and why.

use dioxus::prelude::*;

use super::{CommonSheet, SessionHandle};
use crate::{
    engine::GameMetadata,
    ui::{
        GameUi,
        address::Address,
        localization::{format_message, format_turn_count},
        navigation::{navigate_to, replace_address},
        widgets::{Button, render_icon},
    },
};

/// Renders `#result`, above `last_step`, which shows what the final step left to do. Empty unless the game is over.
pub fn render_end_screen<G: GameUi>(handle: SessionHandle<G>, last_step: Element) -> Element {
    let game = handle.get_game();
    let ending = Ending {
        metadata: game.build_metadata(),
        sprite_id: game.get_end_sprite(),
        story: G::format_story(handle),
    };
    render_result(&handle.get_save_id(), G::ID, G::PREFIX, ending, last_step)
}

struct Ending {
    metadata: GameMetadata,
    sprite_id: Option<String>,
    story: Vec<String>,
}

fn render_result(
    save_id: &str,
    game_id: &'static str,
    prefix: &str,
    Ending { metadata, sprite_id, story }: Ending,
    last_step: Element,
) -> Element {
    let Some(result) = metadata.result else { return VNode::empty() };
    let outcome = if result.winner.is_some() { "won" } else { "lost" };
    let (why_address, review_address) = (CommonSheet::Why.to_address(save_id), Address::for_review(save_id));
    let open_new_game = move || replace_address(Address::for_game(game_id, &["new"]));
    rsx! {
        div { class: "body end", tabindex: 0,
            div { id: "result", tabindex: -1, class: outcome,
                div { class: "seal", {render_icon(sprite_id.as_deref().unwrap_or(outcome))} }
                h2 { {format_message(&result.cause, &[])} }
                p { {format_message(&format!("{}.why", result.cause), &[])} }
                for paragraph in story { p { class: "story", {paragraph} } }
                p { class: "muted", {format_turn_count(prefix, metadata.turn_count)} }
            }
            {last_step}
            div { class: "row",
                {Button::new(t!("why")).on_tap(move || navigate_to(why_address.clone()))}
                {Button::new(t!("review")).icon("history").on_tap(move || navigate_to(review_address.clone()))}
            }
            {Button::new(t!("new-game")).class("big").on_tap(open_new_game)}
        }
    }
}
