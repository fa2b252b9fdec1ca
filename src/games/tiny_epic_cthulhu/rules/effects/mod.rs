//! Effects that set-up, the wheel phase and the actions share: draws from the bag, and curses.

mod curses;
mod draw;

pub use self::{
    curses::{place_tentacle, spawn_shambler},
    draw::{get_destination, list_doctor_options, resolve_draw, start_draw, start_shambler_draw},
};
