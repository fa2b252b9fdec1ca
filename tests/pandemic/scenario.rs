//! The test fixture: a real game on an empty board, where the test supplies every roll and card.

use std::ops::{Deref, DerefMut};

pub use pnakotic::{
    engine::{GameRules, Prompt},
    games::pandemic::rules::{DieFace::*, Investigator::*, Location::*, TurnAction::*, *},
};
use pnakotic_testing::{apply_actions, list_offered_actions};

/// A game and the events that it has emitted. It dereferences to the game's table.
///
/// The `with_` methods edit the table directly. The other methods that return `Self` apply an action, and
/// panic if it is rejected or leaves an invalid state.
pub struct Scenario {
    pub game: Game,
    pub events: Vec<Event>,
}

/// Returns the default options with `team`.
pub fn create_setup(team: &[Investigator]) -> Setup {
    Setup { team: team.to_vec(), ..Setup::default() }
}

/// Returns the first turn of a game with `team` at the Train Station and no other figure on the board.
pub fn create_scenario(team: &[Investigator]) -> Scenario {
    let clues = BoxEntry::Clues { difficulty: Difficulty::Introductory, count_per_town: 11 };
    let mut game = Game::new(create_setup(team), &[clues], [true; 3]);
    game.tasks.clear();
    game.turn.number = 1;
    game.table.player_deck = game.build_initial_player_deck();
    Scenario { game, events: Vec::new() }
}

/// Returns a scenario with the Doctor, who is active, and the Detective.
pub fn create_default_scenario() -> Scenario {
    create_scenario(&[Doctor, Detective])
}

/// Returns the first turn of a summoning-only game with `team` and no figure on the board.
pub fn create_summoning_only_scenario(team: &[Investigator]) -> Scenario {
    let mut scenario = create_scenario(team);
    scenario.game.setup.is_summoning_only = true;
    scenario.player_deck = PlayerDeck::default();
    scenario
}

/// Returns a deck of `piles`, from the top down, each given as `(card_count, has_evil_stirs)`.
pub fn build_player_deck(piles: &[(u8, bool)]) -> PlayerDeck {
    PlayerDeck { piles: piles.iter().copied().map(Pile::from).collect() }
}

impl Deref for Scenario {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.game.table
    }
}

impl DerefMut for Scenario {
    fn deref_mut(&mut self) -> &mut Table {
        &mut self.game.table
    }
}

impl Scenario {
    /// Sets the location and the sanity of `investigator`.
    pub fn with_player(mut self, investigator: Investigator, location: Location, sanity: u8) -> Self {
        *self.get_player_mut(investigator) = Player { investigator, location, sanity };
        self
    }

    /// Sets the number of cultists at each of `locations` to `count`.
    pub fn with_cultists(mut self, locations: &[Location], count: u8) -> Self {
        locations.iter().for_each(|location| self.cultist_counts[*location as usize] = count);
        self
    }

    /// Adds a shoggoth at each of `locations`.
    pub fn with_shoggoths(mut self, locations: &[Location]) -> Self {
        self.shoggoths.extend(locations);
        self
    }

    /// Marks `old_ones` as awakened, without resolving their immediate effects.
    pub fn with_old_ones(mut self, old_ones: &[OldOne]) -> Self {
        self.awakened_old_ones.extend(old_ones);
        self
    }

    /// Seals the gate of each of `towns`.
    pub fn with_sealed_gates(mut self, towns: &[Town]) -> Self {
        towns.iter().for_each(|town| self.gates[*town as usize] = Gate::Sealed);
        self
    }

    /// Applies `action` and records its events.
    #[track_caller]
    pub fn apply_action(mut self, action: Action) -> Self {
        self.events.extend(apply_actions(&mut self.game, [action]));
        self
    }

    /// Applies [`Action::Perform`].
    #[track_caller]
    pub fn perform_action(self, action: TurnAction) -> Self {
        self.apply_action(Action::Perform(action))
    }

    /// Applies [`Action::Report`].
    #[track_caller]
    pub fn report_move(self, report: BoardReport) -> Self {
        self.apply_action(Action::Report(report))
    }

    /// Applies [`Action::CorrectTable`] with a copy of the table that `edit` has changed.
    #[track_caller]
    pub fn correct_table(self, edit: impl FnOnce(&mut Table)) -> Self {
        let mut table = self.game.table.clone();
        edit(&mut table);
        self.apply_action(Action::CorrectTable(Box::new(table)))
    }

    /// Applies [`Action::SelectLocation`].
    #[track_caller]
    pub fn select_location(self, location: Location) -> Self {
        self.apply_action(Action::SelectLocation(location))
    }

    /// Applies [`Action::RollDie`].
    #[track_caller]
    pub fn roll_die(self, face: DieFace) -> Self {
        self.apply_action(Action::RollDie(face))
    }

    /// Plays `relic` as the active player.
    #[track_caller]
    pub fn play_relic(self, relic: Relic) -> Self {
        let investigator = self.get_active_player().investigator;
        self.apply_action(Action::PlayRelic { investigator, relic })
    }

    /// Ends the actions with a draw of no Evil Stirs.
    #[track_caller]
    pub fn draw_cards(self) -> Self {
        self.apply_action(Action::DrawCards { evil_stirs_count: 0 })
    }

    /// Applies [`Action::SelectOldOne`].
    #[track_caller]
    pub fn select_old_one(self, old_one: OldOne) -> Self {
        self.apply_action(Action::SelectOldOne(old_one))
    }

    /// Pushes an awakening onto the task stack, and resolves it with `old_one`.
    #[track_caller]
    pub fn awaken_old_one(mut self, old_one: OldOne) -> Self {
        self.game.tasks.push(Task::AwakenOldOne);
        self.select_old_one(old_one)
    }

    /// Returns the legal actions or the chance outcomes of the current prompt.
    pub fn list_options(&self) -> Vec<Action> {
        list_offered_actions(&self.game)
    }

    /// Returns [`Game::compute_action_cost`] of `action`.
    pub fn compute_cost(&self, action: TurnAction) -> Result<u8, RuleError> {
        self.game.compute_action_cost(action)
    }

    /// Returns [`Game::get_current_task`].
    pub fn get_task(&self) -> Task {
        self.game.get_current_task()
    }
}
