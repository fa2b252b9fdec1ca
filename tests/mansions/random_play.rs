//! Random play of whole games, and of tampered states.

use pnakotic_testing::RandomPlayer;

use crate::fixtures::*;

pub fn create_player(suggestion_percent: u32) -> RandomPlayer<'static, Game> {
    RandomPlayer {
        suggestion_percent,
        supply_value: &|game, _| {
            let seat = game.find_seat_with_blank_card().unwrap();
            SetComponentValue(ComponentValue::Card(create_card(&game.table[seat].card.name)))
        },
        max_steps: 5000,
    }
}

#[test]
fn suggestions_alone_apply_every_step_of_the_practice_script() {
    for seed in 0..40 {
        let session = create_player(100).play_game(practice::create_game(), seed);
        let step_count = session.journal().current_index();
        let script_step_count = (1..=step_count)
            .filter(|index| session.get_step(*index).unwrap().action == Some(AdvanceScript))
            .count();
        assert_eq!(
            (script_step_count, &session.game().task),
            (30, &Task::GameOver(Outcome::Completed)),
            "seed {seed}"
        );
        assert!(step_count < 90, "seed {seed}: {step_count} steps");
    }
}

#[test]
fn real_and_practice_games_stay_valid_under_random_play() {
    for seed in 0..60 {
        let mut game = Game { uses_physical_dice: seed % 3 == 0, ..create_game(2 + seed as usize % 4) };
        game.table[1].card = Card::new_blank("Ben");
        let initial = if seed % 2 == 0 { game } else { practice::create_game() };
        let session = create_player(50).play_game(initial, seed);
        assert_eq!(session.game().create_initial_state().validate_state(), Ok(()));
    }
}

#[test]
fn no_tampered_state_that_passes_validation_panics() {
    let run_queries = |game: &Game| {
        _ = game.list_reminders();
        _ = game.table.compute_moves_from(&game.create_initial_state().table);
    };
    let accepted_count: usize = (0..4)
        .map(|seed| create_player(90).play_tampered_games(practice::create_game(), seed, 25, &run_queries))
        .sum();
    assert!(accepted_count > 500, "accepted_count is {accepted_count}");
}
