//! The tutorial of a first practice game.

use serde::{Deserialize, Serialize};

/// The topics explained so far. It is saved with each step, so Undo rewinds it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TutorialProgress {
    #[serde(rename = "explained")]
    explained_topics: Vec<String>,
    /// Whether the last of `explained_topics` belongs to the current step.
    #[serde(rename = "showing")]
    is_showing: bool,
}

impl TutorialProgress {
    /// Records the first of `topics` that is new. Any others are explained when they next occur.
    pub fn record_step<'a>(&mut self, mut topics: impl Iterator<Item = &'a str>) {
        let new_topic = topics.find(|topic| !self.explained_topics.iter().any(|known| known == topic));
        self.is_showing = new_topic.is_some();
        self.explained_topics.extend(new_topic.map(str::to_owned));
    }

    /// Returns the topic that the current step explains.
    pub fn get_current_topic(&self) -> Option<&str> {
        self.explained_topics.last().filter(|_| self.is_showing).map(String::as_str)
    }
}
