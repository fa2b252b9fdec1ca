//! Random play of complete games.

use pnakotic_testing::{RandomPlayer, TestRng};

use crate::scenario::*;

pub fn supply_box_entry(game: &Game, rng: &mut TestRng) -> Action {
    Action::SetBoxEntry(match game.current_prompt() {
        Prompt::ComponentValue(ComponentKey::Clues(difficulty)) => {
            BoxEntry::Clues { difficulty, count_per_town: rng.pick_item(&[6, 9, 11]) }
        }
        Prompt::ComponentValue(ComponentKey::Tsathoggua) => {
            BoxEntry::Tsathoggua { discard_count: rng.pick_item(&[2, 3]) }
        }
        prompt => panic!("expected a component value prompt, got {prompt:?}"),
    })
}

pub fn create_player(suggestion_percent: u32) -> RandomPlayer<'static, Game> {
    RandomPlayer { suggestion_percent, supply_value: &supply_box_entry, max_steps: 900 }
}

/// Returns a game whose team, difficulty, practice mode and physical components depend on `seed`.
pub fn create_game(seed: usize) -> Game {
    let team: Vec<_> = Investigator::ALL.into_iter().cycle().skip(seed).take(2 + seed % 3).collect();
    let setup = Setup {
        difficulty: Difficulty::ALL[seed / 3 % 3],
        team,
        is_practice: seed % 4 == 1,
        is_summoning_only: false,
    };
    Game::new(setup, &[], [seed % 5 == 1; 3])
}

/// Returns [`create_game`] of `seed` as a summoning-only game.
pub fn create_summoning_only_game(seed: usize) -> Game {
    let game = create_game(seed);
    Game::new(Setup { is_practice: false, is_summoning_only: true, ..game.setup }, &[], game.physical_sources)
}

#[test]
fn summoning_only_games_run_to_an_outcome() {
    for seed in 0..20 {
        let session = create_player(80).play_game(create_summoning_only_game(seed), seed as u64);
        let outcome = session.game().outcome;
        assert!(
            matches!(outcome, Some(Outcome::Won | Outcome::Cthulhu | Outcome::NoShoggoths)),
            "seed {seed}"
        );
    }
}

fn move_figure(counts: &mut [u8; 24], origin: Location, destination: Location) {
    counts[origin as usize] -= 1;
    counts[destination as usize] += 1;
}

/// The counts that are reconstructed from the events equal those of the final state.
#[test]
fn figures_and_cards_are_conserved_at_every_player_count() {
    for seed in 0..63 {
        let session = create_player(45).play_game(create_game(seed), seed as u64);
        let (mut cultist_counts, mut shoggoth_counts, mut drawn_count) = ([0; 24], [0; 24], 0);
        for event in session.get_events_since(0) {
            match event {
                Event::CultistAdded(location) => cultist_counts[location as usize] += 1,
                Event::CultistsRemoved { location, count } => cultist_counts[location as usize] -= count,
                Event::CultistMoved { origin, destination } => {
                    move_figure(&mut cultist_counts, origin, destination)
                }
                Event::ShoggothAdded(location) => shoggoth_counts[location as usize] += 1,
                Event::ShoggothRemoved(location) | Event::ShoggothEnteredGate(location) => {
                    shoggoth_counts[location as usize] -= 1
                }
                Event::ShoggothMoved { origin, destination } => {
                    move_figure(&mut shoggoth_counts, origin, destination)
                }
                Event::CardsDrawn { .. } => drawn_count += 2,
                _ => {}
            }
        }
        let (game, table) = (session.game(), &session.game().table);
        assert_eq!(table.cultist_counts, cultist_counts, "seed {seed}");
        assert_eq!(
            Location::ALL.map(|location| table.count_shoggoths_at(location)),
            shoggoth_counts,
            "seed {seed}"
        );
        assert_eq!(
            table.player_deck.count_cards() + drawn_count,
            game.build_initial_player_deck().count_cards(),
            "seed {seed}"
        );
    }
}

#[test]
fn suggestions_alone_end_practice_games_with_both_wins_and_losses() {
    let mut win_count = 0;
    for seed in 0..40 {
        let game = Game::new(Setup { is_practice: true, ..Setup::default() }, &[], [false; 3]);
        let session = RandomPlayer { max_steps: 150, ..create_player(100) }.play_game(game, seed);
        win_count += u32::from(session.game().outcome == Some(Outcome::Won));
    }
    assert!((1..40).contains(&win_count), "win_count is {win_count}");
}

#[test]
fn tampered_states_that_pass_validation_are_playable() {
    let run_queries = |game: &Game| {
        _ = (
            game.list_reminders(),
            game.compute_summoning_probabilities(),
            game.list_pieces(),
            game.compute_difference_from(&game.create_initial_state()),
            game.list_alternative_draws(),
            game.create_initial_state(),
        );
    };
    let accepted_count: usize = (0..10)
        .flat_map(|seed| [(create_game(seed), seed), (create_summoning_only_game(seed), seed)])
        .map(|(game, seed)| create_player(45).play_tampered_games(game, seed as u64, 2, &run_queries))
        .sum();
    assert!(accepted_count > 50, "accepted_count is {accepted_count}");
}
