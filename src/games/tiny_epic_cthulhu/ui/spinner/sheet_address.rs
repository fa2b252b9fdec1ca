//! The sheets of "Just the wheel", and their addresses.

use std::{fmt, str::FromStr};

use crate::engine::named_enum;

named_enum! {
    /// The first segment of a sheet's address.
    SheetKind {
        Opening, Reminders, OldOne, OldOneMat, Bag, Assistant, NewAssistant, Roll, Curses, Portals, Ending, Fix,
        Chance, Towns, Values, NewEvening,
    }
}

/// A sheet. `Display` and `FromStr` convert to and from the end of the address, such as `assistant/0`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpinnerSheet {
    pub kind: SheetKind,
    /// The index of the sheet's Great Old One, seat or component value.
    pub index: Option<usize>,
}

impl SheetKind {
    /// Returns the sheet of this kind that has no index.
    pub fn to_sheet(self) -> SpinnerSheet {
        SpinnerSheet { kind: self, index: None }
    }

    /// Returns the sheet of this kind for `index`.
    pub fn with_index(self, index: usize) -> SpinnerSheet {
        SpinnerSheet { kind: self, index: Some(index) }
    }
}

impl fmt::Display for SpinnerSheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.kind.into())?;
        self.index.map_or(Ok(()), |index| write!(formatter, "/{index}"))
    }
}

impl FromStr for SpinnerSheet {
    type Err = ();

    fn from_str(path: &str) -> Result<Self, ()> {
        let (name, index) = path.split_once('/').unwrap_or((path, ""));
        let kind = SheetKind::ALL.into_iter().find(|kind| <&str>::from(kind) == name).ok_or(())?;
        Ok(Self { kind, index: index.parse().ok() })
    }
}
