//! The solo demon player against random legal choices, over whole games on a simulated map.
//!
//! `SELF_PLAY_GAMES` sets the number of games for each scenario and policy.

mod map;
mod simulation;

use self::simulation::{DemonPolicy, Outcome, simulate_game};
use crate::support::*;

const DEFAULT_GAME_COUNT: u64 = 25;
/// The quantile of the standard normal distribution for a two-sided 95% interval.
const Z_95: f64 = 1.96;

/// Returns the share of `outcomes` that the humans did not win, and the bounds of its 95% Wilson interval.
fn estimate_stop_rate(outcomes: &[Outcome]) -> [f64; 3] {
    let count = outcomes.len() as f64;
    let stop_count = outcomes.iter().filter(|outcome| outcome.winner != Some(Side::Humans)).count();
    let (rate, correction) = (stop_count as f64 / count, Z_95 * Z_95 / count);
    let margin = Z_95 * (rate * (1.0 - rate) / count + correction / (4.0 * count)).sqrt();
    let [lower, upper] =
        [-margin, margin].map(|offset| (rate + correction / 2.0 + offset) / (1.0 + correction));
    [rate, lower, upper]
}

fn format_stop_rate(outcomes: &[Outcome]) -> String {
    let [rate, lower, upper] = estimate_stop_rate(outcomes).map(|share| 100.0 * share);
    format!("{rate:.1}% ({lower:.1}–{upper:.1})")
}

#[test]
fn the_solo_player_beats_random_legal_choices() {
    let game_count =
        std::env::var("SELF_PLAY_GAMES").map_or(DEFAULT_GAME_COUNT, |text| text.parse().unwrap());
    let policies = [DemonPolicy::Solo, DemonPolicy::RandomChoices, DemonPolicy::RandomChoicesAndMoves];
    let mut totals = policies.map(|_| Vec::new());
    println!("| Scenario | {} |", policies.map(|policy| format!("{policy:?}")).join(" | "));
    for scenario in Scenario::ALL {
        let outcomes = policies
            .map(|policy| Vec::from_iter((0..game_count).map(|seed| simulate_game(scenario, policy, seed))));
        println!(
            "| {scenario:?} | {} |",
            outcomes.each_ref().map(|outcomes| format_stop_rate(outcomes)).join(" | ")
        );
        totals.iter_mut().zip(outcomes).for_each(|(total, outcomes)| total.extend(outcomes));
    }
    println!("| All | {} |", totals.each_ref().map(|outcomes| format_stop_rate(outcomes)).join(" | "));

    let sum_counts = |get_count: fn(&Outcome) -> u32| f64::from(totals[0].iter().map(get_count).sum::<u32>());
    let questions_per_round =
        sum_counts(|outcome| outcome.question_count) / sum_counts(|outcome| outcome.round_count);
    println!("{questions_per_round:.2} questions a round");
    assert!(questions_per_round < 2.0, "{questions_per_round} questions a round");

    let [solo, baselines @ ..] = totals.map(|outcomes| estimate_stop_rate(&outcomes));
    for baseline in baselines {
        assert!(solo[1] > baseline[2], "the intervals {solo:?} and {baseline:?} overlap");
    }
}
