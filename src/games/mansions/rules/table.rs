//! The state of the physical table, which is also the state that a correction replaces.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Card, ComponentValue, Harm, Investigator, Monster};
use crate::engine::named_enum;

/// The maximum number of characters in [`Table::notes`].
pub const MAX_NOTES_LENGTH: usize = 2000;

pub(super) fn are_valid_notes(notes: &str) -> bool {
    notes.chars().count() <= MAX_NOTES_LENGTH
}

named_enum! {
    /// The investigator phase, or one of the three steps of the mythos phase.
    Phase { Investigators, Event, Monsters, Horror }
}

/// An Item or a Spell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Possession {
    pub name: String,
    /// The seat that holds it, or `None` if it is on the board.
    pub holder: Option<u8>,
    /// Where it was on the board when the game was packed.
    #[serde(rename = "place")]
    pub location: String,
}

/// The state of the physical table. Indexing by seat gives an investigator, and panics if out of range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub investigators: Vec<Investigator>,
    pub monsters: Vec<Monster>,
    pub possessions: Vec<Possession>,
    /// The number of spaces with Fire.
    #[serde(rename = "fire")]
    pub fire_count: u8,
    /// Starts at 1.
    pub round: u16,
    pub phase: Phase,
    /// The text entered when the game was last packed.
    pub notes: String,
    /// The round in which the game was last packed, which dates the locations. Format version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub packed_round: Option<u16>,
}

impl Table {
    /// The valid numbers of investigators.
    pub const PARTY_SIZE_RANGE: RangeInclusive<usize> = 2..=5;
    pub(super) const MAX_POSSESSIONS: usize = 100;
    /// The maximum of [`Self::fire_count`].
    pub const MAX_FIRE: u8 = 99;
    /// The maximum of [`Self::round`]. It fits a `u8`, as event arguments require.
    pub const MAX_ROUND: u16 = 250;

    pub(super) fn new(cards: Vec<Card>) -> Self {
        Self {
            investigators: cards.into_iter().map(Investigator::new).collect(),
            monsters: Vec::new(),
            possessions: Vec::new(),
            fire_count: 0,
            round: 1,
            phase: Phase::Investigators,
            notes: String::new(),
            packed_round: None,
        }
    }

    /// Returns each seat with its investigator, eliminated ones included.
    pub fn iter_seats(&self) -> impl Iterator<Item = (u8, &Investigator)> {
        (0..).zip(&self.investigators)
    }

    /// Returns each seat in play except `excluded_seat`: the possible opponents or recipients.
    pub fn iter_other_seats(&self, excluded_seat: Option<u8>) -> impl Iterator<Item = (u8, &Investigator)> {
        self.iter_seats()
            .filter(move |(seat, investigator)| Some(*seat) != excluded_seat && investigator.is_in_play())
    }

    /// Returns the first seat whose investigator satisfies `predicate`.
    pub(super) fn find_seat(&self, predicate: impl Fn(&Investigator) -> bool) -> Option<u8> {
        self.iter_seats().find(|(_, investigator)| predicate(investigator)).map(|(seat, _)| seat)
    }

    /// Returns the investigator at `seat`, or `None` if it is out of range.
    pub fn get_investigator(&self, seat: u8) -> Option<&Investigator> {
        self.investigators.get(usize::from(seat))
    }

    /// Returns the monster at `index`, or `None` if it is out of range.
    pub fn get_monster(&self, index: u8) -> Option<&Monster> {
        self.monsters.get(usize::from(index))
    }

    /// Returns the possessions of the seat `holder`, or those on the board if it is `None`, with their indices.
    pub fn iter_possessions(&self, holder: Option<u8>) -> impl Iterator<Item = (u8, &Possession)> {
        (0..=u8::MAX).zip(&self.possessions).filter(move |(_, possession)| possession.holder == holder)
    }

    /// Returns the actions that `seat` may spend now: 0 in the mythos phase and after elimination.
    pub fn count_available_actions(&self, seat: u8) -> u8 {
        if self.phase == Phase::Investigators && self[seat].is_in_play() {
            self[seat].actions_left
        } else {
            0
        }
    }

    /// Marks `seat` as eliminated in the current round, or as in play. It has no other effect.
    pub fn set_eliminated(&mut self, seat: u8, is_eliminated: bool) {
        self[seat].elimination_round = is_eliminated.then_some(self.round);
    }

    /// Returns the round of the last investigator phase, or `None` if nobody is eliminated.
    pub fn get_last_round(&self) -> Option<u16> {
        let rounds = self.investigators.iter().filter_map(|investigator| investigator.elimination_round);
        rounds.min().map(|round| round.saturating_add(1))
    }

    /// Returns the number of cards of `harm` over all investigators.
    pub fn sum_harm(&self, harm: Harm) -> u32 {
        let tracks = self.investigators.iter().map(|investigator| investigator.get_track(harm));
        tracks.map(|track| u32::from(track.count_all())).sum()
    }

    /// Returns the health or the sanity over all investigators.
    pub fn sum_limits(&self, harm: Harm) -> u32 {
        self.investigators.iter().map(|investigator| u32::from(investigator.get_limit(harm))).sum()
    }

    /// Returns each investigator's card, then each distinct species on the board.
    pub fn list_component_values(&self) -> Vec<ComponentValue> {
        let cards = self.investigators.iter().map(|investigator| investigator.card.clone());
        let mut values: Vec<_> = cards.map(ComponentValue::Card).collect();
        for value in self.monsters.iter().map(|monster| ComponentValue::Species(monster.species.clone())) {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }
}

impl Index<u8> for Table {
    type Output = Investigator;

    fn index(&self, seat: u8) -> &Investigator {
        &self.investigators[usize::from(seat)]
    }
}

impl IndexMut<u8> for Table {
    fn index_mut(&mut self, seat: u8) -> &mut Investigator {
        &mut self.investigators[usize::from(seat)]
    }
}
