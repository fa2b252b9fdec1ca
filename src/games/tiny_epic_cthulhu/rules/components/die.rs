//! The Cthulhu die.

use serde::{Deserialize, Serialize};

/// How many faces of a die, or how many dice of a roll, show 0, 1 and 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DieFaces(pub [u8; 3]);

impl DieFaces {
    /// Counts the occurrences of 0, 1 and 2 in `values`.
    pub fn from_values(values: &[u8]) -> Self {
        Self([0, 1, 2].map(|face| values.iter().filter(|value| **value == face).count() as u8))
    }

    /// Returns each value as many times as its count, in ascending order.
    pub fn to_values(self) -> Vec<u8> {
        (0..).zip(self.0).flat_map(|(value, count)| std::iter::repeat_n(value, count.into())).collect()
    }

    /// Returns whether these are the six faces of a die that shows each value at least once.
    pub fn is_valid(self) -> bool {
        self.0.into_iter().map(u32::from).sum::<u32>() == 6 && !self.0.contains(&0)
    }
}
