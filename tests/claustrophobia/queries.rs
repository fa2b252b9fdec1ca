//! The queries and edits that the forms and the table view use.

use crate::support::*;

#[test]
fn a_hungry_tunnel_doubles_the_pending_wounds() {
    let mut game = create_combat_game(2);
    game.apply_actions(&[LayTile(Tile::Hungry)]).skip_to_demon_actions();
    game.apply_actions(&[declare_group_attack(TROGLODYTES, BRUTE, 2), report_hits(2), Confirm(true)]);
    assert_eq!(game.get_current_task().map(Task::count_pending_wounds), Some(4));
}

#[test]
fn the_totals_include_every_warrior_and_both_kinds_of_troglodyte() {
    let mut game = create_combat_game(3);
    game.correct_table(|table| (table.tough_count, table.warriors[1].cancelled_lines) = (2, vec![4, 5]));
    assert_eq!((game.table.count_remaining_lines(), game.table.count_all_troglodytes()), (22, 5));
}

#[test]
fn a_reset_restores_attacks_and_gifts() {
    let mut game = create_combat_game(0);
    assert!(!game.table.has_spent_attacks_or_gifts());
    assert!(game.apply_actions(&[UseGift(Gift::Courage)]).table.has_spent_attacks_or_gifts());
    game.apply_actions(&[declare_attack(BRUTE, DEMON), report_hits(0)])
        .correct_table(Table::reset_attacks_and_gifts);
    assert!(game.can_attack(BRUTE) && game.legal_actions().contains(&UseGift(Gift::Courage)));
}

#[test]
fn the_demon_wound_limit_is_the_printed_health_or_else_the_upper_bound() {
    assert_eq!(practice::create_game(Scenario::Survivors).get_max_demon_wounds(), 4);
    assert_eq!(Game::new(Setup::new(Scenario::Survivors), Vec::new()).get_max_demon_wounds(), 10);
}

#[test]
fn purchases_depend_on_the_stage_and_the_scenario() {
    let get_flags = |game: &Game| (game.allows_troglodyte_purchase(), game.allows_demon_purchase());
    for (scenario, in_human_actions, in_reinforcements) in
        [(Scenario::Survivors, (false, false), (true, true)), (Scenario::Hurts, (true, false), (true, false))]
    {
        let mut game = create_game_at_human_actions(scenario);
        assert_eq!(get_flags(&game), in_human_actions, "{scenario:?}");
        game.apply_actions(&[Continue, roll_dice(&[1; 3]), place_dice(Space::Deep, &[1; 3])]);
        assert_eq!(get_flags(&game), in_reinforcements, "{scenario:?}");
    }
}

#[test]
fn the_forms_ask_for_what_the_rulebook_omits_within_the_printed_ranges() {
    assert_eq!(Foe::Troglodyte.list_unknown_stats(), [Stat::Movement]);
    assert_eq!(Foe::ToughTroglodyte.list_unknown_stats(), Stat::ALL);
    assert_eq!(Stat::ALL.map(Stat::get_printed_range), [0..=6, 0..=6, 1..=6]);
}

#[test]
fn the_extra_gift_is_one_that_the_warband_lacks() {
    let options = Setup::new(Scenario::Survivors).list_extra_gift_options();
    assert_eq!(options, [Gift::Rally, Gift::Blessing, Gift::Smite, Gift::Healing]);
}

#[test]
fn a_count_is_corrected_by_one_within_its_range() {
    let mut game = create_combat_game(0);
    for counter in [
        Counter::Threat,
        Counter::Track,
        Counter::DestinyDice,
        Counter::Foe(TROGLODYTES),
        Counter::Foe(DEMON),
    ] {
        let (expected, correction) =
            (game.get_count(counter) + 1, game.build_count_correction(counter, 1).unwrap());
        assert_eq!(game.apply_actions(&[correction]).get_count(counter), expected, "{counter:?}");
    }
    assert_eq!(game.build_count_correction(Counter::Seals, 1), None);
    assert_eq!(game.build_count_correction(Counter::Foe(Fighter::ToughTroglodytes), -1), None);
}
