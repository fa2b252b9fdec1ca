//! The counts that can be corrected one at a time.

use super::{Action, Fighter, Game, Table};

/// One count of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counter {
    /// The threat points.
    Threat,
    /// The value of the ten-sided die.
    Track,
    /// The seals that troglodytes have taken.
    Seals,
    /// The number of dice in the next Destiny roll.
    DestinyDice,
    /// The figures of a group of troglodytes, or the wounds of a demon.
    Foe(Fighter),
}

impl Game {
    /// Returns the value of `counter`, which is 0 for a fighter that has none.
    pub fn get_count(&self, counter: Counter) -> u8 {
        let table = &self.table;
        match counter {
            Counter::Threat => table.threat,
            Counter::Track => table.track,
            Counter::Seals => table.seal_count,
            Counter::DestinyDice => table.count_destiny_dice(),
            Counter::Foe(Fighter::Demon(index)) => {
                table.demon_wounds.get(usize::from(index)).copied().unwrap_or(0)
            }
            Counter::Foe(group) if group.is_troglodyte() => self.get_health(group),
            Counter::Foe(_) => 0,
        }
    }

    /// Returns the correction that adds `delta` to `counter`, or `None` if the result is out of range.
    pub fn build_count_correction(&self, counter: Counter, delta: i8) -> Option<Action> {
        let count = self.get_count(counter).checked_add_signed(delta)?;
        self.build_correction(|table: &mut Table| match counter {
            Counter::Threat => table.threat = count,
            Counter::Track => table.track = count,
            Counter::Seals => table.seal_count = count,
            Counter::DestinyDice => table.set_destiny_dice(count),
            Counter::Foe(Fighter::Troglodytes) => table.troglodyte_count = count,
            Counter::Foe(Fighter::ToughTroglodytes) => table.tough_count = count,
            Counter::Foe(Fighter::Demon(index)) => {
                if let Some(wound_count) = table.demon_wounds.get_mut(usize::from(index)) {
                    *wound_count = count.min(self.get_max_demon_wounds());
                }
            }
            Counter::Foe(_) => {}
        })
    }
}
