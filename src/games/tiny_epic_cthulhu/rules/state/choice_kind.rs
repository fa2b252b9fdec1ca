//! The recurring choices that can be answered automatically.

use crate::{
    engine::named_enum,
    games::tiny_epic_cthulhu::rules::{Task, TownStep},
};

named_enum! {
    /// A recurring choice that the players can leave to its suggestion.
    ChoiceKind { Recover, Share, Doctor, Priest, Route, Payment }
}

impl ChoiceKind {
    /// Returns the kind of the choice that `task` may offer.
    pub fn from_task(task: Task) -> Option<Self> {
        Some(match task {
            Task::Recover => Self::Recover,
            Task::Share { .. } => Self::Share,
            Task::Draw(_) => Self::Doctor,
            Task::DiscardAfterBanish { .. } => Self::Priest,
            Task::Route(_) => Self::Route,
            Task::Translate { .. } | Task::TownStep(TownStep::Spend { .. }) => Self::Payment,
            _ => return None,
        })
    }
}
