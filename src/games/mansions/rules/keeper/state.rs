//! The state of a game with the Keeper.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    dialog::{Dialog, TestResult},
    format::ScenarioError,
    variables::Variables,
};
use crate::games::mansions::rules::{Action, Game, puzzle::Puzzle};

/// An entry of the event stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Runs the component with this name.
    Run(String),
    /// Replaces the quest with the one at this path.
    ChangeQuest(String),
    /// Draws a stock mythos event.
    DrawMythos,
}

/// What the scenario knows of a monster on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackedMonster {
    /// The table's id.
    pub id: u16,
    /// A catalog id or a CustomMonster section. Empty for a species that the players defined.
    pub type_id: String,
    /// Empty if the players added the monster.
    pub spawn_name: String,
    pub is_activated: bool,
}

/// The state that a change of quest discards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuestState {
    /// The path of its `quest.ini`.
    pub path: String,
    pub stack: Vec<Job>,
    /// The names of the tiles, tokens, doors and overlays, in the order of their placement.
    pub board: Vec<String>,
    /// The component whose position the camera last moved to.
    pub focus_name: Option<String>,
    pub monsters: Vec<TrackedMonster>,
    /// The monster that the current dialog or chain of events concerns.
    pub active_monster_id: Option<u16>,
    /// The item of each QItem, and the monster type of each Spawn that has run.
    pub resolved_ids: BTreeMap<String, String>,
    /// The event of each held item that has one.
    pub inspect_events: BTreeMap<String, String>,
    /// The investigators that each event recorded.
    pub selections: BTreeMap<String, Vec<u8>>,
    pub quota_totals: BTreeMap<String, u16>,
    /// The unsolved puzzles by section, except the one being attempted.
    pub puzzles: BTreeMap<String, Puzzle>,
    /// Whether the triggers of the round's end have been pushed.
    pub is_round_ending: bool,
    /// The tokens and the horror checks that have been used this round, which suggestions skip.
    pub used_names: Vec<String>,
    pub music_paths: Vec<String>,
    /// The last event that had a text, which the end screen repeats.
    pub last_narrated_name: String,
}

/// A table, with the progress of the scenario that runs on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keeper {
    /// The names of its items and spawned species are ids, which screens localize.
    pub game: Game,
    pub package_id: String,
    /// The ids of the stored parts of the package. Storage exports them with the save.
    pub attachments: Vec<String>,
    /// The scenario's name when the game started, for asking for a missing package.
    pub title: String,
    /// The language of the scenario's text, or empty to follow the app's.
    pub language: String,
    /// The boxes on the table, with those that they include.
    pub pack_ids: Vec<String>,
    pub is_practice: bool,
    pub has_begun: bool,
    pub variables: Variables,
    pub quest: QuestState,
    /// The catalog ids of the items that the scenario has granted and not removed.
    pub granted_item_ids: Vec<String>,
    pub dialog: Option<Dialog>,
    /// Whether the table's roll is for the dialog.
    pub is_dialog_roll: bool,
    pub test_result: Option<TestResult>,
    /// The actions of effects that wait for the table, each with its seat, in order.
    pub pending_actions: Vec<(u8, Action)>,
    /// It suspends the scenario until the players continue.
    pub error: Option<ScenarioError>,
    /// The stock encounters drawn last, oldest first, which draws avoid.
    pub recent_encounter_ids: Vec<String>,
    /// The damage printed on each weapon, as the players entered it.
    pub weapon_damages: BTreeMap<String, u8>,
}
