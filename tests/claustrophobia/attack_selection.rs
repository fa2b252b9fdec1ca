//! The queries from which the turn screen builds an attack.

use crate::support::*;

#[test]
fn combat_is_open_only_in_an_action_phase_with_nothing_pending() {
    let mut game = create_game_at_initiative(Scenario::Survivors);
    assert!(!game.is_combat_open());
    assert!(!game.apply_actions(&[roll_dice(&[1, 2, 3, 4])]).is_combat_open());

    let mut game = create_combat_game(1);
    assert!(game.is_combat_open());
    assert!(!game.clone().apply_actions(&[EndGame]).is_combat_open());
    game.apply_actions(&[declare_attack(BRUTE, DEMON)]);
    assert_eq!((game.is_combat_open(), game.can_attack(BLADE)), (false, false));
    game.apply_actions(&[report_hits(0), Continue, roll_dice(&[1; 3]), place_dice(Space::Deep, &[1; 3])]);
    assert_eq!((game.stage, game.is_combat_open()), (Stage::Reinforcements, false));
    assert!(game.apply_actions(&[Continue]).is_combat_open());
}

#[test]
fn the_attacker_count_is_limited_by_the_tile_and_by_spent_attacks() {
    let mut game = create_combat_game(7);
    assert_eq!([BRUTE, TROGLODYTES].map(|attacker| game.count_max_attackers(attacker)), [1, 0]);
    game.skip_to_demon_actions();
    assert_eq!([BRUTE, TROGLODYTES, DEMON].map(|attacker| game.count_max_attackers(attacker)), [0, 5, 1]);
    game.apply_actions(&[declare_group_attack(TROGLODYTES, BRUTE, 5), report_hits(0)]);
    assert_eq!(game.count_max_attackers(TROGLODYTES), 2);
    assert_eq!(game.validate_action(&declare_group_attack(TROGLODYTES, BRUTE, 2)), Ok(()));
    assert_eq!(
        expect_rule_error(&game, declare_group_attack(TROGLODYTES, BRUTE, 3)),
        RuleError::ActionUnavailable
    );
}

#[test]
fn only_a_fighter_of_the_active_side_counts_as_having_spent_its_attacks() {
    let mut game = create_combat_game(0);
    game.apply_actions(&[declare_attack(BRUTE, DEMON), report_hits(0)]);
    assert_eq!(
        [BRUTE, BLADE, TROGLODYTES].map(|fighter| game.has_spent_all_attacks(fighter)),
        [true, false, false]
    );
    assert!(!game.skip_to_demon_actions().has_spent_all_attacks(BRUTE));
}

#[test]
fn the_only_target_is_found_only_if_there_is_exactly_one() {
    assert_eq!(create_game_at_human_actions(Scenario::Survivors).find_only_target(BRUTE), None);
    assert_eq!(create_combat_game(0).find_only_target(BRUTE), Some(DEMON));
    assert_eq!(create_combat_game(1).find_only_target(BRUTE), None);
}

#[test]
fn an_attacker_is_valid_or_fails_with_the_reason() {
    let validate_attacker = |game: &Game, attacker| {
        let result = game.validate_attacker(attacker);
        assert_eq!(game.can_attack(attacker), result.is_ok(), "{attacker:?}");
        result
    };
    assert_eq!(
        validate_attacker(&create_game_at_human_actions(Scenario::Survivors), BRUTE),
        Err(RuleError::NoTarget)
    );
    let mut game = create_combat_game(1);
    assert_eq!(validate_attacker(&game, BRUTE), Ok(()));
    assert_eq!(validate_attacker(&game, DEMON), Err(RuleError::ActionUnavailable));
    game.apply_actions(&[declare_attack(BRUTE, DEMON), report_hits(0)]);
    assert_eq!(validate_attacker(&game, BRUTE), Err(RuleError::AlreadyAttacked));
    game.correct_table(|table| table.warriors[2].is_exhausted = true);
    assert_eq!(validate_attacker(&game, BLADE), Err(RuleError::ZeroCombat));
}

#[test]
fn a_figure_count_is_clamped_to_the_capacity_of_a_tile() {
    let clamp_count = |figure_count| {
        Attack { attacker: TROGLODYTES, target: BRUTE, figure_count }.clamp_figure_count().figure_count
    };
    assert_eq!([0, 1, 5, 255].map(clamp_count), [1, 1, 5, 5]);
}

#[test]
fn only_fighters_of_different_sides_are_enemies() {
    assert_eq!([BLADE, TROGLODYTES, DEMON].map(|fighter| BRUTE.is_enemy_of(fighter)), [false, true, true]);
    assert!(!DEMON.is_enemy_of(TROGLODYTES));
}
