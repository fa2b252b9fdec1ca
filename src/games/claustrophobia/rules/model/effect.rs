//! The effects from which an owner composes a card.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{fighter::Talent, tuple_serde::impl_tuple_serde};
use crate::engine::named_enum;

/// What an effect does. A number is its signed amount.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    /// Adds to MVT.
    Movement(i8),
    /// Adds to CBT.
    Combat(i8),
    /// Adds to DEF.
    Defence(i8),
    /// Grants a talent.
    #[serde(rename = "Gain")]
    GainTalent(Talent),
    /// Removes a talent.
    #[serde(rename = "Lose")]
    LoseTalent(Talent),
    /// Heals one line of action, or one wound of a demon.
    Heal,
    /// Inflicts hits.
    Hit(i8),
    /// Allows another attack in this phase.
    #[serde(rename = "Again")]
    ExtraAttack,
    /// Adds a die to the next initiative roll.
    ActionDie,
    /// Adds dice to the next Destiny roll.
    DestinyDice(i8),
    /// Adds threat points.
    Threat(i8),
    /// Adds troglodytes.
    Spawn(i8),
    /// Makes one troglodyte Tough.
    Toughen,
}

impl Change {
    /// Returns whether this change persists as a modifier instead of resolving once.
    pub fn is_modifier(self) -> bool {
        matches!(
            self,
            Self::Movement(_)
                | Self::Combat(_)
                | Self::Defence(_)
                | Self::GainTalent(_)
                | Self::LoseTalent(_)
        )
    }

    /// Returns whether this change applies to a fighter.
    pub fn has_target(self) -> bool {
        self.is_modifier() || matches!(self, Self::Heal | Self::Hit(_) | Self::ExtraAttack)
    }

    /// Returns the amount, or `None` for a change that has none.
    pub fn get_amount(mut self) -> Option<i8> {
        self.get_amount_mut().copied()
    }

    /// Returns this change with `amount`, or `None` for a change that has no amount.
    pub fn with_amount(mut self, amount: i8) -> Option<Self> {
        *self.get_amount_mut()? = amount;
        Some(self)
    }

    fn get_amount_mut(&mut self) -> Option<&mut i8> {
        match self {
            Self::Movement(amount)
            | Self::Combat(amount)
            | Self::Defence(amount)
            | Self::Hit(amount)
            | Self::DestinyDice(amount)
            | Self::Threat(amount)
            | Self::Spawn(amount) => Some(amount),
            _ => None,
        }
    }

    /// Returns the amounts that this kind of change accepts, if it has an amount.
    pub fn list_valid_amounts(self) -> &'static [i8] {
        if matches!(self, Self::Hit(_) | Self::Spawn(_)) {
            &[1, 2, 3, 4, 5]
        } else {
            &[-3, -2, -1, 1, 2, 3, 4]
        }
    }

    /// Returns whether the amount, if any, is one of [`Self::list_valid_amounts`].
    pub fn is_valid(self) -> bool {
        self.get_amount().is_none_or(|amount| self.list_valid_amounts().contains(&amount))
    }
}

named_enum! {
    /// The fighters that an effect can apply to.
    EffectTarget {
        /// One warrior of the players' choice.
        Warrior,
        /// Every warrior.
        Warriors,
        /// The warrior who carries the item, or the Redeemer for any other card.
        Bearer,
        /// The troglodytes.
        Troglodytes,
        /// One demon of the players' choice.
        Demon,
        /// One fighter of the demons' side, of the players' choice.
        Foe,
    }
}

named_enum! {
    /// The point at which a modifier is removed.
    Expiry {
        /// The holder's next attack, or for DEF the next attack on the holder; at the latest, the round's end.
        #[serde(rename = "attack")]
        NextAttack,
        /// The end of the humans' action phase.
        #[serde(rename = "threat")]
        ThreatPhase,
        /// The end of the demons' action phase.
        #[serde(rename = "initiative")]
        NextInitiative,
        /// The modifier is permanent.
        #[serde(rename = "game")]
        Never,
    }
}

/// One effect of a card, a space or a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// What the effect does.
    pub change: Change,
    /// Relevant only if [`Change::has_target`].
    pub target: EffectTarget,
    /// Relevant only if [`Change::is_modifier`].
    pub expiry: Expiry,
}

impl_tuple_serde!(Effect { change, target, expiry });

impl Effect {
    /// Creates an effect from its fields.
    pub const fn new(change: Change, target: EffectTarget, expiry: Expiry) -> Self {
        Self { change, target, expiry }
    }
}
