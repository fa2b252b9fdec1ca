//! A game's component values as one list, for editing by index.

use crate::{
    engine::{BoxProfile, BoxValue},
    games::tiny_epic_cthulhu::rules::{ComponentValue, Components},
};

impl Components {
    /// Returns the town sides clockwise, then the other values. The collect index is always present.
    pub fn list_editable_values(&self) -> Vec<ComponentValue> {
        let towns = self.towns.iter().cloned().map(ComponentValue::Town);
        let mut values: Vec<_> = towns.chain(self.values.values().iter().cloned()).collect();
        if !values.iter().any(|value| matches!(value, ComponentValue::CollectIndex(_))) {
            values.push(ComponentValue::CollectIndex(self.get_collect_index()));
        }
        values
    }

    /// Returns the values of `profile` that differ from this game's. A town keeps an action that `profile` lacks.
    pub fn list_offered_values(&self, profile: &BoxProfile<ComponentValue>) -> Vec<ComponentValue> {
        let find_offer = |current: ComponentValue| {
            let mut offer = profile.get(&current)?.to_migrated();
            if let (ComponentValue::Town(offered), ComponentValue::Town(side)) = (&mut offer, &current) {
                offered.action = offered.action.take().or_else(|| side.action.clone());
            }
            (offer != current.to_migrated()).then_some(offer)
        };
        self.list_editable_values().into_iter().filter_map(find_offer).collect()
    }
}
