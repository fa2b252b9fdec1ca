//! The sheet that ends the game when the main deck is empty.

use super::text;
use crate::{
    games::cthulhu_realms::rules::{Action, Game, Seat},
    ui::prelude::*,
};

pub(super) fn render_empty_deck_sheet(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_sanity = |seat: Seat| {
        render_labeled_value(text::format_player(game, seat), render_text(game.table[seat].sanity))
    };
    rsx! {
        p { {t!("cr-deck-about")} }
        {render_card(t!("cr-sanity"), render_all(game.table.iter_seats().map(render_sanity)))}
        if game.table.has_incoming_loss() { p { class: "error", {t!("cr-deck-undealt")} } }
        {render_primary_button(t!("cr-deck-out"), true, session.bind_action_and_close(Action::DeclareEmptyDeck))}
    }
}
