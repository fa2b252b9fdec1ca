//! The lock puzzle: slide bolts along their length until the key piece reaches the right edge.

use serde::{Deserialize, Serialize};

/// The capacity of a [`Position`].
const MAX_BOLT_COUNT: usize = 16;

/// The offset of every bolt, packed into four bits each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position(u64);

impl Position {
    pub(super) fn get_offset(self, bolt_index: usize) -> u8 {
        (self.0 >> (4 * bolt_index) & 15) as u8
    }

    pub(super) fn with_offset(self, bolt_index: usize, offset: u8) -> Self {
        Self(self.0 & !(15 << (4 * bolt_index)) | u64::from(offset) << (4 * bolt_index))
    }
}

/// A piece that slides along one row or column.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bolt {
    #[serde(rename = "upright")]
    pub is_vertical: bool,
    /// 2 or 3 cells.
    pub length: u8,
    /// The column of a vertical bolt, or the row of a horizontal one.
    pub lane: u8,
    /// The index of its first cell along the lane.
    #[serde(rename = "at")]
    pub offset: u8,
}

impl Bolt {
    /// Returns the cells that the bolt would cover at `offset`, with eight bits for each row.
    pub(super) fn compute_bitboard(self, offset: u8) -> u64 {
        let (mask, row, column) = if self.is_vertical {
            (if self.length == 2 { 0x0101 } else { 0x01_0101 }, offset, self.lane)
        } else {
            (if self.length == 2 { 0b11 } else { 0b111 }, self.lane, offset)
        };
        mask << (row * 8 + column)
    }

    fn is_in_bounds(self) -> bool {
        (2..=3).contains(&self.length)
            && self.lane < Lock::SIDE_LENGTH
            && self.offset <= Lock::SIDE_LENGTH - self.length
    }
}

/// A lock puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    /// The first is the key piece.
    pub bolts: Vec<Bolt>,
    /// The length of the shortest solution from the generated position.
    #[serde(rename = "rating")]
    pub min_move_count: u8,
}

impl Lock {
    /// The number of rows and of columns.
    pub const SIDE_LENGTH: u8 = 6;

    pub(super) fn encode_position(&self) -> Position {
        Position(self.bolts.iter().rev().fold(0, |bits, bolt| bits << 4 | u64::from(bolt.offset)))
    }

    pub(super) fn is_solved_at(&self, position: Position) -> bool {
        position.get_offset(0) + self.bolts[0].length == Self::SIDE_LENGTH
    }

    pub(super) fn is_solved(&self) -> bool {
        self.is_solved_at(self.encode_position())
    }

    /// Calls `visitor` with the bolt index and the target offset of each legal slide from `position`.
    pub(super) fn visit_slides(&self, position: Position, visitor: &mut dyn FnMut(usize, u8)) {
        let mut occupied = 0;
        for (index, bolt) in self.bolts.iter().enumerate() {
            occupied |= bolt.compute_bitboard(position.get_offset(index));
        }
        for (index, bolt) in self.bolts.iter().enumerate() {
            let offset = position.get_offset(index);
            let obstacles = occupied ^ bolt.compute_bitboard(offset);
            for direction in [-1, 1] {
                let mut target = offset.wrapping_add_signed(direction);
                while target <= Self::SIDE_LENGTH - bolt.length
                    && bolt.compute_bitboard(target) & obstacles == 0
                {
                    visitor(index, target);
                    target = target.wrapping_add_signed(direction);
                }
            }
        }
    }

    /// Returns each legal `[bolt_index, offset]`.
    pub(super) fn list_slides(&self) -> Vec<Vec<u8>> {
        let mut slides = Vec::new();
        self.visit_slides(self.encode_position(), &mut |index, offset| {
            slides.push(vec![index as u8, offset])
        });
        slides
    }

    pub(super) fn is_valid(&self) -> bool {
        let add_bolt = |occupied: u64, bolt: &Bolt| {
            let cells = bolt.is_in_bounds().then(|| bolt.compute_bitboard(bolt.offset))?;
            (occupied & cells == 0).then_some(occupied | cells)
        };
        (1..=MAX_BOLT_COUNT).contains(&self.bolts.len())
            && !self.bolts[0].is_vertical
            && self.bolts.iter().try_fold(0, add_bolt).is_some()
    }
}
