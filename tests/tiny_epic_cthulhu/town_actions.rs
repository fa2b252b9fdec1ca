//! Town actions composed of steps.

use crate::fixtures::{StepCount::*, TownStep::*, *};

fn create_game_with_action(steps: Option<&[TownStep]>, edit: impl FnOnce(&mut Table)) -> Game {
    let mut game = create_game(edit);
    let side = TownSide { action: steps.map(<[_]>::to_vec), ..game.components.towns[0].clone() };
    apply_actions(&mut game, [Action::EnterValue(ComponentValue::Town(side))]);
    game
}

const USE_TOWN: Action = Action::Act(PlayerAction::UseTown);

#[test]
fn moved_tentacles_cause_curses_one_at_a_time_and_only_once_a_turn() {
    let step = Transfer {
        filter: TentacleFilter::Only(Tentacle::Rage),
        count: Fixed(2),
        from: StepLocation::Discard,
        to: StepLocation::MyMat,
    };
    let mut game = create_game_with_action(Some(&[step]), |table| table[PLAYER].tentacles[Rage] = 2);
    apply_actions(&mut game, [USE_TOWN]);
    assert_eq!(
        (game.table[PLAYER].delirium, game.table[PLAYER].tentacles[Rage], game.turn.actions_left),
        (1, 1, 2)
    );
    assert_eq!(expect_rule_error(&game, USE_TOWN), RuleError::TownUsed);
}

#[test]
fn a_cost_has_to_be_paid_in_full_and_chaos_is_not_wild() {
    let steps = [Spend { filter: TentacleFilter::AnyMadness, count: 2 }, ReduceDelirium];
    let set_tentacles =
        |pile| move |table: &mut Table| (table[PLAYER].tentacles, table[PLAYER].delirium) = (Pile(pile), 2);
    assert_eq!(
        expect_rule_error(&create_game_with_action(Some(&steps), set_tentacles([1, 0, 0, 2, 0])), USE_TOWN),
        RuleError::CannotPay
    );
    let mut game = create_game_with_action(Some(&steps), set_tentacles([1, 1, 0, 0, 0]));
    apply_actions(&mut game, [USE_TOWN]);
    assert_eq!((game.table[PLAYER].delirium, game.table.discard), (1, Pile([4, 4, 3, 0, 0])));
}

#[test]
fn a_roll_gates_what_follows_and_gives_its_count() {
    let game = create_game_with_action(
        Some(&[TownStep::Roll { dice_count: 1, target: 1 }, Draw { count: Rolled, to: StepLocation::Town }]),
        |_| (),
    );
    let (mut failed, mut passed) = (game.clone(), game.clone());
    apply_actions(&mut failed, [USE_TOWN, Action::Die(0)]);
    assert_eq!((failed.get_current_task(), &failed.table), (Task::Act, &game.table));
    apply_actions(&mut passed, [USE_TOWN, Action::Die(2), create_draw(Fear), create_draw(ELDRITCH)]);
    assert_eq!(
        (passed.get_current_task(), passed.table[TOWNS[0]].tentacles[Fear], passed.table.energy.count_all()),
        (Task::Act, 1, 1)
    );
}

#[test]
fn a_chosen_town_takes_the_banish_and_the_move() {
    let mut game = create_game_with_action(Some(&[ChooseTown, Banish, Travel]), |table| {
        table[TOWNS[2]].shamblers[..2].fill(Some(Greed))
    });
    apply_actions(&mut game, [USE_TOWN]);
    assert_eq!(get_choice(&game).1, [TOWNS[1], TOWNS[2], TOWNS[4]].map(Action::Town));
    apply_actions(
        &mut game,
        [Action::Town(TOWNS[2]), Action::Banish { space: 1, payment: Payment::default() }, create_draw(Rage)],
    );
    assert_eq!(
        (game.get_current_task(), game.table[PLAYER].town, game.table[TOWNS[2]].count_shamblers()),
        (Task::Act, TOWNS[2], 1)
    );
}

#[test]
fn an_unknown_action_is_asked_for_before_anything_is_spent() {
    let mut game = create_game_with_action(None, |_| ());
    apply_actions(&mut game, [USE_TOWN]);
    assert_eq!(
        (game.find_missing_value(), game.turn.actions_left),
        (Some(ComponentKey::TownAction(TOWNS[0])), 3)
    );
    let create_entry = |steps| {
        Action::EnterValue(ComponentValue::Town(TownSide {
            action: Some(steps),
            ..game.components.towns[0].clone()
        }))
    };
    let (mut unaffordable, mut manual) = (game.clone(), game.clone());
    apply_actions(
        &mut unaffordable,
        [create_entry(vec![Spend { filter: TentacleFilter::AnyMadness, count: 1 }])],
    );
    assert_eq!((unaffordable.get_current_task(), unaffordable.turn.actions_left), (Task::Act, 3));
    assert_eq!(
        (apply_actions(&mut manual, [create_entry(Vec::new())]), manual.turn.actions_left),
        (vec![Event { rule: Rule::TownAction, kind: EventKind::ManualAction }], 2)
    );
}
