//! Lookup of the component values that a game uses.

use super::{Card, CardId, ComponentKey, ComponentValue, DestinyBoard, Fighter, Foe, Game, Stage};
use crate::engine::BoxValue;

impl Game {
    /// Returns the Board of Destiny, or `None` if it has not been entered.
    pub fn get_destiny_board(&self) -> Option<&DestinyBoard> {
        let ComponentValue::DestinyBoard(board) = self.get_value(ComponentKey::DestinyBoard)? else {
            return None;
        };
        Some(board)
    }

    /// Returns the first component whose value the game needs now and does not have.
    pub fn find_missing_component(&self) -> Option<ComponentKey> {
        if self.stage == Stage::SetUp {
            return None;
        }
        let fighters = [self.list_all_fighters(), self.list_evaluated_fighters()].concat();
        let requires_abilities =
            self.requires_abilities && fighters.iter().any(|fighter| matches!(fighter, Fighter::Demon(_)));
        let items = self.setup.warband.iter().flat_map(|member| &member.items).copied().map(CardId::Item);
        let gifts = self.setup.list_all_gifts().into_iter().map(CardId::Gift);
        fighters
            .into_iter()
            .filter_map(|fighter| self.get_fighter_key(fighter))
            .chain(requires_abilities.then_some(ComponentKey::Abilities(self.setup.scenario)))
            .chain(items.chain(gifts).map(ComponentKey::Card))
            .chain((self.stage == Stage::PlaceDice).then_some(ComponentKey::DestinyBoard))
            .find(|key| self.get_value(*key).is_none())
    }

    /// Returns the item or Gift `id`, or `None` if it has not been entered.
    pub(super) fn get_card(&self, id: CardId) -> Option<&Card> {
        let ComponentValue::Card(card) = self.get_value(ComponentKey::Card(id))? else { return None };
        Some(card)
    }

    /// Returns the value of the component that prints the statistics of `fighter`.
    pub(super) fn get_fighter_value(&self, fighter: Fighter) -> Option<&ComponentValue> {
        self.get_value(self.get_fighter_key(fighter)?)
    }

    /// Appends `value`, removing any earlier value of the same component.
    pub(super) fn set_value(&mut self, value: ComponentValue) {
        self.values.retain(|stored| !stored.is_same_component(&value));
        self.values.push(value);
    }

    /// Returns the value of the component `key`, or `None` if it has not been entered.
    pub(super) fn get_value(&self, key: ComponentKey) -> Option<&ComponentValue> {
        self.values.iter().find(|value| value.get_key() == key && value.get_title().is_empty())
    }

    fn get_fighter_key(&self, fighter: Fighter) -> Option<ComponentKey> {
        Some(match fighter {
            Fighter::Warrior(index) => ComponentKey::WarriorBoard(self.table.get_warrior(index)?.kind),
            Fighter::AllWarriors => return None,
            Fighter::Troglodytes => ComponentKey::Foe(Foe::Troglodyte),
            Fighter::ToughTroglodytes => ComponentKey::Foe(Foe::ToughTroglodyte),
            Fighter::Demon(_) => ComponentKey::Foe(Foe::Demon(self.setup.scenario)),
        })
    }
}
