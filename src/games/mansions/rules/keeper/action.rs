//! The inputs of the Keeper, and the reasons to reject one.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::stock::WeaponKind;
use crate::games::mansions::rules::{Action, RuleError};

/// The means of an attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub kind: WeaponKind,
    /// The catalog id of a held item, or empty for any other weapon of `kind`.
    pub item_id: String,
}

/// A decision or a chance outcome. One that needs an investigator applies to the selected one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum KeeperAction {
    /// An action of the table. `AdvancePhase` ends the investigator phase or the horror step.
    Table(Action),
    /// The chance outcome for one byte of the Keeper's seed.
    AddSeedByte {
        byte: u8,
    },
    /// Resolves the starting items.
    Begin,
    /// Runs the token, the door or the overlay `name`.
    Activate {
        name: String,
    },
    /// Runs the event of a held item.
    Inspect {
        item_id: String,
    },
    /// Presses the button at `index` of the open event.
    Press {
        index: u8,
    },
    /// Closes the dialog of a token, or an activation in which the monster reaches nobody.
    Cancel,
    /// Adds `seat` to the selection of the open event, or removes it.
    ToggleSeat {
        seat: u8,
    },
    /// Rolls the test at `index` of those that the dialog asks for.
    Roll {
        index: u8,
    },
    /// Enters the result of a test with physical dice, or the number that a quota asks for.
    EnterResult {
        count: u8,
    },
    /// Goes on from an error, or from a dialog that has no buttons of its own.
    Continue,
    Attack {
        monster_id: u16,
        weapon: Weapon,
    },
    Evade {
        monster_id: u16,
    },
    CheckHorror {
        monster_id: u16,
    },
    /// Enters the damage that is printed on the weapon of the open attack.
    SetWeaponDamage {
        damage: u8,
    },
}

impl From<Action> for KeeperAction {
    fn from(action: Action) -> Self {
        Self::Table(action)
    }
}

/// The reason why an action or a state is invalid.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum KeeperError {
    Table(RuleError),
    MissingPackage,
    /// The open dialog must be resolved first.
    DialogOpen,
    /// The action belongs to the investigator phase.
    WrongPhase,
    /// The phase cannot end while an overlay shows.
    BoardNotReady,
    SelectionSize,
    UnknownWeaponDamage,
}

impl From<RuleError> for KeeperError {
    fn from(error: RuleError) -> Self {
        Self::Table(error)
    }
}
