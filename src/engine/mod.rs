//! The game-independent core: the rules trait, sessions, the journal, seeded randomness and probabilities.

mod box_profile;
mod journal;
mod json;
mod load_error;
mod moves;
mod named_enum;
mod patch;
pub mod probability;
mod rng;
mod rules;
mod session;
pub mod stored_tuple;
mod summary;
mod table_sync;
mod tutorial;
mod win_rates;

pub(crate) use named_enum::named_enum;

pub use self::{
    box_profile::{BoxEdit, BoxProfile, BoxValue, BoxValueChange, ChecklistItem},
    journal::{FORMAT_VERSION, Journal, MAX_RECORDS, Record},
    json::{FieldError, Persistable, from_json, to_json},
    load_error::LoadError,
    moves::{Inventory, Moves},
    rng::{Seed, SeededRng},
    rules::{GameRules, Prompt, are_distinct},
    session::{Position, Session, StepRecord},
    summary::{GameMetadata, GameResult, GameSummary, get_player_identities},
    table_sync::LastOperation,
    win_rates::{WinRate, WinRateSubject, compute_win_rates},
};
