//! The Board of Destiny as a component.

use serde::{Deserialize, Serialize};

use super::tuple_serde::impl_tuple_serde;
use crate::engine::named_enum;

named_enum! {
    /// A space of the Board of Destiny, by one word of its printed name. The last four require a total.
    Space { Calm, Deep, Speed, Legion, Claws, Dark, Blood, Burrowing, Futile, Trap }
}

/// One use of a space.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// The space that holds the dice.
    pub space: Space,
    /// The faces, in ascending order.
    pub dice: Vec<u8>,
}

impl_tuple_serde!(Placement { space, dice });

/// The values that the board prints and the rulebook does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DestinyBoard {
    /// For each space, whether it is red and so works only once in a phase.
    #[serde(rename = "red")]
    pub red_flags: Vec<bool>,
    /// The required totals of the last four spaces. 12 means 12 or more.
    pub totals: Vec<u8>,
}

impl Default for DestinyBoard {
    fn default() -> Self {
        Self { red_flags: vec![false; Space::ALL.len()], totals: Self::TOTALS.to_vec() }
    }
}

impl DestinyBoard {
    /// The four totals, in the order inferred from the rulebook.
    pub const TOTALS: [u8; 4] = [7, 11, 9, 12];

    /// Returns whether each space has a flag and `totals` is a permutation of [`Self::TOTALS`].
    pub(super) fn is_valid(&self) -> bool {
        self.red_flags.len() == Space::ALL.len()
            && self.totals.len() == Self::TOTALS.len()
            && Self::TOTALS.iter().all(|total| self.totals.contains(total))
    }

    /// Returns whether `space` works only once in a phase.
    pub fn is_red(&self, space: Space) -> bool {
        self.red_flags.get(space as usize) == Some(&true)
    }

    /// Returns the total that `space` requires, or `None` if it has another requirement.
    pub fn get_total(&self, space: Space) -> Option<u8> {
        self.totals.get((space as usize).checked_sub(Space::Blood as usize)?).copied()
    }

    /// Assigns `total` to `space` by swapping totals with the space that had it.
    pub fn set_total(&mut self, space: Space, total: u8) {
        let find_index = |total| self.totals.iter().position(|other| Some(*other) == total);
        if let (Some(index), Some(other_index)) = (find_index(self.get_total(space)), find_index(Some(total)))
        {
            self.totals.swap(index, other_index);
        }
    }

    /// Returns whether `dice` meet the requirement of `space`.
    pub fn accepts_dice(&self, space: Space, dice: &[u8]) -> bool {
        let odd_count = dice.iter().filter(|die| *die % 2 == 1).count();
        match (space, dice.len()) {
            (_, 0) => false,
            (Space::Calm, count) => count == 1,
            (Space::Deep, count) => odd_count == 0 || odd_count == count,
            (Space::Speed, count) => count == 2 && odd_count == 2,
            (Space::Legion, count) => count == 2 && odd_count == 1,
            (Space::Claws, count) => count == 2 && odd_count == 0,
            (Space::Dark, _) => dice.iter().all(|die| *die >= 3),
            _ => Some(dice.iter().sum::<u8>().min(12)) == self.get_total(space),
        }
    }
}
