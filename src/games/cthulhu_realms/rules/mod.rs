//! The rules of Cthulhu Realms that need no card list: sanity, the turn's pools and Locations.

mod action;
mod card_moves;
mod correction;
mod elimination;
mod ending;
mod error;
mod event;
mod game;
mod location;
mod loss;
mod mark;
mod outcome;
mod player;
mod practice;
mod reminders;
pub mod score;
pub mod set_up;
mod split;
mod state_machine;
mod story;
mod table;
mod targeting;
mod turn;
mod turn_actions;
mod validation;

pub use self::{
    action::Action,
    card_moves::{CardMove, RowTransfer},
    error::RuleError,
    event::{Event, TOPICS},
    game::{Game, Stage},
    location::{Location, LocationKind},
    mark::Mark,
    outcome::Outcome,
    player::{Player, Seat},
    reminders::Reminder,
    split::LossSplit,
    state_machine::ComponentKey,
    story::{Attack, Story},
    table::Table,
};
