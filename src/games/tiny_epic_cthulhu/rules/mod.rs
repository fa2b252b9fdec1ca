//! The rules of Tiny Epic Cthulhu. No Dioxus, no I/O, no display text.
//!
//! Each module imports only from those above it in this table.
//!
//! | Module | Responsibility |
//! |---|---|
//! | `components` | The components and their printed values |
//! | `state` | [`Game`], its actions, events and errors, queries and invariants |
//! | `effects` | Draws from the bag, and curses |
//! | `set_up`, [`practice`] | The initial table, and the practice box |
//! | `wheel_phase` | The spin, its steps and the powers |
//! | `actions` | Move, collect, banish, translate, seal and town actions |
//! | `assistant` | An assistant's turn, and orders to it |
//! | `flow` | The `GameRules` implementation, which dispatches to all of the above |
//! | `views` | Odds, reminders, net moves and other read-only views |
//! | [`coach`] | Advice for a player, from a search of the turn |
//! | [`spinner`] | "Just the wheel" |
//!
//! Serialized names and the field order of `stored_tuple` variants are part of the save format.

mod actions;
mod assistant;
pub mod coach;
mod components;
mod effects;
mod flow;
pub mod practice;
mod set_up;
pub mod spinner;
mod state;
mod views;
mod wheel_phase;

pub use self::{
    components::{
        assistant_step::AssistantStep,
        character_mat::{Investigator, Mat, MatSide},
        component_key::ComponentKey,
        die::DieFaces,
        old_one::{OldOne, OldOneSide, Phase, Portals},
        page::{NECRONOMICON_SIZE, Page},
        ring::{Direction, TownId},
        seating::{Difficulty, Role, Seat, Seating, Setup},
        tentacles::{ByColour, Colour, Pile, Tentacle, TentacleFilter},
        town_side::TownSide,
        town_step::{StepCount, StepLocation, TownStep},
        values::{ComponentValue, Components, NewPages, SHAMBLER_COUNT},
        wheel::{Spin, Symbol, Wheel},
    },
    state::{
        action::{Action, AssistantAction, AssistantOrder, Correction, Payment, PlayerAction},
        choice_kind::ChoiceKind,
        error::RuleError,
        event::{Event, EventKind, Rule},
        game::Game,
        location::{Location, Piece, Track},
        roll::{Roll, RollPurpose},
        stream::Stream,
        table::{Character, Outcome, PageSlot, Table, Town},
        task::{BagDraw, DrawTarget, Task},
        turn::{Turn, TurnPosition},
    },
    views::{
        checklist::build_checklist,
        correction_draft::CorrectionDraft,
        fairness::{Fairness, Frequency},
        move_lines::{MoveLine, MoveSource},
        odds::Danger,
        page_moves::PageMove,
        profile,
        progress::{Gauge, Progress},
        reminders::Reminder,
        spin_entry::SpinField,
        step_summary::{Deed, StepSummary},
        story::Story,
    },
};
