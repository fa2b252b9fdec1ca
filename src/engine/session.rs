//! A game in progress: the only path from an action, through the rules and chance, to the journal.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    GameRules, GameSummary, Journal, LastOperation, LoadError, Prompt, Record, Seed, SeededRng, from_json,
    table_sync::SyncStatus, to_json, tutorial::TutorialProgress,
};

/// The number of earlier states kept deserialized, which is more than the steps of nearly any turn.
const RECENT_GAME_COUNT: usize = 8;

/// The stored form of everything that Undo rewinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position<G> {
    game: G,
    #[serde(rename = "chance")]
    rng: SeededRng,
    #[serde(rename = "lessons")]
    tutorial: Option<TutorialProgress>,
}

fn deserialize_step_field<T: DeserializeOwned>(json: &Value, step: usize) -> Result<T, LoadError> {
    from_json(json).map_err(|error| LoadError::InvalidField { step, path: error.path })
}

impl<G: GameRules> Position<G> {
    /// Deserializes and validates the position after `step`.
    fn from_json(json: &Value, step: usize) -> Result<Self, LoadError> {
        let position: Self = deserialize_step_field(json, step)?;
        position.game.validate_state().or(Err(LoadError::InvalidState(step)))?;
        Ok(position)
    }

    /// Applies seeded chance outcomes until the game needs input from the players.
    fn resolve_chance_nodes(&mut self, events: &mut Vec<G::Event>) -> Result<SyncStatus, G::Error> {
        while let Prompt::Chance { stream, is_physical: false, outcomes } = self.game.current_prompt() {
            self.game.apply_action(self.rng.pick_outcome(stream, &outcomes), events)?;
        }
        if let Some(tutorial) = &mut self.tutorial {
            tutorial.record_step(events.iter().filter_map(G::get_topic));
        }
        Ok(if self.game.is_settled() { SyncStatus::Settled } else { SyncStatus::MidTurn })
    }
}

/// The action and events of one step.
#[derive(Clone, Debug, PartialEq)]
pub struct StepRecord<G: GameRules> {
    /// `None` for the start.
    pub action: Option<G::Action>,
    pub events: Vec<G::Event>,
}

/// A journal with its current position deserialized and validated.
#[derive(Clone, Debug, PartialEq)]
pub struct Session<G> {
    journal: Journal,
    position: Position<G>,
    /// `position` as the journal stores it, which is the base of the next patch.
    position_json: Value,
    /// The states directly before the current step, oldest first.
    recent_games: Vec<G>,
}

impl<G: GameRules> Session<G> {
    /// Starts `game` and resolves its seeded set-up. With `has_tutorial`, each topic is explained once.
    pub fn new(game: G, seed: Seed, has_tutorial: bool) -> Result<Self, G::Error> {
        game.validate_state()?;
        let tutorial = has_tutorial.then(TutorialProgress::default);
        let mut position = Position { game, rng: SeededRng::new(seed), tutorial };
        let mut events = Vec::new();
        let sync_status = position.resolve_chance_nodes(&mut events)?;
        let position_json = to_json(&position);
        let journal = Journal::new(G::ID, to_json(&events), sync_status, &position_json);
        Ok(Self { journal, position, position_json, recent_games: Vec::new() })
    }

    /// Loads `journal` and validates its current position.
    pub fn from_journal(journal: Journal) -> Result<Self, LoadError> {
        if journal.game_id() != G::ID {
            return Err(LoadError::UnknownGame(journal.game_id().to_owned()));
        }
        let position_json = journal.build_position(journal.current_index())?;
        let position = Position::from_json(&position_json, journal.current_index())?;
        Ok(Self { journal, position, position_json, recent_games: Vec::new() })
    }

    /// Loads `journal` and validates every step that Undo or Redo can reach.
    pub fn from_untrusted_journal(journal: Journal) -> Result<Self, LoadError> {
        let session = Self::from_journal(journal)?;
        let mut position = Value::Null;
        for index in 0..session.journal.step_count() {
            session.journal.advance_position(index, &mut position)?;
            Position::<G>::from_json(&position, index)?;
            session.get_step(index)?;
        }
        Ok(session)
    }

    /// Applies `action` and the seeded chance after it as one undo step. On an error nothing changes.
    pub fn apply_action(&mut self, action: &G::Action) -> Result<Vec<G::Event>, G::Error> {
        let mut next = self.position.clone();
        let mut events = Vec::new();
        next.game.apply_action(action, &mut events)?;
        let sync_status = next.resolve_chance_nodes(&mut events)?;
        let sync_status = if G::is_correction(action) { SyncStatus::Corrected } else { sync_status };
        let next_json = to_json(&next);
        self.journal.append_step(
            to_json(action),
            to_json(&events),
            sync_status,
            &self.position_json,
            &next_json,
        );
        self.position_json = next_json;
        self.recent_games.drain(..self.recent_games.len().saturating_sub(RECENT_GAME_COUNT - 1));
        self.recent_games.push(std::mem::replace(&mut self.position, next).game);
        Ok(events)
    }

    /// Like [`Self::apply_action`], but replaces the last step if [`GameRules::merge_actions`] combines the two.
    pub fn amend_last_step(&mut self, action: &G::Action) -> Result<Vec<G::Event>, G::Error> {
        self.game().validate_action(action)?;
        let last_action = self.get_step(self.journal.current_index()).ok().and_then(|step| step.action);
        let merged = last_action
            .filter(|_| self.journal.last_operation() == LastOperation::Step)
            .and_then(|last_action| G::merge_actions(&last_action, action));
        match merged {
            Some(merged) if self.undo_step().is_ok() => self.apply_action(&merged).or_else(|_| {
                _ = self.redo_step();
                self.apply_action(action)
            }),
            _ => self.apply_action(action),
        }
    }

    /// Goes back one step. Does nothing at the start.
    pub fn undo_step(&mut self) -> Result<(), LoadError> {
        if let Some(index) = self.journal.current_index().checked_sub(1) {
            self.load_position(index)?;
            self.journal.append_record(Record::Undo);
        }
        Ok(())
    }

    /// Restores one undone step. Does nothing if there is none.
    pub fn redo_step(&mut self) -> Result<(), LoadError> {
        if self.journal.can_redo() {
            self.load_position(self.journal.current_index() + 1)?;
            self.journal.append_record(Record::Redo);
        }
        Ok(())
    }

    fn load_position(&mut self, index: usize) -> Result<(), LoadError> {
        let json = self.journal.build_position(index)?;
        self.position = Position::from_json(&json, index)?;
        self.position_json = json;
        self.recent_games.clear();
        Ok(())
    }

    /// Returns the current state.
    pub fn game(&self) -> &G {
        &self.position.game
    }

    /// Returns the seed of every stream.
    pub fn seed(&self) -> &Seed {
        &self.position.rng.seed
    }

    /// Returns the records so far.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Returns the topic that the current step explains, in a game with a tutorial.
    pub fn get_tutorial_topic(&self) -> Option<&str> {
        self.position.tutorial.as_ref()?.get_current_topic()
    }

    /// Returns the state after step `index`, which must be below [`Journal::step_count`].
    pub fn get_game_at(&self, index: usize) -> Result<G, LoadError> {
        let mut cached = self.recent_games.iter().chain([&self.position.game]);
        match self.journal.current_index().checked_sub(index).and_then(|distance| cached.nth_back(distance)) {
            Some(game) => Ok(game.clone()),
            None => Ok(Position::from_json(&self.journal.build_position(index)?, index)?.game),
        }
    }

    /// Iterates over the states from the start to the current step, stopping at an invalid one.
    pub fn iter_games(&self) -> impl Iterator<Item = G> {
        let mut position = Value::Null;
        (0..=self.journal.current_index()).map_while(move |index| {
            self.journal.advance_position(index, &mut position).ok()?;
            Some(Position::from_json(&position, index).ok()?.game)
        })
    }

    /// Returns the initial state that "Same deal" shares.
    pub fn create_deal_state(&self) -> G {
        self.game().create_deal_state(self.iter_games())
    }

    /// Deserializes step `index`, which must be below [`Journal::step_count`].
    pub fn get_step(&self, index: usize) -> Result<StepRecord<G>, LoadError> {
        let step = self.journal.get_step(index);
        Ok(StepRecord {
            action: deserialize_step_field(&step.action, index)?,
            events: deserialize_step_field(&step.events, index)?,
        })
    }

    /// Returns the events from step `start_index` to the current step.
    pub fn get_events_since(&self, start_index: usize) -> Vec<G::Event> {
        (start_index..=self.journal.current_index())
            .filter_map(|index| self.get_step(index).ok())
            .flat_map(|step| step.events)
            .collect()
    }

    /// Returns the events since the previous settled step, which caused the current moves.
    pub fn get_recent_events(&self) -> Vec<G::Event> {
        let previous = self.journal.current_index().checked_sub(1);
        self.get_events_since(previous.map_or(0, |index| self.journal.find_settled_index(index) + 1))
    }

    /// Returns the state in which the players last left the physical table, and the state that it should have now.
    pub fn get_table_states(&self) -> Result<(G, G), LoadError> {
        let sync = self.journal.table_sync();
        Ok((self.get_game_at(sync.moves_start)?, self.get_game_at(sync.moves_end)?))
    }

    /// Returns the state that the physical table shows, if it is not the current one: in mid-turn, and after an
    /// unconfirmed Undo or Redo. The players must make up the difference before they correct the game.
    pub fn find_outdated_table(&self) -> Option<G> {
        let index = self.journal.table_sync().get_table_index();
        (index != self.journal.current_index()).then(|| self.get_game_at(index).ok())?
    }

    /// Records that the players have made the moves of [`Self::get_table_states`].
    pub fn confirm_table(&mut self) {
        self.journal.append_record(Record::PutBack);
    }

    /// Records that the players have made the moves from [`Self::find_outdated_table`] to the current state.
    pub fn sync_table(&mut self) {
        self.journal.append_record(Record::Synced);
    }

    /// Returns the summary of the current state, dated `updated_ms`.
    pub fn build_summary(&self, updated_ms: u64) -> GameSummary {
        GameSummary {
            game_id: G::ID.to_owned(),
            updated_ms,
            step_count: self.journal.current_index() as u32,
            metadata: self.game().build_metadata(),
        }
    }
}
