//! The sheets for playing an advantage or event card.

use crate::{
    games::claustrophobia::{
        rules::{Action, CardId, ComponentKey, ComponentValue, Game, Side},
        ui::{descriptions::describe_card, game_sheet::GameSheet, pictures::get_deck_symbol_id},
    },
    ui::prelude::*,
};

/// Renders the stored deck cards, the active side's first, then the entries for other effects and new cards.
pub(super) fn render_card_list(session: SessionHandle<Game>, game: &Game) -> Element {
    let (profile, mut rows) = (get_box_profile::<Game>(), Vec::new());
    let active_side = game.stage.get_active_side();
    let sides = [active_side, active_side.get_opponent()];
    for side in sides {
        for value in profile.values() {
            if let ComponentValue::Card(card) = value
                && card.id == CardId::Deck(side)
            {
                rows.push(
                    create_entry_button(
                        Some(&get_deck_symbol_id(side)),
                        card.title.clone(),
                        describe_card(card),
                    )
                    .on_tap(session.bind_action_and_close(Action::PlayCard(card.clone()))),
                );
            }
        }
    }
    rows.push(
        create_entry_button(Some("fix"), t!("cla-sheet-spot"), t!("cla-spot-how"))
            .on_tap(session.bind_sheet_replacement(GameSheet::OneOffEffect)),
    );
    for side in sides {
        let sheet = match side {
            Side::Humans => GameSheet::NewAdvantage,
            Side::Demons => GameSheet::NewEvent,
        };
        rows.push(
            create_entry_button(Some("plus"), t!("cla-new" / side), t!("cla-new-how"))
                .on_tap(session.bind_sheet_replacement(sheet)),
        );
    }
    render_group("list", rows)
}

/// Renders the form that enters a new card of the deck of `side` and plays it.
pub(super) fn render_new_card_form(session: SessionHandle<Game>, side: Side) -> Element {
    let initial_value = ComponentKey::Card(CardId::Deck(side)).create_initial_value();
    session.render_value_editor(initial_value, t!("cla-play-card"), |value| match value {
        ComponentValue::Card(card) => Action::PlayCard(card),
        value => Action::SetValue(value),
    })
}
