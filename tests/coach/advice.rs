//! The advice and its reason in positions that have one right answer.

use crate::support::*;

/// Creates a game in which the next energy curse loses, and only a seal of rage is missing.
fn create_last_seal(edit: impl FnOnce(&mut Table)) -> Game {
    create_game(|table| {
        table.set_phase(Phase::Sealing);
        table.portals = ByColour(Colour::ALL.map(|colour| [Some(colour.into()); 2]));
        table.portals[Rage][0] = None;
        (table.strength, table.energy[ELDRITCH]) = (7, 2);
        edit(table);
    })
}

/// Follows the coach until the game waits for chance, and returns the actions.
fn follow_until_chance(game: &mut Game) -> Vec<Action> {
    let follow_advice = || {
        let action = Coach::default().compute_advice(game)?.action;
        apply_actions(game, [action.clone()]);
        Some(action)
    };
    std::iter::from_fn(follow_advice).collect()
}

#[test]
fn it_buys_an_action_to_finish_a_plan() {
    let mut game = create_last_seal(|table| {
        (table[PLAYER].runes[Rage], table[PLAYER].tentacles[CHAOS]) = (3, 1);
        (table[PLAYER].town, table[PLAYER].tentacles[Rage]) = (TOWNS[4], 1);
    });
    // With one free action left, only a bought one can follow the move with a seal.
    game.turn.actions_left = 1;
    let actions = follow_until_chance(&mut game);
    assert_eq!(
        actions.last(),
        Some(&Action::Act(PlayerAction::Seal { colour: Rage, slot: 0 })),
        "{actions:?}"
    );
    assert_eq!(game.table[PLAYER].tentacles[CHAOS], 0, "{actions:?}");
}

#[test]
fn it_spends_chaos_on_the_assistant() {
    let mut game = create_last_seal(|table| {
        table[ASSISTANT].town = table.old_one;
        (table[ASSISTANT].runes[Rage], table[ASSISTANT].tentacles[Rage]) = (3, 1);
        table[PLAYER].tentacles[CHAOS] = 1;
    });
    let order = AssistantOrder { assistant: ASSISTANT, payer: PLAYER, action: AssistantAction::Seal };
    assert_eq!(follow_until_chance(&mut game).last(), Some(&Action::Order(order)));
}

#[test]
fn it_rerolls_a_failed_seal() {
    let mut game = create_last_seal(|table| {
        table[PLAYER].town = table.old_one;
        (table[PLAYER].runes[Rage], table[PLAYER].tentacles[Rage], table[PLAYER].delirium) = (3, 1, 2);
    });
    assert_eq!(get_advice(&game).reason, Reason::SealRoll { dice_count: 3, target: 3 });
    let seal = Action::Act(PlayerAction::Seal { colour: Rage, slot: 0 });
    apply_actions(&mut game, [seal, Action::Die(0), Action::Die(0), Action::Die(2)]);
    let advice = get_advice(&game);
    assert_eq!((advice.action, advice.reason), (Action::Reroll(vec![0, 0]), Reason::RerollHelps));
    // Two dice show at least one pip in 8 of 9 rolls.
    assert!((8.0 / 9.0..1.0).contains(&advice.win_probability), "{}", advice.win_probability);
}

#[test]
fn it_names_the_page_that_a_tentacle_pays_for() {
    let mut game = create_game(|table| {
        table[TOWNS[0]].page = PageSlot::Open(Page { numbers: [1, 1, 1, 1, 0], ..create_page([0, 1, 0]) });
        table[TOWNS[0]].tentacles[Rage] = 1;
    });
    let advice = get_advice(&game);
    assert_eq!(advice.action, Action::Act(PlayerAction::Collect(ByColour([0, 1, 0]))));
    assert_eq!(advice.reason, Reason::PaysForPage(TOWNS[0]));
    apply_actions(&mut game, [advice.action]);
    assert_eq!(get_advice(&game).reason, Reason::AddsTokens(4));
}

#[test]
fn the_assistants_turn_keeps_the_rules_own_suggestions() {
    let mut game = create_game(|_| ());
    apply_actions(&mut game, [Action::NextTurn, create_spin(Symbol::Recover, 0, 2)]);
    assert_eq!((game.get_current_task(), game.get_active_seat()), (Task::Recover, ASSISTANT));
    assert_eq!(Coach::default().compute_advice(&game), None);
}

#[test]
fn the_longest_town_action_keeps_the_search_small() {
    let mut game = create_game(|table| table[PLAYER].delirium = 3);
    let roll = TownStep::Roll { dice_count: 3, target: 0 };
    let action = Some(vec![roll, TownStep::ChooseTown, roll, TownStep::ChooseTown, roll, roll]);
    let side = TownSide { action, ..game.components.towns[0].clone() };
    apply_actions(&mut game, [Action::EnterValue(ComponentValue::Town(side))]);
    let evaluator = Evaluator::new(Model::get_trained(), &game);
    let node_count = Search::run(&evaluator, &game, NODE_BUDGET).count_nodes();
    assert!((100..NODE_BUDGET + 300).contains(&node_count), "{node_count}");
}
