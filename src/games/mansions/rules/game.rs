//! The state of one game.

use serde::{Deserialize, Serialize};

use super::{
    Card, Investigator, PuzzleOrigin, Table, Task,
    puzzle::{LockLayouts, Puzzle},
};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The table, the puzzles and the pending work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub table: Table,
    /// The unsolved puzzles, and the one being attempted.
    pub puzzles: Vec<Puzzle>,
    /// Indexed like `puzzles`. A puzzle that was generated in format version 1 has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub puzzle_origins: Vec<Option<PuzzleOrigin>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lock_layouts: LockLayouts,
    pub task: Task,
    /// The seat that actions apply to by default.
    #[serde(rename = "focus")]
    pub selected_seat: u8,
    /// The seat that spent the latest action of this round.
    #[serde(rename = "acting")]
    pub last_acting_seat: Option<u8>,
    /// Whether the players roll the dice and enter the results.
    #[serde(rename = "real_dice")]
    pub uses_physical_dice: bool,
    /// The index of the practice script's next step, or `None` in a real game.
    #[serde(rename = "cue")]
    pub script_index: Option<u8>,
    /// The number of applied actions that carried a component value. It shows which of them Undo has reverted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub entry_count: u16,
}

impl Game {
    /// The maximum length of [`Self::puzzles`].
    pub(super) const MAX_PUZZLES: usize = 6;

    /// Creates a real game at the start of round 1, with one investigator for each of `cards`.
    pub fn new(cards: Vec<Card>, uses_physical_dice: bool) -> Self {
        Self {
            table: Table::new(cards),
            puzzles: Vec::new(),
            puzzle_origins: Vec::new(),
            lock_layouts: LockLayouts::Extended,
            task: Task::Idle,
            selected_seat: 0,
            last_acting_seat: None,
            uses_physical_dice,
            script_index: None,
            entry_count: 0,
        }
    }

    /// Returns the investigator at [`Self::selected_seat`].
    pub fn get_selected_investigator(&self) -> &Investigator {
        &self.table[self.selected_seat]
    }

    /// Returns whether this game follows the practice script.
    pub fn is_practice(&self) -> bool {
        self.script_index.is_some()
    }

    /// Returns the first seat whose card has no values yet. Play waits for those values.
    pub fn find_seat_with_blank_card(&self) -> Option<u8> {
        self.table.find_seat(|investigator| !investigator.card.is_complete())
    }
}
