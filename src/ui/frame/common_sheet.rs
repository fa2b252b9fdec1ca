//! The sheets that every game has.

use crate::ui::address::Address;

/// A sheet of the shell. Its kebab-case name is its segment in the address, and its icon.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CommonSheet {
    Menu,
    Why,
    Log,
    Table,
    Settings,
    /// The reference. A topic may follow it in the address.
    Rules,
    Deal,
}

impl CommonSheet {
    /// Returns the address of this sheet over the save `save_id`.
    pub(super) fn to_address(self, save_id: &str) -> Address {
        Address::for_session(save_id).join_path(self.into())
    }
}
