//! The coach's entry point.

use super::{
    evaluation::{Evaluator, Value},
    network::Model,
    reason::{Reason, find_reason},
    search::Search,
};
use crate::{
    engine::{GameRules, Prompt},
    games::tiny_epic_cthulhu::rules::{Action, Game, Task},
};

/// The number of nodes at which the app's search stops expanding leaves.
pub const NODE_BUDGET: usize = 2_000;

/// What the coach would do at a choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// One of the legal actions.
    pub action: Action,
    pub reason: Reason,
    /// The estimated probability of a win, if the players follow the coach from here on.
    pub win_probability: f32,
}

/// A model and the size of the search that uses it.
#[derive(Clone, Copy)]
pub struct Coach<'a> {
    pub(super) model: &'a Model,
    pub(super) node_budget: usize,
}

impl Default for Coach<'static> {
    /// Returns the app's coach.
    fn default() -> Self {
        Self::new(Model::get_trained(), NODE_BUDGET)
    }
}

impl<'a> Coach<'a> {
    /// Creates a coach. With a `node_budget` of 0 it looks one action ahead.
    pub fn new(model: &'a Model, node_budget: usize) -> Self {
        Self { model, node_budget }
    }

    /// Returns whether `game` waits for a choice in a player's turn, other than the sharing of Cthulhu's power.
    ///
    /// Every other choice keeps `GameRules::suggest_action`.
    pub fn can_advise(game: &Game) -> bool {
        game.tasks[0] == Task::Act
            && !matches!(game.get_current_task(), Task::Spin | Task::Share { .. })
            && matches!(game.current_prompt(), Prompt::Choice { .. })
    }

    /// Returns the advice for `game`, or `None` unless [`Self::can_advise`]. Equal states give equal advice.
    pub fn compute_advice(self, game: &Game) -> Option<Advice> {
        if !Self::can_advise(game) {
            return None;
        }
        let evaluator = Evaluator::new(self.model, game);
        let search = Search::run(&evaluator, game, self.node_budget);
        let line = search.list_best_line();
        Some(Advice {
            action: line.first()?.0.clone(),
            reason: find_reason(game, &line),
            win_probability: search.value().calibrate_win_probability(),
        })
    }

    /// Returns the win probability of `game` at any prompt, or `None` during set-up.
    pub fn estimate_win_probability(self, game: &Game) -> Option<f32> {
        if let Some(value) = Value::from_outcome(game) {
            return Some(value.win_probability);
        }
        let is_set_up = !game.is_setting_up() || matches!(game.get_current_task(), Task::BetweenTurns { .. });
        if !is_set_up || game.components.towns.is_empty() {
            return None;
        }
        let evaluator = Evaluator::new(self.model, game);
        let value = match game.current_prompt() {
            Prompt::Choice { .. } => Search::run(&evaluator, game, self.node_budget).value(),
            _ => evaluator.evaluate_state(game),
        };
        Some(value.calibrate_win_probability())
    }
}
