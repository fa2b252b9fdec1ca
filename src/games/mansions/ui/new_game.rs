//! The page that selects the investigators of a new game.

use std::ops::RangeInclusive;

use super::text_field::render_limited_field;
use crate::{
    games::mansions::rules::{Game, MAX_NAME_LENGTH, Table, list_known_cards, resolve_card},
    ui::prelude::*,
};

/// The drafts of the party and of the choice of dice.
#[derive(Clone, Copy)]
pub(super) struct PartyForm {
    selected_names: Signal<Vec<String>>,
    custom_name: Signal<String>,
    uses_physical_dice: Signal<bool>,
}

impl PartyForm {
    pub fn use_drafts() -> Self {
        Self {
            selected_names: use_draft("party", Vec::new),
            custom_name: use_draft("custom-name", String::new),
            uses_physical_dice: use_draft("physical-dice", || false),
        }
    }

    /// Returns the fields, the main button and the chosen game. `extra_names` are offered beside the known cards.
    pub fn render_fields(
        self,
        size_range: RangeInclusive<usize>,
        extra_names: Vec<String>,
    ) -> (Element, SubmitBar, Game) {
        let Self { mut selected_names, custom_name, uses_physical_dice } = self;
        let profile = get_box_profile::<Game>();
        let known_cards = list_known_cards(&profile);
        let party: Vec<_> = selected_names.read().iter().map(|name| resolve_card(name, &profile)).collect();
        let is_full = party.len() >= *size_range.end();
        let render_option = |name: String| {
            let is_selected = selected_names.read().contains(&name);
            let button = Button::new(name.clone()).class("half").pressed(is_selected);
            button.disabled(is_full && !is_selected).on_tap(move || {
                toggle_item(&mut selected_names.write(), name.clone());
            })
        };
        let mut names: Vec<_> = known_cards.iter().map(|card| card.name.clone()).collect();
        // A custom name becomes an option, and remains one while it is selected.
        for name in
            extra_names.into_iter().chain(selected_names()).chain([custom_name.read().trim().to_owned()])
        {
            if (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) && !names.contains(&name) {
                names.push(name);
            }
        }
        let submit_bar = SubmitBar::new(t!("mom-start", count = party.len()))
            .enabled_if(size_range.contains(&party.len()));
        let fields = rsx! {
            {render_choices(&t!("mom-group-investigators"), names.into_iter().map(render_option))}
            {render_limited_field(&t!("mom-another-investigator"), Binding::from_signal(custom_name), MAX_NAME_LENGTH)}
            {render_switch(t!("real-dice"), Binding::from_signal(uses_physical_dice))}
        };
        (fields, submit_bar, Game::new(party, uses_physical_dice()))
    }
}

/// The form that starts a real game.
#[component]
pub(super) fn NewGamePage() -> Element {
    let (fields, submit_bar, game) =
        PartyForm::use_drafts().render_fields(Table::PARTY_SIZE_RANGE, Vec::new());
    render_new_game_page(render_all([render_hint(t!("mom-new-about")), fields]), submit_bar, move || {
        game.clone()
    })
}
