//! A game with its type erased, so that the shell's pages are compiled once and each game can load lazily.

use std::rc::Rc;

use dioxus::prelude::*;
use serde_json::Value;

use super::{ChartPoint, GameAnalysis, frame::DynSession};
use crate::engine::{GameSummary, Journal, LoadError, Seed};

/// A value of another box profile beside the one that it would replace.
pub struct BoxChangePreview {
    pub name: String,
    pub old: Option<Element>,
    pub new: Element,
}

/// One step of a game, for the review page.
pub struct StepSnapshot {
    pub step_name: String,
    pub status: (String, String),
    pub table: Element,
    pub is_finished: bool,
}

/// The chart's values after one step.
pub struct ChartStep {
    pub turn_count: u32,
    /// One for each series.
    pub points: Vec<ChartPoint>,
}

/// The code of one game.
pub trait GameModule: Sync {
    /// Starts a practice game and opens it.
    fn start_practice_game(&self, has_tutorial: bool);

    /// Loads `journal`, of the save `save_id`, into the calling scope.
    fn load_session(&self, save_id: String, journal: Journal) -> Result<Rc<dyn DynSession>, LoadError>;

    /// Renders the sheet at `path` for the session that an ancestor scope has loaded.
    fn render_sheet(&self, path: &[&str]) -> Element;

    /// Renders the game's own page at `path`: the new-game page, the reminders or one of "My box".
    fn render_page(&self, path: &[&str]) -> Option<Element>;

    /// Returns the ids of the reference's entries, in reading order.
    fn list_topics(&self) -> Vec<&'static str>;

    /// Starts the game that a deal link's `state` and `seed` describe, without saving it.
    fn create_deal(&self, state: &Value, seed: Seed) -> Result<(Journal, GameSummary), LoadError>;

    /// Renders how to arrange the components for a `state` that [`Self::create_deal`] has accepted.
    fn render_deal_layout(&self, state: &Value) -> Element;

    /// Validates every step of `journal`, and returns its summary dated now.
    fn validate_journal(&self, journal: Journal) -> Result<GameSummary, LoadError>;

    /// Returns the chart's points after each step.
    fn build_chart(&self, journal: Journal) -> Result<Vec<ChartStep>, LoadError>;

    /// Returns the coach's account of `journal`, if the game has a coach.
    fn analyze_game(&self, journal: Journal) -> Result<Option<GameAnalysis>, LoadError>;

    /// Describes step `index` of `journal`.
    fn build_snapshot(&self, journal: Journal, index: usize) -> Result<StepSnapshot, LoadError>;

    /// Validates the box profile `other`, and returns what merging it would add or replace.
    fn preview_box_merge(&self, other: &Value) -> Result<Vec<BoxChangePreview>, LoadError>;

    /// Merges the box profile `other` into this device's, as `BoxProfile::merge_from` specifies.
    fn merge_box(&self, other: &Value, replace: bool, include_choices: bool);
}
