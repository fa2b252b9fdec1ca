//! Page cards.

use serde::{Deserialize, Serialize};

use crate::games::tiny_epic_cthulhu::rules::{ByColour, Colour};

/// The Necronomicon's row count, and the token count of a full row. The rulebook's 25 pages and 10 chaos
/// tentacles, one for each row and column, allow no other shape.
pub const NECRONOMICON_SIZE: u8 = 5;

/// The values printed on a page card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Page {
    pub cost: ByColour<u8>,
    /// How many times the card shows each page number from 1 to 5.
    pub numbers: [u8; NECRONOMICON_SIZE as usize],
    pub rune: Colour,
}

impl Page {
    /// The number of page cards that the game contains.
    pub const COUNT_IN_BOX: u8 = 30;
    /// The maximum number of tentacles in `cost`.
    pub const MAX_COST: u32 = 6;

    /// Creates a page from its printed tentacles and page numbers, in any order.
    pub fn from_printed_values(cost: &[Colour], numbers: &[u8], rune: Colour) -> Self {
        let count_number = |expected| numbers.iter().filter(|number| **number == expected).count() as u8;
        Self { cost: cost.iter().copied().collect(), numbers: [1, 2, 3, 4, 5].map(count_number), rune }
    }

    /// Returns whether every value is in range and the card shows at least one page number.
    pub fn is_valid(&self) -> bool {
        self.cost.count_all() <= Self::MAX_COST
            && self.numbers.iter().all(|count| *count <= NECRONOMICON_SIZE)
            && self.numbers.iter().any(|count| *count > 0)
    }

    /// Returns whether this card has the rune of `partial`, and at least its cost and page numbers.
    pub fn is_superset_of(&self, partial: &Self) -> bool {
        let is_subset = |left: &[u8], right: &[u8]| left.iter().zip(right).all(|(left, right)| left <= right);
        partial.rune == self.rune
            && is_subset(&partial.cost.0, &self.cost.0)
            && is_subset(&partial.numbers, &self.numbers)
    }

    /// Yields the page numbers as printed, in ascending order.
    pub fn iter_numbers(&self) -> impl Iterator<Item = u8> + use<> {
        (1..).zip(self.numbers).flat_map(|(number, count)| std::iter::repeat_n(number, count.into()))
    }
}
