//! Fits the weights of Tiny Epic Cthulhu's coach by self-play. The same stages always give the same bytes.
//!
//! `docs/coach.md` gives the options.

mod episode;
mod optimizer;
#[path = "../self_play/random_box.rs"]
mod random_box;
#[path = "../self_play/simulation.rs"]
mod simulation;

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use episode::{EpisodeSettings, Sample, play_episode};
use optimizer::{Optimizer, create_initial_model, update_average};
use pnakotic::games::tiny_epic_cthulhu::rules::{OldOne, coach::network::Model};
use random_box::Generator;

/// The number of samples that a stage collects before its first step.
const MIN_REPLAY_LENGTH: usize = 20_000;
const BATCH_SIZE: usize = 256;
const REPORT_INTERVAL: u64 = 2_000;

const DEFAULT_STAGES_PATH: &str = "examples/train_coach/stages.json";

/// A run of games that ends with a checkpoint.
#[derive(Clone, Copy, serde::Deserialize)]
struct Stage {
    game_count: u64,
    /// The learning rate at the first game and after the last.
    learning_rates: [f32; 2],
    /// The number of new samples for each step.
    samples_per_step: usize,
    /// The number of recent samples from which a batch is drawn. Their targets are as old as they are.
    replay_capacity: usize,
    #[serde(flatten)]
    settings: EpisodeSettings,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let stages_path: PathBuf =
        arguments.opt_value_from_str("--stages")?.unwrap_or(DEFAULT_STAGES_PATH.into());
    let stages: Vec<Stage> = read_json(&stages_path)?;
    let first_stage: usize = arguments.opt_value_from_str("--first-stage")?.unwrap_or(0);
    let last_stage: usize =
        arguments.opt_value_from_str("--last-stage")?.unwrap_or(stages.len().saturating_sub(1));
    let directory: PathBuf =
        arguments.opt_value_from_str("--output-directory")?.unwrap_or("target/coach".into());
    if let Some(argument) = arguments.finish().first() {
        return Err(format!("unknown argument {argument:?}").into());
    }
    if first_stage > last_stage || last_stage >= stages.len() {
        return Err(format!(
            "the stages must be an ascending range within 0 to {}",
            stages.len().saturating_sub(1)
        )
        .into());
    }
    fs::create_dir_all(&directory)?;
    let get_checkpoint_path = |stage_index: usize| directory.join(format!("stage-{stage_index}.json"));
    let mut model = match first_stage.checked_sub(1) {
        Some(stage_index) => read_checkpoint(&get_checkpoint_path(stage_index))?,
        None => create_initial_model(),
    };
    for stage_index in first_stage..=last_stage {
        run_stage(&mut model, &stages, stage_index);
        let layers: Vec<_> = model.iter_layers_mut().collect();
        fs::write(get_checkpoint_path(stage_index), serde_json::to_vec(&layers)?)?;
        fs::write(directory.join("weights.bin"), model.clone().into_bytes())?;
    }
    Ok(())
}

fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T, Box<dyn Error>> {
    let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(serde_json::from_slice(&bytes)?)
}

fn read_checkpoint(path: &Path) -> Result<Model, Box<dyn Error>> {
    let layers: Vec<Vec<f32>> = read_json(path)?;
    let mut model = Model::default();
    if !model.iter_layers_mut().map(|weights| weights.len()).eq(layers.iter().map(Vec::len)) {
        return Err(format!("{} has the wrong layer sizes", path.display()).into());
    }
    model.iter_layers_mut().zip(layers).for_each(|(weights, stored)| weights.copy_from_slice(&stored));
    Ok(model)
}

/// Trains `model`. The result depends only on the arguments, so a run can resume from a checkpoint.
fn run_stage(model: &mut Model, stages: &[Stage], stage_index: usize) {
    let Stage {
        game_count,
        learning_rates: [first_rate, last_rate],
        samples_per_step,
        replay_capacity,
        settings,
    } = stages[stage_index];
    let first_game_index: u64 = stages[..stage_index].iter().map(|stage| stage.game_count).sum();
    let (mut optimizer, mut generator) =
        (Optimizer::default(), Generator::new("batches", stage_index as u64));
    let (mut replay, mut sample_count): (Vec<Sample>, usize) = (Vec::new(), 0);
    // The wins and the games of the benchmark against each Great Old One, since the last report.
    let (mut scores, start_time) = ([(0.0, 0.0); OldOne::ALL.len()], Instant::now());
    // The optimizer moves `learner`. Its running average, `model`, plays the games.
    let mut learner = model.clone();
    let (mut progress_sum, mut bias_sum) = (0.0, 0.0);
    for index in 0..game_count {
        let episode = play_episode(model, settings, first_game_index + index);
        if let Some(old_one) = episode.benchmark {
            scores[old_one as usize].0 += episode.result.win_probability;
            scores[old_one as usize].1 += 1.0;
        }
        progress_sum += episode.result.progress;
        bias_sum += episode.initial_estimate - episode.result.win_probability;
        let learning_rate = first_rate + (last_rate - first_rate) * index as f32 / game_count as f32;
        for sample in episode.samples {
            match replay.get_mut(sample_count % replay_capacity) {
                Some(oldest) => *oldest = sample,
                None => replay.push(sample),
            }
            sample_count += 1;
            if sample_count >= MIN_REPLAY_LENGTH && sample_count.is_multiple_of(samples_per_step) {
                for _ in 0..BATCH_SIZE {
                    optimizer.add_gradient(&learner, &replay[generator.pick_index(replay.len())]);
                }
                optimizer.apply_step(&mut learner, learning_rate);
                update_average(model, &mut learner);
            }
        }
        if (index + 1).is_multiple_of(REPORT_INTERVAL) {
            let percentages = std::mem::take(&mut scores).map(|(wins, games)| 100.0 * wins / games);
            let seconds = start_time.elapsed().as_secs();
            let [progress, bias] =
                [&mut progress_sum, &mut bias_sum].map(|sum| std::mem::take(sum) / REPORT_INTERVAL as f32);
            println!(
                "stage {stage_index}, game {}, {seconds} s: {percentages:.0?}% won, progress {progress:.3}, bias {bias:.3}",
                index + 1
            );
        }
    }
}
