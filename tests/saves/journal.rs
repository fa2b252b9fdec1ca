//! Records, Undo and Redo.

use pnakotic::{
    engine::{GameRules, Journal, LastOperation, LoadError, Seed, SeededRng, Session, are_distinct},
    games::tiny_epic_cthulhu::rules::Game,
};

use crate::support::play_game;

fn parse_lines(lines: &[String]) -> Result<Journal, LoadError> {
    Journal::from_lines(lines.iter().map(String::as_str))
}

#[test]
fn streams_are_fixed_and_independent() {
    let outcomes: Vec<_> = (0..100).map(|number| (number, 1)).collect();
    let mut rng = SeededRng::new(Seed::new("R'lyeh").unwrap());
    let picks = ["wheel", "bag", "wheel", "dice", "bag"].map(|stream| *rng.pick_outcome(stream, &outcomes));
    assert_eq!(picks, [97, 36, 32, 1, 7]);
    let mut rng = SeededRng::new(Seed::new("R'lyeh").unwrap());
    assert_eq!(["bag"; 2].map(|stream| *rng.pick_outcome(stream, &outcomes)), [picks[1], picks[4]]);
}

#[test]
fn each_tap_adds_one_record_and_undo_reaches_the_start_after_a_restart() {
    let mut session = play_game("fixture", 70);
    let games: Vec<_> = session.iter_games().collect();
    session.undo_step().unwrap();
    assert_eq!(session.journal().record_count(), games.len() + 1);
    let mut session =
        Session::<Game>::from_journal(parse_lines(&session.journal().to_lines(0)).unwrap()).unwrap();
    assert_eq!(session.journal().last_operation(), LastOperation::Undo(1));
    for game in games.iter().rev().skip(1) {
        assert_eq!(session.game(), game);
        session.undo_step().unwrap();
    }
    games.iter().for_each(|_| session.redo_step().unwrap());
    assert_eq!(Some(session.game()), games.last());
}

#[test]
fn a_branch_keeps_only_the_earlier_steps() {
    let branch = Session::<Game>::from_journal(play_game("fixture", 40).journal().copy_until(33)).unwrap();
    assert_eq!(branch.journal(), play_game("fixture", 33).journal());
}

#[test]
fn the_tutorial_explains_each_topic_once() {
    let topics: Vec<_> = (0..40)
        .filter_map(|count| play_game("fixture", count).get_tutorial_topic().map(str::to_owned))
        .collect();
    assert_eq!(topics[..2], ["set-up", "wheel"]);
    assert!(topics.len() > 10 && are_distinct(&topics), "{topics:?}");
}

#[test]
fn an_invalid_record_is_named_and_a_newer_save_is_rejected() {
    let lines = play_game("fixture", 5).journal().to_lines(0);
    let replace_line = |index: usize, line: &str| {
        parse_lines(&[&lines[..index], &[line.to_owned()], &lines[index + 1..]].concat())
    };
    assert_eq!(replace_line(3, &lines[3][..50]), Err(LoadError::InvalidRecord(4)));
    assert_eq!(replace_line(1, "\"redo\""), Err(LoadError::InvalidRecord(2)));
    assert_eq!(
        replace_line(0, r#"{"start":{"version":99,"anything":"else"}}"#),
        Err(LoadError::NewerVersion(99))
    );
}

/// Returns the steps between which the moves of `session` run.
fn find_move_range(session: &Session<Game>) -> [usize; 2] {
    let (before, after) = session.get_table_states().unwrap();
    let indices = 0..session.journal().step_count();
    [before, after]
        .map(|game| indices.clone().find(|index| session.get_game_at(*index).unwrap() == game).unwrap())
}

#[test]
fn the_moves_of_undo_and_redo_run_from_the_table_as_it_was_left() {
    let is_settled = |session: &Session<Game>| {
        let index = session.journal().current_index();
        (index - 4..=index).all(|index| session.get_game_at(index).unwrap().is_settled())
    };
    let mut session = (4..).map(|count| play_game("fixture", count)).find(is_settled).unwrap();
    let top = session.journal().current_index();
    (0..3).for_each(|_| session.undo_step().unwrap());
    session.redo_step().unwrap();
    assert_eq!(find_move_range(&session), [top, top - 2]);
    assert_eq!(session.journal().last_operation(), LastOperation::Undo(2));

    session.confirm_table();
    assert_eq!(find_move_range(&session), [top - 2, top - 2]);
    session.undo_step().unwrap();
    let mut session =
        Session::<Game>::from_journal(parse_lines(&session.journal().to_lines(0)).unwrap()).unwrap();
    assert_eq!(find_move_range(&session), [top - 2, top - 3]);

    let action = session.get_step(top - 2).unwrap().action.unwrap();
    session.apply_action(&action).unwrap();
    assert_eq!(find_move_range(&session), [top - 3, top - 2]);
}
