//! Scripted play.

use pnakotic::engine::{GameRules, Prompt};

/// Applies `actions` in order and returns their events.
///
/// # Panics
/// If an action is invalid or leaves an invalid state.
#[track_caller]
pub fn apply_actions<G: GameRules>(game: &mut G, actions: impl AsRef<[G::Action]>) -> Vec<G::Event> {
    let mut events = Vec::new();
    for action in actions.as_ref() {
        assert_eq!(game.apply_action(action, &mut events), Ok(()), "{action:?}");
        assert_eq!(game.validate_state(), Ok(()), "after {action:?}");
    }
    events
}

/// Returns the error of applying `action` to `game`.
///
/// # Panics
/// If `action` is valid, or if rejecting it changes the state or emits an event.
#[track_caller]
pub fn expect_rule_error<G: GameRules>(game: &G, action: G::Action) -> G::Error {
    let (mut copy, mut events) = (game.clone(), Vec::new());
    let error = copy.apply_action(&action, &mut events).expect_err("the action was accepted");
    assert_eq!((&copy, events), (game, Vec::new()));
    error
}

/// Returns the legal actions at a choice, or the outcomes at a chance prompt.
pub fn list_offered_actions<G: GameRules>(game: &G) -> Vec<G::Action> {
    match game.current_prompt() {
        Prompt::Chance { outcomes, .. } => outcomes.into_iter().map(|(action, _)| action).collect(),
        _ => game.legal_actions(),
    }
}
