//! The coach: a search of the player's turn, over an evaluation function fitted by self-play. It is not a rule.
//!
//! Its only input is a [`Game`](super::Game), which holds neither the seed, nor an order of the bag, nor a face-down
//! page. `docs/coach.md` describes the method.

mod advice;
mod branches;
mod evaluation;
mod features;
pub mod network;
mod reason;
mod review;
mod search;

pub use self::{
    advice::{Advice, Coach, NODE_BUDGET},
    branches::{StateKind, classify_state},
    evaluation::{Evaluator, Value},
    features::{FEATURE_COUNT, Features},
    reason::Reason,
    review::{KeyMoment, MomentCause, Review},
    search::Search,
};
