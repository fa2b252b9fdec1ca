//! A scenario's puzzles as attempts of the table, and the tower.

use pnakotic::{
    engine::GameRules,
    games::mansions::rules::{
        Action, RuleError,
        puzzle::{LockLayouts, Puzzle, PuzzleParameters},
    },
};

use crate::support::TestGame;

#[test]
fn a_puzzle_limits_moves_keeps_progress_and_leads_on_once_solved() {
    let mut game = TestGame::new(
        "[EventA]|trigger=EventStart|display=false|add=TokenB|[TokenB]|display=false|buttons=1|event1=PuzzleC|\
         [PuzzleC]|class=code|skill={strength}|puzzlesolution=2 1 3|event1=EventOpen|[EventOpen]",
    );
    game.activate("TokenB");
    (0..2).for_each(|_| game.apply(Action::MakePuzzleMove(vec![0; 3])));
    let solution = Action::MakePuzzleMove(vec![1, 0, 2]);
    assert_eq!(game.keeper().validate_action(&solution.clone().into()), Err(RuleError::NoMoves.into()));
    game.apply(Action::EndAttempt);
    assert_eq!(game.keeper().dialog, None);
    game.activate("TokenB");
    assert!(
        matches!(game.keeper().game.get_current_attempt(), Some((_, Puzzle::Code(code))) if code.guesses.len() == 2)
    );
    game.apply(solution);
    game.apply(Action::EndAttempt);
    assert_eq!((game.get_event_name(), game.keeper().quest.puzzles.len()), ("EventOpen", 0));
}

#[test]
fn every_level_gives_a_valid_unsolved_puzzle() {
    for level in [0, 1, 2, 7, 10, 99] {
        for parameters in [
            PuzzleParameters::Code { length: level, symbol_count: level },
            PuzzleParameters::Picture { column_count: level, row_count: level },
            PuzzleParameters::Lock { min_move_count: level },
            PuzzleParameters::Tower { min_move_count: level },
        ] {
            let puzzle = Puzzle::from_parameters(parameters.clamp_to_limits(), 7, LockLayouts::Extended);
            assert!(puzzle.is_valid() && !puzzle.is_solved(), "{parameters:?}");
        }
    }
}

#[test]
fn a_tower_takes_exactly_its_number_of_moves() {
    for (seed, min_move_count) in (0..).zip(1..=12) {
        let mut puzzle =
            Puzzle::from_parameters(PuzzleParameters::Tower { min_move_count }, seed, LockLayouts::Extended);
        for _ in 0..min_move_count {
            let disc_move = puzzle.suggest_move().expect("an unsolved tower has a move");
            assert!(puzzle.is_legal_move(&disc_move));
            puzzle.apply_move(&disc_move);
        }
        assert!(puzzle.is_solved());
    }
}
