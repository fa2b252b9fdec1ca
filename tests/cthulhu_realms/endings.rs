//! The end of the game, tie-breaks and win counts.

use pnakotic::{
    engine::{GameResult, GameRules, Prompt, Seed, Session, WinRateSubject, compute_win_rates},
    games::cthulhu_realms::rules::{
        Action, Attack, ComponentKey, Event, Game, Outcome, Player, RuleError, Story, score,
    },
};
use pnakotic_testing::{apply_actions, expect_rule_error};

use crate::support::{create_game, start_game};

fn exhaust_deck(sanities: &[u32]) -> Game {
    let mut game = start_game(sanities);
    apply_actions(&mut game, [Action::DeclareEmptyDeck]);
    game
}

#[test]
fn the_last_sane_player_wins_immediately() {
    let mut game = start_game(&[1, 4]);
    apply_actions(&mut game, [Action::GatherLoss { amount: 9 }, Action::EndTurn]);
    assert_eq!((game.get_outcome(), game.turn_count), (Some(Outcome::LastSane { winner: 0 }), 1));
    assert_eq!(
        game.current_prompt(),
        Prompt::GameOver(GameResult { winner: Some(0), cause: "cr-ending-last-sane".into() })
    );
}

#[test]
fn the_most_sanity_wins_when_the_deck_is_empty() {
    assert_eq!(exhaust_deck(&[20, 20, 21]).get_outcome(), Some(Outcome::MostSanity { winner: 2 }));
}

#[test]
fn the_most_cards_break_a_tie_in_sanity() {
    let mut game = exhaust_deck(&[5, 20, 9, 20]);
    assert_eq!(game.current_prompt(), Prompt::ComponentValue(ComponentKey::CardCounts { seats: vec![1, 3] }));
    assert_eq!(
        expect_rule_error(&game, Action::EnterCardCounts { counts: vec![1, 2, 3, 4] }),
        RuleError::InvalidValue
    );
    apply_actions(&mut game, [Action::EnterCardCounts { counts: vec![18, 19] }]);
    assert_eq!(game.get_outcome(), Some(Outcome::MostCards { winner: 3 }));
}

#[test]
fn a_second_tie_has_no_winner() {
    let mut game = exhaust_deck(&[20, 20, 20]);
    apply_actions(&mut game, [Action::EnterCardCounts { counts: vec![19, 12, 19] }]);
    assert_eq!((game.get_outcome(), game.get_winner()), (Some(Outcome::AllMad), None));
}

#[test]
fn only_a_correction_of_sanity_resumes_an_ended_game() {
    let mut game = exhaust_deck(&[20, 30]);
    let mut table = game.table.clone();
    table[0].name = "Eve".to_owned();
    apply_actions(&mut game, [Action::CorrectTable(table.clone())]);
    assert_eq!(game.get_winner(), Some(1));
    table[0].sanity = 31;
    apply_actions(&mut game, [Action::CorrectTable(table)]);
    assert!(game.is_in_turn());
}

#[test]
fn a_rematch_keeps_win_counts_and_the_initial_state_resets_them() {
    let ended = exhaust_deck(&[20, 30]);
    let mut expected = create_game(2);
    assert_eq!(ended.create_rematch().create_initial_state(), expected);
    expected.table[1].win_count = 1;
    assert_eq!(ended.create_rematch(), expected);
}

#[test]
fn the_score_counts_real_finished_games_between_the_same_names() {
    let practice = Game { is_practice: true, ..exhaust_deck(&[30, 20]) };
    let (won_by_ann, won_by_bob) = (exhaust_deck(&[30, 20]), exhaust_deck(&[20, 30]));
    let games = [
        won_by_ann,
        won_by_bob.clone(),
        won_by_bob,
        exhaust_deck(&[9, 1, 1]),
        start_game(&[50, 50]),
        practice,
    ]
    .map(|game| game.build_metadata());
    let count_wins = |names: [&str; 2]| score::count_wins(&names.map(str::to_owned), &games, &[]);
    assert_eq!(count_wins(["Ann", "Bob"]), [1, 2]);
    assert_eq!(count_wins(["BOB ", "ann"]), [2, 1]);
    assert_eq!(count_wins(["Ann", "Cat"]), [0, 0]);
    assert_eq!(games[3].players, ["Ann", "Bob", "Cat"]);
}

#[test]
fn win_rates_follow_each_name_in_any_seat_and_case() {
    let mut swapped = exhaust_deck(&[30, 20]);
    (swapped.table[0].name, swapped.table[1].name) = ("BOB".into(), "cr-players-two".into());
    let games = [exhaust_deck(&[20, 30]), swapped, start_game(&[50, 50])].map(|game| game.build_metadata());
    let rates: Vec<_> = compute_win_rates(&games.each_ref())
        .concat()
        .iter()
        .map(|rate| (rate.subject, rate.win_count, rate.game_count))
        .collect();
    assert_eq!(
        rates,
        [
            (WinRateSubject::Player("Ann", 0), 0, 1),
            (WinRateSubject::Player("Bob", 1), 2, 2),
            (WinRateSubject::Player("cr-players-two", 1), 0, 1)
        ]
    );
}

#[test]
fn new_players_start_with_their_earlier_wins() {
    let history = [exhaust_deck(&[20, 30]).build_metadata()];
    let players = score::create_players(&["Bob ".into(), "Ann".into()], &history, &[]);
    assert_eq!(players, [Player::new("Bob", 1), Player::new("Ann", 0)]);
}

#[test]
fn the_story_has_each_elimination_and_the_largest_attack() {
    let mut session = Session::new(start_game(&[50, 9, 30]), Seed::from_bits(1), false).unwrap();
    let (gather, end_turn) = (|amount| Action::GatherLoss { amount }, Action::EndTurn);
    let own_loss = Action::ChangeSanity { seat: 0, delta: -40 };
    for action in [own_loss, gather(9), end_turn.clone(), Action::ConfirmLayout, gather(20), end_turn] {
        session.apply_action(&action).unwrap();
    }
    let events = [vec![Event::TurnStarted { seat: 0 }], session.get_events_since(0)].concat();
    let largest_attack = Some(Attack { attacker: 2, target: 0, sanity_loss: 10 });
    assert_eq!(Story::from_events(&events), Story { eliminations: vec![(1, 1), (0, 2)], largest_attack });
}
