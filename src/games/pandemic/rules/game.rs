//! The complete state of a game.

use serde::{Deserialize, Serialize};

use super::{BoxEntry, ChanceSource, ComponentKey, Event, Location, LoggedMove, Outcome, Setup, Table, Task};

/// The state that is reset at the start of each turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    /// Counts from 1, and is 0 during set-up.
    pub number: u32,
    /// Whether the active player defeated a cultist since entering their location, which satisfies Ithaqua.
    #[serde(rename = "fought")]
    pub has_defeated_cultist: bool,
    /// Whether the sane Hunter defeated a shoggoth for one action.
    #[serde(rename = "hunted")]
    pub has_used_hunter_discount: bool,
    /// Whether the insane Hunter entered a location with no cultist.
    #[serde(rename = "prowled")]
    pub has_rolled_for_hunter: bool,
    /// Whether the insane Reporter used her ability.
    #[serde(rename = "salvaged")]
    pub has_taken_discarded_clue: bool,
    /// Whether the active player played a relic.
    #[serde(rename = "relic_played")]
    pub has_played_relic: bool,
    /// The destination of the first of the two cultists that the insane Occultist moves with one action.
    #[serde(rename = "lured")]
    pub moved_cultist_location: Option<Location>,
    /// Whether the simulated hand of a practice game can seal a gate.
    #[serde(rename = "has_clues")]
    pub can_practice_hand_seal: bool,
    /// The number of cards revealed in the summoning step, or `None` before that step.
    #[serde(rename = "revealed")]
    pub revealed_card_count: Option<u8>,
}

/// The progress of the current turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnPhase {
    /// The first turn has not started.
    Setup,
    /// The active player has `remaining_count` actions, at least one.
    Actions {
        remaining_count: u8,
    },
    /// The active player takes actions that a summoning-only game does not count.
    UntrackedActions,
    /// No action remains, and the player cards have not been drawn.
    BeforeDraw,
    /// The player cards have been drawn, and the summoning step has not started.
    AfterDraw,
    Summoning,
}

/// A game of Pandemic: Reign of Cthulhu.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Game {
    pub setup: Setup,
    /// The value of [`BoxEntry::Clues`], or `None` until it is entered.
    #[serde(rename = "clues")]
    pub clue_count_per_town: Option<u8>,
    /// The value of [`BoxEntry::Tsathoggua`], or `None` until it is entered.
    #[serde(rename = "tsathoggua")]
    pub tsathoggua_discard_count: Option<u8>,
    /// Indexed by [`ChanceSource`]: whether the players use the physical component.
    #[serde(rename = "real")]
    pub physical_sources: [bool; ChanceSource::ALL.len()],
    pub table: Table,
    pub turn: Turn,
    /// A stack, whose last entry is the current task.
    pub tasks: Vec<Task>,
    /// `None` while the game is in progress.
    pub outcome: Option<Outcome>,
    /// The moves that `table` does not show, oldest first. It is `None` during set-up, and in a state from format
    /// version 1 until its next action.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub log: Option<Vec<LoggedMove>>,
    /// In a summoning-only game, the locations whose cultist count is exact until the players next act.
    #[serde(rename = "counted", default, skip_serializing_if = "Vec::is_empty")]
    pub counted_locations: Vec<Location>,
}

impl Game {
    /// Returns the top of the task stack, or [`Task::TakeActions`] if it is empty.
    pub fn get_current_task(&self) -> Task {
        self.tasks.last().copied().unwrap_or(Task::TakeActions)
    }

    /// Pushes `tasks` so that they run in the given order, before every pending task.
    pub(super) fn push_tasks(&mut self, tasks: &[Task]) {
        self.tasks.extend(tasks.iter().rev());
    }

    /// Appends `logged_move` to the log. It does nothing during set-up, which is laid out as a whole.
    pub(super) fn log_move(&mut self, logged_move: LoggedMove) {
        if let Some(log) = &mut self.log {
            log.push(logged_move);
        }
    }

    pub(super) fn end_game(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.outcome = Some(outcome);
        events.push(Event::GameEnded(outcome));
    }

    /// Returns whether the first turn has not started.
    pub fn is_setting_up(&self) -> bool {
        self.turn.number == 0
    }

    /// Returns whether the current task is [`Task::TakeActions`].
    pub fn is_taking_actions(&self) -> bool {
        self.get_current_task() == Task::TakeActions
    }

    /// Returns whether no effect is in progress.
    pub fn is_between_effects(&self) -> bool {
        matches!(self.get_current_task(), Task::LayOut | Task::TakeActions | Task::PauseForRelics)
    }

    /// Returns whether the players may play a relic or report a move.
    pub fn can_interrupt(&self) -> bool {
        self.outcome.is_none() && matches!(self.get_current_task(), Task::TakeActions | Task::PauseForRelics)
    }

    /// Returns whether an Evil Stirs has been drawn and its resolution has not started.
    pub fn has_pending_evil_stirs(&self) -> bool {
        self.tasks.contains(&Task::ResolveEvilStirs)
    }

    pub(super) fn has_drawn_cards(&self) -> bool {
        self.tasks.contains(&Task::StartNextTurn)
    }

    /// Returns the progress of the current turn.
    pub fn get_turn_phase(&self) -> TurnPhase {
        match self.table.count_remaining_actions() {
            _ if self.is_setting_up() => TurnPhase::Setup,
            _ if self.turn.revealed_card_count.is_some() => TurnPhase::Summoning,
            _ if self.has_drawn_cards() => TurnPhase::AfterDraw,
            _ if self.setup.is_summoning_only => TurnPhase::UntrackedActions,
            0 => TurnPhase::BeforeDraw,
            remaining_count => TurnPhase::Actions { remaining_count },
        }
    }

    /// Returns whether the players use the physical component for `source`.
    pub fn is_physical(&self, source: ChanceSource) -> bool {
        self.physical_sources[source as usize]
    }

    /// Returns the printed values that this game uses. One that has not been entered is blank.
    pub fn list_box_entries(&self) -> [BoxEntry; 2] {
        [
            BoxEntry::Clues {
                difficulty: self.setup.difficulty,
                count_per_town: self.clue_count_per_town.unwrap_or(0),
            },
            BoxEntry::Tsathoggua { discard_count: self.tsathoggua_discard_count.unwrap_or(0) },
        ]
    }

    /// Returns the key of the value that the current task requires, if it has not been entered.
    pub(super) fn find_missing_component(&self) -> Option<ComponentKey> {
        match self.get_current_task() {
            Task::BuildDeck if self.clue_count_per_town.is_none() => {
                Some(ComponentKey::Clues(self.setup.difficulty))
            }
            Task::ResolveTsathoggua if self.tsathoggua_discard_count.is_none() => {
                Some(ComponentKey::Tsathoggua)
            }
            _ => None,
        }
    }
}
