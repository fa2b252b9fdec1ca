//! The user's settings.

use serde::{Deserialize, Serialize};

use crate::engine::named_enum;

named_enum! {
    /// The colour scheme.
    Theme { System, Dark, Light }
}

named_enum! {
    /// When a game that has a coach shows its advice.
    #[derive(Default)]
    SuggestionMode {
        Always,
        #[default]
        OnRequest,
        Never,
    }
}

impl SuggestionMode {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// The settings of this device. A missing field has its default value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language code, or `None` to follow the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub sound: bool,
    pub vibration: bool,
    /// Whether each result is read aloud.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub voice: bool,
    pub odds: bool,
    pub tips: bool,
    /// It applies to real games. A practice game always suggests.
    #[serde(skip_serializing_if = "SuggestionMode::is_default")]
    pub suggestions: SuggestionMode,
    /// The ids of the games whose first practice game, which has the tutorial, has been started.
    #[serde(rename = "taught")]
    pub started_tutorials: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            sound: true,
            vibration: true,
            voice: false,
            odds: true,
            tips: true,
            suggestions: SuggestionMode::default(),
            started_tutorials: Vec::new(),
        }
    }
}

impl Settings {
    /// Records that the tutorial of `game_id` has been started.
    pub fn mark_tutorial_started(&mut self, game_id: &str) {
        if self.started_tutorials.iter().all(|id| id != game_id) {
            self.started_tutorials.push(game_id.to_owned());
        }
    }

    /// Adds the started tutorials of `other`, and with `takes_preferences` copies its other values too.
    pub fn merge_from(&mut self, other: &Self, takes_preferences: bool) {
        other.started_tutorials.iter().for_each(|game_id| self.mark_tutorial_started(game_id));
        if takes_preferences {
            *self = Self { started_tutorials: std::mem::take(&mut self.started_tutorials), ..other.clone() };
        }
    }

    /// Returns whether both have the same values for everything that the settings page shows.
    pub fn has_same_preferences(&self, other: &Self) -> bool {
        *self == Self { started_tutorials: self.started_tutorials.clone(), ..other.clone() }
    }
}
