//! What the Keeper shows while it waits for the players.

use serde::{Deserialize, Serialize};

use super::action::Weapon;

/// A visible button of an event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DialogButton {
    /// The index among the script's buttons. One past the last is the Continue that replaces blocked buttons.
    pub index: u8,
    pub is_enabled: bool,
}

/// The result of a test that a dialog asked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    pub seat: u8,
    pub success_count: u8,
    /// `None` if the test has no difficulty.
    pub is_passed: Option<bool>,
}

/// The dialog of a scenario's event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventDialog {
    pub name: String,
    /// Evaluated once, since a condition may be random.
    pub buttons: Vec<DialogButton>,
    /// The investigator that `{rnd:hero}` names.
    pub random_seat: Option<u8>,
    pub selected_seats: Vec<u8>,
}

/// A stock encounter in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EncounterDialog {
    pub id: String,
    /// The investigators that resolve it after the selected one.
    pub waiting_seats: Vec<u8>,
    pub weapon: Option<Weapon>,
    /// `None` until the players enter it.
    pub weapon_damage: Option<u8>,
    /// Whether it has taken effect on the selected investigator.
    pub is_resolved: bool,
}

/// The open dialog. One about a monster concerns [`QuestState::active_monster_id`](super::QuestState).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    /// The players share out the starting items.
    Setup,
    Event(EventDialog),
    /// The table's attempt is at the Puzzle section `name`.
    Puzzle {
        name: String,
    },
    /// A monster moves as the stock encounter `id` says, and may then attack.
    Movement {
        id: String,
    },
    /// A monster moves as the Activation section `name` says, and may then attack.
    CustomMovement {
        name: String,
    },
    /// The scenario's text `key` about a monster, which the players apply.
    Passage {
        key: String,
        is_attack: bool,
    },
    Encounter(EncounterDialog),
    /// The scenario has ended, and the format does not say whether that is a win.
    Outcome,
}
