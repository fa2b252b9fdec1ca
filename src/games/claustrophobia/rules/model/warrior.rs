//! The state of one warrior's board.

use serde::{Deserialize, Serialize};

use super::{card::Item, fighter::WarriorKind};

/// A human warrior. Lines of action are numbered from 1, like the die faces that select them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warrior {
    /// The warrior's type.
    pub kind: WarriorKind,
    /// The items that the warrior carries.
    pub items: Vec<Item>,
    /// The numbers of the cancelled lines.
    #[serde(rename = "cancelled")]
    pub cancelled_lines: Vec<u8>,
    /// This round's action die.
    pub die: Option<u8>,
    /// Set when the die is assigned. A line that is cancelled later does not exhaust.
    #[serde(rename = "exhausted")]
    pub is_exhausted: bool,
    /// Whether the warrior has left the tunnels.
    #[serde(rename = "escaped")]
    pub has_escaped: bool,
    /// Whether the warrior is at the shaft in Holding Back the Invasion.
    #[serde(rename = "at_shaft")]
    pub is_at_shaft: bool,
    /// Whether this is a Possessed who was freed in this round, and so gets no die.
    #[serde(rename = "freed", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_newly_freed: bool,
}

impl Warrior {
    /// The number of lines of action on a board.
    pub const LINE_COUNT: u8 = 6;

    /// Creates an unwounded warrior with no die.
    pub fn new(kind: WarriorKind, items: Vec<Item>) -> Self {
        Self {
            kind,
            items,
            cancelled_lines: Vec::new(),
            die: None,
            is_exhausted: false,
            has_escaped: false,
            is_at_shaft: false,
            is_newly_freed: false,
        }
    }

    /// Returns the number of lines that are not cancelled.
    pub fn count_remaining_lines(&self) -> u8 {
        usize::from(Self::LINE_COUNT).saturating_sub(self.cancelled_lines.len()) as u8
    }

    /// Returns whether the warrior is alive and has not escaped.
    pub fn is_in_play(&self) -> bool {
        self.count_remaining_lines() > 0 && !self.has_escaped
    }

    /// Returns whether a line of action enables the warrior's statistics, talents and items.
    pub fn has_active_line(&self) -> bool {
        self.is_in_play() && self.die.is_some() && !self.is_exhausted
    }

    /// Sets the action die, and exhausts the warrior if and only if its line is cancelled.
    pub fn set_die(&mut self, die: Option<u8>) {
        self.die = die;
        self.is_exhausted = die.is_some_and(|die| self.cancelled_lines.contains(&die));
    }

    /// Heals `line` if it is cancelled, and otherwise cancels it.
    pub fn toggle_line(&mut self, line: u8) {
        if self.cancelled_lines.contains(&line) {
            self.heal_line(line);
        } else {
            self.cancelled_lines.push(line);
        }
    }

    /// Restores `line`, and ends exhaustion if the die selects it.
    pub fn heal_line(&mut self, line: u8) {
        self.cancelled_lines.retain(|cancelled| *cancelled != line);
        self.is_exhausted &= self.die != Some(line);
    }
}
