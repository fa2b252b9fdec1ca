//! An attack and the probabilities of its roll.

use super::{fighter::Fighter, tile::Tile, tuple_serde::impl_tuple_serde};

/// A declared attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// The fighter that rolls.
    pub attacker: Fighter,
    /// The fighter that takes the hits.
    pub target: Fighter,
    /// The number of figures that roll together. Only troglodytes can exceed 1.
    pub figure_count: u8,
}

impl_tuple_serde!(Attack { attacker, target, figure_count });

impl Attack {
    /// Returns this attack with `figure_count` limited to what a tile can hold, and at least 1.
    #[must_use]
    pub fn clamp_figure_count(self) -> Self {
        Self { figure_count: self.figure_count.clamp(1, Tile::MAX_CAPACITY), ..self }
    }
}

/// The parameters of an attack's roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackRoll {
    /// The number of dice, excluding rerolls.
    pub die_count: u8,
    /// The lowest face that hits.
    pub defence: u8,
    /// Whether each miss is rerolled once.
    pub is_frantic: bool,
}

impl AttackRoll {
    /// Returns the probability of each hit count from 0 to `die_count`.
    pub fn compute_hit_distribution(self) -> Vec<f64> {
        let single_miss = f64::from(self.defence.saturating_sub(1)) / 6.0;
        let miss = if self.is_frantic { single_miss * single_miss } else { single_miss };
        let mut distribution = vec![0.0; usize::from(self.die_count) + 1];
        distribution[0] = 1.0;
        for _ in 0..self.die_count {
            for hit_count in (0..distribution.len()).rev() {
                let by_hit = if hit_count > 0 { distribution[hit_count - 1] * (1.0 - miss) } else { 0.0 };
                distribution[hit_count] = distribution[hit_count] * miss + by_hit;
            }
        }
        distribution
    }

    /// Returns the probability of at least `min_hit_count` hits.
    pub fn compute_hit_probability(self, min_hit_count: u8) -> f64 {
        self.compute_hit_distribution().iter().skip(min_hit_count.into()).sum()
    }

    /// Returns the number of dice, rerolls included, that are still to be rolled after `rolled_dice`.
    pub fn count_pending_dice(self, rolled_dice: &[u8]) -> u8 {
        let first_roll = rolled_dice.iter().take(self.die_count.into());
        let reroll_count = first_roll.filter(|die| self.is_frantic && **die < self.defence).count();
        (self.die_count + reroll_count as u8).saturating_sub(rolled_dice.len() as u8)
    }
}
