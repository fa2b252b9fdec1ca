//! Town cards.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::tiny_epic_cthulhu::rules::{Colour, TownStep};

/// The prefixes of the default names that format version 1 stored as text, one for each of its languages.
const VERSION_1_NAME_PREFIXES: [&str; 2] = ["Town ", "Karta "];
/// The maximum length of an id, in bytes.
const MAX_ID_LENGTH: usize = 256;

/// The values printed on one side of a town card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TownSide {
    /// Identifies the side for good. Format version 1 lacks it, so read it through [`Self::get_id`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// The owner's label. If it is empty, the side shows a localized default name with `letter`.
    pub name: String,
    /// One of `A` to `Z`, or empty if the side has never had a default name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub letter: String,
    /// The colours on the edge that touches the wheel, clockwise round the wheel and equally wide.
    pub edge: Vec<Colour>,
    /// The capacity of each madness track.
    pub madness_track: u8,
    /// The capacity of the shambler track.
    pub shambler_track: u8,
    /// `None` until first used. An empty list means that the player applies the action as a correction.
    pub action: Option<Vec<TownStep>>,
}

impl TownSide {
    /// The maximum capacity of any track of a town.
    pub const MAX_CAPACITY: u8 = 5;
    /// The valid values of `madness_track`.
    pub const MADNESS_CAPACITIES: RangeInclusive<u8> = 2..=Self::MAX_CAPACITY;
    /// The valid values of `shambler_track`.
    pub const SHAMBLER_CAPACITIES: RangeInclusive<u8> = 1..=Self::MAX_CAPACITY;
    /// The maximum length of `name`, in characters.
    pub const MAX_NAME_LENGTH: usize = 24;
    /// The maximum length of `edge`.
    pub const MAX_EDGE_LENGTH: usize = 6;
    /// The maximum length of `action`.
    pub const MAX_STEPS: usize = 6;

    /// Creates a side with the reported capacities and an empty `edge`.
    pub fn from_reported_values(name: String) -> Self {
        Self {
            id: String::new(),
            name,
            letter: String::new(),
            edge: Vec::new(),
            madness_track: 3,
            shambler_track: 3,
            action: None,
        }
    }

    /// Returns `id`, or if that is empty, an id derived from the label and the edge.
    ///
    /// So two owners' sides have the same id only if they were entered with the same label and edge.
    pub fn get_id(&self) -> String {
        if !self.id.is_empty() {
            return self.id.clone();
        }
        let edge: String = self.edge.iter().map(|colour| char::from(b'0' + *colour as u8)).collect();
        format!("{}:{edge}", self.get_label_key())
    }

    /// Returns the letter of the side's default name, or `None` if the owner has named it.
    pub fn get_default_letter(&self) -> Option<&str> {
        if self.name.trim().is_empty() {
            return Some(self.letter.as_str()).filter(|letter| is_letter(letter));
        }
        let strip_prefix = |prefix: &&str| self.name.trim().strip_prefix(*prefix);
        VERSION_1_NAME_PREFIXES.iter().find_map(strip_prefix).filter(|letter| is_letter(letter))
    }

    /// Returns a key that is equal for sides that show the same name, ignoring ASCII case and the language.
    pub fn get_label_key(&self) -> String {
        self.get_default_letter().map_or_else(|| self.name.trim().to_ascii_lowercase(), str::to_owned)
    }

    /// Returns whether this side was first entered as `name`, which is how format version 1 refers to it.
    pub fn has_original_name(&self, name: &str) -> bool {
        let key = Self::from_reported_values(name.to_owned()).get_label_key();
        self.get_id().rsplit_once(':').is_some_and(|(original_key, _)| original_key == key)
    }

    /// Returns this side with an explicit id and its default name as a letter. A side with no edge gets no id yet.
    pub fn to_migrated(&self) -> Self {
        let id = if self.edge.is_empty() { self.id.clone() } else { self.get_id() };
        match self.get_default_letter() {
            Some(letter) => Self { id, name: String::new(), letter: letter.to_owned(), ..self.clone() },
            None => Self { id, ..self.clone() },
        }
    }

    /// Returns whether every value is in range and every step is valid.
    pub fn is_valid(&self) -> bool {
        let is_valid_action =
            |steps: &Vec<TownStep>| steps.len() <= Self::MAX_STEPS && steps.iter().all(TownStep::is_valid);
        self.name.trim().chars().count() <= Self::MAX_NAME_LENGTH
            && (is_letter(&self.letter) || (self.letter.is_empty() && !self.name.trim().is_empty()))
            && self.id.len() <= MAX_ID_LENGTH
            && (1..=Self::MAX_EDGE_LENGTH).contains(&self.edge.len())
            && Self::MADNESS_CAPACITIES.contains(&self.madness_track)
            && Self::SHAMBLER_CAPACITIES.contains(&self.shambler_track)
            && self.action.as_ref().is_none_or(is_valid_action)
    }
}

fn is_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z'])
}
