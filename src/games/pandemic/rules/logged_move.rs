//! The moves of pieces that [`Table`](super::Table) does not count: cards, and most of the board in a
//! summoning-only game.

use serde::{Deserialize, Serialize};

use super::{Investigator, Location, SealCost, Town};

/// One reversible move on the physical table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LoggedMove {
    /// The investigator drew two player cards, of which this many were Evil Stirs.
    Draw(Investigator, u8),
    /// The investigator discarded one clue of either town, which may be equal.
    Fare(Investigator, Town, Town),
    /// The Reporter discarded one clue of any town.
    ReporterFare,
    SealClues(Investigator, Town, SealCost),
    /// The investigator drew from the relic deck.
    Reward(Investigator),
    /// One card passed between the two investigators, in either direction.
    Trade(Investigator, Investigator),
    /// The Reporter took a discarded clue of this town.
    Salvage(Town),
    /// The players together discarded this many cards for Tsathoggua.
    Tribute(u8),
    /// The physical summoning card went from the top of the deck to the discard pile.
    TopCard(Location),
    /// The physical summoning card went from the bottom of the deck to the discard pile.
    BottomCard(Location),
    /// A correction moved the physical summoning card from the discard pile to the top of the deck.
    ReturnedCard(Location),
    /// This many of the oldest physical summoning discards were shuffled onto the deck.
    Shuffle(u8),
    /// In a summoning-only game, a cultist was added.
    Cultist(Location),
    /// In a summoning-only game, each location of the town lost a cultist to a seal.
    TownCleared(Town),
    /// In a summoning-only game, this investigator lost this much sanity. `None` is whoever rolled the die.
    SanityLoss(Option<Investigator>, u8),
    /// In a summoning-only game, the players together lost this much sanity.
    TeamSanityLoss(u8),
}

impl LoggedMove {
    /// Returns whether the players make this move before they report it.
    pub fn precedes_its_report(self) -> bool {
        matches!(self, Self::Draw(..) | Self::TopCard(_) | Self::BottomCard(_) | Self::ReturnedCard(_))
    }
}
