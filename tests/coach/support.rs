//! Playing by the coach's advice.

pub use pnakotic::games::tiny_epic_cthulhu::rules::coach::{network::Model, *};

pub use crate::fixtures::*;

/// Returns the trained coach with a search of one action, which keeps whole games quick.
pub fn create_quick_coach() -> Coach<'static> {
    Coach::new(Model::get_trained(), 0)
}

/// Returns the action of the main button when suggestions are always shown.
pub fn choose_action(coach: Coach, game: &Game) -> Option<Action> {
    coach.compute_advice(game).map(|advice| advice.action).or_else(|| game.suggest_action())
}

/// Follows `coach` for at most `max_steps` steps.
pub fn follow_coach(coach: Coach, session: &mut Session<Game>, max_steps: usize) {
    for _ in 0..max_steps {
        let Some(action) = choose_action(coach, session.game()) else { return };
        session.apply_action(&action).unwrap();
    }
}

/// Returns the app's advice for `game`.
#[track_caller]
pub fn get_advice(game: &Game) -> Advice {
    Coach::default().compute_advice(game).expect("the game waits for a player's choice")
}
