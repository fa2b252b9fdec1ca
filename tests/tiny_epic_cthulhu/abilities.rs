//! The six characters.

use crate::fixtures::{Investigator::*, *};

fn hide_pages(table: &mut Table) {
    table.towns.iter_mut().for_each(|town| town.page = PageSlot::Hidden);
    table[PLAYER].tentacles[Fear] = 1;
}

#[test]
fn the_detective_reveals_the_page_passed_and_nobody_else_does() {
    for (investigator, first_revealed) in [(Detective, TOWNS[1]), (Historian, TOWNS[2])] {
        let mut game = create_game_as(investigator, hide_pages);
        apply_actions(&mut game, [Action::Act(PlayerAction::Move(TOWNS[2]))]);
        assert_eq!(game.get_current_task(), Task::Reveal(first_revealed));
    }
}

#[test]
fn the_detective_chooses_a_way_only_where_it_shows_other_pages() {
    let extend_range = |table: &mut Table| {
        hide_pages(table);
        table[PLAYER].tentacles[Fear] = 2;
        table.old_one = TOWNS[0];
    };
    let mut game = create_game_as(Detective, extend_range);
    apply_actions(&mut game, [Action::Act(PlayerAction::Move(TOWNS[2]))]);
    assert_eq!(
        get_choice(&game).1,
        [Action::Direction(Direction::Anticlockwise), Action::Direction(Direction::Clockwise)]
    );
    apply_suggestion(&mut game);
    for town in [TOWNS[4], TOWNS[3], TOWNS[2]] {
        assert_eq!(game.get_current_task(), Task::Reveal(town));
        apply_actions(&mut game, [Action::Page(create_page([1, 0, 0]))]);
    }
}

#[test]
fn the_officer_pays_for_a_banish_in_any_colour_but_not_for_a_page() {
    let mut game = create_game_as(Officer, |table| {
        table[TOWNS[0]].shamblers[0] = Some(Rage);
        table[TOWNS[0]].page = PageSlot::Open(create_page([0, 1, 0]));
        table[PLAYER].tentacles = Pile([1, 0, 1, 0, 0]);
    });
    assert_eq!(
        expect_rule_error(&game, Action::Act(PlayerAction::Translate(TOWNS[0]))),
        RuleError::CannotPay
    );
    apply_actions(&mut game, [Action::Act(PlayerAction::Banish(Rage)), Action::Die(2)]);
    assert_eq!(
        get_choice(&game).0,
        Action::Banish { space: 0, payment: create_payment(PLAYER, &[Tentacle::Fear, Tentacle::Greed]) }
    );
}

#[test]
fn the_historian_translates_next_door_and_no_further() {
    let add_pages = |table: &mut Table| {
        [TOWNS[1], TOWNS[2]]
            .into_iter()
            .for_each(|town| table[town].page = PageSlot::Open(create_page([1, 0, 0])));
        table[PLAYER].tentacles[Fear] = 1;
    };
    assert_eq!(
        expect_rule_error(&create_game_as(Priest, add_pages), Action::Act(PlayerAction::Translate(TOWNS[1]))),
        RuleError::OutOfReach
    );
    let mut game = create_game_as(Historian, add_pages);
    assert_eq!(
        expect_rule_error(&game, Action::Act(PlayerAction::Translate(TOWNS[2]))),
        RuleError::OutOfReach
    );
    apply_actions(&mut game, [Action::Act(PlayerAction::Translate(TOWNS[1]))]);
    assert_eq!((game.table[TOWNS[1]].page, game.table[PLAYER].runes[Fear]), (PageSlot::Hidden, 1));
}

#[test]
fn the_scientist_spends_two_of_a_colour_as_one_but_not_to_seal() {
    let mut game = create_game_as(Scientist, |table| {
        table[TOWNS[0]].page = PageSlot::Open(create_page([1, 1, 0]));
        table[PLAYER].tentacles = Pile([1, 0, 2, 0, 0]);
    });
    apply_actions(&mut game, [Action::Act(PlayerAction::Translate(TOWNS[0]))]);
    assert_eq!((game.table[PLAYER].tentacles, game.table.count_page_tokens()), (Pile::default(), 2));

    let game = create_game_as(Scientist, |table| {
        table.set_phase(Phase::Sealing);
        table.old_one = TOWNS[0];
        (table[PLAYER].runes[Rage], table[PLAYER].tentacles[Greed]) = (3, 2);
    });
    assert_eq!(
        expect_rule_error(&game, Action::Act(PlayerAction::Seal { colour: Rage, slot: 0 })),
        RuleError::CannotPay
    );
}

#[test]
fn the_doctor_swaps_once_in_a_draw() {
    let mut game = create_game_as(Doctor, |table| table[TOWNS[1]].shamblers[..2].fill(Some(Fear)));
    apply_actions(&mut game, [Action::Act(PlayerAction::Move(TOWNS[1])), create_draw(Fear)]);
    assert_eq!(get_choice(&game), (Action::KeepAll, vec![Action::KeepAll, Action::Keep, Action::Swap]));
    apply_actions(&mut game, [Action::Keep, create_draw(ELDRITCH), Action::Swap, create_draw(Greed)]);
    assert_eq!(
        (game.get_current_task(), game.table[PLAYER].tentacles, game.table.energy.count_all()),
        (Task::Act, Pile([1, 0, 1, 0, 0]), 0)
    );
}

#[test]
fn the_priest_chooses_the_colour_that_leaves_the_shambler_mat() {
    let mut game = create_game_as(Priest, |table| table[TOWNS[0]].shamblers[0] = Some(Rage));
    apply_actions(&mut game, [Action::Act(PlayerAction::Banish(Rage)), Action::Die(0)]);
    assert_eq!(get_choice(&game).0, Action::Colour(Rage));
    apply_actions(&mut game, [Action::Colour(Greed)]);
    assert_eq!(game.table.shambler_mat, Pile([3, 3, 2, 0, 0]));
}

#[test]
fn an_assistant_has_no_ability_and_does_not_borrow_its_players() {
    for (assistant, player) in [(Priest, Doctor), (Doctor, Priest)] {
        let setup = Setup { investigators: [assistant, player, Officer, Historian], ..Setup::default() };
        let mut game = create_game_with_setup(setup, |table| {
            table[TOWNS[1]].shamblers[0] = Some(Rage);
            table[PLAYER].tentacles[CHAOS] = 2;
        });
        let create_order =
            |action| Action::Order(AssistantOrder { assistant: ASSISTANT, payer: PLAYER, action });
        apply_actions(
            &mut game,
            [
                create_order(AssistantAction::Move(TOWNS[1])),
                create_draw(Fear),
                create_order(AssistantAction::Banish),
                Action::Die(0),
            ],
        );
        assert_eq!((game.get_current_task(), game.table.shambler_mat[Rage]), (Task::Act, 2));
    }
}
