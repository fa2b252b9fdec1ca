//! Seeded decisions for tests.

use pnakotic::engine::{Seed, SeededRng};

const STREAM: &str = "whim";

/// A generator whose output depends only on its seed.
pub struct TestRng(SeededRng);

impl TestRng {
    /// Creates a generator from the low 40 bits of `seed`.
    pub fn new(seed: u64) -> Self {
        Self(SeededRng::new(Seed::from_bits(seed)))
    }

    /// Picks one of `items`, which must not be empty, with equal probability.
    pub fn pick_item<T: Clone>(&mut self, items: &[T]) -> T {
        let outcomes: Vec<_> = items.iter().map(|item| (item, 1)).collect();
        (*self.0.pick_outcome(STREAM, &outcomes)).clone()
    }

    /// Picks one of `outcomes` by weight, as a physical component would.
    pub fn pick_weighted<T: Clone>(&mut self, outcomes: &[(T, u32)]) -> T {
        self.0.pick_outcome("real", outcomes).clone()
    }

    /// Returns `true` with a probability of `percent` in 100.
    pub fn roll_percent(&mut self, percent: u32) -> bool {
        *self.0.pick_outcome(STREAM, &[(true, percent), (false, 100 - percent)])
    }
}
