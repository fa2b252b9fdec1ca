//! The six scenarios and their endings.

use super::{
    card::{Gift, Item},
    fighter::{Side, WarriorKind},
};
use crate::engine::named_enum;

named_enum! {
    /// A scenario, by one word of its printed title.
    Scenario { Survivors, Invasion, Hurts, Ritual, Possessed, Dares }
}

/// The humans' forces as a scenario prints them.
pub(super) struct Forces {
    pub warriors: &'static [(WarriorKind, Option<Item>)],
    pub gifts: &'static [Gift],
    pub advantage_count: u8,
}

impl Scenario {
    /// The number of warriors that must escape in The Survivors.
    pub const REQUIRED_SURVIVORS: usize = 2;

    /// Returns the humans' forces in a game with no auction.
    pub(super) fn get_forces(self) -> Forces {
        use {Gift::*, Item::*, WarriorKind::*};
        match self {
            Self::Survivors => Forces {
                warriors: &[(Redeemer, None), (Blade, Some(Blunderbuss)), (Blade, None), (Brute, None)],
                gifts: &[Courage, Precognition],
                advantage_count: 1,
            },
            Self::Invasion => Forces {
                warriors: &[(Redeemer, None), (Blade, None), (Blade, None), (Brute, Some(Shield))],
                gifts: &[Rally, Blessing],
                advantage_count: 3,
            },
            Self::Hurts => Forces {
                warriors: &[(Redeemer, None), (Blade, None), (Brute, Some(Hammer)), (Brute, Some(Shield))],
                gifts: &[Smite, Healing],
                advantage_count: 3,
            },
            Self::Possessed => Forces {
                warriors: &[(Redeemer, Some(Sceptre)), (Blade, Some(Blunderbuss)), (Brute, None)],
                gifts: &[Courage, Rally, Healing],
                advantage_count: 2,
            },
            Self::Ritual | Self::Dares => Forces {
                warriors: &[(Blade, Some(Blunderbuss)), (Blade, None), (Brute, Some(Shield)), (Brute, None)],
                gifts: &[],
                advantage_count: 3,
            },
        }
    }

    /// Returns whether the Redeemer is one of the warriors.
    pub fn has_redeemer(self) -> bool {
        !matches!(self, Self::Ritual | Self::Dares)
    }

    /// Returns whether threat points can buy a demon.
    pub fn allows_demon_purchase(self) -> bool {
        !matches!(self, Self::Hurts | Self::Possessed)
    }

    /// Returns the maximum number of demons that enter during a whole game.
    pub fn get_demon_limit(self) -> usize {
        if self == Self::Hurts { 1 } else { 2 }
    }

    /// Returns the final value of the ten-sided die, or `None` if the scenario does not use it.
    pub fn get_track_limit(self) -> Option<u8> {
        match self {
            Self::Survivors | Self::Ritual => Some(10),
            Self::Hurts => Some(8),
            _ => None,
        }
    }

    /// Returns the number of seals on the map.
    pub fn get_seal_limit(self) -> u8 {
        if self == Self::Ritual { 3 } else { 0 }
    }

    /// Returns whether the humans must find a particular tile.
    pub fn has_goal_tile(self) -> bool {
        !matches!(self, Self::Ritual | Self::Possessed)
    }

    /// Returns whether warriors can leave the tunnels.
    pub fn allows_escape(self) -> bool {
        matches!(self, Self::Survivors | Self::Dares)
    }

    /// Returns the ending of a game that meets neither side's goal.
    pub fn get_default_ending(self) -> Ending {
        if self == Self::Survivors { Ending::Draw } else { Ending::Failed }
    }
}

named_enum! {
    /// How a game ended. Its name is stored in the result's cause, after `cla-end-`.
    Ending {
        Escaped,
        #[serde(rename = "blasted")]
        #[strum(serialize = "blasted")]
        ShaftDestroyed,
        MasterSlain,
        #[serde(rename = "purified")]
        #[strum(serialize = "purified")]
        RitualCompleted,
        #[serde(rename = "exorcised")]
        #[strum(serialize = "exorcised")]
        PossessedFreed,
        #[serde(rename = "rich")]
        #[strum(serialize = "rich")]
        TreasureRecovered,
        #[serde(rename = "wiped-out")]
        #[strum(serialize = "wiped-out")]
        AllWarriorsKilled,
        RedeemerSlain,
        Failed,
        Draw,
    }
}

impl Ending {
    /// Returns the winning side, or `None` for a draw.
    pub fn get_winner(self) -> Option<Side> {
        match self {
            Self::AllWarriorsKilled | Self::RedeemerSlain | Self::Failed => Some(Side::Demons),
            Self::Draw => None,
            _ => Some(Side::Humans),
        }
    }
}
