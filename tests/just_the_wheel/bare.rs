//! The wheel, bag and dice with no Great Old One chosen.

use crate::fixtures::*;

fn start_spinner() -> Session<Spinner> {
    Session::new(Spinner::new(Components::default()), Seed::from_bits(9), false).unwrap()
}

#[test]
fn the_bag_is_drawn_without_replacement_and_refilled_by_hand() {
    let mut session = start_spinner();
    (0..30).for_each(|_| _ = session.apply_action(&SpinnerAction::Draw).unwrap());
    let drawn =
        Tentacle::ALL.map(|tentacle| session.game().drawn.iter().filter(|drawn| **drawn == tentacle).count());
    assert_eq!(
        (drawn, session.apply_action(&SpinnerAction::Draw)),
        ([9, 9, 9, 0, 3], Err(RuleError::NotInBag))
    );
    session.apply_action(&SpinnerAction::Return(CHAOS)).unwrap();
    session.apply_action(&SpinnerAction::Draw).unwrap();
    assert_eq!(session.game().drawn.last(), Some(&CHAOS));
}

#[test]
fn the_even_wheel_needs_nothing_but_the_owners_wheel_and_dice_are_asked_for() {
    let mut session = start_spinner();
    let events = session.apply_action(&SpinnerAction::SpinEven).unwrap();
    session.undo_step().unwrap();
    assert_eq!((session.apply_action(&SpinnerAction::SpinEven), session.game().spin_count), (Ok(events), 1));
    session.apply_action(&SpinnerAction::Roll { dice_count: 3 }).unwrap();
    assert_eq!(session.game().find_missing_value(), Some(ComponentKey::Die));
    session
        .apply_action(&SpinnerAction::Input(Action::EnterValue(ComponentValue::Die(DieFaces([2; 3])))))
        .unwrap();
    assert_eq!(session.game().dice.len(), 3);
    session.apply_action(&SpinnerAction::Spin).unwrap();
    assert_eq!(
        (session.game().find_missing_value(), session.game().spin_count),
        (Some(ComponentKey::Towns), 1)
    );
}

#[test]
fn a_spin_is_refused_unless_its_front_and_tail_are_opposite() {
    for mut spinner in [Spinner::new(Components::default()), create_guide(OldOne::Yig, |_| {})] {
        apply_actions(&mut spinner, [SpinnerAction::SpinEven]);
        let is_accepted = |tail| spinner.validate_action(&create_spin(Symbol::Chaos, 0, tail)).is_ok();
        assert_eq!([0, 1, 2, 3, 4].map(is_accepted), [false, false, true, true, false]);
    }
}

#[test]
fn a_dice_count_out_of_range_has_its_own_error() {
    for spinner in [Spinner::new(Components::default()), create_guide(OldOne::Yig, |_| {})] {
        for dice_count in [0, 4, u8::MAX] {
            assert_eq!(expect_rule_error(&spinner, SpinnerAction::Roll { dice_count }), RuleError::DiceCount);
        }
    }
}

#[test]
fn one_action_copies_the_owners_wheel_and_completes_the_spin() {
    let mut session = start_spinner();
    session.apply_action(&SpinnerAction::Spin).unwrap();
    let layout = WheelLayout {
        wheel: Wheel::Printed(vec![vec![Symbol::Recover]; 5]),
        facing: 0,
        town_edges: vec![vec![Greed]; 5],
    };
    let incomplete = WheelLayout { town_edges: Vec::new(), ..layout.clone() };
    assert_eq!(session.apply_action(&SpinnerAction::CopyWheel(incomplete)), Err(RuleError::InvalidValue));
    session.apply_action(&SpinnerAction::CopyWheel(layout)).unwrap();
    let spin = session.game().last_spin.unwrap();
    assert_eq!((spin.symbol, spin.colour), (Symbol::Recover, Greed));
}

#[test]
fn the_owners_wheel_is_never_required() {
    let mut session = start_spinner();
    session.apply_action(&SpinnerAction::Spin).unwrap();
    session.apply_action(&SpinnerAction::SelectWheel { is_even: true }).unwrap();
    assert_eq!((session.game().find_missing_value(), session.game().spin_count), (None, 1));
}
