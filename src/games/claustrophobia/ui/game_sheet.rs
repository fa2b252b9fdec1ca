//! The game's own sheets and their addresses.

use std::str::FromStr;

use strum::{Display, EnumIter, IntoEnumIterator, ParseError};

use crate::games::claustrophobia::rules::Fighter;

/// Every fighter that can have a sheet.
pub(super) const FIGHTERS: [Fighter; 9] = {
    use Fighter::*;
    [
        Warrior(0),
        Warrior(1),
        Warrior(2),
        Warrior(3),
        Warrior(4),
        Troglodytes,
        ToughTroglodytes,
        Demon(0),
        Demon(1),
    ]
};

/// A sheet over the game screen. Its string form is the end of its address.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumIter)]
pub enum GameSheet {
    /// "Fix the table".
    #[strum(to_string = "fix")]
    Correction,
    /// The details and corrections of the fighter at `index` of [`FIGHTERS`].
    #[strum(to_string = "fighter/{index}")]
    Fighter { index: usize },
    /// "May I leave this tile?"
    #[strum(to_string = "leave")]
    LeaveQuery,
    /// The form for an effect that belongs to no stored card.
    #[strum(to_string = "spot")]
    OneOffEffect,
    /// The switches for real dice and screen rotation.
    #[strum(to_string = "chance")]
    Options,
    /// The list of the game's component values.
    #[strum(to_string = "values")]
    Values,
    /// The form for the component value at `index`.
    #[strum(to_string = "values/{index}")]
    Value { index: usize },
    /// The list of cards to play.
    #[strum(to_string = "cards")]
    Cards,
    /// The form for a new advantage card.
    #[strum(to_string = "advantage")]
    NewAdvantage,
    /// The form for a new event card.
    #[strum(to_string = "event")]
    NewEvent,
    /// The list of special tiles.
    #[strum(to_string = "tile")]
    Tiles,
    /// The choice of a blessing.
    #[strum(to_string = "bless")]
    Blessing,
    /// The choice of a Gift.
    #[strum(to_string = "gifts")]
    Gifts,
    /// The choice of the warrior who reaches the goal tile.
    #[strum(to_string = "reach")]
    ReachGoal,
}

impl GameSheet {
    /// Returns the sheet of `fighter`, or "Fix the table" if it has none.
    pub(super) fn for_fighter(fighter: Fighter) -> Self {
        FIGHTERS
            .iter()
            .position(|other| *other == fighter)
            .map_or(Self::Correction, |index| Self::Fighter { index })
    }
}

impl FromStr for GameSheet {
    type Err = ParseError;

    /// A path under `values/` that does not continue with an index gives [`Self::Values`].
    fn from_str(path: &str) -> Result<Self, ParseError> {
        if let Some(index) = path.strip_prefix("fighter/") {
            return index.parse().map(|index| Self::Fighter { index }).or(Err(ParseError::VariantNotFound));
        }
        match path.strip_prefix("values/") {
            Some(suffix) => {
                let index = suffix.split('/').next().and_then(|segment| segment.parse().ok());
                Ok(index.map_or(Self::Values, |index| Self::Value { index }))
            }
            None => Self::iter().find(|sheet| sheet.to_string() == path).ok_or(ParseError::VariantNotFound),
        }
    }
}
