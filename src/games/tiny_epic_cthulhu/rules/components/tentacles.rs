//! Colours, tentacles, and counts indexed by them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::engine::named_enum;

named_enum! {
    /// A kind of madness, in the rulebook's colour order.
    Colour { Fear, Rage, Greed }
}

impl Colour {
    /// Returns all colours in cyclic order, starting with `self`.
    pub fn list_in_cyclic_order(self) -> [Self; 3] {
        [0, 1, 2].map(|offset| Self::ALL[(self as usize + offset) % 3])
    }
}

named_enum! {
    /// A kind of tentacle. The first three are madness, in the order of [`Colour`].
    #[derive(PartialOrd, Ord)]
    Tentacle { Fear, Rage, Greed, Chaos, Eldritch }
}

impl Tentacle {
    /// Returns the colour of a madness tentacle, or `None` for chaos and eldritch.
    pub fn to_colour(self) -> Option<Colour> {
        Colour::ALL.get(self as usize).copied()
    }

    /// Returns how many tentacles of this kind the game contains.
    pub fn count_in_box(self) -> u8 {
        match self {
            Self::Fear | Self::Rage | Self::Greed => 15,
            Self::Chaos => 17,
            Self::Eldritch => 23,
        }
    }
}

impl From<Colour> for Tentacle {
    fn from(colour: Colour) -> Self {
        Self::ALL[colour as usize]
    }
}

/// The tentacles that satisfy one unit of a cost or of a town step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TentacleFilter {
    Only(Tentacle),
    AnyMadness,
}

impl TentacleFilter {
    /// Returns whether `tentacle` satisfies this filter.
    pub fn matches(self, tentacle: Tentacle) -> bool {
        match self {
            Self::Only(expected) => tentacle == expected,
            Self::AnyMadness => tentacle.to_colour().is_some(),
        }
    }
}

/// One `T` for each [`Colour`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByColour<T>(pub [T; 3]);

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        &self.0[colour as usize]
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour as usize]
    }
}

impl ByColour<u8> {
    /// Returns the sum of the three counts.
    pub fn count_all(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Yields each colour as many times as its count.
    pub fn iter_colours(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().flat_map(move |colour| std::iter::repeat_n(colour, self[colour].into()))
    }
}

impl FromIterator<Colour> for ByColour<u8> {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        let mut counts = Self::default();
        for colour in colours {
            counts[colour] = counts[colour].saturating_add(1);
        }
        counts
    }
}

/// The count of each kind of [`Tentacle`] at one location.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pile(pub [u8; 5]);

impl<T: Into<Tentacle>> Index<T> for Pile {
    type Output = u8;

    fn index(&self, tentacle: T) -> &u8 {
        &self.0[tentacle.into() as usize]
    }
}

impl<T: Into<Tentacle>> IndexMut<T> for Pile {
    fn index_mut(&mut self, tentacle: T) -> &mut u8 {
        &mut self.0[tentacle.into() as usize]
    }
}

impl Pile {
    /// Returns the number of tentacles of all kinds.
    pub fn count_all(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Yields each kind whose count is above zero, with that count.
    pub fn iter_counts(self) -> impl Iterator<Item = (Tentacle, u8)> {
        Tentacle::ALL.into_iter().zip(self.0).filter(|(_, count)| *count > 0)
    }

    /// Returns the first kind of which this pile has more than the game contains.
    pub fn find_excess(self) -> Option<Tentacle> {
        Tentacle::ALL.into_iter().find(|tentacle| self[*tentacle] > tentacle.count_in_box())
    }

    /// Returns this pile without its chaos and eldritch tentacles.
    pub fn filter_madness(self) -> Self {
        let [fear, rage, greed, ..] = self.0;
        Self([fear, rage, greed, 0, 0])
    }
}
