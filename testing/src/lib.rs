//! Test support: plays any game by script or at random, and runs the repository in memory.

mod environment;
mod memory_backend;
mod random_play;
mod rng;
mod script;
mod table_model;
mod tamper;

pub use self::{
    environment::TestEnvironment,
    memory_backend::{Failure, MemoryBackend},
    random_play::RandomPlayer,
    rng::TestRng,
    script::{apply_actions, expect_rule_error, list_offered_actions},
    table_model::TableModel,
    tamper::tamper_state,
};
