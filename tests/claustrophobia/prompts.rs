//! The deciding player of each kind of choice.

use crate::support::*;

const HUMAN_CHOICE: Prompt<Action, ComponentKey> = Prompt::Choice { player: Some(0) };
const DEMON_CHOICE: Prompt<Action, ComponentKey> = Prompt::Choice { player: Some(1) };

#[test]
fn both_players_confirm_the_set_up_and_the_active_side_decides_each_stage() {
    assert_eq!(practice::create_game(Scenario::Survivors).current_prompt(), Prompt::Choice { player: None });
    let mut game = create_game_at_initiative(Scenario::Survivors);
    assert_eq!(game.apply_actions(&[roll_dice(&[1, 2, 3, 4])]).current_prompt(), HUMAN_CHOICE);
    assert_eq!(game.apply_actions(&[Continue]).current_prompt(), HUMAN_CHOICE);
    assert_eq!(game.apply_actions(&[Continue, roll_dice(&[1; 3])]).current_prompt(), DEMON_CHOICE);
    assert_eq!(game.apply_actions(&[place_dice(Space::Deep, &[1; 3])]).current_prompt(), DEMON_CHOICE);
    assert_eq!(game.apply_actions(&[Continue]).current_prompt(), DEMON_CHOICE);
}

#[test]
fn the_demons_choose_the_target_of_the_trap_and_the_humans_choose_the_line() {
    let mut game = create_game_at_human_actions(Scenario::Survivors);
    game.apply_actions(&[Continue, roll_dice(&[1, 6, 6]), place_dice(Space::Trap, &[1, 6, 6])]);
    assert_eq!(game.current_prompt(), DEMON_CHOICE);
    assert_eq!(game.apply_actions(&[ChooseFighter(BLADE)]).current_prompt(), HUMAN_CHOICE);
}

#[test]
fn the_owner_of_a_card_chooses_its_target_in_either_phase() {
    let card = create_deck_card(
        Side::Demons,
        vec![Effect::new(Change::Hit(1), EffectTarget::Warrior, Expiry::Never)],
    );
    assert_eq!(create_combat_game(0).apply_actions(&[PlayCard(card)]).current_prompt(), DEMON_CHOICE);
}

#[test]
fn the_humans_choose_the_figure_of_a_freed_possessed_and_the_demons_cancel_his_line() {
    let mut game = create_game_at_human_actions(Scenario::Possessed);
    game.correct_table(|table| table.demon_wounds = vec![3]);
    assert_eq!(
        game.apply_actions(&[declare_attack(REDEEMER, DEMON), report_hits(1)]).current_prompt(),
        HUMAN_CHOICE
    );
    assert_eq!(game.apply_actions(&[FreePossessed(WarriorKind::Brute)]).current_prompt(), DEMON_CHOICE);
}

#[test]
fn the_humans_choose_the_line_of_a_warrior_who_is_hit_before_he_has_his_die() {
    let mut game = create_game_at_initiative(Scenario::Survivors);
    let hit = Effect::new(Change::Hit(1), EffectTarget::Warrior, Expiry::Never);
    game.apply_actions(&[roll_dice(&[1, 2, 3, 4]), PlayCard(create_deck_card(Side::Demons, vec![hit]))]);
    assert_eq!(game.apply_actions(&[ChooseFighter(BLADE)]).current_prompt(), HUMAN_CHOICE);
    assert!(
        game.legal_actions().contains(&choose_line(3, 1)),
        "the Brute is a bodyguard before he has a die"
    );
    game.apply_actions(&[choose_line(2, 4), Action::AssignDie { warrior_index: 2, die: 4 }]);
    assert!(game.table.warriors[2].is_exhausted);
}

#[test]
fn a_freed_possessed_gets_no_die_in_that_round_and_the_humans_choose_his_later_lines() {
    let mut game = create_game_at_initiative(Scenario::Possessed);
    let hit = |target| apply_effect(Change::Hit(1), target, Expiry::Never);
    game.apply_actions(&[roll_dice(&[1, 2, 3, 4])]).correct_table(|table| table.demon_wounds = vec![3]);
    game.apply_actions(&[hit(EffectTarget::Demon), FreePossessed(WarriorKind::Brute), choose_line(3, 6)]);
    assert!(!game.has_talent(BRUTE, Talent::Impressive));
    assert_eq!(game.apply_actions(&[Continue]).table.warriors[3].die, None);
    game.apply_actions(&[hit(EffectTarget::Warrior), ChooseFighter(BRUTE)]);
    assert_eq!(game.current_prompt(), HUMAN_CHOICE);
}
