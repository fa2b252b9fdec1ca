//! Values that are printed on the components but not in the rulebook.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{BoxProfile, BoxValue},
    games::tiny_epic_cthulhu::rules::{
        AssistantStep, ByColour, ComponentKey, DieFaces, Investigator, Mat, MatSide, OldOne, OldOneSide,
        Page, Phase, Portals, Setup, Spin, TownId, TownSide, Wheel,
    },
};

/// The number of shamblers that the game contains.
pub const SHAMBLER_COUNT: u32 = 15;

/// One entry of the box profile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ComponentValue {
    Wheel(Wheel),
    Die(DieFaces),
    Shamblers(ByColour<u8>),
    Mat(Mat),
    OldOne(OldOneSide),
    Portals(Portals),
    Town(TownSide),
    Page(Page),
    /// The index of [`AssistantStep::Collect`] among the steps on the player aid.
    #[serde(rename = "aid")]
    CollectIndex(u8),
    /// The previous game's set-up.
    LastSetup(Setup),
    /// The ids of the previous game's town sides, clockwise. Format version 1 stored their names.
    LastTowns(Vec<String>),
    /// The previous game's [`Components::facing`].
    LastFacing(u8),
    NewPages(NewPages),
}

/// The page cards that the latest game added to the box profile, which a correction in that game may replace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewPages {
    pub save_id: String,
    /// Each page, after its town and that town's `pages_dealt` when it was entered.
    pub entries: Vec<(TownId, u8, Page)>,
}

impl BoxValue for ComponentValue {
    fn is_same_component(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Mat(left), Self::Mat(right)) => {
                (left.investigator, left.side) == (right.investigator, right.side)
            }
            (Self::OldOne(left), Self::OldOne(right)) => {
                (left.old_one, left.phase) == (right.old_one, right.phase)
            }
            (Self::Portals(left), Self::Portals(right)) => left.old_one == right.old_one,
            (Self::Town(left), Self::Town(right)) => left.get_id() == right.get_id(),
            (Self::Page(left), Self::Page(right)) => left == right,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::Wheel(wheel) => wheel.is_valid(),
            Self::Die(faces) => faces.is_valid(),
            Self::Shamblers(counts) => counts.count_all() == SHAMBLER_COUNT && !counts.0.contains(&0),
            Self::Mat(mat) => mat.is_valid(),
            Self::OldOne(side) => side.is_valid(),
            Self::Portals(portals) => portals.is_valid(),
            Self::Town(side) => side.is_valid(),
            Self::Page(page) => page.is_valid(),
            Self::CollectIndex(index) => usize::from(*index) <= AssistantStep::NUMBERED.len(),
            Self::LastSetup(setup) => setup.is_valid(),
            Self::LastTowns(ids) => ids.len() == TownId::COUNT,
            Self::LastFacing(edge) => usize::from(*edge) < TownId::COUNT,
            Self::NewPages(pages) => pages.entries.len() <= Page::COUNT_IN_BOX.into(),
        }
    }

    fn is_printed(&self) -> bool {
        !matches!(self, Self::LastSetup(_) | Self::LastTowns(_) | Self::LastFacing(_) | Self::NewPages(_))
    }

    fn to_migrated(&self) -> Self {
        match self {
            Self::Town(side) => Self::Town(side.to_migrated()),
            _ => self.clone(),
        }
    }
}

/// The component values of one game: a copy, which later changes to the box profile do not affect.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Components {
    pub values: BoxProfile<ComponentValue>,
    /// The town sides clockwise. Empty until the players enter them.
    pub towns: Vec<TownSide>,
    /// The index of the wheel's edge that touches town 0.
    pub facing: Option<u8>,
}

/// Returns `$result` for the first value of `$components` that matches `$pattern`.
macro_rules! find_value {
    ($components:expr, $pattern:pat $(if $guard:expr)? => $result:expr) => {
        $components.values.values().iter().find_map(|value| match value {
            $pattern $(if $guard)? => Some($result),
            _ => None,
        })
    };
}

impl Components {
    /// Copies the values of `profile` that a game with `setup` uses.
    pub fn from_profile(profile: &BoxProfile<ComponentValue>, setup: &Setup) -> Self {
        let is_in_play = |value: &&ComponentValue| match value {
            ComponentValue::Wheel(_)
            | ComponentValue::Die(_)
            | ComponentValue::Shamblers(_)
            | ComponentValue::CollectIndex(_) => true,
            ComponentValue::Mat(mat) => setup.iter_seats().any(|seat| {
                (setup.get_investigator(seat), setup.get_role(seat).to_mat_side())
                    == (mat.investigator, mat.side)
            }),
            ComponentValue::OldOne(OldOneSide { old_one, .. })
            | ComponentValue::Portals(Portals { old_one, .. }) => *old_one == setup.old_one,
            _ => false,
        };
        Self { values: profile.values().iter().filter(is_in_play).cloned().collect(), ..Self::default() }
    }

    /// Returns the wheel, if it has been entered.
    pub fn find_wheel(&self) -> Option<&Wheel> {
        find_value!(self, ComponentValue::Wheel(wheel) => wheel)
    }

    /// Returns the faces of a die, if they have been entered.
    pub fn find_die(&self) -> Option<DieFaces> {
        find_value!(self, ComponentValue::Die(faces) => *faces)
    }

    /// Returns the number of shamblers of each colour, if it has been entered.
    pub fn find_shambler_counts(&self) -> Option<ByColour<u8>> {
        find_value!(self, ComponentValue::Shamblers(counts) => *counts)
    }

    /// Returns `side` of the mat of `investigator`, if it has been entered.
    pub fn find_mat(&self, investigator: Investigator, side: MatSide) -> Option<&Mat> {
        find_value!(self, ComponentValue::Mat(mat) if (mat.investigator, mat.side) == (investigator, side) => mat)
    }

    /// Returns the assistant's side of the mat of `investigator`, if it has been entered with its delirium track.
    pub fn find_assistant_mat(&self, investigator: Investigator) -> Option<&Mat> {
        self.find_mat(investigator, MatSide::Assistant).filter(|mat| !mat.rerolls.is_empty())
    }

    /// Returns the side of the mat of `old_one` for `phase`, if it has been entered.
    pub fn find_old_one_side(&self, old_one: OldOne, phase: Phase) -> Option<&OldOneSide> {
        find_value!(self, ComponentValue::OldOne(side) if (side.old_one, side.phase) == (old_one, phase) => side)
    }

    /// Returns the portals of `old_one`, if they have been entered.
    pub fn find_portals(&self, old_one: OldOne) -> Option<&Portals> {
        find_value!(self, ComponentValue::Portals(portals) if portals.old_one == old_one => portals)
    }

    /// Returns the index of an assistant's collect step, or the default if none has been entered.
    pub fn get_collect_index(&self) -> u8 {
        find_value!(self, ComponentValue::CollectIndex(index) => *index)
            .unwrap_or(AssistantStep::DEFAULT_COLLECT_INDEX)
    }

    /// Returns the first missing value, other than the towns, that a seeded spin needs.
    pub fn find_missing_for_spin(&self) -> Option<ComponentKey> {
        match self.find_wheel() {
            None => Some(ComponentKey::Wheel),
            Some(Wheel::Printed(_)) if self.facing.is_none() => Some(ComponentKey::Facing),
            Some(_) => None,
        }
    }

    /// Returns the wheel and its facing, or the even wheel if either is missing, so that any symbol can occur.
    pub fn get_oriented_wheel(&self) -> (&Wheel, u8) {
        self.find_wheel().zip(self.facing).unwrap_or((&Wheel::Even, 0))
    }

    /// Returns the weighted spins of [`Self::get_oriented_wheel`].
    ///
    /// # Panics
    /// If `towns` is empty.
    pub fn list_spins(&self) -> Vec<(Spin, u32)> {
        let (wheel, facing) = self.get_oriented_wheel();
        wheel.list_spins(facing, &self.towns)
    }

    /// Returns these components with the wheel, facing, town order and town edges of `earlier`, where it has them.
    pub fn restore_spin_layout(&self, earlier: &Self) -> Self {
        let mut components = self.clone();
        if let Some(wheel) = earlier.find_wheel() {
            components.values.insert(ComponentValue::Wheel(wheel.clone()));
        }
        components.facing = earlier.facing.or(self.facing);
        let restore_side = |old: &TownSide| match self.towns.iter().find(|side| side.get_id() == old.get_id())
        {
            Some(side) => TownSide { edge: old.edge.clone(), ..side.clone() },
            None => old.clone(),
        };
        if !earlier.towns.is_empty() {
            components.towns = earlier.towns.iter().map(restore_side).collect();
        }
        components
    }

    /// Returns whether every value is valid, and `towns` is empty or complete.
    pub fn is_valid(&self) -> bool {
        self.values.is_valid()
            && matches!(self.towns.len(), 0 | TownId::COUNT)
            && self.towns.iter().all(TownSide::is_valid)
            && self.facing.is_none_or(|edge| usize::from(edge) < TownId::COUNT)
    }
}
