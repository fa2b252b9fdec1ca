//! The special abilities of demons.

use serde::{Deserialize, Serialize};

use super::scenario::Scenario;
use crate::engine::{are_distinct, named_enum};

named_enum! {
    /// An ability that a demon's card can print. Its name completes the message id `cla-ability-`.
    AbilityKind {
        /// Adds the amount to CBT for each cancelled line of the target.
        CombatPerLine,
        /// Adds the amount to CBT on a tile with two or more warriors.
        CombatAgainstGroup,
        /// Each hit by the bearer of the Blessed Hammer inflicts the amount as wounds.
        HammerWounds,
        /// The Blunderbuss cannot attack the demon from another tile.
        RangedImmunity,
        /// Troglodytes on the demon's tile are its bodyguards.
        TroglodyteGuards,
        /// Every troglodyte is Frantic.
        FranticTroglodytes,
        /// Each threat phase starts with the amount as threat points.
        ThreatIncome,
        /// Each Destiny roll has the amount as extra dice.
        ExtraDice,
        /// Each threat phase starts with the amount as new troglodytes.
        FreeTroglodytes,
    }
}

impl AbilityKind {
    /// Returns the highest amount, which is 1 for an ability that has none.
    pub fn get_max_amount(self) -> u8 {
        match self {
            Self::RangedImmunity | Self::TroglodyteGuards | Self::FranticTroglodytes => 1,
            _ => 4,
        }
    }
}

named_enum! {
    /// A demon's ability that the rulebook prints. Its name completes the message id `cla-printed-`.
    PrintedAbility {
        /// No troglodyte may be on the demon's tile, the Pentacle Room.
        RepelsTroglodytes,
        /// The demon cannot enter the Pentacle Room.
        BarredFromRoom,
        /// The first to be killed becomes a warrior.
        JoinsHumans,
    }
}

impl PrintedAbility {
    /// Returns the ability that the rulebook gives to the demon of `scenario`, if any.
    pub fn find(scenario: Scenario) -> Option<Self> {
        match scenario {
            Scenario::Hurts => Some(Self::RepelsTroglodytes),
            Scenario::Ritual => Some(Self::BarredFromRoom),
            Scenario::Possessed => Some(Self::JoinsHumans),
            _ => None,
        }
    }
}

/// The abilities on the card of one scenario's demon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Abilities {
    /// The scenario of the demon.
    pub scenario: Scenario,
    /// Each ability with its amount, in the order of [`AbilityKind::ALL`].
    pub entries: Vec<(AbilityKind, u8)>,
}

impl Abilities {
    /// Returns the abilities that others report, which the owner must confirm.
    pub fn create_reported(scenario: Scenario) -> Self {
        use AbilityKind::*;
        let entries = match scenario {
            Scenario::Survivors => vec![(CombatPerLine, 1)],
            Scenario::Invasion => Vec::new(),
            Scenario::Hurts => vec![(HammerWounds, 2), (RangedImmunity, 1)],
            Scenario::Ritual => vec![(FranticTroglodytes, 1), (ThreatIncome, 1)],
            Scenario::Possessed => vec![(HammerWounds, 2), (TroglodyteGuards, 1)],
            Scenario::Dares => vec![(CombatAgainstGroup, 3)],
        };
        Self { scenario, entries }
    }

    /// Returns the amount of `kind`, or 0 if the card lacks it.
    pub fn get_amount(&self, kind: AbilityKind) -> u8 {
        self.entries.iter().find(|(other, _)| *other == kind).map_or(0, |(_, amount)| *amount)
    }

    /// Sets the amount of `kind`. An `amount` of 0 removes the ability.
    pub fn set_amount(&mut self, kind: AbilityKind, amount: u8) {
        let get_entry = |other| (other, if other == kind { amount } else { self.get_amount(other) });
        self.entries =
            AbilityKind::ALL.into_iter().map(get_entry).filter(|(_, amount)| *amount > 0).collect();
    }

    /// Returns whether each ability occurs once, with an amount in range.
    pub(super) fn is_valid(&self) -> bool {
        self.entries.len() <= AbilityKind::ALL.len()
            && are_distinct(&Vec::from_iter(self.entries.iter().map(|(kind, _)| kind)))
            && self.entries.iter().all(|(kind, amount)| (1..=kind.get_max_amount()).contains(amount))
    }
}
