//! The first player, the opening hands and the available cards.

use pnakotic::{
    engine::{GameRules, Prompt, Seed, Session},
    games::cthulhu_realms::rules::{Action, Game, Player, RuleError, set_up},
};
use pnakotic_testing::{apply_actions, expect_rule_error};

use crate::support::{create_game, list_sanities};

#[test]
fn opening_hands_run_clockwise_from_the_first_player() {
    let list_hands = |player_count, first_seat| {
        let mut game = create_game(player_count);
        apply_actions(&mut game, [Action::ChooseFirstPlayer { seat: first_seat }]);
        game.list_opening_hands()
    };
    assert_eq!(list_hands(2, 1), [(1, 3), (0, 5)]);
    assert_eq!(list_hands(3, 0), [(0, 3), (1, 4), (2, 5)]);
    assert_eq!(list_hands(4, 2), [(2, 3), (3, 4), (0, 4), (1, 5)]);
}

#[test]
fn available_cards_and_spare_initiates_follow_the_player_count() {
    let games = [2, 3, 4].map(create_game);
    let layouts = games.each_ref().map(Game::get_row_layout);
    assert_eq!(layouts.map(|layout| (layout.row_count, layout.cards_per_row)), [(1, 5), (3, 3), (4, 3)]);
    assert_eq!(games.each_ref().map(Game::count_spare_initiates), [6, 4, 2]);
    assert_eq!(list_sanities(&create_game(3)), [50; 3]);
}

#[test]
fn the_seed_picks_the_first_player_and_can_pick_anyone() {
    let pick_first_seat =
        |bits| Session::new(create_game(4), Seed::from_bits(bits), false).unwrap().game().table.active_seat;
    let first_seats: Vec<_> = (0..40).map(pick_first_seat).collect();
    assert_eq!(first_seats, (0..40).map(pick_first_seat).collect::<Vec<_>>());
    assert!((0..4).all(|seat| first_seats.contains(&seat)));
}

#[test]
fn the_players_can_choose_who_starts() {
    let game = Game { is_first_player_manual: true, ..create_game(3) };
    assert!(
        matches!(game.current_prompt(), Prompt::Chance { is_physical: true, outcomes, .. } if outcomes.len() == 3)
    );
    assert_eq!(expect_rule_error(&game, Action::ChooseFirstPlayer { seat: 3 }), RuleError::InvalidValue);
}

#[test]
fn names_must_be_distinct_unless_empty() {
    let validate_names = |names: &[&str]| {
        Game::new(names.iter().map(|name| Player::new(name, 0)).collect(), false).validate_state()
    };
    assert_eq!(validate_names(&["", ""]), Ok(()));
    assert_eq!(validate_names(&["Żaneta", " żaneta"]), Err(RuleError::InvalidNames));
    assert_eq!(validate_names(&["Ann", &"x".repeat(17)]), Err(RuleError::InvalidNames));
    assert_eq!(validate_names(&["Ann"]), Err(RuleError::InvalidValue));
    assert_eq!(validate_names(&[""; 5]), Err(RuleError::InvalidValue));
}

#[test]
fn the_player_count_is_clamped_to_the_valid_range() {
    assert_eq!([0, 2, 3, 4, 300].map(set_up::clamp_player_count), [2, 2, 3, 4, 4]);
}

#[test]
fn the_facing_can_change_in_any_stage_and_a_rematch_keeps_it() {
    let mut game = create_game(2);
    apply_actions(&mut game, [Action::ToggleFacing, Action::ChooseFirstPlayer { seat: 1 }]);
    assert!(game.create_rematch().is_facing_fixed);
    apply_actions(&mut game, [Action::ConfirmLayout, Action::ToggleFacing]);
    assert!(!game.is_facing_fixed);
}
