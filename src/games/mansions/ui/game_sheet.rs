//! The game's own sheets and their addresses.

use std::{fmt, str::FromStr};

use strum::{EnumString, IntoStaticStr, ParseError};

/// A sheet of this game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameSheet {
    /// A sheet whose address is its name alone.
    Named(SheetName),
    /// `fix/<tab_index>`: "Fix the table" on the tab of a seat, or on the last one for the board.
    Correction { tab_index: u8 },
    /// `values/<index>`: the form for one component value in play.
    ValueForm { index: usize },
    /// `spawn/<index>`: the form for a known species. With no `index`, `spawn/new` for a new one.
    SpeciesForm { index: Option<usize> },
}

/// The first segment of a sheet's address, which also selects its title and its icon.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SheetName {
    #[strum(serialize = "fix")]
    Correction,
    Odds,
    Values,
    Damage,
    Horror,
    Cards,
    Monsters,
    Spawn,
    Puzzles,
    #[strum(serialize = "actions")]
    MoreActions,
    Pack,
}

impl fmt::Display for GameSheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => formatter.write_str(name.into()),
            Self::Correction { tab_index } => write!(formatter, "fix/{tab_index}"),
            Self::ValueForm { index } => write!(formatter, "values/{index}"),
            Self::SpeciesForm { index: Some(index) } => write!(formatter, "spawn/{index}"),
            Self::SpeciesForm { index: None } => formatter.write_str("spawn/new"),
        }
    }
}

impl FromStr for GameSheet {
    type Err = ParseError;

    fn from_str(address: &str) -> Result<Self, ParseError> {
        let mut segments = address.split('/');
        let name = segments.next().unwrap_or_default().parse()?;
        match (name, segments.next().map(str::parse::<usize>)) {
            (SheetName::Correction, Some(Ok(index))) if let Ok(tab_index) = index.try_into() => {
                Ok(Self::Correction { tab_index })
            }
            (SheetName::Values, Some(Ok(index))) => Ok(Self::ValueForm { index }),
            (SheetName::Spawn, Some(index)) => Ok(Self::SpeciesForm { index: index.ok() }),
            (SheetName::Values, _) | (_, None) => Ok(Self::Named(name)),
            _ => Err(ParseError::VariantNotFound),
        }
    }
}
