//! The Board of Destiny and reinforcements.

use std::collections::BTreeSet;

use crate::support::*;

/// Creates a game in its first threat phase, with `dice` rolled.
fn create_game_at_placement(scenario: Scenario, dice: &[u8]) -> Game {
    let mut game = create_game_at_human_actions(scenario);
    game.correct_table(|table| table.extra_destiny_dice = dice.len() as i8 - 3)
        .apply_actions(&[Continue, roll_dice(dice)]);
    game
}

/// Returns, for each space, whether `dice` meet its printed requirement.
fn evaluate_requirements(dice: &[u8]) -> [bool; 10] {
    let parities: Vec<_> = dice.iter().map(|die| die % 2).collect();
    let sum: u8 = dice.iter().sum();
    [
        dice.len() == 1,
        parities.iter().all(|parity| *parity == parities[0]),
        parities == [1, 1],
        parities == [0, 1] || parities == [1, 0],
        parities == [0, 0],
        !dice.contains(&1) && !dice.contains(&2),
        sum == 7,
        sum == 11,
        sum == 9,
        sum >= 12,
    ]
}

#[test]
fn the_placements_match_an_enumeration_for_every_roll_of_three_to_five_dice() {
    for die_count in 3..=5 {
        let mut game = create_game_at_human_actions(Scenario::Survivors);
        game.correct_table(|table| table.extra_destiny_dice = die_count as i8 - 3).apply_actions(&[Continue]);
        for roll in 0..6_u32.pow(die_count) {
            let dice: Vec<_> = (0..die_count).map(|index| (roll / 6_u32.pow(index) % 6 + 1) as u8).collect();
            let mut expected = BTreeSet::new();
            for mask in 1..1 << die_count {
                let mut subset: Vec<_> =
                    (0..dice.len()).filter(|index| mask >> index & 1 == 1).map(|index| dice[index]).collect();
                subset.sort_unstable();
                let space_indices = (0..10).filter(|index| evaluate_requirements(&subset)[*index]);
                expected.extend(space_indices.map(|index| (index, subset.clone())));
            }
            let actions = game.clone().apply_actions(&[roll_dice(&dice)]).legal_actions();
            let mut actual: Vec<_> = actions
                .into_iter()
                .map(|action| match action {
                    Action::PlaceDice { space, dice } => (space as usize, dice),
                    _ => panic!("expected a placement, got {action:?}"),
                })
                .collect();
            actual.sort();
            assert_eq!(actual, Vec::from_iter(expected), "{dice:?}");
        }
    }
}

#[test]
fn the_rulebooks_2_3_4_give_a_card_and_4_threat_once_all_are_placed() {
    let mut game = create_game_at_placement(Scenario::Survivors, &[2, 3, 4]);
    assert_eq!(game.apply_actions(&[place_dice(Space::Deep, &[2, 4])]).table.threat, 4);
    game.apply_actions(&[place_dice(Space::Dark, &[3])]);
    assert_eq!((game.table.threat, game.table.drawn_card_counts), (8, [0, 1]));
}

#[test]
fn the_rulebooks_1_1_4_6_after_a_calm_give_speed_and_claws_for_one_phase() {
    let get_troglodyte_state =
        |game: &Game| (game.compute_stats(TROGLODYTES), game.has_talent(TROGLODYTES, Talent::Frantic));
    let mut game = create_game_at_placement(Scenario::Survivors, &[1, 2, 2]);
    game.apply_actions(&[
        place_dice(Space::Calm, &[1]),
        place_dice(Space::Deep, &[2, 2]),
        Continue,
        Continue,
    ]);
    game.roll_initiative(&[1; 4]).apply_actions(&[Continue]);
    assert_eq!(game.count_pending_dice(), 4);
    game.apply_actions(&[
        roll_dice(&[1, 1, 4, 6]),
        place_dice(Space::Speed, &[1, 1]),
        place_dice(Space::Claws, &[4, 6]),
        Continue,
    ]);
    assert_eq!(get_troglodyte_state(&game), (Stats::new(2, 1, 3), true));
    game.apply_actions(&[Continue]).roll_initiative(&[1; 4]).apply_actions(&[Continue]);
    assert_eq!(get_troglodyte_state(&game), (Stats::new(1, 1, 3), false));
    assert_eq!(game.count_pending_dice(), 3);
}

#[test]
fn legion_and_futile_last_through_the_humans_phase_and_legion_adds_threat_once() {
    let mut game = create_game_at_placement(Scenario::Survivors, &[1, 2, 4, 5]);
    game.apply_actions(&[place_dice(Space::Legion, &[1, 2]), place_dice(Space::Futile, &[4, 5])]);
    game.apply_actions(&[buy_troglodytes(4), Continue, Continue]).roll_initiative(&[1; 4]);
    for attacker in [BLADE, BRUTE] {
        game.apply_actions(&[declare_attack(attacker, TROGLODYTES), report_hits(1)]);
    }
    let get_modified_values = |game: &Game| {
        let is_elusive = |fighter| game.has_talent(fighter, Talent::Elusive);
        (game.compute_stats(TROGLODYTES).defence, is_elusive(TROGLODYTES), is_elusive(BLADE))
    };
    assert_eq!((game.table.threat, get_modified_values(&game)), (2, (4, true, false)));
    assert_eq!(get_modified_values(game.apply_actions(&[Continue])), (3, false, true));
}

#[test]
fn a_red_space_works_once_and_the_trap_hits_the_chosen_warrior() {
    let mut game = create_game_at_placement(Scenario::Survivors, &[1, 6, 6]);
    assert_eq!(
        expect_rule_error(
            game.clone().apply_actions(&[place_dice(Space::Calm, &[1])]),
            place_dice(Space::Calm, &[6])
        ),
        RuleError::RedSpaceFilled
    );
    game.apply_actions(&[place_dice(Space::Trap, &[1, 6, 6]), ChooseFighter(BLADE), choose_line(2, 3)]);
    assert_eq!((game.get_health(BLADE), game.stage), (5, Stage::Reinforcements));
}

#[test]
fn burrowing_is_closed_in_the_ritual_and_the_mechanism_adds_a_die() {
    let game = create_game_at_placement(Scenario::Ritual, &[1, 5, 6]);
    assert_eq!(expect_rule_error(&game, place_dice(Space::Burrowing, &[5, 6])), RuleError::SpaceClosed);
    let mut game = create_game_at_human_actions(Scenario::Dares);
    assert_eq!(game.apply_actions(&[LayTile(Tile::Mechanism), Continue]).count_pending_dice(), 4);
}

#[test]
fn purchases_keep_to_the_limits() {
    let create_game_at_reinforcements = |scenario| {
        let mut game = create_game_at_placement(scenario, &[2, 2, 2]);
        game.apply_actions(&[place_dice(Space::Deep, &[2, 2, 2])]);
        game
    };
    let mut game = create_game_at_reinforcements(Scenario::Survivors);
    assert_eq!(expect_rule_error(&game, buy_troglodytes(11)), RuleError::InsufficientThreat);
    assert_eq!(expect_rule_error(game.apply_actions(&[BuyDemon]), BuyDemon), RuleError::DemonInPlay);
    game.correct_table(|table| table.demon_wounds = vec![4]).apply_actions(&[BuyDemon]);
    assert_eq!(game.table.threat, 0);
    game.correct_table(|table| (table.demon_wounds, table.threat) = (vec![4, 4], 20));
    assert_eq!(expect_rule_error(&game, BuyDemon), RuleError::TooManyDemons);
    game.apply_actions(&[buy_troglodytes(11)]);
    assert_eq!(expect_rule_error(&game, buy_troglodytes(1)), RuleError::TooManyTroglodytes);
    for scenario in [Scenario::Hurts, Scenario::Possessed] {
        assert_eq!(
            expect_rule_error(&create_game_at_reinforcements(scenario), BuyDemon),
            RuleError::TooManyDemons
        );
    }
}

#[test]
fn a_black_sounds_from_the_deep_never_holds_both_even_and_odd_dice() {
    let mut game = create_game_at_placement(Scenario::Survivors, &[2, 3, 4]);
    game.apply_actions(&[place_dice(Space::Deep, &[2])]);
    for dice in [vec![3], vec![]] {
        assert_eq!(expect_rule_error(&game, place_dice(Space::Deep, &dice)), RuleError::DiceMismatch);
    }
    game.apply_actions(&[place_dice(Space::Deep, &[4]), place_dice(Space::Dark, &[3])]);
    assert_eq!(game.table.threat, 8);
    assert_eq!(game.list_placed_dice(Space::Deep), [2, 4]);
}

#[test]
fn setting_a_total_swaps_it_with_the_space_that_had_it() {
    let mut board = DestinyBoard::default();
    board.set_total(Space::Blood, 12);
    assert_eq!(board.totals, [12, 11, 9, 7]);
}

#[test]
fn the_next_threat_phase_rolls_the_corrected_number_of_dice() {
    let mut game = create_game_at_human_actions(Scenario::Survivors);
    game.correct_table(|table| table.set_destiny_dice(5)).apply_actions(&[Continue]);
    assert_eq!(game.count_pending_dice(), 5);
}
