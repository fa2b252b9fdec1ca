//! The reminders that apply to the current state.

use crate::games::tiny_epic_cthulhu::rules::{
    Colour, Game, Investigator, OldOne, Rule, Seat, Task, TownId, Track,
};

const MAX_REMINDERS: usize = 2;
const LOW_SHAMBLER_COUNT: u32 = 3;

/// A warning, or a rule that applies now.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reminder {
    ForcedMove,
    /// One more strength loses the game.
    LastStrength,
    /// Only `count` shamblers remain on the mat.
    LastShamblers {
        count: u8,
    },
    /// One more delirium for this character loses the game.
    LastDelirium(Seat),
    /// One more piece curses this track.
    Full(Track),
    Power,
    Ability(Investigator),
    TownAction(TownId),
}

impl Reminder {
    /// Returns whether this warns of an imminent loss or a mandatory action.
    pub fn is_urgent(self) -> bool {
        matches!(
            self,
            Self::ForcedMove | Self::LastStrength | Self::LastShamblers { .. } | Self::LastDelirium(_)
        )
    }

    /// Returns the rule that explains this reminder in a game against `old_one`.
    pub fn get_rule(self, old_one: OldOne) -> Rule {
        match self {
            Self::ForcedMove => Rule::ForcedMove,
            Self::LastStrength | Self::LastShamblers { .. } | Self::LastDelirium(_) => Rule::End,
            Self::Full(track) => Rule::from_curse(track),
            Self::Power => Rule::from_power(old_one),
            Self::Ability(_) => Rule::Abilities,
            Self::TownAction(_) => Rule::TownAction,
        }
    }
}

impl Game {
    /// Returns at most two reminders: the most urgent warning, then the rules that apply to this step.
    pub fn list_reminders(&self) -> Vec<Reminder> {
        if self.is_suspended() {
            return Vec::new();
        }
        let is_acting = self.get_current_task() == Task::Act && self.turn.actions_left > 0;
        let ability = self
            .find_mat(self.get_active_seat())
            .and_then(|mat| mat.ability)
            .filter(|ability| is_acting && ability.has_ability_in(self.table.phase))
            .map(Reminder::Ability);
        let town = self.get_active_town();
        let has_steps = self.get_town_side(town).action.as_ref().is_some_and(|steps| !steps.is_empty());
        let town_action =
            (is_acting && has_steps && !self.turn.has_used_town(town)).then_some(Reminder::TownAction(town));
        // The ability has priority before the turn's first action, and the town's action after it.
        let (first, second) =
            if self.turn.has_acted { (town_action, ability) } else { (ability, town_action) };
        let power = (!self.table.are_all_portals_closed()).then_some(Reminder::Power);
        [find_warning(self, is_acting), first, second, power]
            .into_iter()
            .flatten()
            .take(MAX_REMINDERS)
            .collect()
    }
}

fn find_warning(game: &Game, is_acting: bool) -> Option<Reminder> {
    let table = &game.table;
    if is_acting && game.is_move_forced() {
        return Some(Reminder::ForcedMove);
    }
    if table.strength + 1 == game.get_max_strength(table.phase) {
        return Some(Reminder::LastStrength);
    }
    if let Some(seat) =
        game.setup.iter_seats().find(|seat| table[*seat].delirium + 1 == game.get_max_delirium(*seat))
    {
        return Some(Reminder::LastDelirium(seat));
    }
    if let count @ ..=LOW_SHAMBLER_COUNT = game.count_shamblers_on_mat().count_all() {
        return Some(Reminder::LastShamblers { count: count as u8 });
    }
    let seat = if is_acting { game.get_active_seat() } else { game.get_next_seat() };
    let temperament_tracks = Colour::ALL.map(|colour| Track::Temperament { seat, colour });
    let town_tracks = TownId::ALL.into_iter().flat_map(|town| {
        Colour::ALL.map(|colour| Track::Madness { town, colour }).into_iter().chain([Track::Shamblers(town)])
    });
    // A player's own tracks have the highest priority during their actions, and the lowest before a spin.
    temperament_tracks
        .into_iter()
        .filter(|_| is_acting)
        .chain([Track::Energy])
        .chain(town_tracks)
        .chain(temperament_tracks)
        .find(|track| game.is_track_full(*track))
        .map(Reminder::Full)
}
