//! Corrections, and the net moves after corrections, choices and Undo.

use crate::fixtures::*;

fn create_correction(game: &Game, position: Option<TurnPosition>, edit: impl FnOnce(&mut Table)) -> Action {
    let mut table = game.table.clone();
    edit(&mut table);
    table.recompute_bag_and_deck(game.table.count_lost_pages());
    Action::Correct(Box::new(Correction { table, position }))
}

#[test]
fn an_impossible_table_is_rejected_with_its_reason() {
    let game = create_game(|_| ());
    let get_error = |edit: fn(&mut Table)| expect_rule_error(&game, create_correction(&game, None, edit));
    assert_eq!(get_error(|table| table.discard[Fear] = 13), RuleError::TentacleCount(Tentacle::Fear));
    assert_eq!(
        get_error(|table| table[TOWNS[1]].tentacles[Rage] = 4),
        RuleError::OverCapacity(Location::Town(TOWNS[1]))
    );
    assert_eq!(
        get_error(|table| table[PLAYER].tentacles[ELDRITCH] = 1),
        RuleError::OverCapacity(Location::Character(PLAYER))
    );
    assert_eq!(
        get_error(|table| table.towns[..2].iter_mut().for_each(|town| town.shamblers[..3].fill(Some(Rage)))),
        RuleError::ShamblerCount(Rage)
    );
    assert_eq!(get_error(|table| table[PLAYER].runes[Fear] = 31), RuleError::PageCount);
    assert_eq!(get_error(|table| table.phase = Phase::Sealing), RuleError::PhaseMismatch);
    assert_eq!(get_error(|table| table.portals[Fear][0] = Some(CHAOS)), RuleError::SealInPhaseOne);
    assert_eq!(get_error(|table| table.strength = 9), RuleError::OverCapacity(Location::OldOne));
}

#[test]
fn a_correction_changes_whose_turn_it_is() {
    let mut game = create_game(|_| ());
    let action = create_correction(&game, Some(TurnPosition { round_index: 1, actions_left: None }), |_| ());
    apply_actions(&mut game, [action, Action::NextTurn]);
    assert_eq!((game.get_active_seat(), game.get_current_task()), (PLAYER, Task::Spin));
}

#[test]
fn a_correction_in_mid_choice_continues_from_the_new_table() {
    let mut game = create_game(|_| ());
    apply_actions(&mut game, [Action::NextTurn, create_spin(Symbol::Recover, 0, 2)]);
    let action = create_correction(&game, None, |table| table.shambler_mat = Pile([0, 2, 0, 0, 0]));
    apply_actions(&mut game, [action]);
    assert_eq!(game.table.shambler_mat[Rage], 1);
}

#[test]
fn a_correction_can_revert_a_loss() {
    let mut game = create_game(|table| table.strength = 8);
    assert!(matches!(game.current_prompt(), Prompt::GameOver(_)));
    let action = create_correction(&game, None, |table| table.strength = 7);
    apply_actions(&mut game, [action]);
    assert_eq!((game.get_outcome(), get_choice(&game).1.contains(&Action::NextTurn)), (None, true));
}

fn compute_moves(session: &Session<Game>) -> pnakotic::engine::Moves<Location, Piece> {
    let (before, after) = session.get_table_states().unwrap();
    after.compute_moves_from(&before)
}

#[test]
fn a_choice_in_mid_turn_loses_no_move_and_undo_says_what_to_put_back() {
    let start_until_recover = |seed| {
        let mut session = start_session(Setup::default(), seed);
        session.apply_action(&Action::NextTurn).unwrap();
        (session.game().get_current_task() == Task::Recover).then_some(session)
    };
    let mut session = (0..).find_map(start_until_recover).unwrap();
    assert_eq!(compute_moves(&session), []);
    session.apply_action(&Action::Colour(Fear)).unwrap();
    let (start, end) = (session.get_game_at(0).unwrap(), session.game().clone());
    assert_eq!(compute_moves(&session), end.compute_moves_from(&start));
    assert!(session.get_recent_events().iter().any(|event| matches!(event.kind, EventKind::Spun(_))));
    for _ in 0..2 {
        session.undo_step().unwrap();
        assert_eq!(compute_moves(&session), start.compute_moves_from(&end));
    }
}

#[test]
fn a_correction_leaves_nothing_to_move_and_a_piece_that_came_and_went_is_not_listed() {
    let mut session = Session::new(
        create_game(|table| table[TOWNS[1]].shamblers[0] = Some(Fear)),
        Seed::from_bits(0),
        false,
    )
    .unwrap();
    session.apply_action(&create_correction(session.game(), None, |table| table.discard[Fear] += 1)).unwrap();
    assert_eq!(compute_moves(&session), []);

    let mut game = create_game(|table| {
        (table[TOWNS[0]].page, table[ASSISTANT].town) = (PageSlot::Open(create_page([1, 0, 0])), TOWNS[0])
    });
    let before = game.clone();
    apply_actions(
        &mut game,
        [
            Action::NextTurn,
            create_spin(Symbol::Chaos, 0, 2),
            create_draw(Fear),
            create_draw(ELDRITCH),
            create_draw(ELDRITCH),
        ],
    );
    let in_town: Vec<_> = game
        .compute_moves_from(&before)
        .into_iter()
        .filter(|(location, _)| *location == Location::Town(TOWNS[0]))
        .flat_map(|(_, pieces)| pieces)
        .collect();
    assert_eq!(in_town, [(Piece::NewPage, 1), (Piece::OpenPage(create_page([1, 0, 0])), -1)]);
}

#[test]
fn there_is_no_table_to_correct_until_set_up_has_placed_every_piece() {
    assert!(!practice::create_game(Setup::default()).can_correct_table());
    assert!(start_session(Setup::default(), 1).game().can_correct_table());
}
