//! The values printed on investigator cards and monster tokens, which the rulebook omits.

use std::{mem::discriminant, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::engine::{BoxProfile, BoxValue};

/// The maximum number of characters in a name.
pub const MAX_NAME_LENGTH: usize = 40;

/// The maximum number of characters in the location of a figure or a dropped possession.
pub const MAX_LOCATION_LENGTH: usize = 200;

/// The maximum number of characters in an id: a name and a numeric suffix.
const MAX_ID_LENGTH: usize = MAX_NAME_LENGTH + 8;

fn is_valid_id(id: &str) -> bool {
    id.chars().count() <= MAX_ID_LENGTH
}

pub(super) fn is_valid_name(name: &str) -> bool {
    !name.trim().is_empty() && name.chars().count() <= MAX_NAME_LENGTH
}

pub(super) fn is_valid_location(location: &str) -> bool {
    location.chars().count() <= MAX_LOCATION_LENGTH
}

/// An investigator card. A value of 0 has not been entered yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// The stable id, or empty if it equals `name`, as in format version 1. See [`Self::get_id`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    pub name: String,
    /// Health and sanity, indexed by [`Harm`](super::Harm).
    pub limits: [u8; 2],
    /// Indexed by [`Skill`](super::Skill).
    pub skills: [u8; 6],
}

impl Card {
    /// The valid values of health and sanity.
    pub const LIMIT_RANGE: RangeInclusive<u8> = 4..=10;
    /// The valid values of a skill: the rulebook's 2 to 5, extended by 1 for cards from other boxes.
    pub const SKILL_RANGE: RangeInclusive<u8> = 1..=6;

    /// Creates a card with `name` and no values.
    pub fn new_blank(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Returns the id, which a rename does not change.
    pub fn get_id(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }

    /// Returns whether the name and the id are valid, and no value has been entered.
    pub(super) fn is_blank(&self) -> bool {
        is_valid_name(&self.name) && is_valid_id(&self.id) && self.limits == [0; 2] && self.skills == [0; 6]
    }

    /// Returns whether the name and every value are valid.
    pub(super) fn is_complete(&self) -> bool {
        is_valid_name(&self.name)
            && is_valid_id(&self.id)
            && self.limits.iter().all(|limit| Self::LIMIT_RANGE.contains(limit))
            && self.skills.iter().all(|skill| Self::SKILL_RANGE.contains(skill))
    }
}

/// A type of monster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Species {
    /// The stable id, or empty if it equals `name`, as in format version 1. See [`Self::get_id`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// The id of a built-in species, or else the name that the player entered.
    pub name: String,
    #[serde(rename = "health")]
    pub base_health: u8,
    #[serde(rename = "health_each")]
    pub health_per_investigator: u8,
    pub awareness: u8,
    /// The horror rating.
    pub horror: u8,
    pub brawn: u8,
}

impl Species {
    /// The maximum of [`Self::base_health`].
    pub const MAX_BASE_HEALTH: u8 = 200;
    /// The maximum of every other value.
    pub const MAX_RATING: u8 = 10;

    /// Creates a species from its values, in the order of the fields.
    pub fn new(name: &str, values: [u8; 5]) -> Self {
        let [base_health, health_per_investigator, awareness, horror, brawn] = values;
        Self {
            id: String::new(),
            name: name.to_owned(),
            base_health,
            health_per_investigator,
            awareness,
            horror,
            brawn,
        }
    }

    /// Returns the id, which a rename does not change.
    pub fn get_id(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }

    /// Returns whether the name and every value are in range, and the health is above 0.
    pub(super) fn is_valid(&self) -> bool {
        is_valid_name(&self.name)
            && is_valid_id(&self.id)
            && self.base_health <= Self::MAX_BASE_HEALTH
            && [self.health_per_investigator, self.awareness, self.horror, self.brawn]
                .iter()
                .all(|rating| *rating <= Self::MAX_RATING)
            && self.base_health + self.health_per_investigator > 0
    }
}

/// Identifies the component whose values the game needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ComponentKey {
    /// The card of the investigator at `seat`.
    InvestigatorCard { seat: u8 },
}

/// The values of one component, as the box profile stores them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ComponentValue {
    Card(Card),
    Species(Species),
    /// The name of an Item or a Spell, stored for autocompletion.
    Possession(String),
    /// Bookkeeping that no component prints.
    EntryLog(EntryLog),
}

/// The components from outside the base box that one save has added to the profile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EntryLog {
    pub save_id: String,
    /// Oldest first.
    pub entries: Vec<LogEntry>,
}

impl EntryLog {
    /// The maximum length of [`Self::entries`].
    pub(super) const MAX_ENTRIES: usize = 16;
}

/// One component that a step added to the profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    /// The game's `entry_count` before that step.
    pub index: u16,
    pub value: LoggedValue,
    /// Whether Undo has removed `value` from the profile.
    pub is_reverted: bool,
}

/// A printed [`ComponentValue`]. It is a separate type so that the stored schema is not recursive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LoggedValue {
    Card(Card),
    Species(Species),
    Possession(String),
}

impl LoggedValue {
    pub(super) fn from_component_value(value: ComponentValue) -> Option<Self> {
        match value {
            ComponentValue::Card(card) => Some(Self::Card(card)),
            ComponentValue::Species(species) => Some(Self::Species(species)),
            ComponentValue::Possession(name) => Some(Self::Possession(name)),
            ComponentValue::EntryLog(_) => None,
        }
    }

    pub(super) fn to_component_value(&self) -> ComponentValue {
        match self.clone() {
            Self::Card(card) => ComponentValue::Card(card),
            Self::Species(species) => ComponentValue::Species(species),
            Self::Possession(name) => ComponentValue::Possession(name),
        }
    }
}

impl ComponentValue {
    /// Returns the stored name, which is not localized.
    pub fn get_name(&self) -> &str {
        match self {
            Self::Card(Card { name, .. }) | Self::Species(Species { name, .. }) | Self::Possession(name) => {
                name
            }
            Self::EntryLog(_) => "",
        }
    }

    /// Returns whether `other` is of the same kind and has the same name.
    pub fn has_same_name(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other) && self.get_name() == other.get_name()
    }

    /// Returns this value, submitted by a form that started from `initial_value`, with its id assigned.
    ///
    /// An edit keeps the id of `initial_value`. If that has no name, the value is new: it gets the id of the
    /// component of the same name in `profile`, or else an id that `profile` does not use.
    pub fn assign_id(self, initial_value: &Self, profile: &BoxProfile<Self>) -> Self {
        let original = if initial_value.get_name().is_empty() {
            profile.values().iter().find(|stored| stored.has_same_name(&self))
        } else {
            Some(initial_value)
        };
        match original {
            Some(original) => self.with_id(original.get_id()),
            None if profile.get(&self).is_none() => self,
            None => (2..=profile.values().len() + 1)
                .map(|suffix| self.clone().with_id(&format!("{}#{suffix}", self.get_name())))
                .find(|candidate| profile.get(candidate).is_none())
                .unwrap_or(self),
        }
    }

    fn get_id(&self) -> &str {
        match self {
            Self::Card(card) => card.get_id(),
            Self::Species(species) => species.get_id(),
            Self::Possession(_) | Self::EntryLog(_) => self.get_name(),
        }
    }

    fn with_id(mut self, new_id: &str) -> Self {
        if let Self::Card(Card { id, name, .. }) | Self::Species(Species { id, name, .. }) = &mut self {
            *id = if name == new_id { String::new() } else { new_id.to_owned() };
        }
        self
    }
}

impl BoxValue for ComponentValue {
    fn to_migrated(&self) -> Self {
        let mut migrated = self.clone();
        if let Self::Card(Card { id, .. }) | Self::Species(Species { id, .. }) = &mut migrated {
            *id = self.get_id().to_owned();
        }
        migrated
    }

    fn is_same_component(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Card(left), Self::Card(right)) => left.get_id() == right.get_id(),
            (Self::Species(left), Self::Species(right)) => left.get_id() == right.get_id(),
            (Self::EntryLog(_), Self::EntryLog(_)) => true,
            _ => self == other,
        }
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::Card(card) => card.is_complete(),
            Self::Species(species) => species.is_valid(),
            Self::Possession(name) => is_valid_name(name),
            Self::EntryLog(log) => {
                log.entries.len() <= EntryLog::MAX_ENTRIES
                    && log.entries.iter().all(|entry| entry.value.to_component_value().is_valid())
            }
        }
    }

    fn is_printed(&self) -> bool {
        !matches!(self, Self::EntryLog(_))
    }
}
