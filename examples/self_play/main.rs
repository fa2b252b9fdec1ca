//! Plays Tiny Epic Cthulhu by its coach's advice, and prints how often that wins. `docs/coach.md` gives the options.

mod random_box;
mod simulation;
mod statistics;

use std::{error::Error, fs, path::PathBuf, time::Instant};

use pnakotic::{
    engine::{GameRules, Seed},
    games::tiny_epic_cthulhu::rules::{
        Difficulty, OldOne, Outcome, Seating, Setup, Task,
        coach::{Coach, NODE_BUDGET, network::Model},
    },
};
use random_box::Generator;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use simulation::{Simulation, shuffle_investigators};
use statistics::{Calibration, WinCount, format_durations};

/// The command line.
struct Options {
    game_count: u32,
    seed: u64,
    seating: Seating,
    difficulty: Difficulty,
    has_random_boxes: bool,
    has_random_investigators: bool,
    /// Whether to follow `GameRules::suggest_action` instead of the coach.
    is_baseline: bool,
    node_budget: usize,
    weights_path: Option<PathBuf>,
}

fn parse_options() -> Result<Options, Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let options = Options {
        game_count: arguments.opt_value_from_str("--games")?.unwrap_or(400),
        seed: arguments.opt_value_from_str("--seed")?.unwrap_or(0),
        seating: arguments.opt_value_from_fn("--seating", parse_name)?.unwrap_or(Seating::Solo),
        difficulty: arguments.opt_value_from_fn("--difficulty", parse_name)?.unwrap_or(Difficulty::Normal),
        has_random_boxes: arguments.contains("--random-boxes"),
        has_random_investigators: arguments.contains("--random-investigators"),
        is_baseline: arguments.contains("--baseline"),
        node_budget: arguments.opt_value_from_str("--nodes")?.unwrap_or(NODE_BUDGET),
        weights_path: arguments.opt_value_from_str("--weights")?,
    };
    match arguments.finish().first() {
        Some(argument) => Err(format!("unknown argument {argument:?}").into()),
        None => Ok(options),
    }
}

fn parse_name<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}

fn create_simulation(options: &Options, game_index: u32, old_one: OldOne) -> Simulation {
    let seed = Seed::new(&format!("{} {game_index}", options.seed)).expect("the seed has at most 31 bytes");
    let generator = &mut Generator::new(&format!("evaluation {game_index}"), options.seed);
    let mut setup =
        Setup { old_one, seating: options.seating, difficulty: options.difficulty, ..Setup::default() };
    if options.has_random_investigators {
        setup = shuffle_investigators(setup, generator);
    }
    if options.has_random_boxes {
        Simulation::with_random_box(setup, seed, generator)
    } else {
        Simulation::with_practice_box(setup, seed)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = parse_options()?;
    let loaded_model =
        options.weights_path.as_ref().map(fs::read).transpose()?.map(|bytes| Model::from_bytes(&bytes));
    let coach = Coach::new(loaded_model.as_ref().unwrap_or(Model::get_trained()), options.node_budget);
    let (mut win_counts, mut total) = ([WinCount::default(); OldOne::ALL.len()], WinCount::default());
    let (mut calibration, mut durations) = (Calibration::default(), Vec::new());
    for (game_index, old_one) in (0..options.game_count).zip(OldOne::ALL.into_iter().cycle()) {
        let mut simulation = create_simulation(&options, game_index, old_one);
        let mut predictions = Vec::new();
        while simulation.is_running() {
            let action = simulation.pick_outcome().unwrap_or_else(|| {
                let (game, start_time) = (&simulation.game, Instant::now());
                let Some(advice) = (!options.is_baseline).then(|| coach.compute_advice(game)).flatten()
                else {
                    return game.suggest_action().expect("a choice has a suggestion");
                };
                durations.push(start_time.elapsed());
                if game.get_current_task() == Task::Act {
                    predictions.push(advice.win_probability);
                }
                advice.action
            });
            simulation.apply_action(&action);
        }
        let is_won = simulation.game.get_outcome() == Some(Outcome::Won);
        win_counts[old_one as usize].add_result(is_won);
        total.add_result(is_won);
        predictions.into_iter().for_each(|prediction| calibration.add_prediction(prediction, is_won));
    }
    print!("{calibration}{}", format_durations(durations));
    for (old_one, win_count) in OldOne::ALL.into_iter().zip(win_counts) {
        println!("{old_one:?}: {win_count}");
    }
    println!("All: {total}");
    println!(r#"{{"games": {}, "wins": {}}}"#, total.game_count, total.win_count);
    Ok(())
}
