//! The fields of a card.

use super::{
    effect::{INITIAL_EFFECT, render_effect_fields},
    face_picker::render_face_picker,
};
use crate::{
    games::claustrophobia::{
        rules::{Card, CardId},
        ui::descriptions::describe_effect,
    },
    ui::prelude::*,
};

/// Renders the title or activation faces, the list of effects, and the fields of the last effect.
pub(super) fn render_card_fields(binding: Binding<Card>) -> Element {
    let card = &binding.value;
    let remove_buttons = card.effects.iter().enumerate().map(|(index, effect)| {
        Button::new(describe_effect(card.id, *effect))
            .icon("delete")
            .on_tap(binding.bind_edit(move |card| _ = card.effects.remove(index)))
    });
    let last_effect_fields = card.effects.len().checked_sub(1).map(|index| {
        render_effect_fields(card.id, binding.project_field(move |card| &mut card.effects[index]))
    });
    let add_button = Button::new(t!("cla-add-effect"))
        .icon("plus")
        .disabled(card.effects.len() >= Card::MAX_EFFECTS)
        .on_tap(binding.bind_edit(|card| card.effects.push(INITIAL_EFFECT)));
    rsx! {
        match card.id {
            CardId::Deck(_) => render_text_field(&t!("cla-title"), binding.project_field(|card| &mut card.title), Card::MAX_TITLE_LENGTH),
            CardId::Gift(_) => render_face_picker(&t!("cla-numbers"), binding.project_field(|card| &mut card.activation_faces)),
            CardId::Item(_) => VNode::empty(),
        }
        {render_hint(t!("cla-card-how"))}
        div { class: "list", {remove_buttons} }
        {last_effect_fields}
        {add_button}
    }
}
