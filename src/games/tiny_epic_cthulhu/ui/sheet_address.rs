//! The sheets of a tracked game, and their addresses.

use std::{fmt, str::FromStr};

use crate::games::tiny_epic_cthulhu::rules::{Location, Seat, TownId};

/// A sheet of a tracked game. `Display` and `FromStr` convert to and from the end of its address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameSheet {
    Correction,
    /// The counts of one location, each corrected at once.
    Counts(Location),
    /// What every place on the physical table should hold.
    Check,
    Reminders,
    OldOne,
    Preferences,
    Goal,
    Coach,
    Odds,
    Chance,
    Seal,
    Mat {
        seat_index: usize,
    },
    /// The list of the game's component values.
    Values,
    TownsForm,
    FacingForm,
    /// The form for item `index` of the list of values.
    ValueForm {
        index: usize,
    },
}

impl fmt::Display for GameSheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Correction => "fix",
            Self::Counts(location) => return write!(formatter, "fix/{}", format_location_segment(*location)),
            Self::Check => "check",
            Self::Reminders => "reminders",
            Self::OldOne => "old-one",
            Self::Preferences => "preferences",
            Self::Goal => "goal",
            Self::Coach => "coach",
            Self::Odds => "odds",
            Self::Chance => "chance",
            Self::Seal => "seal",
            Self::Mat { seat_index } => return write!(formatter, "mat/{seat_index}"),
            Self::Values => "values",
            Self::TownsForm => "values/towns",
            Self::FacingForm => "values/facing",
            Self::ValueForm { index } => return write!(formatter, "values/{index}"),
        })
    }
}

impl FromStr for GameSheet {
    type Err = strum::ParseError;

    fn from_str(address: &str) -> Result<Self, Self::Err> {
        let sheet = match address.split('/').collect::<Vec<_>>()[..] {
            ["fix"] => Some(Self::Correction),
            ["fix", segment] => iter_correctable_locations()
                .find(|location| format_location_segment(*location) == segment)
                .map(Self::Counts),
            ["check"] => Some(Self::Check),
            ["reminders"] => Some(Self::Reminders),
            ["old-one"] => Some(Self::OldOne),
            ["preferences"] => Some(Self::Preferences),
            ["goal"] => Some(Self::Goal),
            ["coach"] => Some(Self::Coach),
            ["odds"] => Some(Self::Odds),
            ["chance"] => Some(Self::Chance),
            ["seal"] => Some(Self::Seal),
            ["mat", index] => index.parse().ok().map(|seat_index| Self::Mat { seat_index }),
            ["values"] => Some(Self::Values),
            ["values", "towns"] => Some(Self::TownsForm),
            ["values", "facing"] => Some(Self::FacingForm),
            ["values", index, ..] => {
                Some(index.parse().map_or(Self::Values, |index| Self::ValueForm { index }))
            }
            _ => None,
        };
        sheet.ok_or(strum::ParseError::VariantNotFound)
    }
}

fn iter_correctable_locations() -> impl Iterator<Item = Location> {
    let mats = [
        Location::OldOne,
        Location::Necronomicon,
        Location::Bag,
        Location::Discard,
        Location::ShamblerMat,
        Location::Supply,
    ];
    TownId::ALL.map(Location::Town).into_iter().chain(Seat::ALL.map(Location::Character)).chain(mats)
}

fn format_location_segment(location: Location) -> String {
    let name = <&str>::from(location);
    match location {
        Location::Town(town) => format!("{name}-{}", town.index()),
        Location::Character(seat) => format!("{name}-{}", seat.index()),
        _ => name.to_owned(),
    }
}
