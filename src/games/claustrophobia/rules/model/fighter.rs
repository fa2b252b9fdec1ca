//! Fighters, their statistics and their talents.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::tuple_serde::impl_tuple_serde;
use crate::engine::named_enum;

named_enum! {
    /// One of the two players. The discriminant is the player index.
    Side { Humans, Demons }
}

impl Side {
    /// Returns the other side.
    pub fn get_opponent(self) -> Self {
        match self {
            Self::Humans => Self::Demons,
            Self::Demons => Self::Humans,
        }
    }
}

named_enum! {
    /// The type of a human warrior. Blades for Hire and Brutes are the Condemned.
    WarriorKind { Redeemer, Blade, Brute }
}

impl WarriorKind {
    /// The kinds other than the Redeemer.
    pub const CONDEMNED: [Self; 2] = [Self::Blade, Self::Brute];

    /// Returns the number of figures of this kind in the box.
    pub fn count_figures(self) -> usize {
        if self == Self::Redeemer { 1 } else { 2 }
    }
}

named_enum! {
    /// A printed special ability.
    Talent { Elusive, Frantic, Impressive, Bodyguard, Blessed }
}

named_enum! {
    /// One field of [`Stats`].
    Stat { Movement, Combat, Defence }
}

impl Stat {
    /// Returns the values that a component can print for this statistic.
    pub fn get_printed_range(self) -> RangeInclusive<u8> {
        u8::from(self == Self::Defence)..=6
    }
}

/// A fighter's statistics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats {
    /// MVT.
    pub movement: u8,
    /// CBT.
    pub combat: u8,
    /// DEF.
    pub defence: u8,
}

impl_tuple_serde!(Stats { movement, combat, defence });

impl Stats {
    /// Creates statistics in their printed order.
    pub const fn new(movement: u8, combat: u8, defence: u8) -> Self {
        Self { movement, combat, defence }
    }

    /// Returns whether a component could print these statistics.
    pub(super) fn is_valid(&self) -> bool {
        Stat::ALL.into_iter().all(|stat| stat.get_printed_range().contains(&self[stat]))
    }
}

impl Index<Stat> for Stats {
    type Output = u8;

    fn index(&self, stat: Stat) -> &u8 {
        match stat {
            Stat::Movement => &self.movement,
            Stat::Combat => &self.combat,
            Stat::Defence => &self.defence,
        }
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut u8 {
        match stat {
            Stat::Movement => &mut self.movement,
            Stat::Combat => &mut self.combat,
            Stat::Defence => &mut self.defence,
        }
    }
}

/// One fighter, or a group that the rules treat as one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fighter {
    /// The warrior at this index of the table's warriors.
    Warrior(u8),
    /// Every warrior, as the subject of an effect.
    #[serde(rename = "Warriors")]
    AllWarriors,
    /// The ordinary troglodytes.
    Troglodytes,
    /// The Tough Troglodytes.
    #[serde(rename = "Tough")]
    ToughTroglodytes,
    /// The demon at this index of the table's demons.
    Demon(u8),
}

impl Fighter {
    /// Returns the side that controls this fighter.
    pub fn get_side(self) -> Side {
        if matches!(self, Self::Warrior(_) | Self::AllWarriors) { Side::Humans } else { Side::Demons }
    }

    /// Returns whether `other` belongs to the opposing side.
    pub fn is_enemy_of(self, other: Self) -> bool {
        self.get_side() != other.get_side()
    }

    /// Returns whether this is a group of troglodytes, Tough or not.
    pub fn is_troglodyte(self) -> bool {
        matches!(self, Self::Troglodytes | Self::ToughTroglodytes)
    }

    /// Returns whether an effect on `self` applies to `other`.
    pub fn includes(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::AllWarriors, Self::Warrior(_)) | (Self::Troglodytes, Self::ToughTroglodytes)
            )
    }
}
