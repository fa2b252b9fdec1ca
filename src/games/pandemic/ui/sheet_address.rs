//! The game's own sheets, and their addresses.

use std::{fmt, str::FromStr};

use strum::ParseError;

use crate::games::pandemic::rules::{Investigator, Location};

/// A sheet of this game. `Display` and `FromStr` convert it to and from the end of its address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameSheet {
    /// The movements to this destination.
    Travel(Location),
    AbilitiesAndTrades,
    Relics,
    OldOnes,
    Correction,
    /// The counts of this location, each corrected with one tap.
    LocationCorrection(Location),
    /// The sanity of this investigator, corrected with one tap.
    SanityCorrection(Investigator),
    Odds,
    ChanceSources,
    /// The list of this game's box entries, or the form for the entry at `index`.
    BoxEntries {
        index: Option<usize>,
    },
}

impl fmt::Display for GameSheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Travel(destination) => write!(formatter, "go/{}", <&str>::from(destination)),
            Self::AbilitiesAndTrades => formatter.write_str("other"),
            Self::Relics => formatter.write_str("relics"),
            Self::Correction => formatter.write_str("fix"),
            Self::LocationCorrection(location) => write!(formatter, "fix/{}", <&str>::from(location)),
            Self::SanityCorrection(investigator) => {
                write!(formatter, "fix/sanity/{}", <&str>::from(investigator))
            }
            Self::OldOnes => formatter.write_str("old-ones"),
            Self::Odds => formatter.write_str("odds"),
            Self::ChanceSources => formatter.write_str("chance"),
            Self::BoxEntries { index: None } => formatter.write_str("values"),
            Self::BoxEntries { index: Some(index) } => write!(formatter, "values/{index}"),
        }
    }
}

impl FromStr for GameSheet {
    type Err = ParseError;

    fn from_str(path: &str) -> Result<Self, ParseError> {
        Ok(match path.split('/').collect::<Vec<_>>()[..] {
            ["go", name] => Self::Travel(parse_variant(&Location::ALL, name)?),
            ["fix", name] => Self::LocationCorrection(parse_variant(&Location::ALL, name)?),
            ["fix", "sanity", name] => Self::SanityCorrection(parse_variant(&Investigator::ALL, name)?),
            ["old-ones"] => Self::OldOnes,
            ["other"] => Self::AbilitiesAndTrades,
            ["relics"] => Self::Relics,
            ["fix"] => Self::Correction,
            ["odds"] => Self::Odds,
            ["chance"] => Self::ChanceSources,
            ["values"] => Self::BoxEntries { index: None },
            ["values", index, ..] => Self::BoxEntries { index: index.parse().ok() },
            _ => return Err(ParseError::VariantNotFound),
        })
    }
}

/// Returns the one of `variants` whose kebab-case name is `name`.
fn parse_variant<T: Copy + Into<&'static str>>(variants: &[T], name: &str) -> Result<T, ParseError> {
    variants.iter().copied().find(|variant| (*variant).into() == name).ok_or(ParseError::VariantNotFound)
}
