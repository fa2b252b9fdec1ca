//! Corrections of the score, which later games keep.

use pnakotic::{
    engine::{GameRules, Seed, Session},
    games::cthulhu_realms::rules::{
        Action, Game, Player,
        score::{self, ScoreCorrection},
    },
};
use pnakotic_testing::apply_actions;

/// Returns the score that a new game of `names` starts from, after `sessions`.
fn count_wins(names: [&str; 2], sessions: &[&Session<Game>]) -> Vec<u32> {
    let history: Vec<_> = sessions.iter().map(|session| session.game().build_metadata()).collect();
    let corrections: Vec<_> = sessions.iter().copied().filter_map(ScoreCorrection::from_session).collect();
    score::count_wins(&names.map(str::to_owned), &history, &corrections)
}

/// Plays a game that Ann wins against Bob, starting from the score after `earlier_sessions`.
fn play_game(seed: u64, earlier_sessions: &[&Session<Game>]) -> Session<Game> {
    let names = ["Ann", "Bob"];
    let players =
        names.iter().zip(count_wins(names, earlier_sessions)).map(|(name, count)| Player::new(name, count));
    let mut game = Game::new(players.collect(), true);
    apply_actions(&mut game, [Action::ChooseFirstPlayer { seat: 0 }, Action::ConfirmLayout]);
    let mut session = Session::new(game, Seed::from_bits(seed), false).unwrap();
    session.apply_action(&Action::ChangeSanity { seat: 1, delta: -50 }).unwrap();
    session
}

fn correct_wins(session: &mut Session<Game>, seat: u8, delta: i32) {
    session.apply_action(&session.game().build_win_correction(seat, delta).unwrap()).unwrap();
}

#[test]
fn later_games_start_from_the_corrected_score() {
    let mut first = play_game(1, &[]);
    correct_wins(&mut first, 0, 4);
    assert_eq!((first.game().count_wins(0), count_wins(["bob", "ANN"], &[&first])), (5, vec![0, 5]));
    let mut second = play_game(2, &[&first]);
    assert_eq!(count_wins(["Ann", "Bob"], &[&second, &first]), [6, 0]);
    correct_wins(&mut second, 0, -3);
    correct_wins(&mut second, 1, 2);
    assert_eq!(count_wins(["Ann", "Bob"], &[&second, &first]), [3, 2]);
    assert_eq!(count_wins(["Ann", "Bob"], &[&second]), [0, 2], "deleting a game leaves no negative score");
}

#[test]
fn a_correction_counts_once_however_many_copies_have_it_and_not_after_undo() {
    let mut session = play_game(1, &[]);
    correct_wins(&mut session, 1, 3);
    assert_eq!(count_wins(["Ann", "Bob"], &[&session, &session])[1], 3);
    session.undo_step().unwrap();
    assert_eq!(count_wins(["Ann", "Bob"], &[&session]), [1, 0]);
    assert_eq!(session.game().build_win_correction(1, -1), None);
}
