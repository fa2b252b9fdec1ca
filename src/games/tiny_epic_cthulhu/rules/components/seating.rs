//! The choices made before a game: characters, turn order, Great Old One and difficulty.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{are_distinct, named_enum},
    games::tiny_epic_cthulhu::rules::{Investigator, MatSide, OldOne},
};

/// The index of a character, from 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 4 { Ok(Self(index)) } else { Err("a seat index must be 0 to 3") }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

impl Seat {
    /// Every seat that a seating can have.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Returns the index into [`Setup::investigators`] and the table's characters.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Who controls a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player,
    Assistant {
        /// The player who may spend its tentacles and buy it actions, if any.
        owner: Option<Seat>,
    },
}

impl Role {
    /// Returns the side of the mat that this role uses.
    pub fn to_mat_side(self) -> MatSide {
        if self == Self::Player { MatSide::Player } else { MatSide::Assistant }
    }
}

named_enum! {
    /// The number and order of players and assistants.
    Seating { Solo, SoloTwoAssistants, Two, TwoWithAssistants, Three, ThreeWithAssistant, Four, NoPlayers }
}

impl Seating {
    /// Returns the role of each seat.
    pub fn get_roles(self) -> &'static [Role] {
        const PLAYER: Role = Role::Player;
        const UNOWNED: Role = Role::Assistant { owner: None };
        const OWNED_BY_1: Role = Role::Assistant { owner: Some(Seat(1)) };
        const OWNED_BY_3: Role = Role::Assistant { owner: Some(Seat(3)) };
        match self {
            Self::Solo => &[OWNED_BY_1, PLAYER],
            Self::SoloTwoAssistants => &[OWNED_BY_1, PLAYER, OWNED_BY_1],
            Self::Two => &[PLAYER; 2],
            Self::TwoWithAssistants => &[OWNED_BY_1, PLAYER, OWNED_BY_3, PLAYER],
            Self::Three => &[PLAYER; 3],
            Self::ThreeWithAssistant => &[UNOWNED, PLAYER, PLAYER, PLAYER],
            Self::Four => &[PLAYER; 4],
            Self::NoPlayers => &[UNOWNED; 2],
        }
    }

    /// Returns the active seat of each turn of a round.
    pub fn get_turn_order(self) -> &'static [Seat] {
        match self {
            Self::SoloTwoAssistants => &[Seat(0), Seat(1), Seat(2), Seat(1)],
            _ => &Seat::ALL[..self.get_roles().len()],
        }
    }
}

named_enum! {
    /// A difficulty level, in ascending order.
    Difficulty { Normal, Hard, Madness }
}

impl Difficulty {
    /// Returns how many eldritch tentacles start in the bag instead of the supply.
    pub fn count_extra_eldritch(self) -> u8 {
        self as u8
    }
}

/// The choices made before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seating: Seating,
    /// Indexed by seat. Entries beyond the seating's length are not in play.
    pub investigators: [Investigator; 4],
    pub old_one: OldOne,
    pub difficulty: Difficulty,
    /// Whether the game uses the practice box.
    #[serde(rename = "practice")]
    pub is_practice: bool,
}

impl Default for Setup {
    /// Returns the rulebook's recommendation for a first game.
    fn default() -> Self {
        use Investigator::{Detective, Historian, Officer, Priest};
        Self {
            seating: Seating::Solo,
            investigators: [Priest, Detective, Historian, Officer],
            old_one: OldOne::Nyarlathotep,
            difficulty: Difficulty::Normal,
            is_practice: false,
        }
    }
}

impl Setup {
    /// Yields the seats in play, in ascending order.
    pub fn iter_seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.seating.get_roles().len() as u8).map(Seat)
    }

    /// Returns the role of `seat`, or [`Role::Player`] if `seat` is not in play.
    pub fn get_role(&self, seat: Seat) -> Role {
        self.seating.get_roles().get(seat.index()).copied().unwrap_or(Role::Player)
    }

    /// Returns the investigator at `seat`.
    pub fn get_investigator(&self, seat: Seat) -> Investigator {
        self.investigators[seat.index()]
    }

    /// Assigns `investigator` to `seat`, swapping with the seat that already has it.
    pub fn assign_investigator(&mut self, seat: Seat, investigator: Investigator) {
        match self.investigators.iter().position(|other| *other == investigator) {
            Some(index) => self.investigators.swap(seat.index(), index),
            None => self.investigators[seat.index()] = investigator,
        }
    }

    /// Yields the assistants that `player` owns.
    pub fn iter_assistants(&self, player: Seat) -> impl Iterator<Item = Seat> {
        self.iter_seats().filter(move |seat| self.get_role(*seat) == Role::Assistant { owner: Some(player) })
    }

    /// Returns whether no investigator occurs twice.
    pub fn is_valid(&self) -> bool {
        are_distinct(&self.investigators)
    }
}
