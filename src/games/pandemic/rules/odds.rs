//! Probabilities, computed only from information that the players have.

use super::{Event, Game, Outcome, Task, map::PerLocation, player_deck::DRAW_COUNT};
use crate::engine::probability::{Probabilities, ProbabilityQuery};

/// The probabilities of events in the rest of the current turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnOdds {
    /// The probability that at least one Old One awakens.
    pub awakening: f64,
    /// The probability that the game is lost.
    pub loss: f64,
    /// `false` if the probabilities are estimated by sampling.
    pub is_exact: bool,
}

impl Game {
    /// Returns the probability of at least one Evil Stirs in the next two player cards.
    pub fn compute_evil_stirs_probability(&self) -> f64 {
        let weights = self.table.player_deck.compute_evil_stirs_weights(DRAW_COUNT);
        let sum_weights = |min_count: u8| -> u32 {
            weights.iter().filter(|(count, _)| *count >= min_count).map(|(_, weight)| weight).sum()
        };
        f64::from(sum_weights(1)) / f64::from(sum_weights(0))
    }

    /// Returns, indexed by location, the probability that the next summoning step reveals its card, assuming
    /// that no Evil Stirs changes the deck first.
    pub fn compute_summoning_probabilities(&self) -> PerLocation<f64> {
        let (deck, mut probabilities) = (&self.table.summoning_deck, [0.0; _]);
        let mut remaining_count = self.count_cards_to_summon();
        for layer in deck.layers.iter().rev().chain([&deck.discards]) {
            let revealed_count = remaining_count.min(layer.len());
            for location in layer {
                probabilities[*location as usize] = revealed_count as f64 / layer.len() as f64;
            }
            remaining_count -= revealed_count;
        }
        probabilities
    }

    /// Returns the odds if the players take no more actions, play no relic and follow each suggestion.
    /// Returns `None` during set-up, after the game has ended, and in a summoning-only game.
    pub fn compute_turn_odds(&self) -> Option<TurnOdds> {
        // The query ends when the turn number changes, which it cannot do once it has saturated.
        if self.setup.is_summoning_only
            || self.is_setting_up()
            || self.outcome.is_some()
            || self.turn.number == u32::MAX
        {
            return None;
        }
        // Practice mode makes the draw a chance node. Tsathoggua's value affects neither probability.
        let mut game = self.clone();
        (game.setup.is_practice, game.tsathoggua_discard_count) = (true, Some(3));
        // Paths that differ only in their log could not be merged.
        (game.log, game.physical_sources) = (None, [false; _]);
        if !game.has_drawn_cards() {
            game.tasks.retain(|task| *task != Task::DrawCards);
            game.tasks.insert(0, Task::DrawCards);
        }
        let query = ProbabilityQuery {
            classify_event: &|event: &Event| {
                [
                    matches!(event, Event::OldOneAwakened(_)),
                    matches!(event, Event::GameEnded(outcome) if *outcome != Outcome::Won),
                ]
            },
            is_finished: &|state: &Self| state.turn.number != self.turn.number,
        };
        let Probabilities { values: [awakening, loss], is_exact } =
            query.compute_probabilities(&game, None)?;
        Some(TurnOdds { awakening, loss, is_exact })
    }
}
