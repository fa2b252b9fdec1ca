//! Guides with custom kept states, constructors for actions, and accessors for reports.

pub use pnakotic::{
    engine::{GameRules, Seed, Session},
    games::tiny_epic_cthulhu::rules::{Colour::*, spinner::*, *},
};
pub use pnakotic_testing::{apply_actions, expect_rule_error};

pub const TOWNS: [TownId; 5] = TownId::ALL;
pub const CHAOS: Tentacle = Tentacle::Chaos;
pub const ELDRITCH: Tentacle = Tentacle::Eldritch;
/// The seat of the first assistant.
pub const ASSISTANT: Seat = Seat::ALL[0];

/// Creates the action that chooses `old_one` at Normal difficulty, in town 0.
pub fn create_begin(old_one: OldOne) -> SpinnerAction {
    let opening = Opening { old_one, difficulty: Difficulty::Normal, town: TOWNS[0], is_bag_physical: false };
    SpinnerAction::Begin(opening)
}

/// Starts a guide with `components`, and draws the tentacles of set-up.
pub fn start_guide(old_one: OldOne, components: Components, seed: u64) -> Session<Spinner> {
    let mut session = Session::new(Spinner::new(components), Seed::from_bits(seed), false).unwrap();
    session.apply_action(&create_begin(old_one)).unwrap();
    session
}

/// Returns the practice box's values for a solo game against `old_one`, whose assistant is the Priest.
pub fn create_components(old_one: OldOne) -> Components {
    practice::create_components(&Setup { old_one, ..Setup::default() })
}

/// Creates a guide with the practice box, no assistant and five of each tentacle in the bag, changed by `edit`.
pub fn create_guide(old_one: OldOne, edit: impl FnOnce(&mut KeptState)) -> Spinner {
    let mut spinner = start_guide(old_one, create_components(old_one), 1).game().clone();
    correct_state(&mut spinner, |state| state.bag = Pile([5; 5]));
    correct_state(&mut spinner, edit);
    spinner
}

/// Like [`create_guide`], with the Priest as an assistant in town 1 whose turn is next. `edit` changes its mat.
pub fn create_solo_guide(old_one: OldOne, edit: impl FnOnce(&mut Character)) -> Spinner {
    let mut spinner = create_guide(old_one, |_| {});
    apply_actions(&mut spinner, [create_assistant(Seating::Solo, Investigator::Priest)]);
    correct_state(&mut spinner, |state| edit(&mut state.assistants[0].character));
    spinner
}

pub fn create_assistant(seating: Seating, investigator: Investigator) -> SpinnerAction {
    SpinnerAction::Guide(GuideAction::AddAssistant { seating, investigator, town: TOWNS[1] })
}

pub fn correct_state(spinner: &mut Spinner, edit: impl FnOnce(&mut KeptState)) {
    let mut state = get_guide(spinner).state().clone();
    edit(&mut state);
    apply_actions(spinner, [SpinnerAction::Guide(GuideAction::Correct(state))]);
}

pub fn create_spin(symbol: Symbol, front: usize, tail: usize) -> SpinnerAction {
    SpinnerAction::Input(Action::Spin(Spin { symbol, front: TOWNS[front], tail: TOWNS[tail], colour: Rage }))
}

pub fn create_draw(tentacle: impl Into<Tentacle>) -> SpinnerAction {
    SpinnerAction::Input(Action::Draw(tentacle.into()))
}

pub fn create_die(value: u8) -> SpinnerAction {
    SpinnerAction::Input(Action::Die(value))
}

pub fn create_toggle(site: Site) -> SpinnerAction {
    SpinnerAction::Guide(GuideAction::ToggleFull(site))
}

/// Starts the next turn with a spin from town 1 to town 3 that shows `symbol`, then draws `tentacles`.
pub fn play_spin(spinner: &mut Spinner, symbol: Symbol, tentacles: &[Tentacle]) {
    apply_actions(spinner, [SpinnerAction::SpinEven, create_spin(symbol, 1, 3)]);
    apply_actions(spinner, tentacles.iter().copied().map(create_draw).collect::<Vec<_>>());
}

pub fn get_guide(spinner: &Spinner) -> &Guide {
    spinner.guide.as_ref().unwrap()
}

/// Returns the notes of the visible steps of `kind`.
pub fn list_notes(spinner: &Spinner, kind: StepKind) -> Vec<Note> {
    let steps = get_guide(spinner).split_steps().0.iter().filter(|step| step.kind == kind);
    steps.flat_map(|step| step.notes.clone()).collect()
}
