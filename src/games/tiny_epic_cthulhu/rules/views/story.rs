//! The totals that tell how a game went.

use super::step_summary::{Deed, classify_deed};
use crate::games::tiny_epic_cthulhu::rules::{Event, EventKind, Game, Seat};

/// What happened over a whole game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub translation_count: u32,
    pub banish_count: u32,
    pub curse_count: u32,
    pub power_count: u32,
    /// The sealed portal slots.
    pub seal_count: u32,
    /// The characters whose delirium is at the top of its track.
    pub mad_seats: Vec<Seat>,
}

impl Story {
    /// Sums up `events`, which led to `game`.
    pub fn from_events(game: &Game, events: &[Event]) -> Self {
        let is_mad = |seat: &Seat| game.table[*seat].delirium >= game.get_max_delirium(*seat);
        let mut story = Self {
            seal_count: game.compute_progress().seals.0.iter().map(|gauge| gauge.value).sum(),
            mad_seats: game.setup.iter_seats().filter(is_mad).collect(),
            ..Self::default()
        };
        for event in events {
            match (classify_deed(*event), event.kind) {
                (Some(Deed::Translate), _) => story.translation_count += 1,
                (Some(Deed::Banish(_)), _) => story.banish_count += 1,
                (_, EventKind::Cursed(_)) => story.curse_count += 1,
                (_, EventKind::Power(_)) => story.power_count += 1,
                _ => {}
            }
        }
        story
    }
}
