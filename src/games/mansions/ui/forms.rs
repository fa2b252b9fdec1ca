//! The fields for entering an investigator card, a monster token or a possession.

use std::ops::RangeInclusive;

use super::text_field::render_limited_field;
use crate::{
    games::mansions::rules::{Card, ComponentValue, Harm, MAX_NAME_LENGTH, Skill, Species},
    ui::prelude::*,
};

fn render_number_picker(label: &str, binding: Binding<u8>, range: RangeInclusive<u8>) -> Element {
    render_picker(label, binding, &range.collect::<Vec<_>>(), &|number| Button::new(number.to_string()))
}

fn render_name_field(binding: Binding<String>) -> Element {
    render_limited_field(&t!("mom-name"), binding, MAX_NAME_LENGTH)
}

fn render_card_fields(binding: &Binding<Card>) -> Vec<Element> {
    let limit_fields = Harm::ALL.map(|harm| {
        let limit = binding.project_field(move |card| &mut card.limits[harm as usize]);
        render_number_picker(&t!("mom-limit" / harm), limit, Card::LIMIT_RANGE)
    });
    let skill_fields = Skill::ALL.map(|skill| {
        let value = binding.project_field(move |card| &mut card.skills[skill as usize]);
        render_number_picker(&t!("mom-skill" / skill), value, Card::SKILL_RANGE)
    });
    limit_fields.into_iter().chain(skill_fields).collect()
}

fn render_species_fields(binding: &Binding<Species>) -> Vec<Element> {
    let render_rating = |label: String, rating| render_stepper(&label, None, rating, 0..=Species::MAX_RATING);
    let base_health = binding.project_field(|species| &mut species.base_health);
    vec![
        render_hint(t!("mom-ask-species")),
        render_stepper(&t!("mom-base-health"), None, base_health, 0..=Species::MAX_BASE_HEALTH),
        render_rating(
            t!("mom-health-each"),
            binding.project_field(|species| &mut species.health_per_investigator),
        ),
        render_rating(t!("mom-awareness"), binding.project_field(|species| &mut species.awareness)),
        render_rating(t!("mom-horror-rating"), binding.project_field(|species| &mut species.horror)),
        render_rating(t!("mom-brawn"), binding.project_field(|species| &mut species.brawn)),
    ]
}

/// Renders the fields of a component value. A card or a species gets a name field only if `has_name_field`.
pub(super) fn render_value_fields(binding: &Binding<ComponentValue>, has_name_field: bool) -> Element {
    render_all(match binding.value.clone() {
        ComponentValue::Card(card) => {
            let binding = binding.project_value(card, |value, card| *value = ComponentValue::Card(card));
            let name_field =
                has_name_field.then(|| render_name_field(binding.project_field(|card| &mut card.name)));
            name_field.into_iter().chain(render_card_fields(&binding)).collect()
        }
        ComponentValue::Species(species) => {
            let binding = binding.project_value(species, |value, species| {
                *value = ComponentValue::Species(species);
            });
            let name_field =
                has_name_field.then(|| render_name_field(binding.project_field(|species| &mut species.name)));
            name_field.into_iter().chain(render_species_fields(&binding)).collect()
        }
        ComponentValue::Possession(name) => vec![render_name_field(
            binding.project_value(name, |value, name| *value = ComponentValue::Possession(name)),
        )],
        ComponentValue::EntryLog(_) => Vec::new(),
    })
}
