//! A game's save: an append-only list with one record for each tap.
//!
//! A step stores a patch of the position, so loading, Undo and Redo never run the rules, and a fix to a
//! rule never changes a saved table.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    LoadError,
    patch::{Patch, ROOT_POINTER, apply_patch, compute_patch, create_checkpoint},
    table_sync::{LastOperation, SyncStatus, TableSync},
    to_json,
};

/// The version of the stored schema that this build writes. It reads every version from 1.
pub const FORMAT_VERSION: u64 = 2;
/// The limit on the records of one imported game, about 100 times the length of a long game.
pub const MAX_RECORDS: usize = 50_000;
/// The number of steps between checkpoints, which bounds the patches needed to rebuild a position.
const CHECKPOINT_INTERVAL: usize = 32;

/// One step with its action and events as untyped JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    #[serde(rename = "answer")]
    pub action: Value,
    pub events: Value,
    #[serde(rename = "stop")]
    sync_status: SyncStatus,
    #[serde(rename = "changes")]
    patch: Patch,
}

/// The stored form of one tap, or of the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Record {
    Start {
        version: u64,
        #[serde(rename = "game")]
        game_id: String,
        step: Rc<Step>,
    },
    Step(Rc<Step>),
    Undo,
    Redo,
    /// The players have made the moves that Undo or Redo listed.
    PutBack,
    /// The players have brought the table up to the current step, even in mid-turn.
    Synced,
}

/// The records of one game, and the undo stack that they produce.
#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    game_id: String,
    records: Vec<Record>,
    /// The start, the steps that are played, then the steps that Redo would restore.
    steps: Vec<Rc<Step>>,
    current_index: usize,
    table_sync: TableSync,
}

impl Journal {
    pub(super) fn new(game_id: &str, events: Value, sync_status: SyncStatus, position: &Value) -> Self {
        let step = Step { action: Value::Null, events, sync_status, patch: create_checkpoint(position) };
        Self::from_start_step(FORMAT_VERSION, game_id.to_owned(), Rc::new(step))
    }

    /// A loaded journal keeps its `version`, so that its records serialize as they were stored.
    fn from_start_step(version: u64, game_id: String, step: Rc<Step>) -> Self {
        let start = Record::Start { version, game_id: game_id.clone(), step: step.clone() };
        Self {
            game_id,
            records: vec![start],
            steps: vec![step],
            current_index: 0,
            table_sync: TableSync::default(),
        }
    }

    /// Parses one JSON text for each record. Positions are not validated.
    pub fn from_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Self, LoadError> {
        let (journal, error) = Self::from_valid_prefix(lines)?;
        error.map_or(Ok(journal), Err)
    }

    /// Like [`Self::from_lines`], but stops at an invalid record after the start, and returns its error too.
    pub fn from_valid_prefix<'a>(
        lines: impl IntoIterator<Item = &'a str>,
    ) -> Result<(Self, Option<LoadError>), LoadError> {
        let mut lines = lines.into_iter();
        let first_line = lines.next().ok_or(LoadError::Empty)?;
        let start: Value = serde_json::from_str(first_line).or(Err(LoadError::InvalidRecord(1)))?;
        if let Some(version) = start["start"]["version"].as_u64().filter(|version| *version > FORMAT_VERSION)
        {
            return Err(LoadError::NewerVersion(version));
        }
        let mut journal = match serde_json::from_str(first_line) {
            Ok(Record::Start { version: version @ 1..=FORMAT_VERSION, game_id, step })
                if step.patch.contains_key(ROOT_POINTER) =>
            {
                Self::from_start_step(version, game_id, step)
            }
            _ => return Err(LoadError::InvalidRecord(1)),
        };
        for line in lines {
            if !serde_json::from_str(line).is_ok_and(|record| journal.append_record(record)) {
                let error = LoadError::InvalidRecord(journal.records.len() + 1);
                return Ok((journal, Some(error)));
            }
        }
        Ok((journal, None))
    }

    /// Returns whether `other` starts with every record of this journal.
    pub fn is_prefix_of(&self, other: &Self) -> bool {
        other.records.starts_with(&self.records)
    }

    /// Serializes the records from `start_index` on, one JSON text each.
    pub fn to_lines(&self, start_index: usize) -> Vec<String> {
        self.records.iter().skip(start_index).map(|record| to_json(record).to_string()).collect()
    }

    /// Returns the [`GameRules::ID`](super::GameRules::ID) of the game.
    pub fn game_id(&self) -> &str {
        &self.game_id
    }

    /// Returns the number of records, including the start, Undo, Redo and confirmations.
    pub fn record_count(&self) -> usize {
        self.records.len()
    }

    /// Returns the index of the current step, where 0 is the start.
    pub fn current_index(&self) -> usize {
        self.current_index
    }

    /// Returns the number of steps that Undo or Redo can reach, including the start.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Returns whether an undone step follows the current one.
    pub fn can_redo(&self) -> bool {
        self.current_index + 1 < self.steps.len()
    }

    /// Returns the net effect of the records since the players last updated the physical table.
    pub fn last_operation(&self) -> LastOperation {
        self.table_sync.last_operation
    }

    /// Returns a journal with the steps up to and including `last_index`, and no Undo or Redo records.
    pub fn copy_until(&self, last_index: usize) -> Self {
        let Record::Start { version, .. } = self.records[0] else { unreachable!("record 0 is the start") };
        let mut copy = Self::from_start_step(version, self.game_id.clone(), self.steps[0].clone());
        for step in self.steps.iter().skip(1).take(last_index) {
            copy.append_record(Record::Step(step.clone()));
        }
        copy
    }

    pub(super) fn get_step(&self, index: usize) -> &Step {
        &self.steps[index]
    }

    /// Appends the step from position `old` to position `new`.
    pub(super) fn append_step(
        &mut self,
        action: Value,
        events: Value,
        sync_status: SyncStatus,
        old: &Value,
        new: &Value,
    ) {
        let is_checkpoint = (self.current_index + 1).is_multiple_of(CHECKPOINT_INTERVAL);
        let patch = if is_checkpoint { create_checkpoint(new) } else { compute_patch(old, new) };
        self.append_record(Record::Step(Rc::new(Step { action, events, sync_status, patch })));
    }

    fn rewind_to(&mut self, index: usize) {
        self.current_index = index;
        self.table_sync.record_rewind(index, self.find_settled_index(index));
    }

    /// Returns `false`, and appends nothing, if `record` cannot follow the existing records.
    pub(super) fn append_record(&mut self, record: Record) -> bool {
        match &record {
            Record::Step(step) => {
                self.current_index += 1;
                self.steps.truncate(self.current_index);
                self.steps.push(step.clone());
                self.table_sync.record_step(self.current_index, step.sync_status);
            }
            Record::Undo if self.current_index > 0 => self.rewind_to(self.current_index - 1),
            Record::Redo if self.can_redo() => self.rewind_to(self.current_index + 1),
            Record::PutBack => {
                self.table_sync.record_confirmation(self.current_index, self.table_sync.moves_end)
            }
            Record::Synced => self.table_sync.record_confirmation(self.current_index, self.current_index),
            _ => return false,
        }
        self.records.push(record);
        true
    }

    /// Rebuilds the position after step `index` from the last checkpoint.
    pub(super) fn build_position(&self, index: usize) -> Result<Value, LoadError> {
        let checkpoint = self.steps[..=index].iter().rposition(|step| step.patch.contains_key(ROOT_POINTER));
        let mut position = Value::Null;
        for step_index in checkpoint.unwrap_or(0)..=index {
            self.advance_position(step_index, &mut position)?;
        }
        Ok(position)
    }

    /// Turns the position before step `index` into the position after it.
    pub(super) fn advance_position(&self, index: usize, position: &mut Value) -> Result<(), LoadError> {
        apply_patch(&self.steps[index].patch, position).ok_or(LoadError::InvalidState(index))
    }

    /// Returns the last step, up to `index`, after which the players updated the physical table.
    pub(super) fn find_settled_index(&self, index: usize) -> usize {
        self.steps[..=index].iter().rposition(|step| step.sync_status != SyncStatus::MidTurn).unwrap_or(0)
    }

    pub(super) fn table_sync(&self) -> &TableSync {
        &self.table_sync
    }
}
