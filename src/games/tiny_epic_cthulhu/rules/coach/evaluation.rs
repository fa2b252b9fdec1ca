//! The value of a state.

use super::{
    features::{BoxSummary, Features, extract_features},
    network::Model,
};
use crate::games::tiny_epic_cthulhu::rules::{Game, Outcome, Table};

/// The weight of progress beside the win probability. It steadies the advice where a win is unlikely.
const PROGRESS_WEIGHT: f32 = 0.5;

/// The size of the correction in [`Value::calibrate_win_probability`], fitted to `self_play` with seeds 1 and 100.
const SEARCH_GAIN: f32 = 0.27;

/// The expected result of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub win_probability: f32,
    /// From 0 to 1: a little for the Necronomicon's tokens, and the rest for the square of the seals.
    pub progress: f32,
}

impl Value {
    /// Returns the value of a game that has ended, or `None` if it has not.
    pub fn from_outcome(game: &Game) -> Option<Self> {
        let outcome = game.get_outcome()?;
        let seal_count = game.table.portals.0.as_flattened().iter().flatten().count();
        let token_share = game.table.count_page_tokens() as f32 / Table::PAGE_TOKEN_COUNT as f32;
        let progress = 0.1 * token_share + 0.9 * (seal_count * seal_count) as f32 / 36.0;
        Some(Self { win_probability: (outcome == Outcome::Won).into(), progress })
    }

    /// Returns the number that the coach maximizes.
    pub fn compute_utility(self) -> f32 {
        self.win_probability + PROGRESS_WEIGHT * self.progress
    }

    /// Returns the win probability under the app's search, which wins more than the play that trained the network.
    pub fn calibrate_win_probability(self) -> f32 {
        let probability = self.win_probability.clamp(0.0, 1.0);
        probability + SEARCH_GAIN * probability.sqrt() * (1.0 - probability) * (1.0 - probability)
    }

    /// Returns `self + weight * other`.
    pub fn add_weighted(self, other: Self, weight: f32) -> Self {
        Self {
            win_probability: self.win_probability + weight * other.win_probability,
            progress: self.progress + weight * other.progress,
        }
    }
}

/// Evaluates the states of one game, for as long as its component values do not change.
pub struct Evaluator<'a> {
    model: &'a Model,
    summary: BoxSummary,
}

impl<'a> Evaluator<'a> {
    /// Creates an evaluator for `game`, whose towns must have been entered.
    pub fn new(model: &'a Model, game: &Game) -> Self {
        Self { model, summary: BoxSummary::new(game) }
    }

    /// Returns the network's input for `game`.
    pub fn extract_features(&self, game: &Game) -> Features {
        extract_features(game, &self.summary)
    }

    /// Returns the network's estimate for `game`, which must not be over.
    pub fn evaluate_state(&self, game: &Game) -> Value {
        let network = &self.model.networks[game.table.phase as usize];
        let [win_probability, progress] = network.compute_activations(&self.extract_features(game)).outputs;
        Value { win_probability, progress }
    }
}
