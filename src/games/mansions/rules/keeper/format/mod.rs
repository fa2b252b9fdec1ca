//! Readers of the `.valkyrie` format, as implemented by github.com/NPBruce/valkyrie. All input is untrusted.

mod archive;
mod component;
mod error;
pub mod expression;
pub mod ini;
pub mod localization;
pub mod markup;
mod package;
mod quest;
mod script;

pub use self::{
    archive::{MAX_ARCHIVE_BYTES, MAX_ENTRY_COUNT, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES},
    component::{
        Component, ComponentKind, CustomMonster, Health, Item, Overlay, Point, PuzzleSettings, Selector,
        Spawn, Tile, Token,
    },
    error::{ErrorKind, ScenarioError},
    package::{Image, Package, ROOT_QUEST_PATH},
    quest::{Quest, QuestInfo},
    script::{ButtonFallback, Quota, Script, ScriptButton},
};
