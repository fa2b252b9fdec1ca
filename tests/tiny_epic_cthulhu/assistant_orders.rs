//! Orders to an assistant, spending its tentacles, and who owns one.

use crate::fixtures::*;

fn create_order(payer: Seat, action: AssistantAction) -> Action {
    Action::Order(AssistantOrder { assistant: ASSISTANT, payer, action })
}

fn place_assistant(town: TownId) -> impl FnOnce(&mut Table) {
    move |table| {
        table[TOWNS[0]].page = PageSlot::Open(create_page([1, 0, 0]));
        table[ASSISTANT].town = town;
        table[ASSISTANT].tentacles = Pile([1, 0, 0, 1, 0]);
    }
}

#[test]
fn its_madness_pays_in_the_same_town_only() {
    assert_eq!(
        expect_rule_error(
            &create_game(place_assistant(TOWNS[1])),
            Action::Act(PlayerAction::Translate(TOWNS[0]))
        ),
        RuleError::CannotPay
    );
    let mut game = create_game(place_assistant(TOWNS[0]));
    apply_actions(&mut game, [Action::Act(PlayerAction::Translate(TOWNS[0]))]);
    assert_eq!((game.table[ASSISTANT].tentacles, game.table[PLAYER].runes[Fear]), (Pile([0, 0, 0, 1, 0]), 1));
}

#[test]
fn nobody_uses_the_assistant_of_three_players_or_of_the_other_player() {
    let shared_game = create_game_with_setup(
        Setup { seating: Seating::ThreeWithAssistant, ..Setup::default() },
        place_assistant(TOWNS[0]),
    );
    assert_eq!(
        expect_rule_error(&shared_game, Action::Act(PlayerAction::Translate(TOWNS[0]))),
        RuleError::CannotPay
    );
    assert_eq!(
        expect_rule_error(&shared_game, create_order(ASSISTANT, AssistantAction::Translate)),
        RuleError::UnexpectedAction
    );

    let paired_game =
        create_game_with_setup(Setup { seating: Seating::TwoWithAssistants, ..Setup::default() }, |table| {
            table[PLAYER].tentacles[CHAOS] = 1
        });
    let other_players_order = Action::Order(AssistantOrder {
        assistant: Seat::ALL[2],
        payer: PLAYER,
        action: AssistantAction::Move(TOWNS[1]),
    });
    assert_eq!(expect_rule_error(&paired_game, other_players_order), RuleError::UnexpectedAction);
}

#[test]
fn a_bought_move_ignores_the_old_one_costs_no_action_and_draws_then_reveals() {
    let mut game = create_game(|table| {
        table[ASSISTANT].tentacles[CHAOS] = 1;
        (table[TOWNS[3]].shamblers[0], table[TOWNS[3]].page) = (Some(Fear), PageSlot::Hidden);
    });
    assert_eq!(
        expect_rule_error(&game, create_order(PLAYER, AssistantAction::Move(TOWNS[3]))),
        RuleError::NoChaos
    );
    assert_eq!(
        expect_rule_error(&game, create_order(ASSISTANT, AssistantAction::Move(TOWNS[4]))),
        RuleError::TooFar { max_distance: 1 }
    );
    apply_actions(
        &mut game,
        [
            create_order(ASSISTANT, AssistantAction::Move(TOWNS[3])),
            create_draw(Rage),
            Action::Page(create_page([1, 0, 0])),
        ],
    );
    assert_eq!(
        (game.table[ASSISTANT].town, game.table[ASSISTANT].tentacles, game.turn.actions_left),
        (TOWNS[3], Pile([0, 1, 0, 0, 0]), 3)
    );
}

#[test]
fn the_chaos_that_buys_a_translation_cannot_also_pay_for_it() {
    let mut game = create_game(|table| {
        table[TOWNS[2]].page = PageSlot::Open(create_page([1, 0, 0]));
        (table[ASSISTANT].tentacles[CHAOS], table[PLAYER].tentacles[CHAOS]) = (1, 1);
    });
    assert_eq!(
        expect_rule_error(&game, create_order(ASSISTANT, AssistantAction::Translate)),
        RuleError::CannotPay
    );
    apply_actions(&mut game, [create_order(PLAYER, AssistantAction::Translate)]);
    assert_eq!((game.table[ASSISTANT].runes[Fear], game.table.supply[CHAOS]), (1, 5));
}

#[test]
fn a_bought_seal_follows_the_assistants_own_rule() {
    let mut game = create_game(|table| {
        table.set_phase(Phase::Sealing);
        table.old_one = TOWNS[2];
        (table[ASSISTANT].runes, table[ASSISTANT].tentacles) = (ByColour([2, 4, 3]), Pile([1, 1, 1, 1, 0]));
    });
    apply_actions(
        &mut game,
        [create_order(ASSISTANT, AssistantAction::Seal), Action::Die(1), Action::Die(1), Action::Die(1)],
    );
    assert_eq!(game.table.portals[Rage], [Some(Tentacle::Rage), None]);
}

#[test]
fn two_assistants_alternate_round_one_player() {
    let mut session = start_session(Setup { seating: Seating::SoloTwoAssistants, ..Setup::default() }, 1);
    let mut order = Vec::new();
    while order.len() < 5 {
        let events = session.apply_action(&get_choice(session.game()).0).unwrap();
        order.extend(events.iter().filter_map(|event| {
            if let EventKind::TurnStarted(seat) = event.kind { Some(seat.index()) } else { None }
        }));
    }
    assert_eq!(order, [0, 1, 2, 1, 0]);
}

#[test]
fn the_box_profile_sets_the_index_of_the_collect_step() {
    for (collect_index, pages) in [(3, 2), (6, 0)] {
        let mut game = create_game(|table| table[TOWNS[2]].page = PageSlot::Open(create_page([1, 0, 0])));
        let turn = [
            Action::NextTurn,
            create_spin(Symbol::Chaos, 2, 0),
            create_draw(Fear),
            create_draw(Fear),
            create_draw(Fear),
        ];
        apply_actions(
            &mut game,
            [&[Action::EnterValue(ComponentValue::CollectIndex(collect_index))][..], &turn].concat(),
        );
        assert_eq!(game.table.count_page_tokens(), pages);
    }
}
