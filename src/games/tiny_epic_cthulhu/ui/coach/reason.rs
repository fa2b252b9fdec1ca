//! The sentence for each of the coach's reasons.

use crate::games::tiny_epic_cthulhu::{
    rules::{Game, coach::Reason},
    ui::names,
};

/// Returns `reason` as a sentence that fits one line.
pub(super) fn format_reason(game: &Game, reason: Reason) -> String {
    match reason {
        Reason::PaysForPage(town) | Reason::SavesForPage(town) | Reason::PaysTowardsPage(town) => {
            t!("tec-reason" / reason, town = names::format_town(game, town))
        }
        Reason::AddsTokens(count) => t!("tec-reason" / reason, count = count),
        Reason::SealRoll { dice_count, target } => {
            t!("tec-reason" / reason, count = dice_count, target = target)
        }
        _ => t!("tec-reason" / reason),
    }
}
