//! What the box profile offers to a game's forms: known towns and pages, and the previous game's choices.

use crate::{
    engine::BoxProfile,
    games::tiny_epic_cthulhu::rules::{ComponentKey, ComponentValue, Game, Page, Setup, TownSide, TownStep},
};

/// Returns the previous game's set-up, or the default one, as a real game.
pub fn get_initial_setup(profile: &BoxProfile<ComponentValue>) -> Setup {
    let last_setup = profile.values().iter().find_map(|value| match value {
        ComponentValue::LastSetup(setup) => Some(*setup),
        _ => None,
    });
    Setup { is_practice: false, ..last_setup.unwrap_or_default() }
}

/// Returns the index of the wheel's edge that touched town 0 in the previous game.
pub fn find_last_facing(profile: &BoxProfile<ComponentValue>) -> Option<u8> {
    profile.values().iter().find_map(|value| match value {
        ComponentValue::LastFacing(edge) => Some(*edge),
        _ => None,
    })
}

/// Returns the pages in `profile` that `game` has not revealed.
pub fn list_unrevealed_pages(profile: &BoxProfile<ComponentValue>, game: &Game) -> Vec<Page> {
    let pages = profile.values().iter().filter_map(|value| match value {
        ComponentValue::Page(page) => Some(*page),
        _ => None,
    });
    pages.filter(|page| !game.revealed_pages.contains(page)).collect()
}

/// Returns `current_sides`, followed in a real game by the sides in `profile` that have other ids.
pub fn list_available_towns(
    profile: &BoxProfile<ComponentValue>,
    current_sides: &[TownSide],
    is_practice: bool,
) -> Vec<TownSide> {
    let is_new = |side: &&TownSide| {
        !is_practice && current_sides.iter().all(|current| current.get_id() != side.get_id())
    };
    current_sides.iter().chain(iter_town_sides(profile).filter(is_new)).cloned().collect()
}

/// Returns the previous game's towns clockwise, if all of them are in `available_sides`.
pub fn find_last_towns(
    profile: &BoxProfile<ComponentValue>,
    available_sides: &[TownSide],
) -> Option<Vec<TownSide>> {
    let references = profile.values().iter().find_map(|value| match value {
        ComponentValue::LastTowns(references) => Some(references),
        _ => None,
    })?;
    let find_side = |reference: &String| {
        let by_id = available_sides.iter().find(|side| side.get_id() == *reference);
        by_id.or_else(|| available_sides.iter().find(|side| side.has_original_name(reference))).cloned()
    };
    references.iter().map(find_side).collect()
}

/// Returns the action of `side`, or else the one that `profile` has for it.
pub fn find_town_action(profile: &BoxProfile<ComponentValue>, side: &TownSide) -> Option<Vec<TownStep>> {
    let find_stored =
        || iter_town_sides(profile).find(|stored| stored.get_id() == side.get_id())?.action.clone();
    side.action.clone().or_else(find_stored)
}

/// Completes `entered`, an edit of `previous`, with its id and, if its name is blank, a free default letter.
///
/// `previous` has no edge for a new side. The second result is whether the edit gives the side the name of another
/// one in `profile` or `chosen_sides`.
pub fn resolve_town_side(
    entered: TownSide,
    previous: &TownSide,
    profile: &BoxProfile<ComponentValue>,
    chosen_sides: &[TownSide],
) -> (TownSide, bool) {
    let previous = previous.to_migrated();
    let other_sides: Vec<_> =
        iter_town_sides(profile).chain(chosen_sides).filter(|side| side.get_id() != previous.id).collect();
    let is_taken = |key: &str| {
        key != previous.get_label_key() && other_sides.iter().any(|side| side.get_label_key() == key)
    };
    let mut side = TownSide { id: previous.id.clone(), name: entered.name.trim().to_owned(), ..entered };
    if side.name.is_empty() && (side.letter.is_empty() || is_taken(&side.letter)) {
        side.letter = ('A'..='Z').map(String::from).find(|letter| !is_taken(letter)).unwrap_or_default();
    }
    side = side.to_migrated();
    // A renamed side keeps its id, which a new side with its former name and edge would derive too.
    while other_sides.iter().any(|other| other.get_id() == side.id) {
        side.id.push('+');
    }
    let is_name_taken = is_taken(&side.get_label_key());
    (side, is_name_taken)
}

/// Completes each of the new `sides` as [`resolve_town_side`] does.
pub fn resolve_new_towns(sides: &[TownSide], profile: &BoxProfile<ComponentValue>) -> Vec<TownSide> {
    let (blank, mut resolved) = (TownSide::from_reported_values(String::new()), Vec::new());
    for side in sides {
        resolved.push(resolve_town_side(side.clone(), &blank, profile, &resolved).0);
    }
    resolved
}

/// Returns whether the prompt for `key` is answered together with every other reported value that `game` lacks.
pub fn needs_box_check(game: &Game, key: ComponentKey, profile: &BoxProfile<ComponentValue>) -> bool {
    match key {
        ComponentKey::Towns => iter_town_sides(profile).next().is_none(),
        ComponentKey::OldOne(..) | ComponentKey::Shamblers | ComponentKey::Mat(..) => {
            game.is_setting_up() && !game.list_unconfirmed_values(profile).is_empty()
        }
        _ => false,
    }
}

fn iter_town_sides(profile: &BoxProfile<ComponentValue>) -> impl Iterator<Item = &TownSide> {
    profile.values().iter().filter_map(|value| match value {
        ComponentValue::Town(side) => Some(side),
        _ => None,
    })
}
