//! The rulebook's worked examples, and the rules of a turn that `cases.jsonl` does not cover.

use crate::fixtures::*;

fn add_two_shamblers(table: &mut Table) {
    table[TOWNS[0]].shamblers[..2].copy_from_slice(&[Some(Rage), Some(Fear)]);
}

fn prepare_seal(table: &mut Table) {
    table.set_phase(Phase::Sealing);
    table.old_one = TOWNS[0];
    table[PLAYER].runes[Rage] = 3;
    table[PLAYER].tentacles[Rage] = 1;
}

#[test]
fn p11_the_last_3_on_the_strength_track_draws_4() {
    let mut game = create_game(|table| table.strength = 3);
    let events = apply_actions(&mut game, [Action::NextTurn, create_spin(Symbol::Chaos, 0, 2)]);
    assert!(events.contains(&Event { rule: Rule::Draw, kind: EventKind::DrawStarted { count: 4 } }));
}

#[test]
fn p9_tentacles_after_a_curse_go_on_the_emptied_track() {
    let mut game = create_game(|table| table[TOWNS[0]].tentacles[Fear] = 3);
    apply_actions(
        &mut game,
        [Action::NextTurn, create_spin(Symbol::Chaos, 0, 2), create_draw(Fear), create_draw(Fear)],
    );
    assert_eq!((game.table[TOWNS[0]].tentacles[Fear], game.table.shambler_mat[Fear]), (1, 3 + 4));
}

#[test]
fn p14_two_ones_cost_one() {
    let mut game = create_game(|table| {
        add_two_shamblers(table);
        table[PLAYER].tentacles[Rage] = 2;
    });
    apply_actions(&mut game, [Action::Act(PlayerAction::Banish(Rage)), Action::Die(1), Action::Die(1)]);
    assert_eq!(
        get_choice(&game).0,
        Action::Banish { space: 0, payment: create_payment(PLAYER, &[Tentacle::Rage]) }
    );
}

#[test]
fn p14_a_two_and_a_one_cost_two_in_any_mix_of_rage_and_chaos() {
    let mut game = create_game(|table| {
        add_two_shamblers(table);
        table[PLAYER].tentacles = Pile([0, 2, 0, 2, 0]);
    });
    apply_actions(&mut game, [Action::Act(PlayerAction::Banish(Rage)), Action::Die(2), Action::Die(1)]);
    let create_banish = |space, tentacles: [Tentacle; 2]| Action::Banish {
        space,
        payment: create_payment(PLAYER, &tentacles),
    };
    let rage = Tentacle::Rage;
    let expected = [
        create_banish(0, [rage, rage]),
        create_banish(0, [rage, CHAOS]),
        create_banish(0, [CHAOS, CHAOS]),
        create_banish(1, [CHAOS, CHAOS]),
        Action::Decline,
    ];
    assert_eq!(get_choice(&game).1, expected);
}

#[test]
fn p14_rage_spent_on_the_banish_still_counts() {
    let mut game = create_game(|table| {
        table[TOWNS[0]].shamblers[0] = Some(Rage);
        table[PLAYER].tentacles[Rage] = 1;
    });
    apply_actions(&mut game, [Action::Act(PlayerAction::Banish(Rage)), Action::Die(1)]);
    apply_suggestion(&mut game);
    assert_eq!((game.table.shambler_mat[Rage], game.table.discard[Rage]), (3 - 2, 3 + 1 + 2));
}

#[test]
fn p17_three_runes_roll_one_two_two_and_seal_the_four() {
    let mut game = create_game(prepare_seal);
    apply_actions(
        &mut game,
        [
            Action::Act(PlayerAction::Seal { colour: Rage, slot: 1 }),
            Action::Die(1),
            Action::Die(2),
            Action::Die(2),
        ],
    );
    assert_eq!(
        (game.table.portals[Rage], game.table[PLAYER].tentacles[Rage]),
        ([None, Some(Tentacle::Rage)], 0)
    );
}

#[test]
fn declining_to_pay_spends_the_action() {
    let mut game = create_game(|table| {
        table[TOWNS[0]].shamblers[0] = Some(Rage);
        table[PLAYER].tentacles[Rage] = 1;
    });
    let before = game.table.clone();
    apply_actions(&mut game, [Action::Act(PlayerAction::Banish(Rage)), Action::Die(1), Action::Decline]);
    assert_eq!((&game.table, game.turn.actions_left), (&before, 2));
}

#[test]
fn an_unpayable_colour_suggests_the_cheapest_in_chaos() {
    let mut game = create_game(|table| {
        table[TOWNS[0]].shamblers[..3].copy_from_slice(&[Some(Fear), Some(Greed), Some(Rage)]);
        table[PLAYER].tentacles = Pile([2, 0, 1, 1, 0]);
    });
    apply_actions(
        &mut game,
        [Action::Act(PlayerAction::Banish(Rage)), Action::Die(2), Action::Die(0), Action::Die(0)],
    );
    assert_eq!(
        get_choice(&game).0,
        Action::Banish { space: 0, payment: create_payment(PLAYER, &[Tentacle::Fear; 2]) }
    );
}

#[test]
fn a_player_rerolls_the_lowest_dice_of_a_seal_once() {
    let mut game = create_game(|table| {
        prepare_seal(table);
        table[PLAYER].delirium = 2;
    });
    apply_actions(
        &mut game,
        [
            Action::Act(PlayerAction::Seal { colour: Rage, slot: 1 }),
            Action::Die(0),
            Action::Die(1),
            Action::Die(2),
        ],
    );
    let create_reroll = |dice: &[u8]| Action::Reroll(dice.to_vec());
    assert_eq!(
        get_choice(&game).1,
        [create_reroll(&[0, 1]), create_reroll(&[0]), create_reroll(&[1]), Action::Decline]
    );
    apply_actions(&mut game, [create_reroll(&[0, 1]), Action::Die(0), Action::Die(1)]);
    assert_eq!((game.get_current_task(), game.table.portals[Rage]), (Task::Act, [None, None]));
}

#[test]
fn a_player_rerolls_the_highest_dice_of_a_failed_banish() {
    let mut game = create_game(|table| {
        add_two_shamblers(table);
        table[PLAYER].delirium = 1;
        table[PLAYER].tentacles[Rage] = 1;
    });
    apply_actions(&mut game, [Action::Act(PlayerAction::Banish(Rage)), Action::Die(1), Action::Die(2)]);
    assert_eq!(get_choice(&game).0, Action::Reroll(vec![2]));
    assert_eq!(expect_rule_error(&game, Action::Reroll(vec![1, 2])), RuleError::UnexpectedAction);
    apply_actions(&mut game, [Action::Reroll(vec![2]), Action::Die(0)]);
    assert_eq!(
        get_choice(&game).1,
        [Action::Banish { space: 0, payment: create_payment(PLAYER, &[Tentacle::Rage]) }, Action::Decline]
    );
}

#[test]
fn an_empty_bag_ends_the_draw_and_the_turn_goes_on() {
    let mut game = create_game(|table| {
        table.discard = Pile([12, 11, 12, 4, 3]);
        table[ASSISTANT].town = TOWNS[0];
    });
    assert_eq!(game.table.bag, Pile([0, 1, 0, 0, 0]));
    let events =
        apply_actions(&mut game, [Action::NextTurn, create_spin(Symbol::ExtraDraw, 0, 2), create_draw(Rage)]);
    assert!(events.contains(&Event { rule: Rule::Draw, kind: EventKind::BagEmpty }));
    assert_eq!(
        (game.table.old_one, game.table[TOWNS[2]].count_shamblers(), game.get_current_task()),
        (TOWNS[2], 1, Task::BetweenTurns { round_index: 1 })
    );
}

#[test]
fn taps_share_one_collect_action_up_to_the_greed_held_before() {
    let mut game = create_game(|table| {
        table[TOWNS[0]].tentacles = Pile([2, 1, 1, 0, 3]);
        table[PLAYER].tentacles[Greed] = 1;
    });
    for (colour, actions_left) in [(Greed, 2), (Fear, 2), (Rage, 1), (Fear, 1)] {
        let action = Action::Act(game.build_collect_action(colour));
        apply_actions(&mut game, [action]);
        assert_eq!(game.turn.actions_left, actions_left);
    }
}

#[test]
fn a_forced_move_comes_before_ending_the_turn_and_suggests_the_town_with_fewer_shamblers() {
    let game = create_game(|table| {
        table.old_one = TOWNS[0];
        table[TOWNS[1]].shamblers[0] = Some(Fear);
    });
    assert_eq!(expect_rule_error(&game, Action::NextTurn), RuleError::MustMove);
    assert_eq!(
        (get_choice(&game).0, game.list_reminders()[0]),
        (Action::Act(PlayerAction::Move(TOWNS[4])), Reminder::ForcedMove)
    );
    assert_eq!(
        get_choice(&create_game(|table| table.old_one = TOWNS[0])).0,
        Action::Act(PlayerAction::Move(TOWNS[1]))
    );
}

#[test]
fn players_may_share_cthulhus_tentacles_as_they_like() {
    let mut game = create_game_with_setup(Setup { old_one: OldOne::Cthulhu, ..Setup::default() }, |table| {
        table.old_one = TOWNS[1]
    });
    apply_actions(
        &mut game,
        [
            Action::NextTurn,
            create_spin(Symbol::Rage, 0, 2),
            Action::Give(PLAYER),
            Action::Give(PLAYER),
            Action::Give(PLAYER),
        ],
    );
    assert_eq!(
        (game.table[PLAYER].delirium, game.table[ASSISTANT].tentacles[Rage], game.table.shambler_mat[Rage]),
        (1, 0, 3)
    );
}

#[test]
fn reminders_warn_of_a_loss_one_step_away_and_of_a_full_track() {
    let list_reminders = |edit: fn(&mut Table)| create_game(edit).list_reminders();
    let ability = Reminder::Ability(Investigator::Detective);
    assert_eq!(list_reminders(|_| ()), [ability, Reminder::TownAction(TOWNS[0])]);
    assert_eq!(start_session(Setup::default(), 0).game().list_reminders(), [Reminder::Power]);
    assert_eq!(list_reminders(|table| table.strength = 7), [Reminder::LastStrength, ability]);
    assert_eq!(list_reminders(|table| table[ASSISTANT].delirium = 3)[0], Reminder::LastDelirium(ASSISTANT));
    assert_eq!(list_reminders(|table| table.energy[ELDRITCH] = 2)[0], Reminder::Full(Track::Energy));
}

#[test]
fn a_fourth_action_is_bought_but_continuing_a_collect_is_not() {
    let mut game = create_game(|_| ());
    assert!(!game.requires_chaos(PlayerAction::UseTown));
    game.turn.actions_left = 0;
    assert_eq!(
        [PlayerAction::UseTown, PlayerAction::CollectMore(Fear)].map(|action| game.requires_chaos(action)),
        [true, false]
    );
}
