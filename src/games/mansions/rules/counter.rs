//! The counts that can be corrected one at a time.

use super::{Action, Game, Harm, RuleError, Table};

/// Identifies one count of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counter {
    HarmCards { seat: u8, harm: Harm, is_face_up: bool },
    Clues { seat: u8 },
    Actions { seat: u8 },
    MonsterDamage { id: u16 },
    Fire,
}

impl Table {
    /// Returns `None` if the investigator or the monster of `counter` does not exist.
    fn get_count_mut(&mut self, counter: Counter) -> Option<&mut u8> {
        let investigators = &mut self.investigators;
        Some(match counter {
            Counter::HarmCards { seat, harm, is_face_up } => {
                investigators.get_mut(usize::from(seat))?.get_track_mut(harm).get_side_mut(is_face_up)
            }
            Counter::Clues { seat } => &mut investigators.get_mut(usize::from(seat))?.clue_count,
            Counter::Actions { seat } => &mut investigators.get_mut(usize::from(seat))?.actions_left,
            Counter::MonsterDamage { id } => {
                &mut self.monsters.iter_mut().find(|monster| monster.id == id)?.damage
            }
            Counter::Fire => &mut self.fire_count,
        })
    }

    /// Returns the value of `counter`, or 0 if its investigator or monster does not exist.
    pub fn get_count(&self, counter: Counter) -> u8 {
        self.clone().get_count_mut(counter).map_or(0, |count| *count)
    }
}

impl Game {
    /// Returns the correction that adds `delta` to `counter`, or `None` if the result is out of range.
    ///
    /// A correction that reaches health or sanity is returned, so that applying it reports the reason.
    pub fn create_count_correction(&self, counter: Counter, delta: i8) -> Option<Action> {
        let mut table = self.table.clone();
        let count = table.get_count_mut(counter)?;
        *count = count.checked_add_signed(delta)?;
        let correction = Action::CorrectTable(Box::new(table));
        (self.validate_preconditions(&correction) != Err(RuleError::InvalidValue)).then_some(correction)
    }
}
