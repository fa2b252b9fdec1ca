//! "Just the wheel": the wheel, bag and dice for a group whose physical table is authoritative.
//!
//! With a Great Old One chosen it has a [`Guide`], which holds no rule of its own. It runs the tracked game's tasks
//! on a partly known table, and asks a [`Question`] before any task that depends on an unknown part.
//!
//! Each module imports only from those above it in this table.
//!
//! | Module | Responsibility |
//! |---|---|
//! | `kept`, `question`, `report`, `action` | The stored types |
//! | `guide` | [`Guide`], and its queries |
//! | `partial_table` | Conversion between the kept state and a tracked game |
//! | `notes` | Conversion of a tracked game's events to instructions |
//! | `resolver`, `tasks`, `jobs` | Running the pending work up to the next question |
//! | `options` | The answers that a screen offers |
//! | `guide_validation`, `guide_actions` | Validating and applying a [`GuideAction`] |
//! | `state`, `bare`, `game_rules` | [`Spinner`], its actions without a guide, and its `GameRules` implementation |

mod action;
mod bare;
mod game_rules;
mod guide;
mod guide_actions;
mod guide_validation;
mod jobs;
mod kept;
mod notes;
mod options;
mod partial_table;
mod question;
mod report;
mod resolver;
mod state;
mod tasks;

pub use self::{
    action::{CurseKind, GuideAction, Job, Opening, SpinnerAction, WheelLayout},
    guide::{Guide, Status},
    kept::{Assistant, KeptState},
    options::{list_edge_orders, list_possible_dice},
    question::{Answer, PageReading, Question},
    report::{Note, Site, Step, StepKind},
    state::Spinner,
};
