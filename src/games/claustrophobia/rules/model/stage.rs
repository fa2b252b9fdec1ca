//! The stages of a round.

use super::fighter::Side;
use crate::engine::named_enum;

named_enum! {
    /// A stage of the game, in order of play. Every stage after `SetUp` repeats in each round.
    Stage {
        /// The players lay out the table.
        SetUp,
        /// The action dice are rolled.
        ActionRoll,
        /// The humans assign the action dice.
        #[serde(rename = "assign")]
        AssignDice,
        /// The humans' action phase.
        #[serde(rename = "humans")]
        HumanActions,
        /// The Destiny dice are rolled.
        DestinyRoll,
        /// The demons place the Destiny dice.
        #[serde(rename = "place")]
        PlaceDice,
        /// The demons spend threat points.
        #[serde(rename = "muster")]
        Reinforcements,
        /// The demons' action phase.
        #[serde(rename = "demons")]
        DemonActions,
    }
}

impl Stage {
    /// Returns the side that plays this stage.
    pub fn get_active_side(self) -> Side {
        if self as u8 <= Self::HumanActions as u8 { Side::Humans } else { Side::Demons }
    }

    /// Returns whether the active side moves and attacks in this stage.
    pub fn is_action_phase(self) -> bool {
        matches!(self, Self::HumanActions | Self::DemonActions)
    }

    /// Returns whether the assignment of this round's action dice is complete.
    pub fn is_after_initiative(self) -> bool {
        self as u8 > Self::AssignDice as u8
    }
}
