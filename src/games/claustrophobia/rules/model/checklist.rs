//! The list of a whole box's components.

use super::{
    card::{CardId, Gift, Item},
    component::{ComponentKey, ComponentValue, Foe},
    fighter::{Side, WarriorKind},
    scenario::Scenario,
};
use crate::engine::{BoxProfile, ChecklistItem};

/// Returns every component except the cards of the two decks, each with its checklist group.
pub fn list_fixed_components() -> Vec<(&'static str, ComponentKey)> {
    let mut components =
        Vec::from(WarriorKind::ALL.map(|kind| ("warriors", ComponentKey::WarriorBoard(kind))));
    components.extend(Item::ALL.map(|item| ("items", ComponentKey::Card(CardId::Item(item)))));
    components.extend(Gift::ALL.map(|gift| ("gifts", ComponentKey::Card(CardId::Gift(gift)))));
    components.push(("demons", ComponentKey::DestinyBoard));
    let foes = [Foe::Troglodyte, Foe::ToughTroglodyte].into_iter().chain(Scenario::ALL.map(Foe::Demon));
    components.extend(foes.map(|foe| ("demons", ComponentKey::Foe(foe))));
    components.extend(Scenario::ALL.map(|scenario| ("abilities", ComponentKey::Abilities(scenario))));
    components
}

/// Returns an item for each fixed component, each deck card in `profile`, and one new card of each deck.
pub fn build_checklist(profile: &BoxProfile<ComponentValue>) -> Vec<ChecklistItem<ComponentValue>> {
    let mut checklist: Vec<_> = list_fixed_components()
        .into_iter()
        .map(|(group, key)| profile.build_checklist_item(group, key.create_initial_value()))
        .collect();
    for (group, side) in [("advantages", Side::Humans), ("events", Side::Demons)] {
        let (key, start_index) = (ComponentKey::Card(CardId::Deck(side)), checklist.len());
        for value in profile.values().iter().filter(|value| value.get_key() == key) {
            checklist.push(profile.build_checklist_item(group, value.clone()));
        }
        // The number of distinct cards in a deck is unknown, so one stored card counts as complete.
        checklist.push(ChecklistItem {
            is_incomplete: checklist.len() == start_index,
            ..profile.build_checklist_item(group, key.create_initial_value())
        });
    }
    checklist
}
