//! The invariants of a state. Saves and corrections must both satisfy them.

use crate::games::tiny_epic_cthulhu::rules::{
    Colour, Game, Location, Mat, NECRONOMICON_SIZE, OldOneSide, Page, Phase, Portals, RuleError, Seat, Task,
    Tentacle, Town, TownId, TownSide, Track,
};

impl Game {
    /// Returns the maximum count of `tentacle` at `location`.
    pub fn get_max_tentacles(&self, location: Location, tentacle: Tentacle) -> u8 {
        if let Some(track) = Track::from_location(location, tentacle) {
            return self.find_track_capacity(track).unwrap_or(TownSide::MAX_CAPACITY + 1);
        }
        match (location, tentacle) {
            (Location::Town(_), Tentacle::Eldritch) => Town::ELDRITCH_CAPACITY,
            (Location::Bag | Location::Discard, _)
            | (Location::Supply, Tentacle::Chaos | Tentacle::Eldritch)
            | (Location::ShamblerMat, Tentacle::Fear | Tentacle::Rage | Tentacle::Greed) => {
                tentacle.count_in_box()
            }
            _ => 0,
        }
    }

    /// Returns the maximum delirium of `seat`, at which the game is lost.
    pub fn get_max_delirium(&self, seat: Seat) -> u8 {
        self.find_delirium_track(seat).map_or(Mat::MAX_SPACES, <[u8]>::len) as u8
    }

    /// Returns the maximum strength in `phase`, at which the game is lost.
    pub fn get_max_strength(&self, phase: Phase) -> u8 {
        let side = self.components.find_old_one_side(self.setup.old_one, phase);
        side.map_or(OldOneSide::MAX_SPACES, |side| side.draws.len()) as u8
    }

    /// Checks the component values, the task stack and the table.
    pub(in super::super) fn validate_invariants(&self) -> Result<(), RuleError> {
        (self.setup.is_valid() && self.components.is_valid()).ok_or(RuleError::InvalidValue)?;
        (self.table.characters.len() == self.setup.iter_seats().count() && self.has_valid_tasks())
            .ok_or(RuleError::CorruptState)?;
        self.validate_capacities()?;
        self.validate_phase()?;
        self.validate_piece_counts()
    }

    pub(in super::super) fn has_valid_tasks(&self) -> bool {
        let round_length = self.setup.seating.get_turn_order().len();
        let Some((base_task, other_tasks)) = self.tasks.split_first() else { return false };
        let is_valid_task = |task: &Task| match *task {
            Task::Act => self.is_player(self.get_active_seat()),
            Task::BetweenTurns { round_index } => usize::from(round_index) < round_length,
            Task::Roll(roll) => roll.is_valid(),
            Task::TownStep(step) => step.is_valid(),
            _ => true,
        };
        let has_valid_seat =
            |task: &Task| task.get_seat().is_none_or(|seat| seat.index() < self.table.characters.len());
        usize::from(self.turn.round_index) < round_length
            && base_task.is_base()
            && !other_tasks.iter().any(|task| task.is_base())
            && self.tasks.iter().all(|task| is_valid_task(task) && has_valid_seat(task))
    }

    fn validate_capacities(&self) -> Result<(), RuleError> {
        let table = &self.table;
        let locations = TownId::ALL
            .map(Location::Town)
            .into_iter()
            .chain(self.setup.iter_seats().map(Location::Character))
            .chain([Location::OldOne, Location::ShamblerMat, Location::Discard, Location::Supply]);
        for location in locations {
            let mut counts = table.get_pile(location).iter_counts();
            counts
                .all(|(tentacle, count)| count <= self.get_max_tentacles(location, tentacle))
                .ok_or(RuleError::OverCapacity(location))?;
        }
        for town in TownId::ALL {
            let capacity = self.find_track_capacity(Track::Shamblers(town)).unwrap_or(TownSide::MAX_CAPACITY);
            table[town]
                .iter_shamblers()
                .all(|(space, _)| space < capacity)
                .ok_or(RuleError::OverCapacity(Location::Town(town)))?;
            table[town]
                .page
                .get_open_page()
                .is_none_or(|page| page.is_valid())
                .ok_or(RuleError::InvalidValue)?;
        }
        for seat in self.setup.iter_seats() {
            (table[seat].delirium <= self.get_max_delirium(seat))
                .ok_or(RuleError::OverCapacity(Location::Character(seat)))?;
        }
        (table.strength <= self.get_max_strength(table.phase))
            .ok_or(RuleError::OverCapacity(Location::OldOne))?;
        table
            .necronomicon
            .iter()
            .all(|count| *count <= NECRONOMICON_SIZE)
            .ok_or(RuleError::OverCapacity(Location::Necronomicon))
    }

    fn validate_phase(&self) -> Result<(), RuleError> {
        let table = &self.table;
        let is_sealing = table.phase == Phase::Sealing;
        (is_sealing == table.is_necronomicon_complete()).ok_or(RuleError::PhaseMismatch)?;
        (is_sealing || table.iter_seals().next().is_none()).ok_or(RuleError::SealInPhaseOne)?;
        let has_valid_seals = |colour: Colour| {
            table.portals[colour]
                .iter()
                .flatten()
                .all(|seal| Portals::list_valid_seals(colour).contains(seal))
        };
        Colour::ALL.into_iter().all(has_valid_seals).ok_or(RuleError::WrongSeal)
    }

    fn validate_piece_counts(&self) -> Result<(), RuleError> {
        let table = &self.table;
        for tentacle in Tentacle::ALL {
            let count = table.count_outside_bag(tentacle) + u32::from(table.bag[tentacle]);
            (count == u32::from(tentacle.count_in_box())).ok_or(RuleError::TentacleCount(tentacle))?;
        }
        if let Some(in_box) = self.components.find_shambler_counts() {
            let in_towns = table.count_shamblers_in_towns();
            for colour in Colour::ALL {
                (in_towns[colour] <= in_box[colour]).ok_or(RuleError::ShamblerCount(colour))?;
            }
        }
        (table.count_pages_in_play() <= Page::COUNT_IN_BOX.into()).ok_or(RuleError::PageCount)
    }
}
