//! The tower puzzle: stack eight discs in order on any of three pegs.
//!
//! A disc moves onto a larger disc or an empty peg. The start may be out of order, and is solvable regardless.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::rng::PuzzleRng;

/// The discs of each peg from the bottom up. Disc 0 is the smallest.
type Pegs = [Vec<u8>; 3];

/// A tower puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tower {
    pub pegs: Pegs,
    /// The length of the shortest solution from the start.
    pub min_move_count: u8,
}

fn iter_peg_pairs() -> impl Iterator<Item = [usize; 2]> {
    (0..3).flat_map(|source| [1, 2].map(|step| [source, (source + step) % 3]))
}

fn move_disc(pegs: &Pegs, [source, target]: [usize; 2]) -> Pegs {
    let mut pegs = pegs.clone();
    let disc = pegs[source].pop();
    pegs[target].extend(disc);
    pegs
}

fn is_legal_move(pegs: &Pegs, [source, target]: [usize; 2]) -> bool {
    pegs[source].last().is_some_and(|disc| pegs[target].last().is_none_or(|base| disc < base))
}

fn is_solved(pegs: &Pegs) -> bool {
    pegs.iter().any(|peg| peg.len() == usize::from(Tower::DISC_COUNT) && peg.iter().rev().is_sorted())
}

/// Encodes `pegs` with 4 bits for each disc. Permuting the pegs gives the same code.
fn encode_pegs(pegs: &Pegs) -> [u64; 3] {
    let mut codes = pegs.each_ref().map(|peg| peg.iter().fold(1, |code, disc| code << 4 | u64::from(*disc)));
    codes.sort_unstable();
    codes
}

impl Tower {
    pub const DISC_COUNT: u8 = 8;
    /// The maximum of [`Self::min_move_count`], which bounds the search that generates a puzzle.
    pub const MAX_MOVE_COUNT: u8 = 12;

    /// Searches backwards from the solution, so the shortest solution has exactly `min_move_count` moves.
    pub(super) fn generate(min_move_count: u8, rng: &mut PuzzleRng) -> Self {
        let mut frontier: Vec<Pegs> = vec![[(0..Self::DISC_COUNT).rev().collect(), Vec::new(), Vec::new()]];
        let mut visited = FxHashSet::from_iter(frontier.iter().map(encode_pegs));
        for _ in 0..min_move_count {
            let predecessors = frontier.iter().flat_map(|pegs| {
                iter_peg_pairs().filter(|[source, _]| !pegs[*source].is_empty()).filter_map(
                    |[source, target]| {
                        Some(move_disc(pegs, [source, target]))
                            .filter(|earlier| is_legal_move(earlier, [target, source]))
                    },
                )
            });
            frontier = predecessors.filter(|pegs| visited.insert(encode_pegs(pegs))).collect();
        }
        let index = usize::from(u16::from_le_bytes([rng.draw_below(u8::MAX), rng.draw_below(u8::MAX)]));
        let mut pegs = frontier.swap_remove(index % frontier.len());
        pegs.swap(2, rng.draw_below(3).into());
        pegs.swap(1, rng.draw_below(2).into());
        Self { pegs, min_move_count }
    }

    pub(super) fn is_solved(&self) -> bool {
        is_solved(&self.pegs)
    }

    pub(super) fn is_valid(&self) -> bool {
        let mut discs = self.pegs.concat();
        discs.sort_unstable();
        discs.into_iter().eq(0..Self::DISC_COUNT)
    }

    /// Returns each legal `[source_peg, target_peg]`.
    pub(super) fn list_moves(&self) -> Vec<Vec<u8>> {
        iter_peg_pairs()
            .filter(|pair| is_legal_move(&self.pegs, *pair))
            .map(|pair| pair.map(|peg| peg as u8).into())
            .collect()
    }

    pub(super) fn apply_move(&mut self, source: u8, target: u8) {
        self.pegs = move_disc(&self.pegs, [source.into(), target.into()]);
    }

    /// Returns the first move of a shortest solution.
    pub(super) fn suggest_move(&self) -> Option<Vec<u8>> {
        let mut queue = std::collections::VecDeque::from([(self.pegs.clone(), None)]);
        let mut visited = FxHashSet::from_iter([encode_pegs(&self.pegs)]);
        while let Some((pegs, first_move)) = queue.pop_front() {
            if is_solved(&pegs) {
                return first_move.map(|pair: [usize; 2]| pair.map(|peg| peg as u8).into());
            }
            let successors = iter_peg_pairs().filter(|pair| is_legal_move(&pegs, *pair));
            let successors = successors.map(|pair| (move_disc(&pegs, pair), first_move.or(Some(pair))));
            queue.extend(successors.filter(|(next, _)| visited.insert(encode_pegs(next))));
        }
        None
    }
}
