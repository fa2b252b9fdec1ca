//! Each scenario's special rules, and every ending.

use pnakotic::engine::{WinRateSubject, compute_win_rates};

use crate::support::*;

/// Returns the ending of a copy of `game` in which every warrior that has not escaped is dead.
fn get_ending_without_warriors(game: &Game) -> Option<Ending> {
    let kill_warriors = |table: &mut Table| {
        for warrior in table.warriors.iter_mut().filter(|warrior| !warrior.has_escaped) {
            warrior.cancelled_lines = (1..=6).collect();
        }
    };
    game.clone().correct_table(kill_warriors).ending
}

#[test]
fn the_survivors_win_with_two_escaped_draw_with_one_and_lose_with_none() {
    let mut game = create_game_at_human_actions(Scenario::Survivors);
    game.apply_actions(&vec![FollowTrack; 9]).apply_actions(&[LayTile(Tile::Stash)]);
    assert_eq!((game.table.track, game.table.drawn_card_counts[0]), (10, 1));
    assert_eq!(expect_rule_error(&game, reach_goal(0)), RuleError::ActionUnavailable);
    assert_eq!(get_ending_without_warriors(&game), Some(Ending::AllWarriorsKilled));
    assert_eq!(game.apply_actions(&[FollowTrack, reach_goal(0)]).ending, None);
    assert_eq!(get_ending_without_warriors(&game), Some(Ending::Draw));
    assert_eq!(game.apply_actions(&[reach_goal(1)]).ending, Some(Ending::Escaped));
}

#[test]
fn the_charges_fire_next_round_unless_their_warrior_is_exhausted_or_has_left() {
    let mut game = create_game_at_human_actions(Scenario::Invasion);
    assert_eq!(game.apply_actions(&[LayTile(Tile::Stash), ChooseFighter(BRUTE)]).ending, None);

    let mut after_leaving = game.clone();
    after_leaving.apply_actions(&[reach_goal(3)]).skip_to_demon_actions().apply_actions(&[Continue]);
    assert_eq!(after_leaving.roll_initiative(&[1; 4]).ending, None);

    game.skip_to_demon_actions().apply_actions(&[Continue]);
    game.correct_table(|table| table.warriors[3].cancelled_lines = vec![2]);
    assert_eq!(game.clone().roll_initiative(&[1; 4]).ending, Some(Ending::ShaftDestroyed));
    assert_eq!(game.roll_initiative(&[1, 1, 1, 2]).ending, None);
    assert_eq!(game.clone().apply_actions(&[EndGame]).ending, Some(Ending::Failed));
    game.apply_actions(&[Action::Bless { warrior_index: 3, is_combat: false }]);
    assert_eq!(game.ending, Some(Ending::ShaftDestroyed));
}

#[test]
fn the_master_enters_after_8_and_his_tenth_wound_ends_the_game() {
    let mut game = create_game_at_human_actions(Scenario::Hurts);
    game.apply_actions(&vec![FollowTrack; 7]).apply_actions(&[buy_troglodytes(1), LayTile(Tile::Stash)]);
    assert_eq!((game.table.troglodyte_count, game.table.threat, game.get_health(DEMON)), (3, 3, 0));
    assert_eq!(game.apply_actions(&[FollowTrack]).get_health(DEMON), 10);
    game.correct_table(|table| table.demon_wounds[0] = 9);
    game.apply_actions(&[declare_attack(REDEEMER, DEMON), report_hits(1)]);
    assert_eq!(game.ending, Some(Ending::MasterSlain));
}

#[test]
fn the_ritual_ends_with_the_humans_tenth_turn() {
    let mut game = create_game_at_human_actions(Scenario::Ritual);
    for round in 1..=9 {
        assert_eq!(game.skip_to_demon_actions().table.track, round);
        game.apply_actions(&[Continue]).roll_initiative(&[1; 4]);
    }
    assert_eq!(game.apply_actions(&[Continue]).ending, Some(Ending::RitualCompleted));
}

#[test]
fn the_seals_follow_the_rulebooks_table() {
    for (seal_count, lethal_faces) in [(1, vec![]), (2, vec![6]), (3, vec![4, 5, 6])] {
        let mut game = create_game_at_human_actions(Scenario::Ritual);
        game.skip_to_demon_actions()
            .correct_table(|table| (table.troglodyte_count, table.seal_count) = (2, seal_count - 1))
            .apply_actions(&[take_seal()]);
        let is_lethal = |face: &u8| {
            let mut game = game.clone();
            game.apply_action(&roll_dice(&[*face]), &mut Vec::new()).is_ok()
                && game.ending == Some(Ending::RedeemerSlain)
        };
        assert_eq!((1..=6).filter(is_lethal).collect::<Vec<_>>(), lethal_faces);
        assert_eq!(game.table.troglodyte_count, 1);
    }
}

#[test]
fn each_seal_gives_the_humans_a_bonus() {
    let (mut game, blade) = (create_game_at_human_actions(Scenario::Ritual), Fighter::Warrior(1));
    game.skip_to_demon_actions()
        .correct_table(|table| (table.troglodyte_count, table.warriors[1].cancelled_lines) = (3, vec![4]));
    game.apply_actions(&[take_seal(), choose_line(1, 4)]);
    assert_eq!((game.get_health(blade), game.has_talent(blade, Talent::Impressive)), (6, false));
    game.apply_actions(&[take_seal(), roll_dice(&[1])]);
    assert_eq!((game.compute_stats(blade).combat, game.has_talent(blade, Talent::Impressive)), (1, true));
    assert_eq!(game.apply_actions(&[take_seal(), roll_dice(&[1])]).compute_stats(blade).combat, 2);
}

#[test]
fn the_first_possessed_joins_the_humans_and_the_second_ends_the_game() {
    let (mut game, second_possessed) = (create_game_at_human_actions(Scenario::Possessed), Fighter::Demon(1));
    game.apply_actions(&[LayTile(Tile::Stash), LayTile(Tile::Stash)]);
    game.correct_table(|table| table.demon_wounds = vec![3, 3]).apply_actions(&[
        declare_attack(REDEEMER, DEMON),
        report_hits(1),
        FreePossessed(WarriorKind::Brute),
        choose_line(3, 6),
    ]);
    assert_eq!(game.get_health(BRUTE), 5);
    assert_eq!(
        expect_rule_error(&game, declare_attack(BRUTE, second_possessed)),
        RuleError::ActionUnavailable
    );
    assert_eq!(game.clone().skip_to_demon_actions().apply_actions(&[Continue]).count_pending_dice(), 5);
    game.apply_actions(&[declare_attack(Fighter::Warrior(1), second_possessed), report_hits(1)]);
    assert_eq!(game.ending, Some(Ending::PossessedFreed));
}

#[test]
fn only_the_real_treasure_wins() {
    let mut game = create_game_at_human_actions(Scenario::Dares);
    game.apply_actions(&[LayTile(Tile::Stash), reach_goal(0), Confirm(false)]);
    assert_eq!(game.table.list_warriors_in_play(), [1, 2, 3]);
    assert_eq!(get_ending_without_warriors(&game), Some(Ending::Failed));
    assert_eq!(game.apply_actions(&[reach_goal(1), Confirm(true)]).ending, Some(Ending::TreasureRecovered));
}

#[test]
fn each_side_has_its_win_rate_and_a_draw_is_a_win_for_neither() {
    let metadata =
        [Ending::Escaped, Ending::Escaped, Ending::AllWarriorsKilled, Ending::Draw].map(|ending| {
            let mut game = create_game_at_human_actions(Scenario::Survivors);
            game.ending = Some(ending);
            game.build_metadata()
        });
    let rates: Vec<_> = compute_win_rates(&metadata.each_ref())
        .concat()
        .iter()
        .map(|rate| (rate.subject, rate.win_count, rate.game_count))
        .collect();
    let create_subject = |side| WinRateSubject::Side("cla-rule-survivors", side);
    assert_eq!(rates, [(create_subject("cla-side-humans"), 2, 4), (create_subject("cla-side-demons"), 1, 4)]);
}

#[test]
fn a_troglodyte_that_enters_the_pentacle_room_removes_only_its_own_attack() {
    let mut game = create_game_at_human_actions(Scenario::Ritual);
    game.skip_to_demon_actions().correct_table(|table| table.troglodyte_count = 3);
    game.apply_actions(&[declare_attack(TROGLODYTES, BRUTE), report_hits(0)]);
    let mut all_spent = game.clone();
    game.apply_actions(&[take_seal()]);
    assert_eq!(game.clone().apply_actions(&[Confirm(false)]).count_remaining_attacks(TROGLODYTES), 1);
    assert_eq!(game.apply_actions(&[Confirm(true)]).count_remaining_attacks(TROGLODYTES), 2);
    all_spent.apply_actions(&[declare_group_attack(TROGLODYTES, BRUTE, 2), report_hits(0), take_seal()]);
    assert_eq!((all_spent.get_current_task(), all_spent.count_remaining_attacks(TROGLODYTES)), (None, 0));
}

#[test]
fn the_dice_left_over_do_not_explain_an_ending() {
    let mut game = create_game_at_human_actions(Scenario::Invasion);
    game.apply_actions(&[LayTile(Tile::Stash), ChooseFighter(BRUTE)]).skip_to_demon_actions();
    game.apply_actions(&[apply_effect(Change::ActionDie, EffectTarget::Bearer, Expiry::Never), Continue]);
    let mut events = apply_actions(&mut game, [roll_dice(&[1; 5])]);
    assert_eq!(game.ending, Some(Ending::ShaftDestroyed));
    assert!(events.iter().any(|event| event.kind == EventKind::Remark(Remark::DiceSetAside)));
    events.retain(|event| event.kind.can_explain_ending());
    assert_eq!(events, []);
}
