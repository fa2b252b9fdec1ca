//! The values that the components print and the rulebook does not.

use serde::{Deserialize, Serialize};

use super::{
    ability::Abilities,
    card::{Card, CardId, Gift, Item, NewCards},
    destiny_board::DestinyBoard,
    effect::{Change, Effect, EffectTarget, Expiry},
    fighter::{Stat, Stats, Talent, WarriorKind},
    scenario::Scenario,
    warrior::Warrior,
};
use crate::engine::{BoxProfile, BoxValue, stored_tuple};

/// A reference card of the demons' side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Foe {
    /// The ordinary troglodyte.
    Troglodyte,
    /// The Tough Troglodyte.
    #[serde(rename = "Tough")]
    ToughTroglodyte,
    /// The demon of a scenario.
    Demon(Scenario),
}

impl Foe {
    /// The highest health that a demon's card can print.
    pub const MAX_DEMON_HEALTH: u8 = 10;

    /// Returns the highest health that this card can print.
    pub fn get_max_health(self) -> u8 {
        if matches!(self, Self::Demon(_)) { Self::MAX_DEMON_HEALTH } else { 1 }
    }

    /// Returns the talents that this card can print.
    pub fn list_possible_talents(self) -> &'static [Talent] {
        use Talent::*;
        match self {
            Self::Demon(_) => &[Elusive, Frantic, Impressive, Bodyguard],
            _ => &[Elusive, Frantic, Impressive],
        }
    }

    /// Returns the statistics that the rulebook omits, which the owner must confirm.
    pub fn list_unknown_stats(self) -> &'static [Stat] {
        if self == Self::Troglodyte { &[Stat::Movement] } else { &Stat::ALL }
    }
}

/// Identifies a component whose value a game can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ComponentKey {
    /// The board of one kind of warrior.
    WarriorBoard(WarriorKind),
    /// The reference card of a troglodyte or a demon.
    Foe(Foe),
    /// The Board of Destiny.
    DestinyBoard,
    /// An item, a Gift, or an untitled card of a deck.
    Card(CardId),
    /// The abilities on the card of a scenario's demon.
    Abilities(Scenario),
    /// The box profile's record of new cards, which no game asks for.
    NewCards,
}

impl ComponentKey {
    /// Returns the initial value of the component's form: what the rulebook's examples show or others report.
    pub fn create_initial_value(self) -> ComponentValue {
        match self {
            Self::WarriorBoard(kind) => {
                let talents = match kind {
                    WarriorKind::Redeemer => Vec::new(),
                    WarriorKind::Blade => vec![Talent::Elusive],
                    WarriorKind::Brute => vec![Talent::Bodyguard],
                };
                ComponentValue::WarriorBoard { kind, lines: Vec::new(), talents }
            }
            Self::Foe(foe) => {
                let (health, stats) = match foe {
                    Foe::Troglodyte => (1, Stats::new(1, 1, 3)),
                    Foe::ToughTroglodyte => (1, Stats::new(2, 1, 5)),
                    Foe::Demon(Scenario::Survivors | Scenario::Dares) => (4, Stats::new(2, 1, 4)),
                    Foe::Demon(Scenario::Invasion) => (3, Stats::new(1, 4, 4)),
                    Foe::Demon(Scenario::Hurts) => (10, Stats::new(0, 2, 4)),
                    Foe::Demon(Scenario::Ritual) => (3, Stats::new(1, 0, 4)),
                    Foe::Demon(Scenario::Possessed) => (4, Stats::new(2, 2, 4)),
                };
                let talents = match foe {
                    Foe::Demon(Scenario::Invasion) => vec![Talent::Impressive, Talent::Bodyguard],
                    _ => Vec::new(),
                };
                ComponentValue::Foe { foe, health, stats, talents }
            }
            Self::Abilities(scenario) => ComponentValue::Abilities(Abilities::create_reported(scenario)),
            Self::NewCards => ComponentValue::NewCards(NewCards::default()),
            Self::DestinyBoard => ComponentValue::DestinyBoard(DestinyBoard::default()),
            Self::Card(id) => {
                let mut card = Card::new(id);
                match id {
                    CardId::Item(Item::Sceptre) => {
                        card.effects.push(Effect::new(
                            Change::ActionDie,
                            EffectTarget::Bearer,
                            Expiry::Never,
                        ));
                    }
                    CardId::Gift(Gift::Precognition) => card.activation_faces.push(5),
                    _ => {}
                }
                ComponentValue::Card(card)
            }
        }
    }
}

/// What one component prints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ComponentValue {
    /// A warrior's board, with one entry of `lines` for each die face.
    #[serde(rename = "Board", with = "stored_tuple::three")]
    WarriorBoard { kind: WarriorKind, lines: Vec<Stats>, talents: Vec<Talent> },
    /// The reference card of a troglodyte or a demon.
    #[serde(with = "stored_tuple::four")]
    Foe { foe: Foe, health: u8, stats: Stats, talents: Vec<Talent> },
    /// The Board of Destiny.
    #[serde(rename = "Destiny")]
    DestinyBoard(DestinyBoard),
    /// A card of any kind.
    Card(Card),
    /// The abilities on a demon's card.
    Abilities(Abilities),
    /// Not printed on any component, and held only by the box profile.
    NewCards(NewCards),
}

impl ComponentValue {
    /// Returns the key of the component. The cards of one deck share a key and differ in stable id.
    pub fn get_key(&self) -> ComponentKey {
        match self {
            Self::WarriorBoard { kind, .. } => ComponentKey::WarriorBoard(*kind),
            Self::Foe { foe, .. } => ComponentKey::Foe(*foe),
            Self::DestinyBoard(_) => ComponentKey::DestinyBoard,
            Self::Card(card) => ComponentKey::Card(card.id),
            Self::Abilities(abilities) => ComponentKey::Abilities(abilities.scenario),
            Self::NewCards(_) => ComponentKey::NewCards,
        }
    }

    /// Returns the title of a card, or the empty string for any other component.
    pub fn get_title(&self) -> &str {
        if let Self::Card(card) = self { &card.title } else { "" }
    }

    /// Returns this value, submitted by a form that started from `initial_value`, with its stable id assigned.
    ///
    /// An edit keeps the id of `initial_value`. If that has no title, the card is new: it gets the id of the
    /// card of the same deck and title in `profile`, or else an id that `profile` does not use.
    pub fn assign_id(self, initial_value: &Self, profile: &BoxProfile<Self>) -> Self {
        let original = if initial_value.get_title().is_empty() {
            let has_same_title =
                |stored: &&Self| stored.get_key() == self.get_key() && stored.get_title() == self.get_title();
            profile.values().iter().find(has_same_title)
        } else {
            Some(initial_value)
        };
        match original {
            Some(original) => self.with_stable_id(original.get_stable_id()),
            None if profile.get(&self).is_none() => self,
            None => (2..=profile.values().len() + 1)
                .map(|suffix| self.clone().with_stable_id(&format!("{}#{suffix}", self.get_title())))
                .find(|candidate| profile.get(candidate).is_none())
                .unwrap_or(self),
        }
    }

    fn get_stable_id(&self) -> &str {
        if let Self::Card(card) = self { card.get_stable_id() } else { "" }
    }

    fn with_stable_id(mut self, stable_id: &str) -> Self {
        if let Self::Card(card) = &mut self {
            card.stable_id = if card.title == stable_id { String::new() } else { stable_id.to_owned() };
        }
        self
    }
}

impl BoxValue for ComponentValue {
    fn is_same_component(&self, other: &Self) -> bool {
        self.get_key() == other.get_key() && self.get_stable_id() == other.get_stable_id()
    }

    fn is_printed(&self) -> bool {
        !matches!(self, Self::NewCards(_))
    }

    fn to_migrated(&self) -> Self {
        match self {
            Self::Card(card) if card.id.is_deck_card() => {
                Self::Card(Card { stable_id: card.get_stable_id().to_owned(), ..card.clone() })
            }
            _ => self.clone(),
        }
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::WarriorBoard { lines, talents, .. } => {
                lines.len() == usize::from(Warrior::LINE_COUNT)
                    && lines.iter().all(Stats::is_valid)
                    && talents.len() <= Talent::ALL.len()
            }
            Self::Foe { foe, health, stats, talents } => {
                (1..=foe.get_max_health()).contains(health)
                    && stats.is_valid()
                    && talents.len() <= foe.list_possible_talents().len()
            }
            Self::DestinyBoard(board) => board.is_valid(),
            Self::Card(card) => card.is_valid(),
            Self::Abilities(abilities) => abilities.is_valid(),
            Self::NewCards(cards) => {
                cards.entries.len() <= NewCards::MAX_ENTRIES
                    && cards.entries.iter().all(|(_, card)| card.is_valid())
            }
        }
    }
}
