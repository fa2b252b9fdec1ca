//! The rules of Mansions of Madness. They run no scenario: its effects arrive as [`Action`]s, from the
//! players or from the script in [`practice`].

mod action;
mod action_dispatch;
mod action_validation;
mod attempts;
mod box_edits;
mod cards;
mod checklist;
mod components;
mod corrections;
mod counter;
pub mod dice;
mod error;
mod event;
mod fire;
mod game;
mod game_rules;
mod harm;
mod investigator;
pub mod keeper;
mod legal_actions;
pub mod lone_test;
mod monster;
mod monster_effects;
mod moves;
mod names;
mod packing;
pub mod practice;
pub mod puzzle;
mod puzzle_origin;
mod reminders;
mod rolling;
mod round;
mod skill_test;
mod skill_test_evaluation;
mod state_validation;
mod suggestions;
mod table;
mod task;
mod topics;
mod unsolved_puzzles;

pub use self::{
    action::{Action, TurnAction},
    checklist::{build_checklist, list_known_cards, list_known_species, resolve_card},
    components::{Card, ComponentKey, ComponentValue, MAX_LOCATION_LENGTH, MAX_NAME_LENGTH, Species},
    counter::Counter,
    dice::{Dice, DieFace, RollAdvice},
    error::RuleError,
    event::{Event, EventKind},
    game::Game,
    investigator::{Harm, Investigator, Skill, StatusFlag, Track},
    monster::Monster,
    moves::{Location, Piece},
    packing::PackingItem,
    puzzle_origin::PuzzleOrigin,
    reminders::Reminder,
    skill_test::{Goal, Roll, SkillTest},
    skill_test_evaluation::PassProbability,
    table::{MAX_NOTES_LENGTH, Phase, Possession, Table},
    task::{Attempt, Outcome, Task},
    topics::TOPICS,
};
