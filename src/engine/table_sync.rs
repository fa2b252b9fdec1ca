//! Tracks which step of a journal the physical table shows.

use serde::{Deserialize, Serialize};

/// The relation of the physical table to the app's state after a step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SyncStatus {
    /// The players update the table after this step.
    Settled,
    /// The moves accumulate until a later step.
    MidTurn,
    /// The step copied the table, so nothing moves.
    Corrected,
}

/// The net effect of the records since the players last updated the physical table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LastOperation {
    /// A step. The players are assumed to make its moves.
    #[default]
    Step,
    /// Undo and Redo have led this many steps, at least 1, before the step at which the players left the table.
    Undo(usize),
    /// Undo and Redo have led this many steps, possibly 0, after that step.
    Redo(usize),
    /// The players confirmed that they have made the listed moves.
    Confirmation,
}

/// The two steps between which the listed moves run. All fields are step indices.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TableSync {
    pub moves_start: usize,
    pub moves_end: usize,
    /// The current step as of the last record other than Undo and Redo.
    anchor: usize,
    pub last_operation: LastOperation,
}

impl TableSync {
    /// Returns the step that the physical table shows. The moves of Undo and Redo count only once confirmed.
    pub fn get_table_index(&self) -> usize {
        match self.last_operation {
            LastOperation::Step | LastOperation::Confirmation => self.moves_end,
            LastOperation::Undo(_) | LastOperation::Redo(_) => self.moves_start,
        }
    }

    /// Records the new step `index`, which implies that the moves listed before it were made.
    pub fn record_step(&mut self, index: usize, status: SyncStatus) {
        *self = Self {
            moves_start: if status == SyncStatus::Corrected { index } else { self.moves_end },
            moves_end: if status == SyncStatus::MidTurn { self.moves_end } else { index },
            anchor: index,
            last_operation: LastOperation::Step,
        };
    }

    /// Records an Undo or Redo to step `index`, whose table is that of `settled_index`.
    pub fn record_rewind(&mut self, index: usize, settled_index: usize) {
        self.moves_start = self.get_table_index();
        self.moves_end = settled_index;
        self.last_operation = match index.checked_sub(self.anchor) {
            Some(count) => LastOperation::Redo(count),
            None => LastOperation::Undo(self.anchor - index),
        };
    }

    /// Records that, at step `index`, the physical table shows step `table_index`.
    pub fn record_confirmation(&mut self, index: usize, table_index: usize) {
        *self = Self {
            moves_start: table_index,
            moves_end: table_index,
            anchor: index,
            last_operation: LastOperation::Confirmation,
        };
    }
}
