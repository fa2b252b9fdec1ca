//! Step 1 of a turn: the spin, its steps A to D, and the Great Old Ones' powers.

mod powers;
mod spin;

pub use self::{
    powers::{list_share_options, resolve_power, share_all_tentacles, share_one_tentacle},
    spin::{
        list_recover_options, move_old_one, recover_tentacle, resolve_spin, start_turn, start_wheel_draw,
    },
};
