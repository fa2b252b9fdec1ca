//! Adding assistants, their questions, and what a player buys or borrows from them.

use crate::fixtures::*;

const DRAWS: [Tentacle; 3] = [Tentacle::Fear; 3];

/// Creates a solo guide in the player's turn. `edit` changes the assistant's mat.
fn create_player_turn(edit: impl FnOnce(&mut Character)) -> Spinner {
    let mut spinner = create_solo_guide(OldOne::Yig, edit);
    apply_actions(&mut spinner, [SpinnerAction::Guide(GuideAction::SetNextTurn(1))]);
    play_spin(&mut spinner, Symbol::Recover, &DRAWS);
    spinner
}

fn get_character(spinner: &Spinner) -> Character {
    get_guide(spinner).state().assistants[0].character
}

#[test]
fn the_wheel_stays_in_the_report_until_the_first_answer() {
    let mut spinner = create_solo_guide(OldOne::Yig, |character| character.town = TOWNS[4]);
    play_spin(&mut spinner, Symbol::Recover, &DRAWS);
    let (steps, later_steps) = get_guide(&spinner).split_steps();
    let expected_move = [Note::Moves { seat: ASSISTANT, town: TOWNS[0] }];
    assert_eq!((steps.len(), &later_steps[0].notes[..]), (4, &expected_move[..]));
    apply_actions(&mut spinner, [Answer::Shamblers(Vec::new()).into()]);
    assert_eq!(list_notes(&spinner, StepKind::Move), [expected_move[0], Note::Reveal]);
    assert_eq!(expect_rule_error(&spinner, create_toggle(Site::WheelSpawn)), RuleError::UnexpectedAction);
}

#[test]
fn a_full_mat_in_phase_two_needs_one_question() {
    let mut spinner = create_solo_guide(OldOne::Yig, |character| character.tentacles = Pile([2, 2, 2, 0, 0]));
    correct_state(&mut spinner, |state| state.phase = Phase::Sealing);
    play_spin(&mut spinner, Symbol::Recover, &[Tentacle::Fear; 4]);
    apply_actions(&mut spinner, [Answer::Shamblers(Vec::new()).into()]);
    assert_eq!((get_guide(&spinner).status, get_character(&spinner).town), (Status::Idle, TOWNS[3]));
}

#[test]
fn collect_options_follow_the_spaces_of_the_mat() {
    let list_options = |held| {
        let spinner = create_solo_guide(OldOne::Yig, |character| character.tentacles = Pile(held));
        get_guide(&spinner).list_collect_options(ASSISTANT).into_iter().map(|set| set.0).collect::<Vec<_>>()
    };
    assert_eq!(list_options([0; 5]), [[0, 0, 1], [0, 1, 0], [1, 0, 0], [0, 0, 0]]);
    assert_eq!(list_options([1, 2, 1, 0, 0]), [[1, 0, 1], [1, 0, 0], [0, 0, 1], [0, 0, 0]]);
}

#[test]
fn a_first_failed_roll_asks_for_one_number_and_delirium_for_the_mat() {
    let side = ComponentValue::OldOne(OldOneSide::from_reported_values(OldOne::Yig, Phase::Translating));
    let components = Components { values: [side].into_iter().collect(), ..Components::default() };
    let mut spinner = start_guide(OldOne::Yig, components, 1).game().clone();
    apply_actions(&mut spinner, [create_assistant(Seating::Solo, Investigator::Doctor)]);
    correct_state(&mut spinner, |state| {
        (state.bag, state.assistants[0].character.tentacles) = (Pile([9; 5]), Pile([0, 1, 0, 0, 0]));
    });
    play_spin(&mut spinner, Symbol::Recover, &DRAWS);
    let answers = [Answer::Tentacles(ByColour::default()).into(), Answer::Nothing.into()];
    apply_actions(&mut spinner, [Answer::Shamblers(vec![Fear]).into(), create_draw(Rage)]);
    apply_actions(&mut spinner, answers);
    assert_eq!(spinner.find_missing_value(), Some(ComponentKey::Die));
    let faces = SpinnerAction::Input(Action::EnterValue(ComponentValue::Die(list_possible_dice()[0])));
    apply_actions(&mut spinner, [faces, create_die(1)]);
    assert_eq!(get_guide(&spinner).get_question(), Some(Question::Rerolls(ASSISTANT)));
    apply_actions(&mut spinner, [Answer::Number(1).into(), create_die(0)]);
    assert!(list_notes(&spinner, StepKind::Banish).contains(&Note::Banished(Fear)));

    apply_actions(&mut spinner, [SpinnerAction::Guide(GuideAction::SetNextTurn(0))]);
    play_spin(&mut spinner, Symbol::Recover, &DRAWS);
    apply_actions(&mut spinner, [Answer::Shamblers(vec![Fear]).into(), create_draw(Rage)]);
    assert_eq!(
        spinner.find_missing_value(),
        Some(ComponentKey::Mat(Investigator::Doctor, MatSide::Assistant))
    );
}

#[test]
fn cthulhu_asks_what_an_assistant_takes_and_curses_it() {
    let mut spinner =
        create_solo_guide(OldOne::Cthulhu, |character| character.tentacles = Pile([0, 1, 0, 0, 0]));
    play_spin(&mut spinner, Symbol::Rage, &[]);
    apply_actions(&mut spinner, [Answer::Number(3).into()]);
    let character = get_character(&spinner);
    assert_eq!((character.tentacles[Rage], character.delirium), (1, 1));
}

#[test]
fn an_order_that_turns_out_impossible_costs_nothing() {
    for (action, answer) in [
        (AssistantAction::Translate, Answer::Nothing),
        (AssistantAction::Banish, Answer::Shamblers(Vec::new())),
    ] {
        let mut spinner = create_player_turn(|_| {});
        let order = Job::Order(AssistantOrder { assistant: ASSISTANT, payer: ASSISTANT, action });
        apply_actions(&mut spinner, [order.into(), answer.into()]);
        assert_eq!((get_guide(&spinner).status, get_character(&spinner).tentacles[CHAOS]), (Status::Idle, 2));
    }
}

#[test]
fn a_player_spends_only_what_the_assistant_holds() {
    let mut spinner = create_player_turn(|character| character.tentacles = Pile([0, 0, 1, 0, 0]));
    let spend = SpinnerAction::from(Job::Spend { seat: ASSISTANT, colour: Greed });
    apply_actions(&mut spinner, [spend.clone()]);
    assert_eq!(get_character(&spinner).tentacles, Pile::default());
    assert_eq!(expect_rule_error(&spinner, spend), RuleError::CannotPay);
}

#[test]
fn an_assistant_added_in_a_players_turn_plays_next() {
    let mut spinner = create_player_turn(|_| {});
    let duplicate = create_assistant(Seating::SoloTwoAssistants, Investigator::Priest);
    assert_eq!(expect_rule_error(&spinner, duplicate), RuleError::InvalidValue);
    apply_actions(&mut spinner, [create_assistant(Seating::SoloTwoAssistants, Investigator::Doctor)]);
    let guide = get_guide(&spinner);
    assert!(guide.is_player_turn() && guide.list_larger_seatings().is_empty());
    assert_eq!(guide.find_assistant(guide.get_next_seat()).unwrap().investigator, Investigator::Doctor);
    apply_actions(&mut spinner, [SpinnerAction::Guide(GuideAction::RemoveAssistant(ASSISTANT))]);
    assert_eq!(get_guide(&spinner).find_assistant(ASSISTANT).unwrap().investigator, Investigator::Doctor);
}
