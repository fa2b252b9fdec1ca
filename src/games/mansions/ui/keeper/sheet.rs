//! The Keeper's sheets and their addresses.

use std::{fmt, str::FromStr};

use crate::games::mansions::ui::game_sheet::GameSheet;

/// A sheet of the Keeper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeeperSheet {
    Table(GameSheet),
    /// `map`: the tiles and tokens as a list.
    Map,
    /// `test`: a skill test that no dialog asks for.
    Test,
    /// `monster/<id>`: attacking, evading or facing one monster.
    Monster {
        id: u16,
    },
}

impl From<GameSheet> for KeeperSheet {
    fn from(sheet: GameSheet) -> Self {
        Self::Table(sheet)
    }
}

impl fmt::Display for KeeperSheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(sheet) => sheet.fmt(formatter),
            Self::Map => formatter.write_str("map"),
            Self::Test => formatter.write_str("test"),
            Self::Monster { id } => write!(formatter, "monster/{id}"),
        }
    }
}

impl FromStr for KeeperSheet {
    type Err = <GameSheet as FromStr>::Err;

    fn from_str(address: &str) -> Result<Self, Self::Err> {
        match address {
            "map" => Ok(Self::Map),
            "test" => Ok(Self::Test),
            _ if let Some(Ok(id)) = address.strip_prefix("monster/").map(str::parse) => {
                Ok(Self::Monster { id })
            }
            _ => address.parse().map(Self::Table),
        }
    }
}
