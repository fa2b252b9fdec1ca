//! The player deck, modelled only by its size and the possible positions of the Evil Stirs cards.

use serde::{Deserialize, Serialize};

/// The number of Evil Stirs cards in a game.
pub(super) const EVIL_STIRS_COUNT: u8 = 4;
/// The number of player cards drawn in each turn.
pub(super) const DRAW_COUNT: u8 = 2;
/// The number of cards that the Book of Shadow reorders.
const REORDER_COUNT: u8 = 4;

/// Consecutive cards that were shuffled together. It is stored as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(u8, bool)", into = "(u8, bool)")]
pub struct Pile {
    pub card_count: u8,
    /// Whether one of the cards is an Evil Stirs.
    pub has_evil_stirs: bool,
}

impl From<(u8, bool)> for Pile {
    fn from((card_count, has_evil_stirs): (u8, bool)) -> Self {
        Self { card_count, has_evil_stirs }
    }
}

impl From<Pile> for (u8, bool) {
    fn from(pile: Pile) -> Self {
        (pile.card_count, pile.has_evil_stirs)
    }
}

/// The players' knowledge of the player deck.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerDeck {
    /// The non-empty piles, from the top down.
    pub piles: Vec<Pile>,
}

impl PlayerDeck {
    /// Splits `card_count` cards into one pile for each Evil Stirs, with the smaller piles at the bottom.
    pub(super) fn from_counts(card_count: u8, evil_stirs_count: u8) -> Self {
        let pile_count = evil_stirs_count.max(1);
        let piles = (0..pile_count).map(|index| Pile {
            card_count: card_count / pile_count + u8::from(index < card_count % pile_count),
            has_evil_stirs: evil_stirs_count > 0,
        });
        Self { piles: piles.filter(|pile| pile.card_count > 0).collect() }
    }

    /// Returns the number of cards, Evil Stirs included.
    pub fn count_cards(&self) -> u8 {
        self.piles.iter().fold(0, |sum, pile| sum.saturating_add(pile.card_count))
    }

    /// Returns the number of Evil Stirs cards.
    pub fn count_evil_stirs(&self) -> u8 {
        self.piles.iter().filter(|pile| pile.has_evil_stirs).count() as u8
    }

    /// Returns the maximum number of Evil Stirs cards in a deck of this size.
    pub fn get_max_evil_stirs_count(&self) -> u8 {
        self.count_cards().min(EVIL_STIRS_COUNT)
    }

    /// Returns whether the deck has too few cards for a turn's draw.
    pub(super) fn is_exhausted(&self) -> bool {
        self.count_cards() < DRAW_COUNT
    }

    /// Returns each possible number of Evil Stirs in the top `card_count` cards, ascending, with its weight.
    pub(super) fn compute_evil_stirs_weights(&self, mut card_count: u8) -> Vec<(u8, u32)> {
        let mut certain_count = 0;
        for pile in &self.piles {
            if card_count < pile.card_count {
                if pile.has_evil_stirs && card_count > 0 {
                    return vec![
                        (certain_count, (pile.card_count - card_count).into()),
                        (certain_count + 1, card_count.into()),
                    ];
                }
                break;
            }
            card_count -= pile.card_count;
            certain_count += u8::from(pile.has_evil_stirs);
        }
        vec![(certain_count, 1)]
    }

    /// Removes the top `card_count` cards, of which `evil_stirs_count` are Evil Stirs.
    pub(super) fn remove_cards(&mut self, mut card_count: u8, mut evil_stirs_count: u8) {
        self.piles.retain_mut(|pile| {
            let removed_count = card_count.min(pile.card_count);
            card_count -= removed_count;
            pile.card_count -= removed_count;
            if pile.has_evil_stirs && removed_count > 0 && evil_stirs_count > 0 {
                evil_stirs_count -= 1;
                pile.has_evil_stirs = false;
            }
            pile.card_count > 0
        });
    }

    /// Changes as few piles from the top as possible so that the deck has `count` Evil Stirs, or one for each card.
    pub(super) fn set_evil_stirs_count(&mut self, count: u8) {
        let count = count.min(self.get_max_evil_stirs_count());
        let excess_count = self.count_evil_stirs().saturating_sub(count);
        for pile in self.piles.iter_mut().filter(|pile| pile.has_evil_stirs).take(excess_count.into()) {
            pile.has_evil_stirs = false;
        }
        // The missing cards are in the top piles, which are merged until they have room and then split again.
        let (mut top_card_count, mut top_evil_stirs_count) = (0, count - self.count_evil_stirs());
        while top_card_count < top_evil_stirs_count {
            let pile = self.piles.remove(0);
            top_card_count += pile.card_count;
            top_evil_stirs_count += u8::from(pile.has_evil_stirs);
        }
        self.piles.splice(..0, Self::from_counts(top_card_count, top_evil_stirs_count).piles);
    }

    /// Returns whether the pile sizes are those of `deck` after some of its cards were drawn.
    pub(super) fn is_remainder_of(&self, deck: &Self) -> bool {
        let mut remainder = deck.clone();
        remainder.set_card_count(self.count_cards());
        remainder.piles.iter().map(|pile| pile.card_count).eq(self.piles.iter().map(|pile| pile.card_count))
    }

    /// Removes top cards, or adds a top pile with no Evil Stirs, so that the deck has `count` cards.
    pub(super) fn set_card_count(&mut self, count: u8) {
        match count.checked_sub(self.count_cards()) {
            Some(card_count @ 1..) => self.piles.insert(0, Pile { card_count, has_evil_stirs: false }),
            _ => self.remove_cards(self.count_cards() - count, 0),
        }
    }

    /// Returns the number of cards that the Book of Shadow reveals.
    pub(super) fn count_reorderable_cards(&self) -> u8 {
        self.count_cards().min(REORDER_COUNT)
    }

    /// Replaces the revealed cards with piles of one card each, as `evil_stirs_mask` describes them.
    pub(super) fn reorder_cards(&mut self, evil_stirs_mask: u8) {
        let card_count = self.count_reorderable_cards();
        self.remove_cards(card_count, evil_stirs_mask.count_ones() as u8);
        for index in (0..card_count).rev() {
            self.piles.insert(0, Pile { card_count: 1, has_evil_stirs: is_bit_set(evil_stirs_mask, index) });
        }
    }
}

/// Returns the indices, from the top of the deck, of the Evil Stirs cards in the Book of Shadow's mask.
pub fn list_evil_stirs_indices(evil_stirs_mask: u8) -> Vec<u8> {
    (0..REORDER_COUNT).filter(|index| is_bit_set(evil_stirs_mask, *index)).collect()
}

fn is_bit_set(mask: u8, index: u8) -> bool {
    mask >> index & 1 == 1
}
