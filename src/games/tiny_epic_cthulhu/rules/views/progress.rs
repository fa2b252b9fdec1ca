//! How close a game is to each way of winning and losing.

use crate::games::tiny_epic_cthulhu::rules::{ByColour, Game, SHAMBLER_COUNT, Table, Tentacle};

/// A count and its limit. `max` is 0 while the component that prints it is missing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gauge {
    pub value: u32,
    pub max: u32,
}

/// The counts that decide a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub strength: Gauge,
    pub energy: Gauge,
    /// The shamblers in towns.
    pub shamblers: Gauge,
    /// The highest delirium of any character.
    pub delirium: Gauge,
    /// The tokens in the Necronomicon.
    pub pages: Gauge,
    /// The sealed slots of each portal.
    pub seals: ByColour<Gauge>,
}

impl Game {
    /// Returns the counts that decide this game.
    pub fn compute_progress(&self) -> Progress {
        let (table, side) = (&self.table, self.find_old_one_side());
        let seat =
            self.setup.iter_seats().max_by_key(|seat| table[*seat].delirium).expect("a seating has a seat");
        let count_seals = |slots: [Option<Tentacle>; 2]| Gauge {
            value: slots.iter().flatten().count() as u32,
            max: slots.len() as u32,
        };
        Progress {
            strength: Gauge {
                value: table.strength.into(),
                max: side.map_or(0, |side| side.draws.len() as u32),
            },
            energy: Gauge {
                value: table.energy[Tentacle::Eldritch].into(),
                max: side.map_or(0, |side| side.energy_track.into()),
            },
            shamblers: Gauge { value: table.count_shamblers_in_towns().count_all(), max: SHAMBLER_COUNT },
            delirium: Gauge {
                value: table[seat].delirium.into(),
                max: self.find_mat(seat).map_or(0, |mat| mat.rerolls.len() as u32),
            },
            pages: Gauge { value: table.count_page_tokens(), max: Table::PAGE_TOKEN_COUNT },
            seals: ByColour(table.portals.0.map(count_seals)),
        }
    }
}
