//! The rules to remind the players of in the current state.

use super::{Game, Phase, StatusFlag, Task};
use crate::engine::named_enum;

named_enum! {
    /// A rule that is easy to overlook. Its name is the id of its reference entry.
    Reminder { Eliminated, Fire, Darkness, Evade, MonsterStep, HorrorCheck }
}

impl Game {
    /// Returns the reminders that apply, highest priority first.
    pub fn list_reminders(&self) -> Vec<Reminder> {
        let (table, investigator) = (&self.table, self.get_selected_investigator());
        let can_act = self.task == Task::Idle && table.count_available_actions(self.selected_seat) > 0;
        let is_applicable = |reminder: &Reminder| match reminder {
            Reminder::Eliminated => table.get_last_round().is_some(),
            Reminder::Fire => can_act && investigator.has_flag(StatusFlag::InFire),
            Reminder::Darkness => match &self.task {
                Task::Roll(roll) => table.is_roller_in_darkness(roll),
                _ => investigator.is_in_darkness(),
            },
            Reminder::Evade => can_act && !table.monsters.is_empty(),
            Reminder::MonsterStep => table.phase == Phase::Monsters && table.has_fire(),
            Reminder::HorrorCheck => table.phase == Phase::Horror,
        };
        Reminder::ALL.into_iter().filter(is_applicable).collect()
    }
}
