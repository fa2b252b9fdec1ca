//! The rules of Pandemic: Reign of Cthulhu.
//!
//! Player cards stay in the players' hands. The rules count the player deck and report costs in cards, but
//! never know the contents of a hand.

// Data types.
mod action;
mod box_entry;
mod die;
mod error;
mod event;
mod game;
mod investigator;
mod logged_move;
mod map;
mod old_one;
mod pieces;
mod player_deck;
mod relic;
mod setup;
mod summoning_deck;
mod table;
mod task;

// State transitions.
mod awakening;
mod corrections;
mod drawing;
mod figures;
mod initial_state;
mod occultist;
mod relic_effects;
mod sanity;
mod summoning;
mod summoning_only;
mod task_loop;
mod travel;
mod turn_actions;

// The implementation of `GameRules`, and queries.
mod chance;
mod choices;
mod game_rules;
mod odds;
mod reminders;
mod suggestion;
mod validation;

pub use self::{
    action::{Action, BoardReport, ChanceSource, TurnAction},
    box_entry::{BoxEntry, ComponentKey, build_checklist, count_total_clues},
    die::DieFace,
    error::RuleError,
    event::{Event, Outcome, SealCost, TOPICS},
    game::{Game, Turn, TurnPhase},
    investigator::{Investigator, MAX_SANITY, Player},
    logged_move::LoggedMove,
    map::{Location, ROADS, Town},
    odds::TurnOdds,
    old_one::{MAX_AWAKENED_COUNT, OldOne, count_tsathoggua_discards, does_tsathoggua_take_only_clues},
    pieces::{Area, Piece, TableDifference},
    player_deck::{Pile, PlayerDeck, list_evil_stirs_indices},
    relic::Relic,
    reminders::Reminder,
    setup::{Difficulty, Setup},
    summoning_deck::{CardPurpose, SummoningDeck},
    summoning_only::REPORTED_LOSSES,
    table::{Gate, MAX_ACTION_COUNT, MAX_CULTISTS_PER_LOCATION, SHOGGOTH_COUNT, Table},
    task::{LocationQuery, Task},
};
