//! The sheets that spawn a monster.

use crate::{
    games::mansions::{
        rules::{Action, ComponentValue, Game, Species},
        ui::{
            controls::render_closing_button, game_sheet::GameSheet, table_session::TableSession,
            text::format_species_name,
        },
    },
    ui::prelude::*,
};

/// Renders a button for each species. It spawns a confirmed one, and opens the form of any other.
pub(super) fn render_species_list(session: TableSession, game: &Game) -> Element {
    let render_form_link = |label, index| {
        Button::new(label)
            .class("half")
            .on_tap(session.bind_sheet_replacement(GameSheet::SpeciesForm { index }))
    };
    let render_species = |(index, (species, is_confirmed)): (usize, (Species, bool))| {
        let name = format_species_name(&species);
        if is_confirmed {
            render_closing_button(session, Button::new(name).class("half"), Action::Spawn(species))
        } else {
            render_form_link(name, Some(index))
        }
    };
    let species_list = game.list_spawnable_species(&get_box_profile::<Game>());
    rsx! {
        div { class: "choices",
            {species_list.into_iter().enumerate().map(render_species)}
            {render_form_link(t!("mom-another-monster"), None)}
        }
    }
}

/// Renders the form that confirms and spawns the species at `index`. If there is none, it starts
/// from the species that Undo has just removed, or else blank.
pub(super) fn render_species_form(session: TableSession, game: &Game, index: Option<usize>) -> Element {
    let species_list = game.list_spawnable_species(&get_box_profile::<Game>());
    let entry = index.and_then(|index| species_list.into_iter().nth(index));
    let species =
        match (entry, game.find_reverted_value(&session.get_offered_profile(), &session.get_save_id())) {
            (Some((species, _)), _) | (None, Some(ComponentValue::Species(species))) => species,
            _ => Species::default(),
        };
    let name = format_species_name(&species);
    let create_action = |value| match value {
        ComponentValue::Species(species) => Action::Spawn(species),
        _ => Action::SetComponentValue(value),
    };
    let on_submit = std::rc::Rc::new(move |value| session.dispatch_and_close(create_action(value)));
    rsx! {
        if !name.is_empty() { h3 { {name} } }
        {Game::render_box_form(ComponentValue::Species(species), t!("box-confirm"), on_submit, VNode::empty())}
    }
}
