//! The estimate over a whole game, and the steps that changed it most.

use super::{advice::Coach, evaluation::Evaluator, search::Search};
use crate::{
    engine::{GameRules, Prompt, Session},
    games::tiny_epic_cthulhu::rules::{Action, EventKind, Game, Task},
};

const MOMENT_COUNT: usize = 3;
/// The number of the costliest choices that the full search examines again.
const CHECKED_CHOICE_COUNT: usize = 8;
/// A smaller change of the win probability is no moment.
const MIN_CHANGE: f32 = 0.01;

/// What changed the win probability.
#[derive(Clone, Debug, PartialEq)]
pub enum MomentCause {
    /// Spins, draws, rolls or pages.
    Luck,
    /// The players took `chosen`, where the coach advises `advised`.
    Choice { chosen: Box<Action>, advised: Box<Action> },
}

/// Steps that changed the win probability.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyMoment {
    /// The step after which play can resume, directly before the moment.
    pub start_index: usize,
    /// The moment's last step.
    pub end_index: usize,
    pub cause: MomentCause,
    /// The win probability before and after.
    pub probabilities: [f32; 2],
}

impl KeyMoment {
    fn compute_magnitude(&self) -> f32 {
        (self.probabilities[1] - self.probabilities[0]).abs()
    }
}

/// The coach's account of a game so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The win probability after each step. During set-up and in mid-spin it is that of the nearest estimate.
    pub estimates: Vec<f32>,
    /// At most three, in the order of play.
    pub moments: Vec<KeyMoment>,
}

impl Coach<'_> {
    /// Reviews `session` up to its current step. Returns `None` if set-up is not complete.
    pub fn review_game(self, session: &Session<Game>) -> Option<Review> {
        // A game has over a hundred steps, so each is first searched one action ahead.
        let quick_coach = Coach::new(self.model, 0);
        let games: Vec<_> = session.iter_games().collect();
        let estimate_game = |game| is_comparable(game).then(|| quick_coach.estimate_win_probability(game))?;
        let known: Vec<(usize, f32)> = games
            .iter()
            .enumerate()
            .filter_map(|(index, game)| Some((index, estimate_game(game)?)))
            .collect();
        let mut estimates = vec![known.first()?.1; games.len()];
        known.iter().for_each(|&(index, estimate)| estimates[index..].fill(estimate));

        let (mut moments, mut choices) = (Vec::new(), Vec::new());
        for &[(start_index, mut before), (end_index, after)] in known.array_windows() {
            let steps: Vec<_> =
                (start_index + 1..=end_index).filter_map(|index| session.get_step(index).ok()).collect();
            let first_action = steps.first().and_then(|step| step.action.as_ref());
            if let Some(choice) =
                first_action.and_then(|action| quick_coach.assess_choice(&games, start_index, action))
            {
                before = choice.probabilities[1];
                choices.push(choice);
            }
            let has_chance = steps.iter().flat_map(|step| &step.events).any(|event| {
                matches!(
                    event.kind,
                    EventKind::Spun(_)
                        | EventKind::Drew { .. }
                        | EventKind::Rolled { .. }
                        | EventKind::Revealed(_)
                )
            });
            if has_chance && !steps.iter().filter_map(|step| step.action.as_ref()).any(Game::is_correction) {
                moments.push(KeyMoment {
                    start_index,
                    end_index,
                    cause: MomentCause::Luck,
                    probabilities: [before, after],
                });
            }
        }
        moments.extend(select_largest(choices, CHECKED_CHOICE_COUNT).into_iter().filter_map(|choice| {
            match &choice.cause {
                MomentCause::Choice { chosen, .. } => self.assess_choice(&games, choice.start_index, chosen),
                MomentCause::Luck => None,
            }
        }));
        Some(Review { estimates, moments: select_largest(moments, MOMENT_COUNT) })
    }

    /// Compares `chosen` with the advice for `games[index]`. Returns `None` if the search does not consider it.
    fn assess_choice(self, games: &[Game], index: usize, chosen: &Action) -> Option<KeyMoment> {
        let game = Some(&games[index]).filter(|game| Self::can_advise(game))?;
        let evaluator = Evaluator::new(self.model, game);
        let search = Search::run(&evaluator, game, self.node_budget);
        let (_, value) = search.iter_candidates().find(|(action, _)| *action == chosen)?;
        let best = search.value().calibrate_win_probability();
        let advised = search.list_best_line().first()?.0.clone();
        Some(KeyMoment {
            start_index: index,
            end_index: index + 1,
            cause: MomentCause::Choice { chosen: chosen.clone().into(), advised: advised.into() },
            probabilities: [best, value.calibrate_win_probability().min(best)],
        })
    }
}

/// Returns whether `game` is over or waits for a decision outside a spin and an assistant's turn.
fn is_comparable(game: &Game) -> bool {
    match game.current_prompt() {
        Prompt::GameOver(_) => true,
        Prompt::Choice { .. } => {
            matches!(game.get_current_task(), Task::BetweenTurns { .. })
                || (Coach::can_advise(game) && !game.is_in_wheel_phase())
        }
        Prompt::Chance { .. } | Prompt::ComponentValue(_) => false,
    }
}

/// Returns the `max_count` largest of `moments` that start at different steps, in the order of play.
fn select_largest(mut moments: Vec<KeyMoment>, max_count: usize) -> Vec<KeyMoment> {
    let mut selected: Vec<KeyMoment> = Vec::new();
    moments.retain(|moment| moment.compute_magnitude() >= MIN_CHANGE);
    while selected.len() < max_count
        && let Some(largest) = moments
            .iter()
            .max_by(|left, right| left.compute_magnitude().total_cmp(&right.compute_magnitude()))
            .cloned()
    {
        moments.retain(|moment| moment.start_index != largest.start_index);
        selected.insert(selected.partition_point(|moment| moment.start_index < largest.start_index), largest);
    }
    selected
}
