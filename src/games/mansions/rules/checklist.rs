//! The components of the base box, merged with those in a box profile.

use super::{Card, ComponentValue, Species};
use crate::engine::{BoxProfile, BoxValue, ChecklistItem};

const INVESTIGATOR_NAMES: [&str; 8] = [
    "Agatha Crane",
    "Carson Sinclair",
    "Father Mateo",
    "Minh Thi Phan",
    "Preston Fairmont",
    "Rita Young",
    "Wendy Adams",
    "William Yorick",
];

/// The arguments of [`Species::new`], as reported by github.com/NPBruce/valkyrie. A game uses none until
/// the player confirms it.
const REPORTED_SPECIES: [(&str, [u8; 5]); 9] = [
    ("cultist", [1, 1, 3, 1, 2]),
    ("deep-one", [2, 1, 3, 4, 2]),
    ("hybrid", [2, 1, 3, 1, 2]),
    ("ghost", [1, 1, 2, 5, 1]),
    ("hunting-horror", [3, 1, 5, 6, 3]),
    ("riot", [5, 3, 7, 4, 4]),
    ("star-spawn", [9, 3, 5, 8, 5]),
    ("child-of-dagon", [1, 1, 4, 3, 2]),
    ("priest-of-dagon", [2, 2, 4, 3, 2]),
];

/// The made-up species of the practice game, in the format of [`REPORTED_SPECIES`].
pub(super) const PRACTICE_SPECIES: [(&str, [u8; 5]); 2] =
    [("lurker", [2, 1, 4, 2, 2]), ("moth", [0, 1, 2, 5, 1])];

fn get_group(value: &ComponentValue) -> &'static str {
    match value {
        ComponentValue::Card(_) => "investigators",
        ComponentValue::Species(_) => "monsters",
        ComponentValue::Possession(_) => "possessions",
        ComponentValue::EntryLog(_) => "",
    }
}

impl ComponentValue {
    /// Returns whether this is an investigator card or a species of the base box, whose name is fixed.
    pub fn is_built_in(&self) -> bool {
        match self {
            Self::Card(card) => INVESTIGATOR_NAMES.contains(&card.get_id()),
            Self::Species(species) => REPORTED_SPECIES.iter().any(|(id, _)| *id == species.get_id()),
            Self::Possession(_) | Self::EntryLog(_) => false,
        }
    }

    /// Returns this value, submitted by a form that started from `initial_value`, with a typed species name
    /// capitalized if it equals the id of a built-in or practice species, which would display as that species.
    pub fn escape_species_name(mut self, initial_value: &Self) -> Self {
        if let Self::Species(Species { name, .. }) = &mut self
            && name != initial_value.get_name()
            && (REPORTED_SPECIES.iter().chain(&PRACTICE_SPECIES)).any(|(id, _)| id == name)
        {
            name[..1].make_ascii_uppercase();
        }
        self
    }

    /// Returns whether this value renames `initial_value` to the name of another known component.
    pub fn has_name_conflict(&self, initial_value: &Self, profile: &BoxProfile<Self>) -> bool {
        let is_conflict = |item: &ChecklistItem<Self>| {
            item.value.has_same_name(self) && !item.value.is_same_component(self)
        };
        !self.has_same_name(initial_value) && build_checklist(profile).iter().any(is_conflict)
    }
}

/// Returns the known card with `name`, or else a blank card with an id that `profile` does not use.
pub fn resolve_card(name: &str, profile: &BoxProfile<ComponentValue>) -> Card {
    list_known_cards(profile).into_iter().find(|card| card.name == name).unwrap_or_else(|| {
        let value = ComponentValue::Card(Card::new_blank(name));
        match value.assign_id(&ComponentValue::Card(Card::default()), profile) {
            ComponentValue::Card(card) => card,
            _ => unreachable!("assign_id preserves the variant"),
        }
    })
}

/// Returns every component by group: those of the base box, then the others in `profile`.
pub fn build_checklist(profile: &BoxProfile<ComponentValue>) -> Vec<ChecklistItem<ComponentValue>> {
    let iter_stored = |group| profile.values().iter().filter(move |value| get_group(value) == group).cloned();
    let cards = INVESTIGATOR_NAMES.map(|name| ComponentValue::Card(Card::new_blank(name)));
    let species = REPORTED_SPECIES.map(|(name, values)| ComponentValue::Species(Species::new(name, values)));
    let values = cards
        .into_iter()
        .chain(iter_stored("investigators"))
        .chain(species)
        .chain(iter_stored("monsters"))
        .chain(iter_stored("possessions"));
    let mut items: Vec<ChecklistItem<ComponentValue>> = Vec::new();
    for value in values {
        if !items.iter().any(|item| item.value.is_same_component(&value)) {
            items.push(profile.build_checklist_item(get_group(&value), value));
        }
    }
    items
}

/// Returns the card of every known investigator, which is blank unless `profile` stores it.
pub fn list_known_cards(profile: &BoxProfile<ComponentValue>) -> Vec<Card> {
    let extract_card = |item: ChecklistItem<ComponentValue>| match item.value {
        ComponentValue::Card(card) => Some(card),
        _ => None,
    };
    build_checklist(profile).into_iter().filter_map(extract_card).collect()
}

/// Returns every known species, each with whether `profile` confirms its values.
pub fn list_known_species(profile: &BoxProfile<ComponentValue>) -> Vec<(Species, bool)> {
    let extract_species = |item: ChecklistItem<ComponentValue>| match item.value {
        ComponentValue::Species(species) => Some((species, item.is_stored)),
        _ => None,
    };
    build_checklist(profile).into_iter().filter_map(extract_species).collect()
}
