//! Whole games, played at random or by the suggestions.

use pnakotic_testing::{RandomPlayer, TestRng};

use crate::support::*;

/// The bound that `docs/claustrophobia.md` states for The Survivors over 20 seeds.
const MAX_PRACTICE_STEPS: usize = 70;

fn supply_value(game: &Game, _: &mut TestRng) -> Action {
    SetValue(practice::create_value(game.find_missing_component().expect("a missing component")))
}

fn create_player(suggestion_percent: u32, max_steps: usize) -> RandomPlayer<'static, Game> {
    RandomPlayer { suggestion_percent, supply_value: &supply_value, max_steps }
}

/// Plays a practice game by the suggestions alone and returns its step count.
///
/// Asserts that both sides attack, that the game reaches round 3, and that it has `expected_ending`.
fn play_suggested_game(scenario: Scenario, seed: u64, expected_ending: Ending) -> usize {
    let session = create_player(100, 400).play_game(practice::create_game(scenario), seed);
    let (game, context) = (session.game(), format!("{scenario:?}, seed {seed}"));
    let events = session.get_events_since(0);
    for side in Side::ALL {
        let has_attacked = events.iter().any(
            |event| matches!(event.kind, EventKind::Attacked { attack, .. } if attack.attacker.get_side() == side),
        );
        assert!(has_attacked, "{context}: {side:?} never attacked");
    }
    assert!(game.round >= 3, "{context}: the game ended in round {}", game.round);
    assert_eq!(game.ending, Some(expected_ending), "{context}");
    session.journal().current_index()
}

#[test]
fn every_scenario_ends_under_random_play() {
    for scenario in Scenario::ALL {
        for seed in 0..4 {
            let (mut game, suggestion_percent) = match seed {
                0 => (Game::new(Setup::new(scenario), Vec::new()), 0),
                _ => (practice::create_game(scenario), 50),
            };
            game.has_real_dice = seed == 1;
            assert!(create_player(suggestion_percent, 5000).play_game(game, seed).game().ending.is_some());
        }
    }
}

#[test]
fn the_main_button_alone_ends_a_practice_game_within_the_documented_step_count() {
    let step_counts = (0..20).map(|seed| play_suggested_game(Scenario::Survivors, seed, Ending::Escaped));
    let max_step_count = step_counts.max().expect("at least one seed");
    println!("the longest practice game has {max_step_count} steps");
    assert!(max_step_count <= MAX_PRACTICE_STEPS, "{max_step_count} steps exceed {MAX_PRACTICE_STEPS}");
}

#[test]
fn the_main_button_alone_reaches_a_goal_in_every_scenario() {
    for scenario in Scenario::ALL {
        let expected_ending = match scenario {
            Scenario::Survivors => Ending::Escaped,
            Scenario::Invasion => Ending::ShaftDestroyed,
            Scenario::Hurts => Ending::MasterSlain,
            Scenario::Ritual => Ending::RedeemerSlain,
            Scenario::Possessed => Ending::PossessedFreed,
            Scenario::Dares => Ending::TreasureRecovered,
        };
        let step_count = play_suggested_game(scenario, 1, expected_ending);
        assert!(step_count <= 100, "{scenario:?} took {step_count} steps");
    }
}

#[test]
fn a_tampered_game_that_passes_validation_remains_playable() {
    let player = create_player(50, 5000);
    let count_accepted_mutants = |(seed, scenario)| {
        player
            .play_tampered_games(practice::create_game(scenario), seed, 1, &|game| _ = game.list_reminders())
    };
    let accepted_count: usize = (0..).zip(Scenario::ALL).map(count_accepted_mutants).sum();
    assert!(accepted_count > 100, "only {accepted_count} mutants passed validation");
}
