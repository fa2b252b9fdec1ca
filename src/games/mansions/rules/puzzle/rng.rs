//! The random number generator of puzzles.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// A generator that depends only on a puzzle's seed.
///
/// Its output and the order of draws determine the puzzles of a game's seed, so a golden test pins both.
pub(super) struct PuzzleRng(ChaCha8Rng);

impl PuzzleRng {
    pub(super) fn new(seed: u32) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Returns a number in `0..bound`. It avoids `rand`'s sampling, which may change between releases.
    pub(super) fn draw_below(&mut self, bound: u8) -> u8 {
        (self.0.next_u64() % u64::from(bound)) as u8
    }
}
