//! A made-up map of plain tunnels, which has no loops.

use pnakotic_testing::TestRng;

/// The weights of the number of further openings on a new tile.
const OPENING_WEIGHTS: [(u8, u32); 4] = [(0, 1), (1, 5), (2, 3), (3, 1)];
/// The number of tiles in each of the three arms of The Ritual's map.
const ARM_LENGTH: usize = 3;

/// A tree of tiles, identified by index. Tile 0 is the starting room.
pub struct Map {
    neighbours: Vec<Vec<usize>>,
    opening_counts: Vec<u8>,
}

impl Map {
    /// Creates a starting room with four unexplored openings.
    pub fn new() -> Self {
        Self { neighbours: vec![Vec::new()], opening_counts: vec![4] }
    }

    /// Creates a room with three arms, each of which ends in an unexplored opening.
    pub fn create_ritual_map() -> Self {
        let mut map = Self { opening_counts: vec![3], ..Self::new() };
        for _ in 0..3 {
            (0..ARM_LENGTH).fold(0, |tile, _| map.attach_tile(tile, 1));
        }
        map
    }

    pub fn count_tiles(&self) -> usize {
        self.neighbours.len()
    }

    pub fn get_neighbours(&self, tile: usize) -> &[usize] {
        &self.neighbours[tile]
    }

    pub fn has_opening(&self, tile: usize) -> bool {
        self.opening_counts[tile] > 0
    }

    /// Attaches a random tile to an opening of `tile` and returns it. It never closes the map's last opening.
    pub fn explore_opening(&mut self, tile: usize, rng: &mut TestRng) -> usize {
        let is_last_opening = self.opening_counts.iter().sum::<u8>() == 1;
        self.attach_tile(tile, rng.pick_weighted(&OPENING_WEIGHTS[usize::from(is_last_opening)..]))
    }

    fn attach_tile(&mut self, parent: usize, opening_count: u8) -> usize {
        let tile = self.count_tiles();
        self.opening_counts[parent] -= 1;
        self.neighbours[parent].push(tile);
        self.neighbours.push(vec![parent]);
        self.opening_counts.push(opening_count);
        tile
    }

    /// Returns the number of steps from each tile to the nearest of `targets`, or `u8::MAX` if there is none.
    pub fn compute_distances(&self, targets: &[usize]) -> Vec<u8> {
        let mut distances = vec![u8::MAX; self.count_tiles()];
        let mut queue: std::collections::VecDeque<_> = targets.iter().map(|tile| (*tile, 0)).collect();
        while let Some((tile, distance)) = queue.pop_front() {
            if distance < distances[tile] {
                distances[tile] = distance;
                queue.extend(self.neighbours[tile].iter().map(|neighbour| (*neighbour, distance + 1)));
            }
        }
        distances
    }
}
