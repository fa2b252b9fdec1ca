//! The odds, compared with closed-form values and with seeded simulations.

use pnakotic::engine::SeededRng;

use crate::fixtures::*;

const RUN_COUNT: u32 = 6000;

/// Returns the frequency of each danger from `first_action` until `is_finished` returns `true`.
fn simulate_dangers(game: &Game, first_action: Action, is_finished: fn(&[Event], &Game) -> bool) -> [f64; 7] {
    let (mut rng, mut observed) = (SeededRng::new(Seed::new("odds").unwrap()), [0.0; 7]);
    for _ in 0..RUN_COUNT {
        let (mut game, mut events) = (game.clone(), Vec::new());
        game.apply_action(&first_action, &mut events).unwrap();
        while !is_finished(&events, &game) {
            let action = match game.current_prompt() {
                Prompt::Chance { stream, outcomes, .. } => rng.pick_outcome(stream, &outcomes).clone(),
                Prompt::Choice { .. } => game.suggest_action().unwrap(),
                _ => break,
            };
            game.apply_action(&action, &mut events).unwrap();
        }
        (0..7)
            .filter(|index| events.iter().any(|event| Danger::classify_event(event)[*index]))
            .for_each(|index| observed[index] += 1.0 / f64::from(RUN_COUNT));
    }
    observed
}

#[track_caller]
fn assert_close(odds: [f64; 7], observed: [f64; 7], tolerance: f64) {
    assert!(
        odds.iter().zip(observed).all(|(odds, observed)| (odds - observed).abs() < tolerance),
        "{odds:?} against {observed:?}"
    );
}

fn create_game_before_spin(edit: impl FnOnce(&mut Table)) -> Game {
    let mut game = create_game(edit);
    let correction = Correction {
        table: game.table.clone(),
        position: Some(TurnPosition { round_index: 1, actions_left: None }),
    };
    apply_actions(&mut game, [Action::Correct(Box::new(correction))]);
    game
}

fn fill_tracks(table: &mut Table) {
    table.energy[ELDRITCH] = 2;
    table[TOWNS[0]].tentacles = Pile([3, 2, 0, 0, 3]);
    table[TOWNS[2]].shamblers[..3].fill(Some(Rage));
    table[PLAYER].tentacles[CHAOS] = 2;
}

#[test]
fn a_spins_odds_match_a_long_run_whether_exact_or_sampled() {
    for (strength, is_exact, tolerance) in [(0, true, 0.02), (7, false, 0.06)] {
        let game = create_game_before_spin(|table| {
            fill_tracks(table);
            table.strength = strength;
            table.energy[ELDRITCH] = if is_exact { 2 } else { 1 };
        });
        let odds = game.compute_spin_odds().unwrap();
        assert_eq!((odds.is_exact, odds.values[Danger::Loss as usize] > 0.0), (is_exact, strength == 7));
        assert_close(
            odds.values,
            simulate_dangers(&game, Action::NextTurn, |_, game| !game.is_in_wheel_phase()),
            tolerance,
        );
    }
}

#[test]
fn a_moves_odds_are_the_bags() {
    let game = create_game(|table| {
        table[PLAYER].tentacles[Rage] = 2;
        (table[TOWNS[1]].shamblers[0], table[TOWNS[1]].page) = (Some(Fear), PageSlot::Hidden);
        table[TOWNS[4]].shamblers[..3].fill(Some(Greed));
    });
    let one_draw = game.compute_move_odds(PlayerAction::Move(TOWNS[1])).unwrap();
    let expected = f64::from(game.table.bag[Rage]) / f64::from(game.table.bag.count_all());
    assert!(one_draw.is_exact && (one_draw.values[Danger::AnyCurse as usize] - expected).abs() < 1e-12);
    let observed = simulate_dangers(&game, Action::Act(PlayerAction::Move(TOWNS[4])), |_, game| {
        game.get_current_task() == Task::Act
    });
    assert_close(game.compute_move_odds(PlayerAction::Move(TOWNS[4])).unwrap().values, observed, 0.02);
    assert_eq!(game.compute_move_odds(PlayerAction::Move(TOWNS[2])), None);
}

#[test]
fn a_rolls_odds_include_the_reroll() {
    let compute_probability = |game: Game, action| game.compute_success_odds(action).unwrap().values[0];
    let compute_banish_odds = |delirium| {
        let game = create_game(|table| {
            table[TOWNS[0]].shamblers[..2].copy_from_slice(&[Some(Rage), Some(Fear)]);
            (table[PLAYER].tentacles, table[PLAYER].delirium) = (Pile([2, 1, 0, 0, 0]), delirium);
        });
        compute_probability(game, PlayerAction::Banish(Rage))
    };
    // No 2 on either die; with a reroll, also one 2 that is rolled away.
    assert!((compute_banish_odds(0) - 4.0 / 9.0).abs() < 1e-12);
    assert!((compute_banish_odds(1) - (4.0 / 9.0 + 4.0 / 9.0 * 2.0 / 3.0)).abs() < 1e-12);

    let seal = create_game(|table| {
        table.set_phase(Phase::Sealing);
        (table.old_one, table[PLAYER].runes[Rage], table[PLAYER].tentacles[Rage]) = (TOWNS[0], 3, 1);
    });
    assert!(
        (compute_probability(seal, PlayerAction::Seal { colour: Rage, slot: 1 }) - 10.0 / 27.0).abs() < 1e-12
    );
}
