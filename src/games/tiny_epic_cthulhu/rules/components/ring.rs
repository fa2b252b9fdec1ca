//! Positions and distances in the ring of five towns.

use serde::{Deserialize, Serialize};

use crate::engine::named_enum;

/// The index of a town in the ring, clockwise from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct TownId(u8);

named_enum! {
    /// A direction of travel round the ring.
    Direction { Clockwise, Anticlockwise }
}

impl TownId {
    /// The number of towns, which is also the number of the wheel's edges.
    pub const COUNT: usize = 5;
    /// Every town, clockwise.
    pub const ALL: [Self; Self::COUNT] = [Self(0), Self(1), Self(2), Self(3), Self(4)];

    /// Returns the index, from 0 to 4.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the town `step_count` steps from `self` in `direction`.
    pub fn offset_by(self, direction: Direction, step_count: u8) -> Self {
        let offset = if direction == Direction::Clockwise { step_count % 5 } else { 5 - step_count % 5 };
        Self((self.0 + offset) % 5)
    }

    /// Returns the number of steps to `other` in `direction`.
    pub fn count_steps_to(self, other: Self, direction: Direction) -> u8 {
        match direction {
            Direction::Clockwise => (other.0 + 5 - self.0) % 5,
            Direction::Anticlockwise => (self.0 + 5 - other.0) % 5,
        }
    }

    /// Returns the direction with fewer steps to `other`. A ring of five has no ties.
    pub fn get_shorter_direction(self, other: Self) -> Direction {
        if self.count_steps_to(other, Direction::Clockwise) <= 2 {
            Direction::Clockwise
        } else {
            Direction::Anticlockwise
        }
    }

    /// Returns the number of steps to `other` in the shorter direction.
    pub fn get_distance(self, other: Self) -> u8 {
        self.count_steps_to(other, self.get_shorter_direction(other))
    }

    /// Returns whether the pointer's tail can be at `other` while its front is at `self`.
    pub fn is_opposite(self, other: Self) -> bool {
        self.get_distance(other) == 2
    }

    /// Returns the anticlockwise neighbour, `self` and the clockwise neighbour.
    pub fn list_with_neighbours(self) -> [Self; 3] {
        [self.offset_by(Direction::Anticlockwise, 1), self, self.offset_by(Direction::Clockwise, 1)]
    }

    /// Yields the towns on the path to `other` in `direction`, excluding both ends.
    pub fn iter_between(self, other: Self, direction: Direction) -> impl DoubleEndedIterator<Item = Self> {
        (1..self.count_steps_to(other, direction))
            .map(move |step_count| self.offset_by(direction, step_count))
    }
}

impl TryFrom<u8> for TownId {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(index)).copied().ok_or("a town index must be 0 to 4")
    }
}
