//! Constructors and imports that the tests share.

pub use pnakotic::{
    engine::{GameRules, Prompt},
    games::mansions::rules::{Action::*, Harm::*, *},
};
pub use pnakotic_testing::expect_rule_error;

/// Creates a card with health 6, sanity 5, and skills from Strength to Will of 4, 3, 5, 2, 2 and 3.
pub fn create_card(name: &str) -> Card {
    Card { limits: [6, 5], skills: [4, 3, 5, 2, 2, 3], ..Card::new_blank(name) }
}

/// Creates a real game with physical dice, so that each test supplies its rolls.
pub fn create_game(party_size: usize) -> Game {
    let names = &["Ann", "Ben", "Cy", "Di", "Ed", "Flo"][..party_size];
    Game::new(names.iter().map(|name| create_card(name)).collect(), true)
}

/// Returns the action that spawns a monster with health 2 plus 1 for each investigator, and brawn 3.
pub fn create_spawn_action(name: &str, awareness: u8, horror: u8) -> Action {
    Spawn(Species::new(name, [2, 1, awareness, horror, 3]))
}

/// Returns the action that starts a test with no modifiers.
pub fn create_test_action(skill: Skill, goal: Goal) -> Action {
    StartTest(SkillTest::new(skill, goal))
}

/// Applies `actions`, which must be valid, and returns the kinds of their events.
#[track_caller]
pub fn apply_and_list_kinds(game: &mut Game, actions: &[Action]) -> Vec<EventKind> {
    pnakotic_testing::apply_actions(game, actions).into_iter().map(|event| event.kind).collect()
}
