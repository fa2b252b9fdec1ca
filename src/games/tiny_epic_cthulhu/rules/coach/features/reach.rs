//! What a character can do before the next spin that concerns it.

use super::forecast::Forecast;
use crate::games::tiny_epic_cthulhu::rules::{Colour, Direction, Phase, Seat, Task, TownId};

impl Forecast<'_> {
    /// Returns the number of move actions that `seat` needs to reach `town`, or `None` if the Great Old One blocks it.
    pub fn count_moves(&self, seat: Seat, town: TownId) -> Option<f32> {
        let table = &self.game.table;
        let origin = table[seat].town;
        if origin == town {
            return Some(0.0);
        }
        let is_blocked = table.phase == Phase::Translating && self.is_acting(seat) && origin != table.old_one;
        let is_open = |direction: &Direction| {
            !is_blocked
                || origin.count_steps_to(town, *direction) < origin.count_steps_to(table.old_one, *direction)
        };
        let directions = Direction::ALL.into_iter().filter(is_open);
        let step_count = directions.map(|direction| origin.count_steps_to(town, direction)).min()?;
        Some(step_count.div_ceil(1 + (self.get_character(seat).madness[Colour::Fear] + 0.5) as u8).into())
    }

    /// Returns whether `seat` is the player who is taking actions.
    pub fn is_acting(&self, seat: Seat) -> bool {
        self.is_action_phase() && self.game.get_active_seat() == seat
    }

    /// Returns whether a player is taking actions.
    pub fn is_action_phase(&self) -> bool {
        self.game.tasks[0] == Task::Act && !self.game.is_in_wheel_phase()
    }

    /// Returns the free actions of `seat` in the current turn, and the chaos that can buy it more.
    pub fn count_actions(&self, seat: Seat) -> (f32, f32) {
        let (game, chaos) = (self.game, self.get_character(seat).chaos);
        if self.is_acting(seat) {
            (game.turn.actions_left.into(), chaos)
        } else if self.is_action_phase()
            && game.setup.iter_assistants(game.get_active_seat()).any(|assistant| assistant == seat)
        {
            (0.0, chaos + self.get_character(game.get_active_seat()).chaos)
        } else {
            (0.0, 0.0)
        }
    }
}
