//! Generates a lock with a shortest solution of an exact length, in bounded time.
//!
//! Hard locks are too rare for rejection sampling. The generator instead starts from a hard layout and
//! mutates its bolts, keeping each mutation that still has a position at the required depth.

use super::{Bolt, Lock, LockLayouts, lock_solver::Search, rng::PuzzleRng};

/// The cost, in visited positions, at which mutation stops.
const COST_BUDGET: usize = 4_000;
/// The fixed cost of one mutation, in visited positions.
const MUTATION_COST: usize = 12;
/// The number of occupied cells that a mutation aims for. A dense board has few positions to search.
const TARGET_CELL_COUNT: u32 = 28;
/// The number of bolts that a mutation removes.
const REMOVED_BOLT_COUNT: usize = 2;
/// The number of random bolts that a mutation tries to insert.
const MAX_INSERTION_ATTEMPTS: usize = 60;

impl Lock {
    pub(super) fn generate(min_move_count: u8, layouts: LockLayouts, rng: &mut PuzzleRng) -> Self {
        let mut lock = Self::parse_layout(layouts.draw_layout(min_move_count, rng));
        let mut cost = lock.scramble_bolts(min_move_count, rng);
        while cost < COST_BUDGET {
            let mut candidate = lock.mutate_layout(rng);
            cost += MUTATION_COST + candidate.scramble_bolts(min_move_count, rng);
            if candidate.min_move_count == min_move_count {
                lock = candidate;
            }
        }
        lock
    }

    fn parse_layout(layout: &str) -> Self {
        const ROW_STRIDE: u8 = Lock::SIDE_LENGTH + 1;
        let parse_bolt = |letter| {
            let (first, last) = (layout.find(letter)? as u8, layout.rfind(letter)? as u8);
            let (row, column) = (first / ROW_STRIDE, first % ROW_STRIDE);
            let is_vertical = last - first >= ROW_STRIDE;
            let (lane, offset, stride) =
                if is_vertical { (column, row, ROW_STRIDE) } else { (row, column, 1) };
            Some(Bolt { is_vertical, length: (last - first) / stride + 1, lane, offset })
        };
        Self { bolts: ('a'..='z').map_while(parse_bolt).collect(), min_move_count: 0 }
    }

    /// Returns a copy with some bolts other than the key piece replaced by random ones.
    fn mutate_layout(&self, rng: &mut PuzzleRng) -> Self {
        let mut bolts = self.bolts.clone();
        for _ in 0..REMOVED_BOLT_COUNT {
            bolts.swap_remove(1 + usize::from(rng.draw_below(bolts.len() as u8 - 1)));
        }
        let mut occupied = bolts.iter().fold(0, |cells, bolt| cells | bolt.compute_bitboard(bolt.offset));
        for _ in 0..MAX_INSERTION_ATTEMPTS {
            if occupied.count_ones() >= TARGET_CELL_COUNT {
                break;
            }
            let is_vertical = rng.draw_below(2) == 0;
            let length = 2 + u8::from(rng.draw_below(4) == 0);
            let lane = rng.draw_below(Self::SIDE_LENGTH);
            let offset = rng.draw_below(Self::SIDE_LENGTH - length + 1);
            let bolt = Bolt { is_vertical, length, lane, offset };
            let cells = bolt.compute_bitboard(offset);
            if cells & occupied == 0 && (is_vertical || lane != bolts[0].lane) {
                occupied |= cells;
                bolts.push(bolt);
            }
        }
        Self { bolts, min_move_count: 0 }
    }

    /// Moves the bolts to a random position exactly `min_move_count` moves from the nearest solution, and
    /// stores that count. Changes nothing if there is no such position. Returns the number of visited positions.
    fn scramble_bolts(&mut self, min_move_count: u8, rng: &mut PuzzleRng) -> usize {
        let mut forward = Search::new(self, &[self.encode_position()]);
        while forward.expand_frontier() {}
        let positions = forward.nodes.iter().map(|node| node.position);
        let solutions: Vec<_> = positions.filter(|position| self.is_solved_at(*position)).collect();
        if forward.exceeds_limit() || solutions.is_empty() {
            return forward.nodes.len();
        }
        let mut backward = Search::new(self, &solutions);
        while backward.depth < min_move_count && backward.expand_frontier() {}
        let visited_count = forward.nodes.len() + backward.nodes.len();
        if backward.depth == min_move_count {
            let frontier = backward.get_frontier();
            let position = frontier[usize::from(rng.draw_below(frontier.len().min(255) as u8))].position;
            self.min_move_count = min_move_count;
            for (index, bolt) in self.bolts.iter_mut().enumerate() {
                bolt.offset = position.get_offset(index);
            }
        }
        visited_count
    }
}
