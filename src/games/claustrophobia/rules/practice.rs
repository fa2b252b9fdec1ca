//! The practice box. Its lines of action, cards and red spaces are made up.

use super::{
    Card, CardId, Change, ComponentKey, ComponentValue, DestinyBoard, Effect, EffectTarget, Expiry, Game,
    Gift, Item, Scenario, Setup, Space, Stats, Talent, WarriorKind, model::checklist::list_fixed_components,
};

/// Creates a practice game of `scenario` with its printed forces.
pub fn create_game(scenario: Scenario) -> Game {
    Game::new(Setup { is_practice: true, ..Setup::new(scenario) }, create_values())
}

/// Returns a value for every component except the cards of the two decks.
pub fn create_values() -> Vec<ComponentValue> {
    list_fixed_components().into_iter().map(|(_, key)| create_value(key)).collect()
}

/// Returns the initial value of `key`, completed with made-up content.
pub fn create_value(key: ComponentKey) -> ComponentValue {
    match key.create_initial_value() {
        ComponentValue::WarriorBoard { kind, mut talents, .. } => {
            let (lines, extra_talent) = match kind {
                WarriorKind::Redeemer => (
                    [[2, 1, 3], [1, 2, 4], [1, 3, 3], [2, 1, 4], [1, 1, 5], [2, 2, 4]],
                    Some(Talent::Blessed),
                ),
                WarriorKind::Blade => {
                    ([[3, 1, 3], [2, 2, 3], [2, 1, 4], [1, 2, 4], [3, 2, 3], [2, 3, 3]], None)
                }
                WarriorKind::Brute => (
                    [[1, 1, 5], [1, 2, 4], [1, 4, 3], [2, 2, 3], [1, 3, 4], [0, 2, 6]],
                    Some(Talent::Impressive),
                ),
            };
            talents.extend(extra_talent);
            let lines = lines.map(|[movement, combat, defence]| Stats { movement, combat, defence }).to_vec();
            ComponentValue::WarriorBoard { kind, lines, talents }
        }
        ComponentValue::DestinyBoard(board) => {
            let red_flags = Space::ALL.map(|space| space != Space::Deep).to_vec();
            ComponentValue::DestinyBoard(DestinyBoard { red_flags, ..board })
        }
        ComponentValue::Card(card) => ComponentValue::Card(complete_card(card)),
        reported_value => reported_value,
    }
}

fn complete_card(mut card: Card) -> Card {
    use {EffectTarget::*, Expiry::*};
    let (change, target, expiry) = match card.id {
        CardId::Item(Item::Blunderbuss) => (Change::Combat(1), Bearer, Never),
        CardId::Item(Item::Shield) => (Change::Defence(1), Bearer, Never),
        CardId::Item(Item::Hammer) => (Change::GainTalent(Talent::Frantic), Bearer, Never),
        CardId::Item(Item::Sceptre) => (Change::ActionDie, Bearer, Never),
        CardId::Gift(Gift::Courage) => (Change::Combat(1), Warriors, ThreatPhase),
        CardId::Gift(Gift::Precognition) => (Change::ActionDie, Bearer, Never),
        CardId::Gift(Gift::Rally) => (Change::Movement(1), Warriors, ThreatPhase),
        CardId::Gift(Gift::Blessing) => (Change::Defence(1), Warrior, NextInitiative),
        CardId::Gift(Gift::Smite) => (Change::Hit(1), Foe, Never),
        CardId::Gift(Gift::Healing) => (Change::Heal, Warrior, Never),
        CardId::Deck(_) => return card,
    };
    card.effects = vec![Effect { change, target, expiry }];
    if let CardId::Gift(gift) = card.id {
        card.activation_faces = vec![[2, 5, 1, 4, 3, 6][gift as usize]];
    }
    card
}
