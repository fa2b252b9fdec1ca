//! One game of self-play, and the TD(λ) targets of its states.

use pnakotic::{
    engine::{GameRules, Seed},
    games::tiny_epic_cthulhu::rules::{
        Action, Difficulty, OldOne, Phase, Seating, Setup, Task,
        coach::{Coach, Evaluator, Features, Search, StateKind, Value, classify_state, network::Model},
    },
};

use crate::{
    random_box::Generator,
    simulation::{Simulation, shuffle_investigators},
};

/// An exploratory choice is one whose utility is within this margin of the best.
const EXPLORATION_MARGIN: f32 = 0.06;
/// One in this many states in the middle of a spin or an assistant's turn is a sample.
const RARE_SAMPLE_INTERVAL: usize = 12;

/// A state and the value that the network of `phase` should return for it.
pub struct Sample {
    pub phase: Phase,
    is_before_spin: bool,
    pub features: Features,
    pub target: Value,
}

/// How the games of a stage are played and scored.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct EpisodeSettings {
    /// The λ of TD(λ), applied once for each sample: for the target of a state before a spin, and for any other.
    ///
    /// A lower second value keeps the luck of later spins out of the comparison of actions.
    pub trace_decays: [f32; 2],
    /// How many of five games are solo practice games at Normal.
    pub benchmark_fifths: usize,
    /// The weight of progress beside the win probability. While wins are rare, progress is the only signal.
    pub progress_weight: f32,
    /// How often `GameRules::suggest_action` decides, which leads an untrained model to phase 2.
    pub baseline_percent: usize,
    pub exploration_percent: usize,
}

/// A finished game.
pub struct Episode {
    pub samples: Vec<Sample>,
    pub result: Value,
    /// The win probability that the network gave to the first sample.
    pub initial_estimate: f32,
    /// The Great Old One, if this is a solo practice game at Normal.
    pub benchmark: Option<OldOne>,
}

/// Plays the game numbered `game_index` with a search of one action.
pub fn play_episode(model: &Model, settings: EpisodeSettings, game_index: u64) -> Episode {
    let generator = &mut Generator::new("training", game_index);
    let (mut simulation, benchmark) = create_simulation(game_index, settings, generator);
    let evaluator = Evaluator::new(model, &simulation.game);
    // Until the backward pass, a sample's target is the network's estimate. Each has the value lost by exploration.
    let mut trajectory: Vec<(Sample, Value)> = Vec::new();
    let result = loop {
        let game = &simulation.game;
        if let Some(value) = Value::from_outcome(game) {
            break value;
        }
        if !simulation.is_running() {
            break evaluator.evaluate_state(game);
        }
        let is_action_phase = game.get_turn_position().actions_left.is_some() && !game.is_in_wheel_phase();
        let is_before_spin = game.get_current_task() == Task::Spin;
        if !game.is_setting_up()
            && (is_action_phase || is_before_spin || generator.pick_index(RARE_SAMPLE_INTERVAL) == 0)
            && classify_state(game) != StateKind::Transient
        {
            let (phase, features) = (game.table.phase, evaluator.extract_features(game));
            let [win_probability, progress] =
                model.networks[phase as usize].compute_activations(&features).outputs;
            trajectory.push((
                Sample { phase, is_before_spin, features, target: Value { win_probability, progress } },
                Value::default(),
            ));
        }
        let action = simulation.pick_outcome().unwrap_or_else(|| {
            if !Coach::can_advise(&simulation.game) || generator.pick_index(100) < settings.baseline_percent {
                return simulation.game.suggest_action().expect("a choice has a suggestion");
            }
            let search = Search::run(&evaluator, &simulation.game, 0);
            let (action, loss) = choose_candidate(&search, settings, generator);
            if let Some((_, regret)) = trajectory.last_mut() {
                *regret = regret.add_weighted(loss, 1.0);
            }
            action
        });
        simulation.apply_action(&action);
    };
    let initial_estimate = trajectory.first().map_or(0.0, |(sample, _)| sample.target.win_probability);
    let mut returns = [result; 2];
    for (sample, regret) in trajectory.iter_mut().rev() {
        let (estimate, targets) = (sample.target, returns.map(|value| value.add_weighted(*regret, 1.0)));
        sample.target = targets[usize::from(!sample.is_before_spin)];
        returns = [0, 1].map(|index| {
            estimate.add_weighted(targets[index].add_weighted(estimate, -1.0), settings.trace_decays[index])
        });
    }
    Episode {
        samples: trajectory.into_iter().map(|(sample, _)| sample).collect(),
        result,
        initial_estimate,
        benchmark,
    }
}

/// Returns the best candidate, or now and then one that is nearly as good, with the value that it loses.
fn choose_candidate(
    search: &Search,
    settings: EpisodeSettings,
    generator: &mut Generator,
) -> (Action, Value) {
    let compute_utility = |value: Value| value.win_probability + settings.progress_weight * value.progress;
    let mut candidates: Vec<_> = search.iter_candidates().collect();
    candidates.sort_by(|left, right| compute_utility(right.1).total_cmp(&compute_utility(left.1)));
    let best_value = candidates[0].1;
    let is_exploring = generator.pick_index(100) < settings.exploration_percent;
    candidates
        .retain(|(_, value)| compute_utility(*value) >= compute_utility(best_value) - EXPLORATION_MARGIN);
    let (action, value) = if is_exploring { generator.pick_item(&candidates) } else { candidates[0] };
    (action.clone(), best_value.add_weighted(value, -1.0))
}

/// Starts a solo practice game at Normal, or else varies the set-up, and usually the box.
fn create_simulation(
    game_index: u64,
    settings: EpisodeSettings,
    generator: &mut Generator,
) -> (Simulation, Option<OldOne>) {
    // `self_play` uses seeds with no hyphen, so it never plays one of these games.
    let seed = Seed::new(&format!("train-{game_index}")).expect("the seed has at most 26 bytes");
    let setup = Setup { old_one: generator.pick_item(&OldOne::ALL), ..Setup::default() };
    if generator.pick_index(5) < settings.benchmark_fifths {
        return (Simulation::with_practice_box(setup, seed), Some(setup.old_one));
    }
    let seating = generator.pick_item(&Seating::ALL);
    let is_solo = seating == Seating::NoPlayers || generator.pick_index(3) == 0;
    let setup = Setup {
        seating: if is_solo { Seating::Solo } else { seating },
        difficulty: generator.pick_item(&[
            Difficulty::Normal,
            Difficulty::Normal,
            Difficulty::Hard,
            Difficulty::Madness,
        ]),
        ..shuffle_investigators(setup, generator)
    };
    if generator.pick_index(3) == 0 {
        (Simulation::with_practice_box(setup, seed), None)
    } else {
        (Simulation::with_random_box(setup, seed, generator), None)
    }
}
