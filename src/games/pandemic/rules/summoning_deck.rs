//! The summoning deck, modelled by the players' knowledge of its order.

use serde::{Deserialize, Serialize};

use super::Location;
use crate::engine::stored_tuple;

/// The reason why a summoning card is revealed, which determines its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CardPurpose {
    /// A top card that adds `cultist_count` cultists at set-up, or a shoggoth if `cultist_count` is 0.
    #[serde(rename = "Lay", with = "stored_tuple::one")]
    Setup { cultist_count: u8 },
    /// A top card of the summoning step.
    #[serde(rename = "Summon")]
    Summoning,
    /// A bottom card that adds a shoggoth.
    Shoggoth,
    /// A bottom card that adds a cultist.
    Cultist,
}

impl CardPurpose {
    /// Returns whether the card comes from the bottom of the deck.
    pub fn is_bottom_card(self) -> bool {
        matches!(self, Self::Shoggoth | Self::Cultist)
    }
}

/// The summoning cards, one for each location.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SummoningDeck {
    /// Separately shuffled groups of cards, from the bottom up. The order within a layer is unknown.
    pub layers: Vec<Vec<Location>>,
    /// The discard pile, oldest first.
    pub discards: Vec<Location>,
}

impl SummoningDeck {
    pub(super) fn new() -> Self {
        Self { layers: vec![Location::ALL.to_vec()], discards: Vec::new() }
    }

    /// Returns the equally probable cards that could be revealed next for `purpose`.
    pub(super) fn get_candidates(&self, purpose: CardPurpose) -> &[Location] {
        let layer = if purpose.is_bottom_card() { self.layers.first() } else { self.layers.last() };
        layer.map_or(&[], Vec::as_slice)
    }

    /// Moves `card` to the discard pile if `is_discarded`, and otherwise to the top layer.
    pub fn move_card(&mut self, card: Location, is_discarded: bool) {
        self.discards.retain(|other| *other != card);
        self.layers.iter_mut().for_each(|layer| layer.retain(|other| *other != card));
        self.layers.retain(|layer| !layer.is_empty());
        match self.layers.last_mut() {
            _ if is_discarded => self.discards.push(card),
            Some(top_layer) => top_layer.push(card),
            None => self.layers.push(vec![card]),
        }
    }

    /// Merges the layers whose order is disproved by revealing `card` for `purpose`: from its own layer to the
    /// end of the deck that it came from. A card that was thought to be discarded disproves none.
    pub(super) fn forget_order(&mut self, purpose: CardPurpose, card: Location) {
        if let Some(index) = self.layers.iter().position(|layer| layer.contains(&card)) {
            let range = if purpose.is_bottom_card() { 0..index + 1 } else { index..self.layers.len() };
            let cards = self.layers[range.clone()].concat();
            self.layers.splice(range, [Location::list_matching(&|location| cards.contains(&location))]);
        }
    }

    /// Shuffles all discards except the newest `kept_count` into a new top layer, and returns its size.
    pub(super) fn shuffle_discards(&mut self, kept_count: usize) -> u8 {
        let cards: Vec<_> = self.discards.drain(..self.discards.len().saturating_sub(kept_count)).collect();
        if !cards.is_empty() {
            self.layers.push(Location::list_matching(&|location| cards.contains(&location)));
        }
        cards.len() as u8
    }
}
