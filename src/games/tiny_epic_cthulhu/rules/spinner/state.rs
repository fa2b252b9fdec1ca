//! The state of "Just the wheel", and its component values.

use std::{ops::RangeInclusive, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    action::WheelLayout,
    guide::Guide,
    jobs,
    report::{Step, remove_first},
};
use crate::{
    engine::BoxProfile,
    games::tiny_epic_cthulhu::rules::{
        Colour, ComponentKey, ComponentValue, Components, MatSide, Pile, Setup, Spin, Stream, Tentacle,
        TownId, TownSide, Wheel, set_up,
    },
};

/// The state of "Just the wheel". Without a guide it never ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spinner {
    pub components: Rc<Components>,
    /// Whether the even wheel is selected.
    #[serde(rename = "even")]
    pub is_even_wheel: bool,
    /// With a guide, a copy of its bag.
    pub bag: Pile,
    #[serde(rename = "spins")]
    pub spin_count: u32,
    #[serde(rename = "spin")]
    pub last_spin: Option<Spin>,
    /// Without a guide, the tentacles drawn since the last spin.
    pub drawn: Vec<Tentacle>,
    /// Without a guide, the values of the last roll since the last spin.
    pub dice: Vec<u8>,
    /// Without a guide, the stream that the spinner waits for, and the number of outcomes still to come.
    pub(super) pending: Option<(Stream, u8)>,
    /// Present once a Great Old One is chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guide: Option<Guide>,
}

impl Spinner {
    /// The valid dice counts of `SpinnerAction::Roll`.
    pub const DICE_COUNTS: RangeInclusive<u8> = jobs::DICE_COUNTS;

    /// Creates a spinner with no guide, and the bag of the default set-up.
    pub fn new(components: Components) -> Self {
        Self {
            components: Rc::new(components),
            is_even_wheel: true,
            bag: set_up::create_table(&Setup::default()).bag,
            spin_count: 0,
            last_spin: None,
            drawn: Vec::new(),
            dice: Vec::new(),
            pending: None,
            guide: None,
        }
    }

    /// Creates a spinner with the values of `profile` that it or a guide may use.
    pub fn from_profile(profile: &BoxProfile<ComponentValue>) -> Self {
        use ComponentValue::{CollectIndex, Die, Mat, OldOne, Portals, Wheel};
        let values = profile.values().iter().filter(|value| match value {
            Mat(mat) => mat.side == MatSide::Assistant,
            _ => matches!(value, Wheel(_) | Die(_) | OldOne(_) | Portals(_) | CollectIndex(_)),
        });
        Self::new(Components { values: values.cloned().collect(), ..Components::default() })
    }

    /// Returns whether the players use the physical component for `stream`, which needs a guide.
    pub fn is_physical(&self, stream: Stream) -> bool {
        self.guide.as_ref().is_some_and(|guide| guide.is_physical(stream))
    }

    /// Returns the components that a spin uses. The even wheel has numbered towns that show each colour equally.
    pub fn get_active_components(&self) -> Rc<Components> {
        if !self.is_even_wheel && self.find_missing_for_own_wheel().is_none() {
            return self.components.clone();
        }
        let mut components = (*self.components).clone();
        components.values.insert(ComponentValue::Wheel(Wheel::Even));
        components.towns = create_numbered_towns(vec![Colour::ALL.into(); TownId::COUNT]);
        Rc::new(components)
    }

    /// Returns the component value that must be entered before the next outcome.
    pub fn find_missing_value(&self) -> Option<ComponentKey> {
        let is_own_wheel = !self.is_even_wheel && !self.is_physical(Stream::Wheel);
        let is_die_missing =
            matches!(self.pending, Some((Stream::Dice, _))) && self.components.find_die().is_none();
        (self.find_missing_for_own_wheel().filter(|_| is_own_wheel))
            .or(is_die_missing.then_some(ComponentKey::Die))
            .or_else(|| self.guide.as_ref()?.find_missing_value())
    }

    /// Returns the instructions that the action from `previous` to this state gave, without their placements.
    pub fn list_new_steps(&self, previous: &Self) -> Vec<Step> {
        let list_steps = |spinner: &Self| {
            spinner.guide.as_ref().map_or(Vec::new(), |guide| guide.split_steps().0.to_vec())
        };
        let old_steps =
            if self.spin_count == previous.spin_count { list_steps(previous) } else { Vec::new() };
        let mut old_notes: Vec<_> =
            old_steps.iter().flat_map(|step| &step.notes).map(|note| note.without_site()).collect();
        let mut steps = list_steps(self);
        steps.retain_mut(|step| {
            step.notes.retain_mut(|note| {
                *note = note.without_site();
                !remove_first(&mut old_notes, note)
            });
            !step.notes.is_empty()
        });
        steps
    }

    fn find_missing_for_own_wheel(&self) -> Option<ComponentKey> {
        if self.components.towns.is_empty() {
            Some(ComponentKey::Towns)
        } else {
            self.components.find_missing_for_spin()
        }
    }
}

impl WheelLayout {
    /// Returns `components` with this wheel, facing and town edges, or `None` if a value is out of range.
    pub fn apply_to(&self, components: &Components) -> Option<Components> {
        let mut towns = create_numbered_towns(self.town_edges.clone());
        for (side, entered) in towns.iter_mut().zip(&components.towns) {
            *side = TownSide { edge: std::mem::take(&mut side.edge), ..entered.clone() };
        }
        let mut components = Components { towns, facing: Some(self.facing), ..components.clone() };
        components.values.insert(ComponentValue::Wheel(self.wheel.clone()));
        (self.wheel.is_valid() && !components.towns.is_empty() && components.is_valid()).then_some(components)
    }
}

/// Creates a town side for each of `edges`, named by its position from 1.
fn create_numbered_towns(edges: Vec<Vec<Colour>>) -> Vec<TownSide> {
    let create_side =
        |(edge, number): (_, usize)| TownSide { edge, ..TownSide::from_reported_values(number.to_string()) };
    edges.into_iter().zip(1..).map(create_side).collect()
}
