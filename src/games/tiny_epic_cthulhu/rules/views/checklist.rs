//! The checklist of a whole box, and the initial value of each form.

use crate::{
    engine::{BoxProfile, BoxValue, ChecklistItem},
    games::tiny_epic_cthulhu::rules::{
        AssistantStep, ByColour, Colour, ComponentKey, ComponentValue, DieFaces, Game, Investigator, Mat,
        MatSide, OldOne, OldOneSide, Page, Phase, Portals, Task, TownSide, Wheel,
    },
};

const TOWN_SIDE_COUNT: usize = 10;

impl ComponentKey {
    /// Returns the initial value of this key's form, or `None` if the key is specific to one game.
    ///
    /// That is the value in `profile`, or else the reported values, completed from a similar component if there is one.
    pub fn prefill_value(self, profile: &BoxProfile<ComponentValue>) -> Option<ComponentValue> {
        let reported = match self {
            Self::Wheel => ComponentValue::Wheel(Wheel::new_blank()),
            Self::Die => ComponentValue::Die(DieFaces::default()),
            Self::Shamblers => ComponentValue::Shamblers(ByColour([5; 3])),
            Self::Mat(investigator, side) => {
                ComponentValue::Mat(Mat::from_reported_values(investigator, side))
            }
            Self::OldOne(old_one, phase) => {
                ComponentValue::OldOne(OldOneSide::from_reported_values(old_one, phase))
            }
            Self::Portals(old_one) => ComponentValue::Portals(Portals::from_reported_values(old_one)),
            Self::Towns | Self::Facing | Self::TownAction(_) | Self::Page(_) | Self::Table => return None,
        };
        let own_value = profile.get(&reported);
        let initial = own_value.cloned().unwrap_or(reported);
        let copy_from_similar = |stored: &ComponentValue| match (&initial, stored) {
            (ComponentValue::Mat(mat), ComponentValue::Mat(similar)) if !similar.rerolls.is_empty() => {
                let chaos_track = if own_value.is_some() { mat.chaos_track } else { similar.chaos_track };
                Some(ComponentValue::Mat(Mat { rerolls: similar.rerolls.clone(), chaos_track, ..*mat }))
            }
            (ComponentValue::Portals(portals), ComponentValue::Portals(similar)) => {
                Some(ComponentValue::Portals(Portals { order: similar.order.clone(), ..*portals }))
            }
            _ => None,
        };
        if own_value.is_some_and(ComponentValue::is_complete) {
            return Some(initial);
        }
        profile.values().iter().rev().find_map(copy_from_similar).or(Some(initial))
    }
}

impl ComponentValue {
    /// Returns whether this value is valid and, if it is a mat, has its delirium track.
    pub fn is_complete(&self) -> bool {
        self.is_valid() && !matches!(self, Self::Mat(mat) if mat.rerolls.is_empty())
    }
}

impl Game {
    /// Returns the initial value of each missing component that has reported values and is needed from the start.
    pub fn list_unconfirmed_values(&self, profile: &BoxProfile<ComponentValue>) -> Vec<ComponentValue> {
        let setup = self.setup;
        let side = (self.find_old_one_side().is_none() && self.get_current_task() != Task::Join)
            .then_some(ComponentKey::OldOne(setup.old_one, self.table.phase));
        let mats = setup
            .iter_seats()
            .filter(|seat| self.find_mat(*seat).is_none())
            .map(|seat| ComponentKey::Mat(setup.get_investigator(seat), setup.get_role(seat).to_mat_side()));
        let shamblers = self.components.find_shambler_counts().is_none().then_some(ComponentKey::Shamblers);
        side.into_iter().chain(mats).chain(shamblers).filter_map(|key| key.prefill_value(profile)).collect()
    }
}

/// Returns an item for every component, with a blank one for each town side and page card that `profile` lacks.
pub fn build_checklist(profile: &BoxProfile<ComponentValue>) -> Vec<ChecklistItem<ComponentValue>> {
    let prefill_value = |key: ComponentKey| key.prefill_value(profile);
    let mut values: Vec<_> = [ComponentKey::Wheel, ComponentKey::Die, ComponentKey::Shamblers]
        .into_iter()
        .filter_map(prefill_value)
        .collect();
    values.push(ComponentValue::CollectIndex(AssistantStep::DEFAULT_COLLECT_INDEX));
    for investigator in Investigator::ALL {
        values.extend(
            MatSide::ALL.into_iter().filter_map(|side| prefill_value(ComponentKey::Mat(investigator, side))),
        );
    }
    for old_one in OldOne::ALL {
        values.extend(
            Phase::ALL.into_iter().filter_map(|phase| prefill_value(ComponentKey::OldOne(old_one, phase))),
        );
        values.extend(prefill_value(ComponentKey::Portals(old_one)));
    }
    for (blank, count_in_box) in [
        (ComponentValue::Town(TownSide::from_reported_values(String::new())), TOWN_SIDE_COUNT),
        (ComponentValue::Page(Page::from_printed_values(&[], &[], Colour::Fear)), Page::COUNT_IN_BOX.into()),
    ] {
        let min_length = values.len() + count_in_box;
        let is_same_kind =
            |value: &&ComponentValue| std::mem::discriminant(*value) == std::mem::discriminant(&blank);
        values.extend(profile.values().iter().filter(is_same_kind).cloned());
        values.resize(values.len().max(min_length), blank);
    }
    values.into_iter().map(|value| build_item(profile, value)).collect()
}

fn build_item(profile: &BoxProfile<ComponentValue>, value: ComponentValue) -> ChecklistItem<ComponentValue> {
    let group = match value {
        ComponentValue::Mat(_) => "mats",
        ComponentValue::OldOne(_) | ComponentValue::Portals(_) => "old-ones",
        ComponentValue::Town(_) => "towns",
        ComponentValue::Page(_) => "pages",
        _ => "pieces",
    };
    let item = profile.build_checklist_item(group, value);
    match &item.value {
        ComponentValue::CollectIndex(_) => ChecklistItem { is_incomplete: false, ..item },
        ComponentValue::Town(side) => ChecklistItem { is_incomplete: side.action.is_none(), ..item },
        ComponentValue::Mat(_) => ChecklistItem {
            is_incomplete: !profile.get(&item.value).is_some_and(ComponentValue::is_complete),
            ..item
        },
        _ => item,
    }
}
