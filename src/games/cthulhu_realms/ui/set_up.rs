//! The screens before the first turn.

use super::{facing::render_facing_switch, text};
use crate::{
    games::cthulhu_realms::rules::{Action, Game, Seat, set_up},
    ui::prelude::*,
};

/// Renders a button for each player who may start.
pub(super) fn render_first_player_prompt(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_seat = |seat| {
        Button::new(text::format_player(game, seat))
            .class("large")
            .on_tap(session.bind_action(Action::ChooseFirstPlayer { seat }))
    };
    render_prompt_form(
        t!("cr-who-starts"),
        rsx! { {render_hint(t!("cr-who-starts-about"))} {game.table.iter_seats().map(render_seat)} },
    )
}

/// Renders the opening hands, the starting decks and the available cards to lay out.
pub(super) fn render_set_up(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_hand =
        |(seat, count): (Seat, u8)| render_labeled_value(text::format_player(game, seat), render_text(count));
    let deck_text = t!(
        "cr-deck",
        followers = set_up::FOLLOWER_COUNT,
        goons = set_up::GOON_COUNT,
        initiates = set_up::INITIATE_COUNT
    );
    let layout = game.get_row_layout();
    let rows_text = t!(
        "cr-available",
        rows = layout.row_count,
        cards = layout.cards_per_row,
        initiates = game.count_spare_initiates()
    );
    let render_step = |title: String, text: String| rsx! { li { b { "{title}. " } {text} } };
    let body = rsx! {
        if game.is_practice { {render_hint(t!("cr-practice-note"))} }
        ol { id: "moves", class: "set-up-steps",
            {render_step(t!("cr-deck-title"), deck_text)}
            {render_step(t!("cr-available-title"), rows_text)}
            li { b { {t!("cr-hands-title")} } {game.list_opening_hands().into_iter().map(render_hand)} }
        }
        {render_facing_switch(session, game)}
        {session.render_primary(Action::ConfirmLayout)}
    };
    render_prompt_form(t!("cr-first", name = text::format_player(game, game.table.active_seat)), body)
}
