//! Read-only queries: the turn, the outcome, component values and track capacities.

use crate::games::tiny_epic_cthulhu::rules::{
    ByColour, Colour, ComponentKey, Game, Investigator, Mat, OldOneSide, Outcome, PageSlot, Phase, Piece,
    Pile, Portals, Role, SHAMBLER_COUNT, Seat, Stream, Task, Tentacle, TownId, TownSide, Track, TurnPosition,
};

// The turn and the outcome.
impl Game {
    /// Returns the task on top of the stack.
    pub fn get_current_task(&self) -> Task {
        *self.tasks.last().expect("the task stack of a valid game is not empty")
    }

    /// Returns whether the first turn has yet to start.
    pub fn is_setting_up(&self) -> bool {
        self.turn.number == 0
    }

    /// Returns whether any of the wheel's steps A to D is pending.
    pub fn is_in_wheel_phase(&self) -> bool {
        self.tasks.iter().any(|task| matches!(task, Task::Spin | Task::MoveOldOne(_)))
    }

    /// Returns the character whose turn it is.
    pub fn get_active_seat(&self) -> Seat {
        self.setup.seating.get_turn_order()[usize::from(self.turn.round_index)]
    }

    /// Returns the town of the character whose turn it is.
    pub fn get_active_town(&self) -> TownId {
        self.table[self.get_active_seat()].town
    }

    /// Returns the character whose turn `Action::NextTurn` starts.
    pub fn get_next_seat(&self) -> Seat {
        self.setup.seating.get_turn_order()[usize::from(self.get_next_round_index())]
    }

    pub(in super::super) fn get_next_round_index(&self) -> u8 {
        match self.tasks[0] {
            Task::BetweenTurns { round_index } => round_index,
            _ => (self.turn.round_index + 1) % self.setup.seating.get_turn_order().len() as u8,
        }
    }

    /// Returns the position in the round once the tasks in progress are complete.
    pub fn get_turn_position(&self) -> TurnPosition {
        match self.tasks[0] {
            Task::Act => TurnPosition {
                round_index: self.turn.round_index,
                actions_left: Some(self.turn.actions_left),
            },
            Task::BetweenTurns { round_index } => TurnPosition { round_index, actions_left: None },
            _ => TurnPosition { round_index: 0, actions_left: None },
        }
    }

    /// Returns whether the players use the physical component for `stream`.
    pub fn is_physical(&self, stream: Stream) -> bool {
        self.physical_streams[stream as usize]
    }

    /// Returns whether `seat` is a player rather than an assistant.
    pub fn is_player(&self, seat: Seat) -> bool {
        self.setup.get_role(seat) == Role::Player
    }

    /// Returns whether the active player must leave the Great Old One's town before any other action.
    pub fn is_move_forced(&self) -> bool {
        self.tasks[0] == Task::Act
            && self.table.phase == Phase::Translating
            && !self.turn.has_acted
            && self.turn.actions_left > 0
            && self.get_active_town() == self.table.old_one
    }

    /// Returns how the game ended, if it has. It follows from the table alone, even with tasks pending.
    pub fn get_outcome(&self) -> Option<Outcome> {
        let table = &self.table;
        let has_max_delirium = |seat: Seat| {
            let delirium = usize::from(table[seat].delirium);
            delirium > 0 && self.find_delirium_track(seat).is_some_and(|track| delirium >= track.len())
        };
        if table.phase == Phase::Sealing && table.are_all_portals_closed() {
            Some(Outcome::Won)
        } else if self.find_old_one_side().is_some_and(|side| usize::from(table.strength) >= side.draws.len())
        {
            Some(Outcome::LostStrength)
        } else if table.count_shamblers_in_towns().count_all() >= SHAMBLER_COUNT {
            Some(Outcome::LostShamblers)
        } else {
            self.setup.iter_seats().any(has_max_delirium).then_some(Outcome::LostDelirium)
        }
    }

    /// Returns whether no task can run, because the game is over or a component value is missing.
    pub fn is_suspended(&self) -> bool {
        self.get_outcome().is_some() || self.find_missing_value().is_some()
    }
}

// Component values.
impl Game {
    /// Returns the component value that must be entered before the current task can run.
    pub fn find_missing_value(&self) -> Option<ComponentKey> {
        let (components, old_one) = (&self.components, self.setup.old_one);
        if components.towns.is_empty() {
            return Some(ComponentKey::Towns);
        }
        // The phase of a game that is being joined is not known yet.
        if self.find_old_one_side().is_none() && self.get_current_task() != Task::Join {
            return Some(ComponentKey::OldOne(old_one, self.table.phase));
        }
        if self.table.phase == Phase::Sealing && self.find_portals().is_none() {
            return Some(ComponentKey::Portals(old_one));
        }
        if let Some(seat) = self.setup.iter_seats().find(|seat| self.is_mat_missing(*seat)) {
            return Some(ComponentKey::Mat(
                self.setup.get_investigator(seat),
                self.setup.get_role(seat).to_mat_side(),
            ));
        }
        if components.find_shambler_counts().is_none() {
            return Some(ComponentKey::Shamblers);
        }
        match self.get_current_task() {
            task if task.needs_spin() && !self.is_physical(Stream::Wheel) => {
                components.find_missing_for_spin()
            }
            Task::Roll(roll) if roll.is_rolling() && !self.is_physical(Stream::Dice) => {
                components.find_die().is_none().then_some(ComponentKey::Die)
            }
            Task::ReadTownAction(town) if self.get_town_side(town).action.is_none() => {
                Some(ComponentKey::TownAction(town))
            }
            _ => None,
        }
    }

    /// Returns whether the mat of `seat` is missing, or its delirium track is missing and now matters.
    fn is_mat_missing(&self, seat: Seat) -> bool {
        let has_rolled =
            || matches!(self.get_current_task(), Task::Roll(roll) if roll.seat == seat && !roll.is_rolling());
        self.find_mat(seat)
            .is_none_or(|mat| mat.rerolls.is_empty() && (self.table[seat].delirium > 0 || has_rolled()))
    }

    /// Returns the reroll count of each space of the delirium track of `seat`, if it has been entered.
    pub fn find_delirium_track(&self, seat: Seat) -> Option<&[u8]> {
        self.find_mat(seat).map(|mat| mat.rerolls.as_slice()).filter(|track| !track.is_empty())
    }

    /// Returns the mat of `seat`, if it has been entered.
    pub fn find_mat(&self, seat: Seat) -> Option<&Mat> {
        self.components.find_mat(self.setup.get_investigator(seat), self.setup.get_role(seat).to_mat_side())
    }

    /// Returns the face-up side of the Great Old One's mat, if it has been entered.
    pub fn find_old_one_side(&self) -> Option<&OldOneSide> {
        self.components.find_old_one_side(self.setup.old_one, self.table.phase)
    }

    /// Returns the Great Old One's portals, if they have been entered.
    pub fn find_portals(&self) -> Option<&Portals> {
        self.components.find_portals(self.setup.old_one)
    }

    /// Returns the draw count at the current strength, or `None` if the mat is missing or the game is lost by strength.
    pub fn find_draw_count(&self) -> Option<u8> {
        self.find_old_one_side()?.draws.get(usize::from(self.table.strength)).copied()
    }

    /// Returns the number on the delirium track of `seat`, or 0 if it has none.
    pub fn count_rerolls(&self, seat: Seat) -> u8 {
        let delirium = usize::from(self.table[seat].delirium);
        self.find_mat(seat).and_then(|mat| mat.rerolls.get(delirium)).copied().unwrap_or(0)
    }

    /// Returns the side of `town`. The towns must have been entered, as they have whenever a task runs.
    pub(in super::super) fn get_town_side(&self, town: TownId) -> &TownSide {
        &self.components.towns[town.index()]
    }

    /// Returns whether `seat` has `ability` and is active. Abilities apply only in their owner's turn.
    pub(in super::super) fn can_use_ability(&self, seat: Seat, ability: Investigator) -> bool {
        seat == self.get_active_seat() && self.find_mat(seat).is_some_and(|mat| mat.ability == Some(ability))
    }
}

// Pieces and capacities.
impl Game {
    /// Returns the number of shamblers of each colour that are in no town.
    pub fn count_shamblers_on_mat(&self) -> ByColour<u8> {
        let in_box = self.components.find_shambler_counts().unwrap_or_default();
        let in_towns = self.table.count_shamblers_in_towns();
        ByColour(Colour::ALL.map(|colour| in_box[colour].saturating_sub(in_towns[colour])))
    }

    /// Returns the figures in `town`: the Great Old One, then the characters in seat order.
    pub fn list_figures(&self, town: TownId) -> Vec<Piece> {
        let characters =
            self.setup.iter_seats().filter(|seat| self.table[*seat].town == town).map(Piece::Figure);
        (self.table.old_one == town).then_some(Piece::OldOne).into_iter().chain(characters).collect()
    }

    /// Returns the characters in or next to the Great Old One's town, in seat order.
    pub fn list_seats_in_power_range(&self) -> Vec<Seat> {
        self.setup
            .iter_seats()
            .filter(|seat| self.table[*seat].town.get_distance(self.table.old_one) <= 1)
            .collect()
    }

    /// Returns the capacity of `track`, or `None` if its component has not been entered.
    pub fn find_track_capacity(&self, track: Track) -> Option<u8> {
        let find_side = |town: TownId| self.components.towns.get(town.index());
        match track {
            Track::Madness { town, .. } => find_side(town).map(|side| side.madness_track),
            Track::Shamblers(town) => find_side(town).map(|side| side.shambler_track),
            Track::Energy => self.find_old_one_side().map(|side| side.energy_track),
            Track::Temperament { .. } => Some(Mat::TEMPERAMENT_CAPACITY),
            Track::Chaos(seat) => self.find_mat(seat).map(|mat| mat.chaos_track),
        }
    }

    /// Returns whether one more piece would curse `track`.
    pub fn is_track_full(&self, track: Track) -> bool {
        let piece_count = match track {
            Track::Madness { town, colour } => self.table[town].tentacles[colour],
            Track::Shamblers(town) => self.table[town].count_shamblers(),
            Track::Energy => self.table.energy[Tentacle::Eldritch],
            Track::Temperament { seat, colour } => self.table[seat].tentacles[colour],
            Track::Chaos(seat) => self.table[seat].tentacles[Tentacle::Chaos],
        };
        self.find_track_capacity(track).is_some_and(|capacity| piece_count >= capacity)
    }

    /// Returns whether a character that enters `town` reveals its page.
    pub(in super::super) fn can_reveal_page(&self, town: TownId) -> bool {
        self.table.phase == Phase::Translating && self.table[town].page == PageSlot::Hidden
    }

    /// Returns the tentacles that the next draw can yield. Set-up redraws anything but madness.
    pub(in super::super) fn get_drawable_tentacles(&self) -> Pile {
        match self.get_current_task() {
            Task::StockTown(_) => self.table.bag.filter_madness(),
            _ => self.table.bag,
        }
    }
}
