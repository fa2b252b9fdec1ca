//! The options that the players choose before a game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Investigator;
use crate::engine::{are_distinct, named_enum};

const PLAYER_COUNTS: RangeInclusive<usize> = 2..=4;

named_enum! {
    /// The difficulty level, which determines the number of clue cards.
    Difficulty { Introductory, Standard, Expert }
}

/// The options of one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub difficulty: Difficulty,
    /// In turn order.
    pub team: Vec<Investigator>,
    /// Whether the game uses invented box values and simulates the player cards.
    #[serde(rename = "practice")]
    pub is_practice: bool,
    /// Whether the physical board is authoritative, and the game runs only the summoning deck, the Old Ones and
    /// the sanity die.
    #[serde(rename = "summoning_only", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_summoning_only: bool,
}

impl Default for Setup {
    fn default() -> Self {
        let team = vec![Investigator::Detective, Investigator::Hunter];
        Self { difficulty: Difficulty::Introductory, team, is_practice: false, is_summoning_only: false }
    }
}

impl Setup {
    /// Returns whether `team` has two to four distinct investigators, and a summoning-only game has a physical board.
    pub fn is_valid(&self) -> bool {
        PLAYER_COUNTS.contains(&self.team.len())
            && are_distinct(&self.team)
            && !(self.is_practice && self.is_summoning_only)
    }

    /// Returns whether `team` has the maximum number of investigators.
    pub fn is_team_full(&self) -> bool {
        self.team.len() == *PLAYER_COUNTS.end()
    }

    /// Returns the number of relics that are shuffled into the player deck.
    pub fn count_deck_relics(&self) -> u8 {
        self.team.len() as u8 + 2
    }

    /// Returns the number of cards dealt to each player.
    pub fn get_initial_hand_size(&self) -> u8 {
        6u8.saturating_sub(self.team.len() as u8)
    }

    /// Returns whether a player, the Magician, also starts with a card from the relic deck.
    pub fn has_starting_relic(&self) -> bool {
        self.team.contains(&Investigator::Magician)
    }
}
