//! "Same deal" repeats the first spin.

use pnakotic::games::tiny_epic_cthulhu::rules::spinner::{Spinner, SpinnerAction};

use crate::fixtures::*;

/// Opens the deal of `session` as its link does, and applies the first suggestion.
fn play_deal<G: GameRules>(session: &Session<G>) -> G {
    let state = session.create_deal_state().create_initial_state();
    let mut deal = Session::new(state, session.seed().clone(), false).unwrap();
    deal.apply_action(&deal.game().suggest_action().unwrap()).unwrap();
    deal.game().clone()
}

#[test]
fn the_first_spin_is_repeated_whenever_the_facing_was_corrected() {
    for seed in 0..8 {
        let mut session = start_session(Setup::default(), seed);
        session.apply_action(&Action::SetFacing(1)).unwrap();
        session.apply_action(&Action::NextTurn).unwrap();
        let expected = session.game().clone();
        session.apply_action(&Action::SetFacing(3)).unwrap();
        assert_eq!(play_deal(&session), expected);
    }
}

#[test]
fn the_first_spin_is_repeated_on_the_wheel_that_made_it() {
    let components = practice::create_components(&Setup::default());
    for (first, second) in
        [(SpinnerAction::Spin, SpinnerAction::SpinEven), (SpinnerAction::SpinEven, SpinnerAction::Spin)]
    {
        let spinner = Spinner::from_profile(&components.values);
        let mut session = Session::new(spinner, Seed::from_bits(7), false).unwrap();
        for action in [
            first,
            SpinnerAction::Input(Action::SetTowns(components.towns.clone())),
            SpinnerAction::Input(Action::SetFacing(2)),
        ] {
            session.apply_action(&action).unwrap();
        }
        let expected = session.game().last_spin.unwrap();
        session.apply_action(&second).unwrap();
        assert_eq!(play_deal(&session).last_spin, Some(expected));
    }
}
