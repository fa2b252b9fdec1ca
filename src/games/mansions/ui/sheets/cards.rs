//! The sheet of Clues, conditions and possessions.

use crate::{
    games::mansions::{
        rules::{Action, ComponentValue, Game, Investigator, MAX_NAME_LENGTH, Possession, StatusFlag},
        ui::{
            controls::render_action_button, table_session::TableSession, text::format_sprite_id,
            text_field::render_limited_field,
        },
    },
    ui::prelude::*,
};

/// The maximum number of possession names to offer.
const MAX_COMPLETION_COUNT: usize = 8;

/// Returns `query` unless it is empty or too long, then the box profile's other possession names that contain it.
fn list_completions(query: &str) -> Vec<String> {
    let (profile, lowercase_query) = (get_box_profile::<Game>(), query.to_lowercase());
    let stored_names = profile.values().iter().filter_map(|value| match value {
        ComponentValue::Possession(name)
            if name != query && name.to_lowercase().contains(&lowercase_query) =>
        {
            Some(name.clone())
        }
        _ => None,
    });
    let typed_name = (1..=MAX_NAME_LENGTH).contains(&query.chars().count()).then(|| query.to_owned());
    typed_name.into_iter().chain(stored_names).take(MAX_COMPLETION_COUNT).collect()
}

fn render_possession(session: TableSession, game: &Game, index: u8, possession: &Possession) -> Element {
    let render_button = |label, action| render_action_button(session, Button::new(label), action);
    let mut buttons = Vec::new();
    for (seat, _) in game.table.iter_other_seats(possession.holder) {
        let label = format!("→ {}", game.table.get_short_name(seat));
        buttons.push(render_button(label, Action::TransferPossession { index, holder: Some(seat) }));
    }
    if possession.holder.is_some() {
        buttons.push(render_button(t!("mom-drop"), Action::TransferPossession { index, holder: None }));
    }
    buttons.push(render_button(t!("mom-discard"), Action::DiscardPossession { index }));
    render_choices(&possession.name, buttons)
}

/// The selected investigator's Clues, flags and possessions, and the possessions on the board.
#[component]
pub(super) fn CardsSheet(session: TableSession) -> Element {
    let (game, mut query) = (session.get_game(), use_signal(String::new));
    let investigator = game.get_selected_investigator();
    let clue_count = investigator.clue_count;
    let clue_binding = Binding::new(clue_count, move |new_count: u8| {
        session.amend_last_step(Action::AdjustClues { delta: new_count as i8 - clue_count as i8 });
    });
    let render_flag = |flag: StatusFlag| {
        let button = Button::new(t!("mom-flag" / flag)).class("half").icon(&format_sprite_id(flag));
        render_action_button(session, button.pressed(investigator.has_flag(flag)), Action::ToggleFlag(flag))
    };
    let render_possessions = |holder| {
        let possessions = game.table.iter_possessions(holder);
        render_all(
            possessions.map(|(index, possession)| render_possession(session, &game, index, possession)),
        )
    };
    let completions = list_completions(query.read().trim());
    let render_completion = |name: String| {
        Button::new(name.clone()).icon("plus").on_tap(move || {
            if session.dispatch_action(Action::GainPossession { name: name.clone() }) {
                query.set(String::new());
            }
        })
    };
    let body = rsx! {
        {render_stepper(&t!("mom-clues"), None, clue_binding, 0..=Investigator::MAX_CLUES)}
        {render_choices(&t!("mom-conditions"), StatusFlag::ALL.map(render_flag))}
        {render_keyed(game.table.possessions.len(), render_limited_field(&t!("mom-gain-possession"), Binding::from_signal(query), MAX_NAME_LENGTH))}
        div { class: "choices", {completions.into_iter().map(render_completion)} }
        {render_possessions(Some(game.selected_seat))}
    };
    let has_dropped_possessions = game.table.iter_possessions(None).next().is_some();
    rsx! {
        {render_card(investigator.card.name.clone(), body)}
        if has_dropped_possessions { {render_card(t!("mom-dropped"), render_possessions(None))} }
    }
}
