//! Attacks, hits and wounds.

use crate::support::*;

#[test]
fn the_rulebooks_brute_rolls_2_3_6_and_kills_two() {
    let mut game = create_combat_game(3);
    game.apply_actions(&[declare_attack(BRUTE, TROGLODYTES), roll_dice(&[2, 3, 6])]);
    assert_eq!(list_offered_actions(&game), [1, 2].map(|count| Action::KillTroglodytes { count }));
    assert_eq!(game.apply_actions(&[Action::KillTroglodytes { count: 2 }]).table.troglodyte_count, 1);
    assert_eq!(expect_rule_error(&game, declare_attack(BRUTE, TROGLODYTES)), RuleError::AlreadyAttacked);
}

#[test]
fn the_rulebooks_demon_rolls_1_2_4_5_and_cancels_lines_4_and_6() {
    let mut game = create_combat_game(0);
    game.skip_to_demon_actions().apply_actions(&[
        apply_effect(Change::Combat(3), EffectTarget::Demon, Expiry::NextAttack),
        declare_attack(DEMON, BRUTE),
        roll_dice(&[1, 2, 4, 5]),
        choose_line(3, 4),
        choose_line(3, 6),
    ]);
    assert_eq!(game.table.warriors[3].cancelled_lines, [4, 6]);
    assert!(game.tasks.is_empty() && game.table.modifiers.is_empty());
}

#[test]
fn the_rulebooks_bodyguard_takes_one_of_two_hits() {
    let mut game = create_combat_game(2);
    game.skip_to_demon_actions()
        .apply_actions(&[declare_group_attack(TROGLODYTES, REDEEMER, 2), report_hits(2)]);
    assert_eq!(expect_rule_error(&game, choose_line(2, 1)), RuleError::ActionUnavailable);
    game.apply_actions(&[choose_line(3, 1), choose_line(0, 1)]);
    assert_eq!((game.get_health(REDEEMER), game.get_health(BRUTE), game.get_current_task()), (5, 5, None));
}

#[test]
fn a_line_lost_in_combat_exhausts_only_at_the_next_initiative() {
    let mut game = create_combat_game(1);
    game.skip_to_demon_actions();
    game.apply_actions(&[declare_attack(TROGLODYTES, BRUTE), report_hits(1), choose_line(3, 5)]);
    assert_eq!(game.compute_stats(BRUTE), Stats::new(1, 3, 4));
    game.apply_actions(&[Continue]).roll_initiative(&[5; 4]);
    assert_eq!(game.compute_stats(BRUTE), Stats::new(0, 0, 3));
}

#[test]
fn a_choice_that_cannot_change_the_result_resolves_automatically() {
    let mut game = create_combat_game(1);
    game.apply_actions(&[LayTile(Tile::Hungry), declare_attack(BRUTE, TROGLODYTES), report_hits(3)]);
    game.apply_actions(&[declare_attack(BLADE, DEMON), report_hits(0)]);
    assert_eq!((game.table.troglodyte_count, game.get_current_task()), (0, None));
    game.correct_table(|table| table.warriors[3].cancelled_lines = vec![1, 2, 3, 4, 6])
        .skip_to_demon_actions();
    assert_eq!(game.apply_actions(&[declare_attack(DEMON, BRUTE), report_hits(1)]).get_health(BRUTE), 0);
}

#[test]
fn a_hungry_tunnel_doubles_the_hits_of_an_attack_but_not_of_a_card() {
    let mut game = create_combat_game(3);
    game.apply_actions(&[LayTile(Tile::Hungry), declare_attack(BLADE, DEMON), report_hits(1), Confirm(true)]);
    game.apply_actions(&[apply_effect(Change::Hit(1), EffectTarget::Demon, Expiry::Never)]);
    assert_eq!(game.get_health(DEMON), 1);
    game.skip_to_demon_actions();
    game.apply_actions(&[
        declare_attack(TROGLODYTES, REDEEMER),
        report_hits(1),
        Confirm(true),
        choose_line(3, 1),
    ]);
    assert_eq!(
        expect_rule_error(&game, choose_line(0, 1)),
        RuleError::ActionUnavailable,
        "the bodyguard must take both wounds of the hit"
    );
    assert_eq!(game.apply_actions(&[choose_line(3, 2)]).get_current_task(), None);
}

#[test]
fn frantic_rerolls_each_miss_once_and_defence_is_capped_at_6() {
    let mut game = create_combat_game(0);
    let effects = vec![
        Effect::new(Change::GainTalent(Talent::Frantic), EffectTarget::Warriors, Expiry::ThreatPhase),
        Effect::new(Change::Defence(4), EffectTarget::Demon, Expiry::ThreatPhase),
    ];
    game.apply_actions(&[PlayCard(create_deck_card(Side::Humans, effects))]);
    assert_eq!(game.compute_stats(DEMON).defence, 6);
    game.apply_actions(&[declare_attack(BRUTE, DEMON), roll_dice(&[6, 5, 1])]);
    assert_eq!(game.count_pending_dice(), 2);
    assert_eq!(game.apply_actions(&[roll_dice(&[6, 2])]).get_health(DEMON), 2);
}

#[test]
fn the_hit_distribution_matches_an_enumeration_of_every_roll() {
    for (defence, is_frantic) in (1..=6).flat_map(|defence| [(defence, false), (defence, true)]) {
        let mut expected = [0.0; 3];
        // `roll` encodes two dice and their two rerolls in base 6.
        for roll in 0..1296_u32 {
            let is_hit = |die_index: u32| roll / 6_u32.pow(die_index) % 6 + 1 >= defence;
            let hit_count = (0..2).filter(|index| is_hit(*index) || is_frantic && is_hit(index + 2)).count();
            expected[hit_count] += 1.0 / 1296.0;
        }
        let actual =
            AttackRoll { die_count: 2, defence: defence as u8, is_frantic }.compute_hit_distribution();
        assert!(
            actual.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() < 1e-9),
            "actual {actual:?}, expected {expected:?}"
        );
    }
}

#[test]
fn the_trapped_tunnel_follows_its_table_and_allows_no_bodyguard() {
    for (die, wound_count, troglodyte_count) in
        [(1, 0, 0), (2, 1, 0), (3, 1, 0), (4, 0, 0), (5, 0, 1), (6, 2, 0)]
    {
        let mut game = create_game_at_human_actions(Scenario::Survivors);
        game.apply_actions(&[LayTile(Tile::Trapped), roll_dice(&[die])]);
        if wound_count > 0 {
            assert_eq!(game.apply_actions(&[ChooseFighter(BLADE)]).legal_actions().len(), 6);
        }
        for line in 1..=wound_count {
            game.apply_actions(&[choose_line(2, line)]);
        }
        assert_eq!(
            (game.get_health(BLADE), game.table.troglodyte_count, game.get_current_task()),
            (6 - wound_count, troglodyte_count, None)
        );
    }
}

#[test]
fn removing_a_troglodyte_that_has_attacked_keeps_the_attacks_of_the_others() {
    let mut game = create_game_at_human_actions(Scenario::Ritual);
    game.skip_to_demon_actions().correct_table(|table| table.troglodyte_count = 3);
    game.apply_actions(&[declare_attack(TROGLODYTES, BRUTE), report_hits(0)]);
    assert_eq!(
        game.clone().apply_actions(&[take_seal(), Confirm(true)]).count_remaining_attacks(TROGLODYTES),
        2
    );
    game.apply_actions(&[
        apply_effect(Change::Hit(1), EffectTarget::Troglodytes, Expiry::Never),
        Confirm(true),
    ]);
    assert_eq!((game.table.troglodyte_count, game.count_remaining_attacks(TROGLODYTES)), (2, 2));
}

#[test]
fn a_troglodyte_made_tough_after_its_attack_gets_no_second_one() {
    for (troglodyte_count, expected) in [(1, [0, 0]), (2, [0, 1])] {
        let mut game = create_game_at_human_actions(Scenario::Ritual);
        game.skip_to_demon_actions().correct_table(|table| table.troglodyte_count = troglodyte_count);
        game.apply_actions(&[declare_attack(TROGLODYTES, BRUTE), report_hits(0)]);
        game.apply_actions(&[apply_effect(Change::Toughen, EffectTarget::Troglodytes, Expiry::Never)]);
        let groups = [TROGLODYTES, Fighter::ToughTroglodytes];
        assert_eq!(groups.map(|group| game.count_remaining_attacks(group)), expected);
    }
}

#[test]
fn the_moves_are_the_added_and_removed_figures_and_cards() {
    let mut game = create_game_at_human_actions(Scenario::Survivors);
    let before = game.correct_table(|table| table.troglodyte_count = 1).clone();
    game.apply_actions(&[declare_attack(BRUTE, TROGLODYTES), report_hits(1), LayTile(Tile::Stash)]);
    assert_eq!(
        game.compute_moves_from(&before),
        [
            (Location::Tunnels, vec![(Piece::Figure(TROGLODYTES), -1)]),
            (Location::Hand(Side::Humans), vec![(Piece::Card(Side::Humans), 1)])
        ]
    );
}
