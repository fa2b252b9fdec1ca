//! Games with custom tables, and constructors for actions.

pub use pnakotic::{
    engine::{GameRules, Prompt, Seed, Session},
    games::tiny_epic_cthulhu::rules::{Colour::*, *},
};
pub use pnakotic_testing::{apply_actions, expect_rule_error};

pub const TOWNS: [TownId; 5] = TownId::ALL;
pub const CHAOS: Tentacle = Tentacle::Chaos;
pub const ELDRITCH: Tentacle = Tentacle::Eldritch;

/// The seats of the solo seating.
pub const ASSISTANT: Seat = Seat::ALL[0];
pub const PLAYER: Seat = Seat::ALL[1];

pub fn create_page(cost: [u8; 3]) -> Page {
    Page { cost: ByColour(cost), numbers: [1, 1, 0, 0, 0], rune: Fear }
}

/// Creates a game in which the player has three actions and an empty mat in town 0. The assistant is in town 2,
/// the Great Old One is in town 3, and no town has a page. `edit` then changes the table.
pub fn create_game_as(investigator: Investigator, edit: impl FnOnce(&mut Table)) -> Game {
    let mut setup = Setup::default();
    setup.assign_investigator(PLAYER, investigator);
    create_game_with_setup(setup, edit)
}

pub fn create_game_with_setup(setup: Setup, edit: impl FnOnce(&mut Table)) -> Game {
    let mut game = Game::new_in_progress(setup, practice::create_components(&setup), [false; 3]);
    let mut table = game.table.clone();
    table.characters.iter_mut().for_each(|character| character.tentacles = Pile::default());
    table.towns.iter_mut().for_each(|town| town.page = PageSlot::Empty);
    (table.old_one, table[ASSISTANT].town) = (TOWNS[3], TOWNS[2]);
    table.discard[CHAOS] = 0;
    edit(&mut table);
    table.recompute_bag_and_deck(0);
    apply_actions(
        &mut game,
        [Action::Correct(Box::new(Correction {
            table,
            position: Some(TurnPosition { round_index: 1, actions_left: Some(3) }),
        }))],
    );
    game
}

/// Creates a game with the Detective, whose ability affects only a move past a face-down page.
pub fn create_game(edit: impl FnOnce(&mut Table)) -> Game {
    create_game_as(Investigator::Detective, edit)
}

/// Returns the suggestion and the legal actions.
#[track_caller]
pub fn get_choice(game: &Game) -> (Action, Vec<Action>) {
    assert!(matches!(game.current_prompt(), Prompt::Choice { .. }), "{:?}", game.current_prompt());
    (game.suggest_action().unwrap(), game.legal_actions())
}

pub fn apply_suggestion(game: &mut Game) {
    let (suggestion, _) = get_choice(game);
    apply_actions(game, [suggestion]);
}

pub fn create_draw(tentacle: impl Into<Tentacle>) -> Action {
    Action::Draw(tentacle.into())
}

pub fn create_spin(symbol: Symbol, front: usize, tail: usize) -> Action {
    Action::Spin(Spin { symbol, front: TOWNS[front], tail: TOWNS[tail], colour: Fear })
}

pub fn create_payment(payer: Seat, tentacles: &[Tentacle]) -> Payment {
    Payment(tentacles.iter().map(|tentacle| (payer, *tentacle)).collect())
}

pub fn start_session(setup: Setup, seed: u64) -> Session<Game> {
    Session::new(practice::create_game(setup), Seed::from_bits(seed), false).unwrap()
}
