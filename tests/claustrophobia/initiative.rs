//! The action dice, Gifts, the blessing, and the prompts for component values.

use crate::support::*;

const BLESS_BRUTE: Action = Action::Bless { warrior_index: 3, is_combat: true };

#[test]
fn the_rulebooks_dice_select_their_lines_and_a_5_activates_precognition() {
    let mut game = create_game_at_initiative(Scenario::Survivors);
    game.roll_initiative(&[5, 1, 1, 2]);
    assert_eq!(game.compute_stats(REDEEMER), Stats::new(1, 1, 5));
    assert_eq!(game.compute_stats(BRUTE), Stats::new(1, 2, 4));
    assert!(game.legal_actions().contains(&UseGift(Gift::Precognition)));
    assert!(!game.legal_actions().contains(&UseGift(Gift::Courage)));
    game.apply_actions(&[UseGift(Gift::Precognition)]);
    assert!(!game.legal_actions().contains(&UseGift(Gift::Precognition)));
}

#[test]
fn the_rulebooks_cancelled_2_exhausts_and_disables_gifts_items_and_talents() {
    let mut game = create_game_at_initiative(Scenario::Survivors);
    game.correct_table(|table| {
        table.warriors.iter_mut().for_each(|warrior| warrior.cancelled_lines = vec![2])
    })
    .roll_initiative(&[2; 4]);
    assert_eq!(game.compute_stats(Fighter::Warrior(1)), Stats::new(0, 0, 3));
    assert!(!game.has_talent(BRUTE, Talent::Bodyguard));
    assert!(!game.legal_actions().iter().any(|action| matches!(action, UseGift(_) | Action::Bless { .. })));
    game.apply_actions(&[apply_effect(Change::Defence(1), EffectTarget::Warriors, Expiry::NextInitiative)]);
    assert_eq!(game.compute_stats(BRUTE), Stats::new(0, 0, 4));
    game.apply_actions(&[
        apply_effect(Change::Heal, EffectTarget::Warrior, Expiry::Never),
        choose_line(3, 2),
    ]);
    assert_eq!(game.compute_stats(BRUTE), Stats::new(1, 2, 5));
}

#[test]
fn the_rulebooks_sceptre_rolls_three_dice_for_two_and_one_is_set_aside() {
    let mut game = create_game_at_human_actions(Scenario::Possessed);
    game.correct_table(|table| table.warriors[2].cancelled_lines = (1..=6).collect());
    assert_eq!(game.skip_to_demon_actions().apply_actions(&[Continue]).count_pending_dice(), 3);
    game.apply_actions(&[
        roll_dice(&[3, 4, 6]),
        Action::AssignDie { warrior_index: 0, die: 3 },
        Action::AssignDie { warrior_index: 1, die: 4 },
    ]);
    assert_eq!((game.stage, game.table.dice_pool.len()), (Stage::HumanActions, 0));
}

#[test]
fn the_blessing_heals_lasts_one_phase_and_is_available_once() {
    let mut game = create_game_at_initiative(Scenario::Survivors);
    game.correct_table(|table| table.warriors[3].cancelled_lines = vec![2]);
    game.roll_initiative(&[1, 1, 1, 2]).apply_actions(&[BLESS_BRUTE]);
    assert_eq!((game.compute_stats(BRUTE), game.get_health(BRUTE)), (Stats::new(1, 4, 4), 6));
    assert_eq!(game.skip_to_demon_actions().compute_stats(BRUTE), Stats::new(1, 2, 4));
    game.apply_actions(&[Continue]).roll_initiative(&[1; 4]);
    assert_eq!(expect_rule_error(&game, BLESS_BRUTE), RuleError::ActionUnavailable);
}

#[test]
fn the_blessing_is_unavailable_after_a_warrior_has_acted() {
    let mut game = create_game_at_human_actions(Scenario::Survivors);
    game.apply_actions(&[FollowTrack]);
    let action = Action::Bless { warrior_index: 0, is_combat: false };
    assert_eq!(expect_rule_error(&game, action), RuleError::ActionUnavailable);
}

#[test]
fn the_suggested_assignment_avoids_exhaustion() {
    let mut game = create_game_at_initiative(Scenario::Survivors);
    game.correct_table(|table| table.warriors[3].cancelled_lines = vec![1, 2, 3]);
    game.apply_actions(&[roll_dice(&[1, 2, 3, 6]), Continue]);
    assert_eq!(game.table.warriors[3].die, Some(6));
}

#[test]
fn a_real_game_prompts_for_each_value_when_it_first_needs_it() {
    let mut game = Game::new(Setup::new(Scenario::Survivors), Vec::new());
    game.apply_actions(&[SetRealDice(true), SetScreenRotation(true), Continue]);
    let empty_board = ComponentKey::WarriorBoard(WarriorKind::Redeemer).create_initial_value();
    assert_eq!(expect_rule_error(&game, SetValue(empty_board)), RuleError::InvalidState);
    let mut keys = Vec::new();
    while let Prompt::ComponentValue(key) = game.current_prompt() {
        assert_eq!(expect_rule_error(&game, roll_dice(&[1])), RuleError::ActionUnavailable);
        game.apply_actions(&[SetValue(practice::create_value(key))]);
        keys.push(key);
    }
    let card_ids =
        [CardId::Item(Item::Blunderbuss), CardId::Gift(Gift::Courage), CardId::Gift(Gift::Precognition)];
    assert_eq!(
        keys,
        [WarriorKind::ALL.map(ComponentKey::WarriorBoard), card_ids.map(ComponentKey::Card)].concat()
    );
    game.roll_initiative(&[1; 4]).apply_actions(&[Continue, roll_dice(&[1, 2, 3])]);
    assert_eq!(game.current_prompt(), Prompt::ComponentValue(ComponentKey::DestinyBoard));
}
