//! An investigator's card, counters and flags.

use serde::{Deserialize, Serialize};

use super::{Card, Event, EventKind};
use crate::engine::named_enum;

named_enum! {
    /// A skill on an investigator card.
    Skill { Strength, Agility, Observation, Lore, Influence, Will }
}

impl Skill {
    /// The skills that a steal action may test.
    pub(super) const STEAL_OPTIONS: [Self; 3] = [Self::Strength, Self::Agility, Self::Observation];
}

named_enum! {
    /// A type of card that an investigator suffers.
    Harm { Damage, Horror }
}

named_enum! {
    /// A condition whose effect the players apply, or a property of the investigator's space.
    StatusFlag {
        Focused,
        Dazed,
        Restrained,
        Stunned,
        /// The space has Darkness, with no Light Source or Fire in it or adjacent to it.
        #[serde(rename = "dark")]
        #[strum(serialize = "dark")]
        InDarkness,
        /// The space has Fire.
        #[serde(rename = "burning")]
        #[strum(serialize = "burning")]
        InFire,
    }
}

impl StatusFlag {
    /// Returns whether a condition card represents this flag.
    pub(super) fn is_condition(self) -> bool {
        !matches!(self, Self::InDarkness | Self::InFire)
    }
}

/// An investigator's cards of one [`Harm`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Track {
    #[serde(rename = "up")]
    pub face_up: u8,
    #[serde(rename = "down")]
    pub face_down: u8,
    /// Whether the investigator is Wounded or Insane. The secret side of an Insane card is never stored.
    #[serde(rename = "broken")]
    pub has_condition: bool,
}

impl Track {
    /// Returns the number of cards, face up and face down.
    pub fn count_all(self) -> u8 {
        self.face_up.saturating_add(self.face_down)
    }

    /// Returns the number of face-up or face-down cards.
    pub fn count_side(self, is_face_up: bool) -> u8 {
        if is_face_up { self.face_up } else { self.face_down }
    }

    /// Returns the counter of face-up or face-down cards.
    pub fn get_side_mut(&mut self, is_face_up: bool) -> &mut u8 {
        if is_face_up { &mut self.face_up } else { &mut self.face_down }
    }
}

/// The state of one investigator.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Investigator {
    pub card: Card,
    #[serde(rename = "clues")]
    pub clue_count: u8,
    /// Indexed by [`Harm`].
    pub tracks: [Track; 2],
    /// Indexed by [`StatusFlag`].
    #[serde(rename = "marks")]
    pub flags: [bool; 6],
    #[serde(rename = "actions")]
    pub actions_left: u8,
    /// The number of Fires that the investigator may still extinguish this round by entering their spaces.
    #[serde(rename = "dousing")]
    pub extinguish_allowance: u8,
    /// `None` while the investigator is in play.
    #[serde(rename = "fell")]
    pub elimination_round: Option<u16>,
    /// Where the figure stood when the game was packed.
    #[serde(rename = "place")]
    pub location: String,
}

impl Investigator {
    pub(super) const ACTIONS_PER_TURN: u8 = 2;
    /// The maximum of [`Self::actions_left`], which a correction may raise for cards that grant actions.
    pub const MAX_ACTIONS: u8 = 4;
    /// The maximum of [`Self::clue_count`].
    pub const MAX_CLUES: u8 = 99;

    pub(super) fn new(card: Card) -> Self {
        Self { card, actions_left: Self::ACTIONS_PER_TURN, ..Self::default() }
    }

    /// Returns the printed value of `skill`.
    pub fn get_skill(&self, skill: Skill) -> u8 {
        self.card.skills[skill as usize]
    }

    /// Returns the cards of `harm`.
    pub fn get_track(&self, harm: Harm) -> Track {
        self.tracks[harm as usize]
    }

    /// Returns the cards of `harm` for modification.
    pub fn get_track_mut(&mut self, harm: Harm) -> &mut Track {
        &mut self.tracks[harm as usize]
    }

    /// Returns the health for Damage, or the sanity for Horror.
    pub fn get_limit(&self, harm: Harm) -> u8 {
        self.card.limits[harm as usize]
    }

    /// Returns whether `flag` is set.
    pub fn has_flag(&self, flag: StatusFlag) -> bool {
        self.flags[flag as usize]
    }

    /// Returns the flags that are set, in the order of [`StatusFlag::ALL`].
    pub fn iter_flags(&self) -> impl Iterator<Item = StatusFlag> {
        StatusFlag::ALL.into_iter().filter(|flag| self.has_flag(*flag))
    }

    pub(super) fn set_flag(&mut self, flag: StatusFlag, is_set: bool) {
        self.flags[flag as usize] = is_set;
    }

    /// Returns whether the investigator has not been eliminated.
    pub fn is_in_play(&self) -> bool {
        self.elimination_round.is_none()
    }

    /// Returns whether the investigator is in play with an action left, in any phase.
    pub(super) fn can_act(&self) -> bool {
        self.is_in_play() && self.actions_left > 0
    }

    /// Returns whether the cards of `harm` reach its limit. It is `false` while the card is blank.
    pub(super) fn is_at_limit(&self, harm: Harm) -> bool {
        self.card.is_complete() && self.get_track(harm).count_all() >= self.get_limit(harm)
    }

    /// Returns whether Darkness applies. Fire in the same space cancels it.
    pub(super) fn is_in_darkness(&self) -> bool {
        self.has_flag(StatusFlag::InDarkness) && !self.has_flag(StatusFlag::InFire)
    }

    /// Returns the number of Clues that may be spent on dice and puzzle moves.
    pub(super) fn count_usable_clues(&self) -> u8 {
        if self.is_in_darkness() { 0 } else { self.clue_count }
    }

    /// Creates an event with this investigator as its subject.
    pub(super) fn create_event<const N: usize>(&self, kind: EventKind, arguments: [u8; N]) -> Event {
        Event::new(kind, &self.card.name, arguments)
    }
}
