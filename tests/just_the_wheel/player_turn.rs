//! What a player tells the guide in their own turn.

use crate::fixtures::*;

#[test]
fn draws_extend_one_report_and_eldritch_goes_to_the_energy_track() {
    let mut spinner = create_guide(OldOne::Yig, |_| {});
    apply_actions(
        &mut spinner,
        [SpinnerAction::Draw, create_draw(Rage), SpinnerAction::Draw, create_draw(ELDRITCH)],
    );
    apply_actions(&mut spinner, [create_toggle(Site::Draw { index: 0, tentacle: Tentacle::Rage })]);
    let notes = list_notes(&spinner, StepKind::Draw);
    assert!(matches!(notes[1], Note::Cursed(Track::Temperament { colour: Rage, .. })), "{notes:?}");
    assert_eq!(notes[2..], [Note::Drawn { tentacle: ELDRITCH, to: Location::OldOne, site: None }]);
    assert_eq!((spinner.bag, get_guide(&spinner).state().energy), (Pile([5, 4, 5, 5, 4]), 1));
}

#[test]
fn each_curse_has_its_steps_and_only_energy_changes_the_bag() {
    for kind in CurseKind::ALL {
        let mut spinner = create_guide(OldOne::Yig, |state| state.energy = 2);
        apply_actions(&mut spinner, [Job::Curse(kind).into()]);
        let mut expected_bag = Pile([5; 5]);
        if kind == CurseKind::Energy {
            apply_actions(&mut spinner, [Answer::Pile(Pile([1, 2, 3, 0, 1])).into()]);
            expected_bag = Pile([6, 7, 8, 5, 9]);
        }
        let expected_effects = match kind {
            CurseKind::Madness(colour) => vec![Note::Power { colour, town: TOWNS[0] }],
            CurseKind::Energy => vec![Note::Strength(1)],
            _ => Vec::new(),
        };
        let notes = list_notes(&spinner, StepKind::Curse);
        let Note::Cursed(track) = notes[0] else { panic!("{notes:?}") };
        assert_eq!(<&str>::from(track), <&str>::from(kind));
        assert_eq!((&notes[1..], spinner.bag), (&expected_effects[..], expected_bag));
    }
}

#[test]
fn phase_two_resets_strength_and_refills_the_bag() {
    let mut spinner = create_guide(OldOne::Yig, |state| (state.energy, state.strength) = (2, 4));
    assert_eq!(
        expect_rule_error(&spinner, Job::Seal { colour: Fear, slot: 0 }.into()),
        RuleError::PhaseTwoOnly
    );
    apply_actions(&mut spinner, [Job::PhaseTwo.into(), Answer::Pile(Pile([1, 0, 0, 9, 0])).into()]);
    let state = get_guide(&spinner).state();
    assert_eq!(
        (state.phase, state.strength, state.energy, state.bag),
        (Phase::Sealing, 0, 0, Pile([6, 5, 5, 14, 7]))
    );
    assert_eq!(list_notes(&spinner, StepKind::PhaseTwo), [Note::PhaseTwo]);
}

#[test]
fn the_second_seal_closes_a_portal_and_the_sixth_wins() {
    let mut spinner = create_guide(OldOne::Yig, |state| state.phase = Phase::Sealing);
    for colour in Colour::ALL {
        apply_actions(&mut spinner, [Job::Seal { colour, slot: 1 }.into()]);
        assert_eq!(expect_rule_error(&spinner, Job::Seal { colour, slot: 1 }.into()), RuleError::Sealed);
        apply_actions(&mut spinner, [Job::Seal { colour, slot: 0 }.into()]);
        assert_eq!(list_notes(&spinner, StepKind::Seal).last(), Some(&Note::PortalClosed(colour)));
    }
    assert_eq!(spinner.build_metadata().result.unwrap().cause, "tec-outcome-won");
}

#[test]
fn the_players_can_end_the_game_during_a_question() {
    let mut spinner = create_guide(OldOne::Yig, |_| {});
    apply_actions(
        &mut spinner,
        [Job::PhaseTwo.into(), SpinnerAction::Guide(GuideAction::End(Outcome::LostShamblers))],
    );
    assert_eq!(spinner.build_metadata().result.unwrap().cause, "tec-outcome-lost-shamblers");
    assert_eq!(expect_rule_error(&spinner, SpinnerAction::SpinEven), RuleError::UnexpectedAction);
}
