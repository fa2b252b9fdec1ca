//! The steps from which a town's action is composed (p. 15).

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{named_enum, stored_tuple},
    games::tiny_epic_cthulhu::rules::{Tentacle, TentacleFilter},
};

named_enum! {
    /// A location as a town card names it, relative to the player who uses the action.
    StepLocation {
        MyMat,
        /// The player's town, or the one that an earlier step chose.
        Town,
        ShamblerMat,
        Discard,
        Bag,
        Supply,
        Energy,
    }
}

impl StepLocation {
    /// Returns whether tentacles that match `filter` can be at this location.
    fn can_hold(self, filter: TentacleFilter) -> bool {
        match filter {
            TentacleFilter::Only(Tentacle::Chaos) => {
                matches!(self, Self::MyMat | Self::Discard | Self::Bag | Self::Supply)
            }
            TentacleFilter::Only(Tentacle::Eldritch) => !matches!(self, Self::MyMat | Self::ShamblerMat),
            _ => !matches!(self, Self::Supply | Self::Energy),
        }
    }
}

/// The number of tentacles that a step moves or draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepCount {
    Fixed(u8),
    /// The sum of the action's last roll.
    Rolled,
}

/// One step of a town's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum TownStep {
    /// A cost. The action ends unless it is paid in full.
    #[serde(with = "stored_tuple::two")]
    Spend { filter: TentacleFilter, count: u8 },
    /// Moves up to `count` tentacles.
    #[serde(rename = "shift", with = "stored_tuple::four")]
    Transfer { filter: TentacleFilter, count: StepCount, from: StepLocation, to: StepLocation },
    /// Draws from the bag. Madness goes to `to`, one of [`Self::DRAW_LOCATIONS`].
    #[serde(with = "stored_tuple::two")]
    Draw { count: StepCount, to: StepLocation },
    /// Rolls dice. The action ends unless their sum is at least `target`.
    #[serde(with = "stored_tuple::two")]
    Roll { dice_count: u8, target: u8 },
    /// Banishes one shambler of the town, with no roll and no cost.
    Banish,
    /// Chooses the town to which later steps apply.
    ChooseTown,
    /// Moves the player to the chosen town, with the usual reveal and draws.
    #[serde(rename = "go")]
    Travel,
    /// Reduces the player's delirium by one.
    #[serde(rename = "calm")]
    ReduceDelirium,
}

impl TownStep {
    /// The valid counts of [`Self::Spend`].
    pub const SPEND_COUNTS: RangeInclusive<u8> = 1..=3;
    /// The valid dice counts of [`Self::Roll`].
    pub const DICE_COUNTS: RangeInclusive<u8> = 1..=3;
    /// The valid destinations of [`Self::Draw`].
    pub const DRAW_LOCATIONS: [StepLocation; 2] = [StepLocation::MyMat, StepLocation::Town];

    /// Returns the valid targets of a [`Self::Roll`] of `dice_count` dice.
    pub fn get_roll_targets(dice_count: u8) -> RangeInclusive<u8> {
        0..=2 * dice_count
    }

    /// Returns whether the step's numbers are in range and its locations can hold its tentacles.
    pub fn is_valid(&self) -> bool {
        let is_valid_count = |count| matches!(count, StepCount::Rolled | StepCount::Fixed(1..=6));
        match *self {
            Self::Spend { filter, count } => {
                StepLocation::MyMat.can_hold(filter) && Self::SPEND_COUNTS.contains(&count)
            }
            Self::Transfer { filter, count, from, to } => {
                is_valid_count(count) && from != to && from.can_hold(filter) && to.can_hold(filter)
            }
            Self::Draw { count, to } => is_valid_count(count) && Self::DRAW_LOCATIONS.contains(&to),
            Self::Roll { dice_count, target } => {
                Self::DICE_COUNTS.contains(&dice_count)
                    && Self::get_roll_targets(dice_count).contains(&target)
            }
            Self::Banish | Self::ChooseTown | Self::Travel | Self::ReduceDelirium => true,
        }
    }
}
