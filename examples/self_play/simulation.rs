//! A game that is played without a journal.

use pnakotic::{
    engine::{GameRules, Prompt, Seed, SeededRng},
    games::tiny_epic_cthulhu::rules::{Action, Game, Investigator, Page, Setup, Stream, Task, practice},
};

use crate::random_box::{Generator, create_random_box};

/// A game is abandoned after this turn. In some random boxes the bag can stay empty, and then nothing ends the game.
const MAX_TURN_COUNT: u16 = 150;

/// A game, with the hidden information that decides its chance outcomes.
pub struct Simulation {
    pub game: Game,
    rng: SeededRng,
    /// The order of the pages in a random box.
    deck: Vec<Page>,
    /// The wheel's outcomes, which are slow to list.
    spins: Vec<(Action, u32)>,
}

impl Simulation {
    /// Starts the game that the app plays with the practice box and `seed`.
    pub fn with_practice_box(setup: Setup, seed: Seed) -> Self {
        Self::new(practice::create_game(setup), Vec::new(), seed)
    }

    /// Starts a real game whose components come from `generator`.
    pub fn with_random_box(setup: Setup, seed: Seed, generator: &mut Generator) -> Self {
        let (components, deck) = create_random_box(&setup, generator);
        assert!(components.is_valid(), "invalid random components: {components:?}");
        Self::new(Game::new(Setup { is_practice: false, ..setup }, components, [false; 3]), deck, seed)
    }

    fn new(game: Game, deck: Vec<Page>, seed: Seed) -> Self {
        let spins = Stream::Wheel.list_outcomes(&game.components, game.table.bag);
        Self { game, rng: SeededRng::new(seed), deck, spins }
    }

    /// Returns whether the game is neither over nor abandoned.
    pub fn is_running(&self) -> bool {
        self.game.get_outcome().is_none() && self.game.turn.number <= MAX_TURN_COUNT
    }

    /// Returns the next chance outcome or page, or `None` at a choice and at the end.
    pub fn pick_outcome(&mut self) -> Option<Action> {
        if self.game.get_current_task() == Task::Spin && self.game.get_outcome().is_none() {
            return Some(self.rng.pick_outcome(Stream::Wheel.into(), &self.spins).clone());
        }
        match self.game.current_prompt() {
            Prompt::Chance { stream, outcomes, .. } => Some(self.rng.pick_outcome(stream, &outcomes).clone()),
            Prompt::ComponentValue(_) => Some(Action::Page(self.deck[self.game.revealed_pages.len()])),
            Prompt::Choice { .. } | Prompt::GameOver(_) => None,
        }
    }

    /// Applies `action`, which must be valid.
    pub fn apply_action(&mut self, action: &Action) {
        self.game.apply_action_unchecked(action, &mut Vec::new());
    }
}

/// Returns `setup` with random investigators.
pub fn shuffle_investigators(mut setup: Setup, generator: &mut Generator) -> Setup {
    setup.investigators.copy_from_slice(&generator.shuffle_items(Investigator::ALL)[..4]);
    setup
}
