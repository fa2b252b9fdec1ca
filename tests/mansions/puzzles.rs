//! Generating, solving and attempting puzzles.

use std::collections::HashSet;

use pnakotic::engine::{Seed, Session};

use crate::fixtures::{
    puzzle::{GuessScore, LockLayouts, Puzzle, PuzzleKind, PuzzleParameters},
    *,
};

/// A reference implementation: removes the exact matches, then matches each remaining symbol once.
fn score_naively(secret: &[u8], guess: &[u8]) -> GuessScore {
    let (mut unmatched, inexact): (Vec<u8>, Vec<u8>) =
        secret.iter().zip(guess).filter(|(expected, actual)| expected != actual).unzip();
    let misplaced = inexact.iter().filter(|symbol| {
        unmatched.iter().position(|other| other == *symbol).map(|index| unmatched.remove(index)).is_some()
    });
    GuessScore { exact_count: (secret.len() - inexact.len()) as u8, misplaced_count: misplaced.count() as u8 }
}

#[test]
fn scores_match_the_reference_implementation_on_all_pairs_of_short_codes() {
    for length in [3, 4] {
        let decode = |number: u32| (0..length).map(|index| (number / 6_u32.pow(index) % 6) as u8).collect();
        let codes: Vec<Vec<u8>> = (0..6_u32.pow(length)).map(decode).collect();
        for secret in &codes {
            for guess in &codes {
                assert_eq!(
                    GuessScore::new(secret, guess),
                    score_naively(secret, guess),
                    "{secret:?} {guess:?}"
                );
            }
        }
    }
}

/// Returns the puzzles of seeds 0 to 999, each with the number of suggested moves that solve it. The size
/// is the seed modulo 4.
fn solve_thousand_puzzles(kind: PuzzleKind) -> Vec<(Puzzle, u8)> {
    let solve_puzzle = |seed| {
        let initial = Puzzle::generate(kind, (seed % 4) as u8, seed, LockLayouts::Extended);
        let (mut puzzle, mut move_count) = (initial.clone(), 0_u8);
        assert!(!puzzle.is_solved(), "{initial:?}");
        while !puzzle.is_solved() {
            let puzzle_move = puzzle.suggest_move().expect("an unsolved puzzle has a suggested move");
            assert!(puzzle.is_valid() && puzzle.is_legal_move(&puzzle_move), "{initial:?}");
            puzzle.apply_move(&puzzle_move);
            move_count = move_count.checked_add(1).expect("move_count is at most 255");
        }
        (initial, move_count)
    };
    (0..1000).map(solve_puzzle).collect()
}

#[test]
fn a_thousand_codes_and_pictures_start_unsolved_and_are_solved() {
    assert!(solve_thousand_puzzles(PuzzleKind::Code).iter().all(|(_, move_count)| *move_count <= 10));
    assert!(solve_thousand_puzzles(PuzzleKind::Picture).iter().all(|(_, move_count)| *move_count <= 60));
}

/// Returns the bolts of the lock `puzzle` in a canonical order, so that renumbering them changes nothing.
fn list_sorted_bolts(puzzle: &Puzzle) -> Vec<(bool, u8, u8, u8)> {
    let Puzzle::Lock(lock) = puzzle else { panic!("expected a lock, got {puzzle:?}") };
    let mut bolts: Vec<_> =
        lock.bolts.iter().map(|bolt| (bolt.is_vertical, bolt.length, bolt.lane, bolt.offset)).collect();
    bolts.sort_unstable();
    bolts
}

#[test]
fn a_thousand_locks_vary_and_take_exactly_the_moves_of_their_size() {
    let mut layouts = [(); 4].map(|()| HashSet::new());
    for (seed, (puzzle, move_count)) in solve_thousand_puzzles(PuzzleKind::Lock).into_iter().enumerate() {
        let Puzzle::Lock(lock) = &puzzle else { panic!("expected a lock, got {puzzle:?}") };
        assert_eq!(
            [lock.min_move_count, move_count].map(|min_move_count| PuzzleParameters::Lock { min_move_count }),
            [PuzzleKind::Lock.get_parameters((seed % 4) as u8); 2]
        );
        layouts[seed % 4].insert(list_sorted_bolts(&puzzle));
    }
    let distinct_counts = layouts.map(|layouts_of_size| layouts_of_size.len());
    println!("distinct layouts of 250, by size: {distinct_counts:?}");
    let min_counts = [240, 235, 240, 240];
    assert!(distinct_counts.iter().zip(min_counts).all(|(count, min)| *count >= min), "{distinct_counts:?}");
}

#[test]
fn a_lock_has_no_solution_below_its_minimum_move_count() {
    for seed in 0..20 {
        let initial = Puzzle::generate(PuzzleKind::Lock, 1, seed, LockLayouts::Extended);
        let Puzzle::Lock(lock) = &initial else { panic!("expected a lock, got {initial:?}") };
        let (mut frontier, mut visited) = (vec![initial.clone()], HashSet::new());
        for _ in 1..lock.min_move_count {
            for puzzle in std::mem::take(&mut frontier) {
                for puzzle_move in puzzle.list_moves() {
                    let mut next = puzzle.clone();
                    next.apply_move(&puzzle_move);
                    assert!(next.is_valid() && !next.is_solved());
                    frontier.extend(visited.insert(format!("{next:?}")).then_some(next));
                }
            }
        }
    }
}

#[test]
fn only_adjacent_tiles_swap() {
    let picture = Puzzle::generate(PuzzleKind::Picture, 0, 1, LockLayouts::Extended);
    assert_eq!(
        [[0, 1], [0, 3], [2, 3], [0, 4], [5, 6]].map(|swap| picture.is_legal_move(&swap)),
        [true, true, false, false, false]
    );
}

fn start_picture_attempt(setup_actions: &[Action]) -> Session<Game> {
    let mut session = Session::new(create_game(2), Seed::from_bits(7), false).unwrap();
    for action in
        [setup_actions, &[StartPuzzle { kind: PuzzleKind::Picture, size: 3, skill: Skill::Lore }]].concat()
    {
        session.apply_action(&action).unwrap();
    }
    session
}

#[test]
fn moves_are_the_skill_plus_clues_and_progress_is_kept() {
    let mut game = start_picture_attempt(&[AdjustClues { delta: 1 }]).game().clone();
    assert_eq!(game.suggest_action().unwrap(), EndAttempt, "a real game gives no hint");
    apply_and_list_kinds(&mut game, &[MakePuzzleMove(vec![0, 1]), MakePuzzleMove(vec![1, 2])]);
    assert_eq!(expect_rule_error(&game, MakePuzzleMove(vec![2, 3])), RuleError::NoMoves);
    apply_and_list_kinds(&mut game, &[GainPuzzleMove { costs_clue: true }, MakePuzzleMove(vec![2, 3])]);
    assert_eq!(expect_rule_error(&game, GainPuzzleMove { costs_clue: true }), RuleError::NoClues);
    let unsolved = game.puzzles[0].clone();
    apply_and_list_kinds(
        &mut game,
        &[EndAttempt, Select { seat: 1 }, ResumePuzzle { index: 0, skill: Skill::Observation }],
    );
    assert_eq!(
        game.get_current_attempt(),
        Some((Attempt { puzzle_index: 0, seat: 1, moves_left: 5 }, &unsolved))
    );
    assert_eq!(
        expect_rule_error(
            start_picture_attempt(&[AdjustClues { delta: 1 }, ToggleFlag(StatusFlag::InDarkness)]).game(),
            GainPuzzleMove { costs_clue: true }
        ),
        RuleError::Darkness
    );
}

#[test]
fn undo_reverts_a_move_and_never_generates_another_puzzle() {
    let mut session = start_picture_attempt(&[]);
    let initial = session.game().clone();
    session.apply_action(&MakePuzzleMove(vec![0, 1])).unwrap();
    session.undo_step().unwrap();
    assert_eq!(session.game(), &initial);
    session.undo_step().unwrap();
    for action in [
        SetPhysicalDice { is_enabled: false },
        create_test_action(Skill::Will, Goal::Difficulty { count: 1 }),
        AcceptRoll { clue_count: 0 },
        StartPuzzle { kind: PuzzleKind::Picture, size: 3, skill: Skill::Will },
    ] {
        session.apply_action(&action).unwrap();
    }
    assert_eq!(session.game().puzzles, initial.puzzles);
}

#[test]
fn at_least_240_of_250_hardest_locks_differ() {
    for first_seed in [0, 1000, 70_000, 4_000_000_000] {
        let list_bolts = |seed| {
            let puzzle = Puzzle::generate(PuzzleKind::Lock, 3, seed, LockLayouts::Extended);
            assert!(puzzle.is_valid(), "seed {seed}");
            assert_eq!(puzzle.get_parameters(), PuzzleParameters::Lock { min_move_count: 12 }, "seed {seed}");
            list_sorted_bolts(&puzzle)
        };
        let distinct_count = (first_seed..first_seed + 250).map(list_bolts).collect::<HashSet<_>>().len();
        println!("distinct hardest locks from seed {first_seed}: {distinct_count}");
        assert!(distinct_count >= 240, "first_seed {first_seed}: {distinct_count}");
    }
}

fn start_code_attempt(game: &mut Game, skill: Skill) {
    apply_and_list_kinds(game, &[StartPuzzle { kind: PuzzleKind::Code, size: 0, skill }]);
    apply_and_list_kinds(game, &[0; 4].map(|byte| AddSeedByte { byte }));
}

/// Resumes the puzzle at `index` with its own skill, ends that attempt, and returns its move count.
fn count_resumed_moves(game: &mut Game, index: u8) -> u8 {
    let action = game.create_resume_action(index).unwrap();
    apply_and_list_kinds(game, &[action]);
    let move_count = game.get_current_attempt().unwrap().0.moves_left;
    apply_and_list_kinds(game, &[EndAttempt]);
    move_count
}

#[test]
fn a_puzzle_keeps_its_skill_and_its_number_when_another_is_removed() {
    let mut game = create_game(2);
    for (seat, skill) in [(0, Skill::Strength), (1, Skill::Lore), (0, Skill::Agility)] {
        apply_and_list_kinds(&mut game, &[Select { seat }]);
        start_code_attempt(&mut game, skill);
        apply_and_list_kinds(&mut game, &[EndAttempt]);
    }
    assert_eq!([0, 1, 2].map(|index| count_resumed_moves(&mut game, index)), [4, 2, 3]);

    let Puzzle::Code(code) = game.puzzles[0].clone() else { panic!("expected a code") };
    let resume = game.create_resume_action(0).unwrap();
    apply_and_list_kinds(&mut game, &[resume, MakePuzzleMove(code.secret), EndAttempt]);
    assert_eq!(
        game.get_puzzle_origin(0),
        Some(PuzzleOrigin { number: 2, skill: Skill::Lore, seat: 1, round: 1 })
    );
    apply_and_list_kinds(&mut game, &[DiscardPuzzle { index: 0 }]);
    assert_eq!((game.get_puzzle_origin(0).unwrap().number, count_resumed_moves(&mut game, 0)), (3, 3));

    apply_and_list_kinds(&mut game, &[ResumePuzzle { index: 0, skill: Skill::Observation }, EndAttempt]);
    assert_eq!((game.get_puzzle_origin(0).unwrap().number, count_resumed_moves(&mut game, 0)), (3, 5));
}

#[test]
fn a_puzzle_from_format_version_1_has_no_skill_until_an_attempt_names_one() {
    let mut game = create_game(2);
    game.puzzles.push(Puzzle::generate(PuzzleKind::Code, 0, 1, LockLayouts::Base));
    start_code_attempt(&mut game, Skill::Strength);
    apply_and_list_kinds(&mut game, &[EndAttempt]);
    assert_eq!(game.create_resume_action(0), None);
    apply_and_list_kinds(&mut game, &[ResumePuzzle { index: 0, skill: Skill::Lore }, EndAttempt]);
    assert_eq!([0, 1].map(|index| count_resumed_moves(&mut game, index)), [2, 4]);
}
