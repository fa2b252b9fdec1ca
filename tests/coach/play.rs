//! Whole games by the coach's advice.

use pnakotic_testing::{RandomPlayer, TestRng};

use crate::{
    random_box::Generator,
    simulation::{Simulation, shuffle_investigators},
    support::*,
};

/// Plays to the end with `choose`, and returns whether the game is won.
fn play_simulation(simulation: &mut Simulation, choose: impl Fn(&Game) -> Option<Action>) -> bool {
    while simulation.is_running()
        && let Some(action) = simulation.pick_outcome().or_else(|| choose(&simulation.game))
    {
        assert_eq!(simulation.game.validate_action(&action), Ok(()), "{action:?}");
        simulation.apply_action(&action);
    }
    simulation.game.get_outcome() == Some(Outcome::Won)
}

fn create_setup(seed: u64) -> Setup {
    Setup { old_one: OldOne::ALL[seed as usize % OldOne::ALL.len()], ..Setup::default() }
}

/// It also fails if the features change and the weights are not trained again.
#[test]
fn one_action_of_search_wins_thrice_as_often_as_the_rules_own_suggestions() {
    let is_won = |seed: &u64| {
        let simulation = &mut Simulation::with_practice_box(create_setup(*seed), Seed::from_bits(*seed));
        play_simulation(simulation, |game| choose_action(create_quick_coach(), game))
    };
    // The rules' own suggestions win 3.6%.
    let win_count = (0..80).filter(is_won).count();
    assert!(win_count >= 9, "{win_count} of 80");
}

#[test]
fn it_beats_the_rules_own_suggestions_on_random_boxes_in_every_seating() {
    let count_wins = |choose: &dyn Fn(&Game) -> Option<Action>| {
        let is_won = |seed: &u64| {
            let generator = &mut Generator::new("test", *seed);
            let setup = Setup {
                seating: Seating::ALL[*seed as usize / 4 % Seating::ALL.len()],
                ..create_setup(*seed)
            };
            let setup = shuffle_investigators(setup, generator);
            play_simulation(
                &mut Simulation::with_random_box(setup, Seed::from_bits(*seed), generator),
                choose,
            )
        };
        (0..32).filter(is_won).count()
    };
    let (coached, baseline) =
        (count_wins(&|game| choose_action(create_quick_coach(), game)), count_wins(&Game::suggest_action));
    assert!(coached >= baseline + 3, "{coached} against {baseline}");
}

#[test]
fn a_simulation_plays_the_same_game_as_the_app() {
    let mut session = start_session(create_setup(3), 3);
    follow_coach(create_quick_coach(), &mut session, usize::MAX);
    let mut simulation = Simulation::with_practice_box(create_setup(3), Seed::from_bits(3));
    play_simulation(&mut simulation, |game| choose_action(create_quick_coach(), game));
    assert_eq!(&simulation.game, session.game());
}

#[test]
fn every_state_of_random_play_has_legal_advice_and_an_estimate() {
    let coach = Coach::new(Model::get_trained(), 40);
    let supply_page = |_: &Game, rng: &mut TestRng| Action::Page(rng.pick_item(&practice::list_pages()));
    for (seed, seating) in (0..).zip(Seating::ALL) {
        let setup =
            shuffle_investigators(Setup { seating, ..create_setup(seed) }, &mut Generator::new("test", seed));
        let game = Game::new(setup, practice::create_components(&setup), [seed % 2 == 0; 3]);
        let player = RandomPlayer { suggestion_percent: 70, supply_value: &supply_page, max_steps: 5000 };
        let session = player.play_game(game, seed);
        for game in session.iter_games().filter(|game| !game.is_setting_up()) {
            let estimate = coach.estimate_win_probability(&game).unwrap();
            assert!((0.0..=1.0).contains(&estimate), "{estimate}");
            if let Some(advice) = coach.compute_advice(&game) {
                assert!(game.legal_actions().contains(&advice.action), "{advice:?}");
                assert_eq!(advice.win_probability, estimate);
            }
        }
        assert!(coach.review_game(&session).is_some());
    }
}

#[test]
fn the_stored_weights_fill_the_model_exactly() {
    let bytes = include_bytes!("../../src/games/tiny_epic_cthulhu/rules/coach/weights.bin");
    assert_eq!(Model::get_trained().clone().into_bytes().len(), bytes.len());
    assert_eq!(&Model::from_bytes(&Model::get_trained().clone().into_bytes()), Model::get_trained());
}
