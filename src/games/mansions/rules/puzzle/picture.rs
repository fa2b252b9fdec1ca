//! The picture puzzle: swap adjacent tiles. Swaps reach every permutation, so any shuffle is solvable.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::rng::PuzzleRng;

/// A picture puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    #[serde(rename = "columns")]
    pub column_count: u8,
    /// For each cell in row-major order, the cell where its tile belongs.
    pub tiles: Vec<u8>,
}

impl Picture {
    pub(super) const MAX_SIDE_LENGTH: u8 = 8;

    pub(super) fn generate(column_count: u8, row_count: u8, rng: &mut PuzzleRng) -> Self {
        let cell_count = column_count * row_count;
        let mut picture = Self { column_count, tiles: (0..cell_count).collect() };
        while picture.is_solved() {
            for cell in 1..cell_count {
                picture.tiles.swap(cell.into(), rng.draw_below(cell + 1).into());
            }
        }
        picture
    }

    /// Returns the number of rows.
    pub fn count_rows(&self) -> u8 {
        self.tiles.len() as u8 / self.column_count
    }

    /// Returns the zero-based row and column of `cell`.
    pub fn get_coordinates(&self, cell: u8) -> (u8, u8) {
        (cell / self.column_count, cell % self.column_count)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.tiles.is_sorted()
    }

    pub(super) fn is_valid(&self) -> bool {
        let cell_count = self.tiles.len();
        (1..=Self::MAX_SIDE_LENGTH).contains(&self.column_count)
            && (2..=usize::from(self.column_count * Self::MAX_SIDE_LENGTH)).contains(&cell_count)
            && cell_count.is_multiple_of(self.column_count.into())
            && (0..cell_count as u8).all(|tile| self.tiles.contains(&tile))
    }

    /// Returns each ordered pair of adjacent cells.
    pub(super) fn list_swaps(&self) -> Vec<Vec<u8>> {
        let cell_count = self.tiles.len() as u8;
        let mut swaps = Vec::new();
        for source in 0..cell_count {
            let (source_row, source_column) = self.get_coordinates(source);
            for target in 0..cell_count {
                let (target_row, target_column) = self.get_coordinates(target);
                if source_row.abs_diff(target_row) + source_column.abs_diff(target_column) == 1 {
                    swaps.push(vec![source, target]);
                }
            }
        }
        swaps
    }

    /// Moves the first misplaced tile horizontally and then up, which displaces no earlier tile.
    pub(super) fn suggest_swap(&self) -> Option<Vec<u8>> {
        let (destination, _) = (0..).zip(&self.tiles).find(|(cell, tile)| cell != *tile)?;
        let source = self.tiles.iter().position(|tile| *tile == destination)? as u8;
        let target = match (source % self.column_count).cmp(&(destination % self.column_count)) {
            Ordering::Less => source + 1,
            Ordering::Greater => source - 1,
            Ordering::Equal => source - self.column_count,
        };
        Some(vec![source, target])
    }
}
