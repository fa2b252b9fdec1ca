//! The size bounds of a state, which validation must keep without applying the action.

use crate::support::*;

const BONUS: Effect = Effect::new(Change::Movement(1), EffectTarget::Warriors, Expiry::Never);

fn create_game_with_modifiers(modifier_count: usize) -> Game {
    let mut game = create_combat_game(0);
    game.apply_actions(&[Action::ApplyEffect(BONUS)])
        .correct_table(|table| table.modifiers = table.modifiers.repeat(modifier_count));
    game
}

#[test]
fn a_card_is_rejected_if_its_modifiers_would_exceed_the_limit() {
    let mut game = create_game_with_modifiers(Table::MAX_MODIFIERS - 1);
    let card = create_deck_card(Side::Humans, vec![BONUS; 2]);
    assert_eq!(expect_rule_error(&game, PlayCard(card)), RuleError::InvalidState);
    game.apply_actions(&[Action::ApplyEffect(BONUS)]);
    assert_eq!(expect_rule_error(&game, Action::ApplyEffect(BONUS)), RuleError::InvalidState);
}

#[test]
fn a_legal_action_adds_no_modifier_beyond_the_limit() {
    let mut game = create_game_with_modifiers(Table::MAX_MODIFIERS);
    let events = pnakotic_testing::apply_actions(&mut game, [UseGift(Gift::Courage)]);
    assert_eq!(events, [Event { rule: Rule::Gifts, kind: EventKind::Remark(Remark::NoEffect) }]);
    assert_eq!(game.table.modifiers.len(), Table::MAX_MODIFIERS);
}

#[test]
fn a_correction_is_rejected_if_its_table_is_out_of_range() {
    let game = create_combat_game(0);
    let get_error = |edit: fn(&mut Table)| expect_rule_error(&game, create_correction(&game, edit));
    assert_eq!(get_error(|table| table.troglodyte_count = 12), RuleError::TooManyTroglodytes);
    assert_eq!(get_error(|table| table.demon_wounds = vec![0; 3]), RuleError::TooManyDemons);
    assert_eq!(get_error(|table| table.seal_count = 1), RuleError::InvalidState);
}

#[test]
fn a_state_with_a_pending_automatic_step_is_invalid() {
    let mut game = create_game_at_initiative(Scenario::Survivors);
    game.table.dice_pool = vec![1, 2, 3, 4];
    assert_eq!(game.validate_state(), Err(RuleError::InvalidState));
}
