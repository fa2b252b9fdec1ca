//! Set-up, and steps A to D of a spin.

use crate::fixtures::*;

const MADNESS: [Tentacle; 3] = [Tentacle::Fear, Tentacle::Rage, Tentacle::Greed];

fn list_drawn(spinner: &Spinner) -> Vec<Tentacle> {
    let notes = list_notes(spinner, StepKind::WheelDraw).into_iter();
    notes
        .filter_map(|note| if let Note::Drawn { tentacle, .. } = note { Some(tentacle) } else { None })
        .collect()
}

#[test]
fn set_up_takes_two_madness_tentacles_for_each_town_out_of_the_bag() {
    for (difficulty, eldritch_count) in Difficulty::ALL.into_iter().zip([3, 4, 5]) {
        let mut session =
            Session::new(Spinner::new(Components::default()), Seed::from_bits(3), false).unwrap();
        let opening = Opening { old_one: OldOne::Yig, difficulty, town: TOWNS[2], is_bag_physical: false };
        session.apply_action(&SpinnerAction::Begin(opening)).unwrap();
        let (bag, notes) = (session.game().bag, list_notes(session.game(), StepKind::SetUp));
        assert_eq!((bag.filter_madness().count_all(), bag[ELDRITCH], notes.len()), (17, eldritch_count, 10));
        assert_eq!(get_guide(session.game()).status, Status::Idle);
    }
}

#[test]
fn a_spin_gives_four_steps_in_rule_order() {
    let mut spinner = create_guide(OldOne::Yig, |_| {});
    play_spin(&mut spinner, Symbol::Greed, &[Tentacle::Fear, CHAOS, ELDRITCH]);
    let create_note = |index, tentacle, to| Note::Drawn {
        tentacle,
        to,
        site: (tentacle != ELDRITCH).then_some(Site::Draw { index, tentacle }),
    };
    let expected = [
        (StepKind::Symbol, vec![Note::Symbol(Symbol::Greed), Note::Power { colour: Greed, town: TOWNS[0] }]),
        (
            StepKind::WheelDraw,
            vec![
                Note::DrawCount(3),
                create_note(0, Tentacle::Fear, Location::Town(TOWNS[1])),
                create_note(1, CHAOS, Location::Character(Seat::ALL[0])),
                create_note(2, ELDRITCH, Location::OldOne),
            ],
        ),
        (StepKind::Spawn, vec![Note::Spawn { town: TOWNS[3], colour: Rage, site: Some(Site::WheelSpawn) }]),
        (StepKind::OldOneMove, vec![Note::OldOneMoves(TOWNS[3])]),
    ];
    let guide = get_guide(&spinner);
    assert_eq!(guide.split_steps().0, expected.map(|(kind, notes)| Step { kind, notes }));
    assert_eq!(
        (guide.state().bag, guide.state().energy, guide.state().old_one),
        (Pile([4, 5, 5, 4, 4]), 1, TOWNS[3])
    );
}

#[test]
fn a_full_track_fires_its_power_from_the_old_town_and_keeps_the_later_draws() {
    let mut spinner = create_solo_guide(OldOne::Yig, |character| character.tentacles = Pile([2, 0, 0, 0, 0]));
    play_spin(&mut spinner, Symbol::Recover, &MADNESS);
    let (unmarked, toggle) =
        (spinner.clone(), create_toggle(Site::Draw { index: 0, tentacle: Tentacle::Fear }));
    apply_actions(&mut spinner, [toggle.clone()]);
    assert_eq!(
        list_notes(&spinner, StepKind::WheelDraw)[2..5],
        [
            Note::Cursed(Track::Madness { town: TOWNS[1], colour: Fear }),
            Note::Power { colour: Fear, town: TOWNS[0] },
            Note::LosesTentacles { seat: ASSISTANT, colour: Fear, count: 2 },
        ]
    );
    assert_eq!((list_drawn(&spinner), spinner.bag), (MADNESS.to_vec(), unmarked.bag));
    apply_actions(&mut spinner, [toggle]);
    assert_eq!(spinner, unmarked);
}

#[test]
fn each_shambler_of_nyarlathotep_can_curse_its_town() {
    let mut spinner = create_guide(OldOne::Nyarlathotep, |_| {});
    play_spin(&mut spinner, Symbol::Fear, &MADNESS);
    let create_site = |index: usize| Site::PowerSpawn { draw_index: None, town: TOWNS[index] };
    apply_actions(&mut spinner, [create_toggle(create_site(0))]);
    let create_spawn =
        |index| Note::Spawn { town: TOWNS[index], colour: Fear, site: Some(create_site(index)) };
    assert_eq!(
        list_notes(&spinner, StepKind::Symbol)[2..],
        [create_spawn(4), create_spawn(0), Note::Cursed(Track::Shamblers(TOWNS[0])), create_spawn(1)]
    );
}

#[test]
fn a_closed_portal_blocks_its_power() {
    let mut spinner = create_guide(OldOne::Nyarlathotep, |state| {
        state.phase = Phase::Sealing;
        state.portals[Rage] = [true; 2];
    });
    play_spin(&mut spinner, Symbol::Rage, &[]);
    assert_eq!(
        list_notes(&spinner, StepKind::Symbol),
        [Note::Symbol(Symbol::Rage), Note::PowerBlocked(Rage)]
    );
}

#[test]
fn an_energy_curse_refills_the_bag_before_the_remaining_draws() {
    let mut spinner = create_guide(OldOne::Yig, |state| {
        (state.energy, state.strength, state.bag) = (2, 2, Pile([0, 0, 0, 0, 1]));
    });
    play_spin(&mut spinner, Symbol::Recover, &[ELDRITCH]);
    let excess = Answer::Pile(Pile([0, 0, 0, 0, 23]));
    assert_eq!(expect_rule_error(&spinner, excess.into()), RuleError::TentacleCount(ELDRITCH));
    apply_actions(&mut spinner, [Answer::Pile(Pile([3, 0, 2, 1, 1])).into()]);
    assert_eq!(get_guide(&spinner).get_question(), Some(Question::Draw(Pile([3, 0, 2, 1, 4]))));
    apply_actions(&mut spinner, [create_draw(Fear), create_draw(CHAOS)]);
    // The count stays 3, although the new strength shows 4.
    let guide = get_guide(&spinner);
    assert_eq!((guide.status, guide.state().strength, guide.state().energy), (Status::Idle, 3, 0));
}

#[test]
fn a_late_shambler_curse_asks_for_the_discard_mat_again_and_cannot_reroll() {
    let mut spinner = create_guide(OldOne::Nyarlathotep, |state| state.energy = 2);
    play_spin(&mut spinner, Symbol::Fear, &[ELDRITCH]);
    apply_actions(&mut spinner, [Answer::Pile(Pile([1; 5])).into(), create_draw(Rage), create_draw(Greed)]);
    let (unmarked, toggle) =
        (spinner.clone(), create_toggle(Site::PowerSpawn { draw_index: None, town: TOWNS[0] }));
    apply_actions(&mut spinner, [toggle.clone()]);
    assert!(matches!(get_guide(&spinner).get_question(), Some(Question::Discard { .. })));
    apply_actions(&mut spinner, [toggle]);
    assert_eq!(spinner, unmarked);
}

#[test]
fn a_correction_during_a_question_keeps_the_drawn_tentacle() {
    let mut spinner = create_guide(OldOne::Yig, |state| state.energy = 2);
    play_spin(&mut spinner, Symbol::Recover, &[ELDRITCH]);
    correct_state(&mut spinner, |state| state.energy = 1);
    assert_eq!((list_drawn(&spinner), get_guide(&spinner).state().energy), (vec![ELDRITCH], 2));
}

#[test]
fn the_last_strength_ends_the_game_in_mid_draw_until_it_is_corrected() {
    let mut spinner = create_guide(OldOne::Yig, |state| (state.energy, state.strength) = (2, 7));
    play_spin(&mut spinner, Symbol::Recover, &[ELDRITCH]);
    apply_actions(&mut spinner, [Answer::Pile(Pile::default()).into()]);
    assert_eq!(get_guide(&spinner).status, Status::Over(Outcome::LostStrength));
    assert_eq!(list_notes(&spinner, StepKind::Spawn), []);
    correct_state(&mut spinner, |state| state.strength = 7);
    assert!(matches!(get_guide(&spinner).get_question(), Some(Question::Draw(_))));
}

#[test]
fn a_mat_is_asked_for_when_step_b_first_depends_on_it() {
    let mut session = start_guide(OldOne::Yig, Components::default(), 2);
    let mut confirmed = session.clone();
    session.apply_action(&SpinnerAction::SpinEven).unwrap();
    assert_eq!(
        session.game().find_missing_value(),
        Some(ComponentKey::OldOne(OldOne::Yig, Phase::Translating))
    );
    let side = OldOneSide::from_reported_values(OldOne::Yig, Phase::Translating);
    session
        .apply_action(&SpinnerAction::Input(Action::EnterValue(ComponentValue::OldOne(side.clone()))))
        .unwrap();
    confirmed.apply_action(&SpinnerAction::Guide(GuideAction::ConfirmAndSpin(side))).unwrap();
    assert!(list_drawn(session.game()).len() >= 3);
    assert_eq!(confirmed.game(), session.game());
}

#[test]
fn a_physical_bag_needs_no_counts_until_it_is_given_up() {
    let create_switch =
        |is_physical| SpinnerAction::Input(Action::SetPhysical { stream: Stream::Bag, is_physical });
    let mut spinner = create_guide(OldOne::Yig, |state| (state.energy, state.bag) = (2, Pile::default()));
    apply_actions(&mut spinner, [create_switch(true)]);
    play_spin(&mut spinner, Symbol::Recover, &[ELDRITCH]);
    apply_actions(&mut spinner, [Answer::Nothing.into()]);
    assert_eq!((get_guide(&spinner).status, get_guide(&spinner).state().strength), (Status::Idle, 1));
    apply_actions(&mut spinner, [create_switch(false), Answer::Pile(Pile([4; 5])).into()]);
    assert_eq!((get_guide(&spinner).status, spinner.bag), (Status::Idle, Pile([4; 5])));
}

#[test]
fn the_same_deal_repeats_the_set_up_and_the_first_spin() {
    let mut session = start_guide(OldOne::Cthulhu, create_components(OldOne::Cthulhu), 5);
    session.apply_action(&create_assistant(Seating::Solo, Investigator::Priest)).unwrap();
    session.apply_action(&SpinnerAction::SpinEven).unwrap();
    let state = session.create_deal_state().create_initial_state();
    let mut deal = Session::new(state, session.seed().clone(), false).unwrap();
    deal.apply_action(&SpinnerAction::SpinEven).unwrap();
    let [actual, expected] = [deal.game(), session.game()].map(get_guide);
    assert_eq!((actual.state(), actual.split_steps()), (expected.state(), expected.split_steps()));
}

#[test]
fn the_new_steps_of_an_action_omit_what_was_already_listed() {
    let mut spinner = create_guide(OldOne::Yig, |_| {});
    let before_spin = spinner.clone();
    play_spin(&mut spinner, Symbol::Recover, &MADNESS);
    let unmarked = spinner.clone();
    apply_actions(&mut spinner, [create_toggle(Site::WheelSpawn)]);
    let curse = Step { kind: StepKind::Spawn, notes: vec![Note::Cursed(Track::Shamblers(TOWNS[3]))] };
    assert_eq!(
        (unmarked.list_new_steps(&before_spin).len(), spinner.list_new_steps(&unmarked)),
        (4, vec![curse])
    );
}
