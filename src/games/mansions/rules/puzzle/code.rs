//! The code puzzle: guess a sequence of symbols, which may repeat.

use serde::{Deserialize, Serialize};

use super::rng::PuzzleRng;

/// The number of possible codes above which no guess is suggested.
const MAX_SEARCHED_CODE_COUNT: u64 = 10_000;
/// The capacity of the guess history. A further guess evicts the oldest.
const MAX_GUESS_COUNT: usize = 100;

/// The marks that a guess earns. Each symbol of the secret earns at most one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuessScore {
    /// The correct symbols at the correct position.
    pub exact_count: u8,
    /// The correct symbols at another position.
    pub misplaced_count: u8,
}

impl GuessScore {
    /// Scores `guess` against `secret`.
    ///
    /// ```
    /// use pnakotic::games::mansions::rules::puzzle::GuessScore;
    /// assert_eq!(GuessScore::new(&[0, 0, 1], &[0, 1, 1]), GuessScore { exact_count: 2, misplaced_count: 0 });
    /// assert_eq!(GuessScore::new(&[0, 0, 1], &[1, 0, 0]), GuessScore { exact_count: 1, misplaced_count: 2 });
    /// ```
    pub fn new(secret: &[u8], guess: &[u8]) -> Self {
        let count_symbol = |code: &[u8], symbol| code.iter().filter(|other| **other == symbol).count();
        let common_count: usize = (0..Code::MAX_SYMBOL_COUNT)
            .map(|symbol| count_symbol(secret, symbol).min(count_symbol(guess, symbol)))
            .sum();
        let exact_count = secret.iter().zip(guess).filter(|(expected, actual)| expected == actual).count();
        Self {
            exact_count: exact_count as u8,
            misplaced_count: common_count.saturating_sub(exact_count) as u8,
        }
    }
}

/// A code puzzle. Its symbols are `0..symbol_count`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    #[serde(rename = "symbols")]
    pub symbol_count: u8,
    pub secret: Vec<u8>,
    /// Oldest first.
    pub guesses: Vec<Vec<u8>>,
}

impl Code {
    pub(super) const MAX_SYMBOL_COUNT: u8 = 12;
    pub(super) const MAX_LENGTH: u8 = 10;

    pub(super) fn generate(length: u8, symbol_count: u8, rng: &mut PuzzleRng) -> Self {
        let secret = (0..length).map(|_| rng.draw_below(symbol_count)).collect();
        Self { symbol_count, secret, guesses: Vec::new() }
    }

    /// Scores `guess` against the secret.
    pub fn score_guess(&self, guess: &[u8]) -> GuessScore {
        GuessScore::new(&self.secret, guess)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.guesses.last() == Some(&self.secret)
    }

    pub(super) fn is_valid_guess(&self, guess: &[u8]) -> bool {
        guess.len() == self.secret.len() && guess.iter().all(|symbol| *symbol < self.symbol_count)
    }

    /// Returns each guess that repeats one symbol.
    pub(super) fn list_uniform_guesses(&self) -> Vec<Vec<u8>> {
        (0..self.symbol_count).map(|symbol| vec![symbol; self.secret.len()]).collect()
    }

    pub(super) fn add_guess(&mut self, guess: &[u8]) {
        if self.guesses.len() == MAX_GUESS_COUNT {
            self.guesses.remove(0);
        }
        self.guesses.push(guess.to_vec());
    }

    pub(super) fn is_valid(&self) -> bool {
        self.symbol_count <= Self::MAX_SYMBOL_COUNT
            && (1..=Self::MAX_LENGTH.into()).contains(&self.secret.len())
            && self.guesses.len() <= MAX_GUESS_COUNT
            && self.is_valid_guess(&self.secret)
            && self.guesses.iter().all(|guess| self.is_valid_guess(guess))
    }

    /// Returns the first code, in little-endian order, that is consistent with every score so far.
    pub(super) fn suggest_guess(&self) -> Option<Vec<u8>> {
        let code_count = u64::from(self.symbol_count).pow(self.secret.len() as u32);
        (code_count <= MAX_SEARCHED_CODE_COUNT).then_some(())?;
        let history: Vec<_> = self.guesses.iter().map(|guess| (guess, self.score_guess(guess))).collect();
        let mut candidate = vec![0; self.secret.len()];
        while history.iter().rev().any(|(guess, score)| GuessScore::new(&candidate, guess) != *score) {
            let index = candidate.iter().position(|symbol| symbol + 1 < self.symbol_count)?;
            candidate[..index].fill(0);
            candidate[index] += 1;
        }
        Some(candidate)
    }
}
