//! The reasons why a save, a file or a link cannot be loaded.

/// Each variant has the message `load-error-<variant>` in every language.
#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LoadError {
    #[error("the file is empty")]
    Empty,
    #[error("the text is neither UTF-8 nor UTF-16")]
    Encoding,
    #[error("the file is truncated")]
    Truncated,
    #[error("JSON syntax error at line {0}")]
    Syntax(usize),
    #[error("the file is not a Pnakotic export")]
    UnknownFormat,
    #[error("the file's field {path} is missing or invalid")]
    InvalidFileField { path: String },
    #[error("format version {0} needs a newer Pnakotic")]
    NewerVersion(u64),
    #[error("no game has the id {0}")]
    UnknownGame(String),
    /// Records are numbered from 1.
    #[error("record {0} is invalid")]
    InvalidRecord(usize),
    /// Step 0 is the start.
    #[error("the state after step {0} is invalid")]
    InvalidState(usize),
    #[error("in step {step}, the field {path} is missing or invalid")]
    InvalidField { step: usize, path: String },
    /// Values are numbered from 1.
    #[error("box value {0} is invalid")]
    InvalidBoxValue(usize),
    #[error("in box value {number}, the field {path} is missing or invalid")]
    InvalidBoxField { number: usize, path: String },
    #[error("the input exceeds the limit of {0} KB")]
    TooLarge(usize),
    #[error("the JSON exceeds the limit of {0} nesting levels")]
    TooDeep(usize),
    #[error("a game exceeds the limit of {0} records")]
    TooManyRecords(usize),
    #[error("the link is corrupt or incomplete")]
    InvalidLink,
    #[error("the game's module could not be downloaded")]
    Offline,
}

/// The longest text from an untrusted file that a message repeats.
const MAX_QUOTED_CHARS: usize = 60;

impl LoadError {
    /// Returns the number or game id that the message names, or an empty string.
    pub fn format_detail(&self) -> String {
        match self {
            Self::Syntax(number)
            | Self::InvalidRecord(number)
            | Self::InvalidBoxValue(number)
            | Self::InvalidBoxField { number, .. }
            | Self::InvalidState(number)
            | Self::InvalidField { step: number, .. }
            | Self::TooLarge(number)
            | Self::TooDeep(number)
            | Self::TooManyRecords(number) => number.to_string(),
            Self::NewerVersion(version) => version.to_string(),
            Self::UnknownGame(id) => id.chars().take(MAX_QUOTED_CHARS).collect(),
            _ => String::new(),
        }
    }

    /// Returns the path of the field that the message names, or an empty string.
    pub fn format_field_path(&self) -> String {
        match self {
            Self::InvalidFileField { path }
            | Self::InvalidField { path, .. }
            | Self::InvalidBoxField { path, .. } => path.chars().take(MAX_QUOTED_CHARS).collect(),
            _ => String::new(),
        }
    }
}
