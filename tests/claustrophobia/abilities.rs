//! The demons' special abilities. The practice box has those that others report.

use crate::support::*;

/// Creates `scenario` in the humans' action phase, with its demon and `troglodyte_count` troglodytes in play.
fn create_demon_game(scenario: Scenario, troglodyte_count: u8) -> Game {
    let mut game = create_game_at_human_actions(scenario);
    game.correct_table(|table| (table.troglodyte_count, table.demon_wounds) = (troglodyte_count, vec![0]));
    game
}

fn redirect_hits(hit_count: u8) -> Action {
    Action::RedirectHits { hit_count }
}

#[test]
fn the_hunter_gains_a_die_for_each_cancelled_line_of_its_target() {
    let mut game = create_demon_game(Scenario::Survivors, 0);
    game.skip_to_demon_actions().correct_table(|table| table.warriors[2].cancelled_lines = vec![4, 5]);
    let count_dice =
        |target| game.clone().apply_actions(&[declare_attack(DEMON, target)]).count_pending_dice();
    assert_eq!([BLADE, BRUTE].map(count_dice), [3, 1]);
}

#[test]
fn the_bonus_against_a_group_is_asked_about_and_lasts_for_one_attack() {
    let mut game = create_demon_game(Scenario::Dares, 0);
    game.skip_to_demon_actions();
    let mut lone_game = game.clone();
    game.apply_actions(&[declare_attack(DEMON, BRUTE)]);
    assert_eq!(game.clone().apply_actions(&[Confirm(false)]).count_pending_dice(), 1);
    assert_eq!(game.apply_actions(&[Confirm(true)]).count_pending_dice(), 4);
    assert_eq!(game.apply_actions(&[report_hits(0)]).compute_stats(DEMON).combat, 1);

    lone_game.correct_table(|table| table.warriors[..3].iter_mut().for_each(|it| it.has_escaped = true));
    assert_eq!(lone_game.apply_actions(&[declare_attack(DEMON, BRUTE)]).count_pending_dice(), 1);
}

#[test]
fn only_the_hammer_inflicts_two_wounds_a_hit_and_a_hungry_tunnel_doubles_them() {
    let (mut game, hammer_bearer) = (create_demon_game(Scenario::Hurts, 0), Fighter::Warrior(2));
    assert_eq!(game.apply_actions(&[declare_attack(BRUTE, DEMON), report_hits(1)]).get_health(DEMON), 9);
    let attack = [declare_attack(hammer_bearer, DEMON), report_hits(1)];
    assert_eq!(game.clone().apply_actions(&attack).get_health(DEMON), 7);
    game.apply_actions(&[LayTile(Tile::Hungry)]).apply_actions(&attack);
    assert_eq!(game.apply_actions(&[Confirm(true)]).get_health(DEMON), 5);
}

#[test]
fn a_shot_at_an_immune_demon_is_refused_and_keeps_the_attack() {
    let (mut game, shooter) = (create_demon_game(Scenario::Hurts, 0), Fighter::Warrior(1));
    game.correct_table(|table| table.warriors[1].items = vec![Item::Blunderbuss]);
    assert!(game.apply_actions(&[declare_attack(shooter, DEMON), Confirm(true)]).can_attack(shooter));
    assert_eq!(game.apply_actions(&[declare_attack(shooter, DEMON), Confirm(false)]).count_pending_dice(), 2);
}

#[test]
fn troglodytes_are_frantic_and_threat_grows_only_while_the_demon_lives() {
    let mut game = create_demon_game(Scenario::Ritual, 1);
    let mut game_without_demon = game.clone().correct_table(|table| table.demon_wounds[0] = 3).clone();
    let observe_game = |game: &mut Game| {
        (game.has_talent(TROGLODYTES, Talent::Frantic), game.apply_actions(&[Continue]).table.threat)
    };
    assert_eq!([&mut game, &mut game_without_demon].map(observe_game), [(true, 5), (false, 4)]);
}

#[test]
fn an_entered_ability_adds_dice_and_troglodytes_to_each_threat_phase() {
    let mut abilities = Abilities { scenario: Scenario::Survivors, entries: Vec::new() };
    abilities.set_amount(AbilityKind::FreeTroglodytes, 2);
    abilities.set_amount(AbilityKind::ExtraDice, 1);
    let mut game = create_demon_game(Scenario::Survivors, 0);
    game.apply_actions(&[SetValue(ComponentValue::Abilities(abilities.clone())), Continue]);
    assert_eq!((game.count_pending_dice(), game.table.troglodyte_count), (4, 2));
    abilities.set_amount(AbilityKind::RangedImmunity, 2);
    assert_eq!(
        expect_rule_error(&game, SetValue(ComponentValue::Abilities(abilities))),
        RuleError::InvalidState
    );
}

#[test]
fn a_demon_with_the_bodyguard_talent_takes_hits_for_troglodytes() {
    let mut game = create_demon_game(Scenario::Invasion, 1);
    game.apply_actions(&[apply_effect(Change::Hit(2), EffectTarget::Troglodytes, Expiry::Never)]);
    assert_eq!(game.current_prompt(), Prompt::Choice { player: Some(1) });
    let get_health = |hit_count| {
        let game = game.clone().apply_actions(&[redirect_hits(hit_count)]).clone();
        (game.get_health(DEMON), game.get_health(TROGLODYTES))
    };
    assert_eq!([0, 1, 2].map(get_health), [(3, 0), (2, 0), (1, 1)]);
}

#[test]
fn each_troglodyte_guard_takes_one_hit_for_a_possessed() {
    let mut game = create_demon_game(Scenario::Possessed, 2);
    game.apply_actions(&[apply_effect(Change::Hit(3), EffectTarget::Demon, Expiry::Never)]);
    assert_eq!(game.legal_actions(), [0, 1, 2].map(redirect_hits));
    game.apply_actions(&[redirect_hits(2)]);
    assert_eq!((game.get_health(DEMON), game.get_health(TROGLODYTES)), (3, 0));
}

#[test]
fn the_printed_abilities_close_the_pentacle_room_with_no_value_entered() {
    for (scenario, expected) in [(Scenario::Hurts, [true, false]), (Scenario::Ritual, [false, true])] {
        let mut game = Game::new(Setup::new(scenario), Vec::new());
        game.table.is_goal_tile_found = scenario == Scenario::Hurts;
        assert_eq!([TROGLODYTES, DEMON].map(|fighter| game.is_barred_from_room(fighter)), expected);
    }
    let query = LeaveQuery { is_into_room: true, ..LeaveQuery::new(DEMON) };
    assert_eq!(create_demon_game(Scenario::Ritual, 0).evaluate_leave_query(&query), LeaveVerdict::Barred);
}

#[test]
fn abilities_are_asked_for_when_the_demon_enters_except_in_an_older_save() {
    let key = ComponentKey::Abilities(Scenario::Survivors);
    for (requires_abilities, expected) in [(true, Some(key)), (false, None)] {
        let mut game = create_game_at_human_actions(Scenario::Survivors);
        game.values.retain(|value| value.get_key() != key);
        game.requires_abilities = requires_abilities;
        assert_eq!(game.skip_to_demon_actions().find_missing_component(), None);
        assert_eq!(
            game.correct_table(|table| table.demon_wounds = vec![0]).find_missing_component(),
            expected
        );
    }
}
