//! The eight-sided die and the probabilities of a pool.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::engine::{Prompt, named_enum};

/// The largest pool whose total weight, 8ⁿ, fits a `u32`.
pub const MAX_POOL_SIZE: u8 = 10;
/// The number of sides that show each [`DieFace`].
const SIDE_COUNTS: [u32; 3] = [3, 2, 3];

named_enum! {
    /// The result of one die.
    DieFace { Success, Investigation, Blank }
}

/// Whether Clues can make a roll pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RollAdvice {
    /// The opponent is rolling, so the roll has no target.
    NoTarget,
    /// `clue_count` is the minimum that reaches `required_successes`, and may be zero.
    Passes { clue_count: u8, required_successes: u8 },
    /// The roll fails, and Darkness forbids Clues.
    FailsInDarkness,
    /// The spendable Clues cannot reach `required_successes`.
    Fails { required_successes: u8 },
}

/// The number of dice that show each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[u8; 3]", into = "[u8; 3]")]
pub struct Dice {
    pub successes: u8,
    pub investigations: u8,
    pub blanks: u8,
}

impl Dice {
    /// Returns a roll of `pool_size` dice whose remaining dice are blank, or `None` if the counts exceed it.
    pub fn from_pool(pool_size: u8, successes: u8, investigations: u8) -> Option<Self> {
        let blanks = pool_size.checked_sub(successes)?.checked_sub(investigations)?;
        Some(Self { successes, investigations, blanks })
    }

    /// Returns the number of dice, saturating at `u8::MAX`.
    pub fn count_all(self) -> u8 {
        self.successes.saturating_add(self.investigations).saturating_add(self.blanks)
    }

    /// Returns the face of each die, in the order of [`DieFace::ALL`].
    pub fn iter_faces(self) -> impl Iterator<Item = DieFace> {
        let counts = DieFace::ALL.into_iter().zip(<[u8; 3]>::from(self));
        counts.flat_map(|(face, count)| std::iter::repeat_n(face, count.into()))
    }

    /// Returns the dice at `indices` in [`Self::iter_faces`]. Indices out of range are ignored.
    pub fn select_dice(self, indices: &[u8]) -> Self {
        let mut counts = [0; 3];
        for (_, face) in (0..=u8::MAX).zip(self.iter_faces()).filter(|(index, _)| indices.contains(index)) {
            counts[face as usize] += 1;
        }
        counts.into()
    }

    /// Returns these dice with the subset `converted` showing successes.
    pub(super) fn convert_dice(self, converted: Self) -> Self {
        self - converted + Self { successes: converted.count_all(), ..Self::default() }
    }

    /// Returns whether `other` is a non-empty subset of these dice.
    pub(super) fn contains(self, other: Self) -> bool {
        other.count_all() > 0
            && other.successes <= self.successes
            && other.investigations <= self.investigations
            && other.blanks <= self.blanks
    }

    /// Returns the minimum number of Clues that reaches `required_successes`, or `None` if `max_clues` do not.
    ///
    /// ```
    /// use pnakotic::games::mansions::rules::Dice;
    /// assert_eq!(Dice { successes: 1, investigations: 2, blanks: 0 }.find_min_clues(2, 5), Some(1));
    /// assert_eq!(Dice { successes: 1, investigations: 0, blanks: 2 }.find_min_clues(2, 5), None);
    /// ```
    pub fn find_min_clues(self, required_successes: u8, max_clues: u8) -> Option<u8> {
        let deficit = required_successes.saturating_sub(self.successes);
        (deficit <= self.investigations.min(max_clues)).then_some(deficit)
    }

    /// Returns whether up to `max_clues` Clues make these dice reach `required_successes`.
    pub fn compute_advice(self, required_successes: u8, max_clues: u8) -> RollAdvice {
        match self.find_min_clues(required_successes, max_clues) {
            Some(clue_count) => RollAdvice::Passes { clue_count, required_successes },
            None => RollAdvice::Fails { required_successes },
        }
    }
}

impl From<[u8; 3]> for Dice {
    fn from([successes, investigations, blanks]: [u8; 3]) -> Self {
        Self { successes, investigations, blanks }
    }
}

impl From<Dice> for [u8; 3] {
    fn from(dice: Dice) -> Self {
        [dice.successes, dice.investigations, dice.blanks]
    }
}

impl Add for Dice {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            successes: self.successes + other.successes,
            investigations: self.investigations + other.investigations,
            blanks: self.blanks + other.blanks,
        }
    }
}

impl Sub for Dice {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            successes: self.successes - other.successes,
            investigations: self.investigations - other.investigations,
            blanks: self.blanks - other.blanks,
        }
    }
}

/// Returns each result of `pool_size` dice, capped at [`MAX_POOL_SIZE`], with the number of ways to roll it.
pub fn list_outcomes(pool_size: u8) -> Vec<(Dice, u32)> {
    let pool_size = pool_size.min(MAX_POOL_SIZE);
    let compute_factorial = |count: u8| (1..=u32::from(count)).product::<u32>();
    let mut outcomes = Vec::new();
    for successes in 0..=pool_size {
        for investigations in 0..=pool_size - successes {
            let counts = [successes, investigations, pool_size - successes - investigations];
            let permutation_count =
                compute_factorial(pool_size) / counts.map(compute_factorial).iter().product::<u32>();
            let side_combinations: u32 =
                SIDE_COUNTS.iter().zip(counts).map(|(sides, count)| sides.pow(count.into())).product();
            outcomes.push((counts.into(), permutation_count * side_combinations));
        }
    }
    outcomes
}

/// Returns the prompt for rolling `pool_size` dice. `to_action` wraps each outcome.
pub(super) fn create_roll_prompt<A, K>(
    pool_size: u8,
    is_physical: bool,
    to_action: fn(Dice) -> A,
) -> Prompt<A, K> {
    let outcomes = list_outcomes(pool_size).into_iter().map(|(dice, weight)| (to_action(dice), weight));
    Prompt::Chance { stream: "dice", is_physical, outcomes: outcomes.collect() }
}

/// Returns the sum of the weights in [`list_outcomes`].
pub(super) fn compute_total_weight(pool_size: u8) -> u32 {
    SIDE_COUNTS.iter().sum::<u32>().pow(pool_size.min(MAX_POOL_SIZE).into())
}

/// Returns the probability that `pool_size` dice reach `required_successes` with up to `max_clues` Clues.
pub fn compute_probability(pool_size: u8, required_successes: u8, max_clues: u8) -> f64 {
    let passing_weight: u32 = list_outcomes(pool_size)
        .into_iter()
        .filter(|(dice, _)| dice.find_min_clues(required_successes, max_clues).is_some())
        .map(|(_, weight)| weight)
        .sum();
    f64::from(passing_weight) / f64::from(compute_total_weight(pool_size))
}
