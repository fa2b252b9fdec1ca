//! The rules of Claustrophobia (2009). Tiles, positions of figures and hands of cards stay on the table.
//!
//! `model` holds the data types, `game` the state, and `game_rules` the entry points. Each other module
//! implements one part of the rules on [`Game`].

mod abilities;
mod advance;
mod box_edits;
mod cards;
mod chance;
mod combat;
mod components;
mod counters;
mod destiny;
mod effects;
mod game;
mod game_rules;
mod goals;
mod initiative;
mod leaving;
mod model;
mod moves;
mod phases;
pub mod practice;
mod reinforcements;
mod reminders;
mod solo;
mod stats;
mod suggestion;
mod tasks;
mod tiles;
mod validation;
mod wounds;

pub use self::{
    counters::Counter,
    game::Game,
    leaving::{LeaveQuery, LeaveVerdict},
    model::{
        ability::{Abilities, AbilityKind, PrintedAbility},
        action::Action,
        attack::{Attack, AttackRoll},
        card::{Card, CardId, Gift, Item, NewCards, PlayedCard},
        checklist::build_checklist,
        component::{ComponentKey, ComponentValue, Foe},
        destiny_board::{DestinyBoard, Placement, Space},
        effect::{Change, Effect, EffectTarget, Expiry},
        error::RuleError,
        event::{Event, EventKind, Remark, Rule},
        fighter::{Fighter, Side, Stat, Stats, Talent, WarriorKind},
        modifier::{EffectSource, Modifier},
        scenario::{Ending, Scenario},
        setup::{Setup, WarbandMember},
        solo::{Question, Solo},
        stage::Stage,
        table::Table,
        task::Task,
        tile::Tile,
        warrior::Warrior,
    },
    moves::{Location, Piece},
    reminders::{EntryRule, Reminder},
    solo::MovePriority,
};
