//! Random evenings: every listed action is accepted, Undo repeats, and no tampered state panics.

use pnakotic::engine::BoxProfile;
use pnakotic_testing::{RandomPlayer, TestRng};

use crate::fixtures::*;

fn supply_value(spinner: &Spinner, _: &mut TestRng) -> SpinnerAction {
    let value = match spinner.find_missing_value().unwrap() {
        ComponentKey::Towns | ComponentKey::Wheel | ComponentKey::Facing => {
            return SpinnerAction::SelectWheel { is_even: true };
        }
        ComponentKey::Die => ComponentValue::Die(DieFaces([2; 3])),
        ComponentKey::Mat(investigator, side) => {
            ComponentValue::Mat(Mat { rerolls: vec![1, 2], ..Mat::from_reported_values(investigator, side) })
        }
        ComponentKey::Portals(old_one) => ComponentValue::Portals(Portals {
            order: Colour::ALL.into(),
            ..Portals::from_reported_values(old_one)
        }),
        key => key.prefill_value(&BoxProfile::default()).unwrap(),
    };
    SpinnerAction::Input(Action::EnterValue(value))
}

const PLAYER: RandomPlayer<Spinner> =
    RandomPlayer { suggestion_percent: 40, supply_value: &supply_value, max_steps: 3000 };

fn create_evening(seed: u64) -> Spinner {
    let mut spinner = start_guide(OldOne::ALL[seed as usize % 4], Components::default(), seed).game().clone();
    let assistants =
        [(Seating::Solo, Investigator::Priest), (Seating::TwoWithAssistants, Investigator::Doctor)];
    for (seating, investigator) in assistants.into_iter().take(seed as usize % 3) {
        apply_actions(&mut spinner, [create_assistant(seating, investigator)]);
    }
    for stream in Stream::ALL.into_iter().filter(|_| seed % 5 == 4) {
        apply_actions(
            &mut spinner,
            [SpinnerAction::Input(Action::SetPhysical { stream, is_physical: true })],
        );
    }
    spinner
}

#[test]
fn random_evenings_end_from_an_empty_box() {
    for seed in 0..12 {
        assert!(PLAYER.play_game(create_evening(seed), seed).game().build_metadata().result.is_some());
    }
}

#[test]
fn tampered_states_are_refused_or_playable() {
    let inspect = |spinner: &Spinner| {
        assert_eq!(spinner.create_initial_state().validate_state(), Ok(()));
        spinner.guide.iter().for_each(|guide| _ = guide.list_collect_options(guide.get_next_seat()));
    };
    let accepted_count: usize =
        (1..3).map(|seed| PLAYER.play_tampered_games(create_evening(seed), seed, 3, &inspect)).sum();
    assert!(accepted_count > 50, "only {accepted_count} mutants were accepted");
}
