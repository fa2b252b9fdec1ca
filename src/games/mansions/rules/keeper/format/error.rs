//! The errors of a package, each with its location.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::named_enum;

/// The maximum number of characters that an error repeats of each text from the package.
const MAX_QUOTED_CHARS: usize = 120;

named_enum! {
    /// The cause of a [`ScenarioError`].
    ErrorKind {
        NotAnArchive,
        /// The value is the limit in MiB.
        ArchiveTooLarge,
        /// The value is the limit in MiB.
        UnpackedTooLarge,
        /// The value is the limit in MiB.
        TextTooLarge,
        /// The value is the limit.
        TooManyEntries,
        MissingFile,
        CorruptFile,
        MissingSection,
        UnsupportedFormat,
        OtherGame,
        DuplicateComponent,
        InvalidExpression,
        UnknownComponent,
        UnknownTile,
        UnknownMonster,
        UnknownPuzzle,
        EndlessLoop,
    }
}

/// An error in a package. A part of the location that does not apply is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScenarioError {
    pub kind: ErrorKind,
    pub file: String,
    pub section: String,
    pub key: String,
    /// The offending value, or the limit that was exceeded.
    pub value: String,
}

impl ScenarioError {
    /// Creates an error at `[file, section, key]`.
    pub fn new(kind: ErrorKind, location: [&str; 3], value: &str) -> Self {
        let truncate_text = |text: &str| text.chars().take(MAX_QUOTED_CHARS).collect::<String>();
        let [file, section, key] = location.map(truncate_text);
        Self { kind, file, section, key, value: truncate_text(value) }
    }

    /// Creates an error of the whole archive, which exceeds `limit`.
    pub fn from_limit(kind: ErrorKind, limit: usize) -> Self {
        Self::new(kind, [""; 3], &limit.to_string())
    }

    /// Returns the location as `file [section] key`.
    pub fn format_location(&self) -> String {
        let section = if self.section.is_empty() { String::new() } else { format!(" [{}]", self.section) };
        format!("{}{section} {}", self.file, self.key).trim().to_owned()
    }
}

impl fmt::Display for ScenarioError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let location = self.format_location();
        let parts = [location.as_str(), self.kind.into(), &self.value];
        formatter.write_str(&Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(": "))
    }
}

impl std::error::Error for ScenarioError {}
