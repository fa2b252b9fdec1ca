//! The deciding player, component keys, and validation of actions that chaos buys.

use crate::fixtures::*;

#[test]
fn a_choice_names_the_player_and_the_group_decides_for_an_assistant() {
    let mut game = create_game(|_| ());
    assert_eq!(game.current_prompt(), Prompt::Choice { player: Some(1) });
    apply_actions(&mut game, [Action::NextTurn, create_spin(Symbol::Recover, 0, 2)]);
    assert_eq!(game.current_prompt(), Prompt::Choice { player: None });
}

#[test]
fn a_real_game_names_the_value_that_it_needs() {
    let setup = Setup::default();
    let game = Game::new_in_progress(setup, practice::create_components(&setup), [false; 3]);
    assert_eq!(game.current_prompt(), Prompt::ComponentValue(ComponentKey::Table));
    let mut game = create_game(|table| table[TOWNS[1]].page = PageSlot::Hidden);
    apply_actions(&mut game, [Action::Act(PlayerAction::Move(TOWNS[1]))]);
    assert_eq!(game.current_prompt(), Prompt::ComponentValue(ComponentKey::Page(TOWNS[1])));
    let keys = [ComponentKey::Wheel, ComponentKey::Die, ComponentKey::Towns];
    assert_eq!(keys.map(Stream::from_component_key), [Some(Stream::Wheel), Some(Stream::Dice), None]);
}

#[test]
fn the_chaos_that_buys_a_fourth_action_cannot_pay_its_cost() {
    for (chaos_count, expected) in
        [(0, Err(RuleError::NoActions)), (1, Err(RuleError::CannotPay)), (2, Ok(()))]
    {
        let mut game = create_game(|table| {
            table[TOWNS[0]].page = PageSlot::Open(create_page([1, 0, 0]));
            table[PLAYER].tentacles[CHAOS] = chaos_count;
        });
        game.turn.actions_left = 0;
        assert_eq!(game.validate_action(&Action::Act(PlayerAction::Translate(TOWNS[0]))), expected);
    }
}

#[test]
fn a_translation_is_skipped_once_a_correction_removes_its_page() {
    let mut game = create_game(|table| {
        table[TOWNS[0]].page = PageSlot::Open(create_page([1, 0, 0]));
        table[PLAYER].tentacles = Pile([1, 0, 0, 1, 0]);
    });
    apply_actions(&mut game, [Action::Act(PlayerAction::Translate(TOWNS[0]))]);
    assert_eq!(game.get_current_task(), Task::Translate { seat: PLAYER, town: TOWNS[0] });
    let mut table = game.table.clone();
    table[TOWNS[0]].page = PageSlot::Empty;
    let correction = game.build_correction(table, 0, game.get_turn_position());
    assert_eq!((correction.position, correction.table.deck_size), (None, 30));
    apply_actions(&mut game, [Action::Correct(Box::new(correction))]);
    assert_eq!((game.get_current_task(), game.table[PLAYER].tentacles), (Task::Act, Pile([1, 0, 0, 1, 0])));
}
