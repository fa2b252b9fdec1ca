//! A game writes to the box profile only what its owner has just entered.

use pnakotic::engine::{BoxEdit, BoxProfile};

use crate::fixtures::*;

type Profile = BoxProfile<ComponentValue>;

/// Returns five sides as format version 1 stored them, with default names that start with `prefix`.
fn list_sides(prefix: &str, edge: &[Colour]) -> Vec<TownSide> {
    let create_side = |letter| TownSide {
        edge: edge.to_vec(),
        ..TownSide::from_reported_values(format!("{prefix} {letter}"))
    };
    ('A'..='E').map(create_side).collect()
}

fn create_profile(sides: &[TownSide]) -> Profile {
    sides.iter().cloned().map(ComponentValue::Town).collect()
}

fn create_game_with_towns(sides: &[TownSide]) -> Game {
    let mut game = create_game(|_| ());
    apply_actions(&mut game, [Action::SetTowns(sides.to_vec())]);
    game
}

/// Applies the box edits of `action` twice, as a retried write does.
fn store_action(profile: &mut Profile, game: &Game, action: &Action, save_id: &str) {
    let edits = game.list_box_edits(action, profile, save_id);
    edits.iter().chain(&edits).for_each(|edit| profile.apply_edit(edit));
}

fn enter_town_action(side: &TownSide) -> Action {
    Action::EnterValue(ComponentValue::Town(TownSide {
        action: Some(vec![TownStep::Banish]),
        ..side.to_migrated()
    }))
}

fn list_pages(profile: &Profile) -> Vec<Page> {
    profile::list_unrevealed_pages(profile, &create_game(|_| ()))
}

#[test]
fn entering_a_town_action_keeps_later_corrections_of_the_box() {
    let sides = list_sides("Town", &[Fear]);
    let (game, mut profile) = (create_game_with_towns(&sides), create_profile(&sides));
    let corrected =
        TownSide { name: "Docks".into(), edge: vec![Rage], madness_track: 4, ..sides[0].to_migrated() };
    profile.insert(ComponentValue::Town(corrected.clone()));
    let offers = game.components.list_offered_values(&profile);
    assert_eq!(offers, [ComponentValue::Town(corrected.clone())]);

    store_action(&mut profile, &game, &enter_town_action(&sides[0]), "save");
    store_action(&mut profile, &game, &Action::SetTowns(sides.clone()), "save");
    let expected = TownSide { action: Some(vec![TownStep::Banish]), ..corrected };
    assert_eq!(profile::find_town_action(&profile, &sides[0]), expected.action);
    assert_eq!(profile::list_available_towns(&profile, &[], false), [&[expected], &sides[1..]].concat());
}

#[test]
fn another_owners_deal_leaves_the_box_unchanged() {
    let (own_profile, sides) = (create_profile(&list_sides("Town", &[Fear])), list_sides("Town", &[Rage]));
    let (game, mut profile) = (create_game_with_towns(&sides), own_profile.clone());
    store_action(&mut profile, &game, &enter_town_action(&sides[2]), "save");
    assert_eq!((game.components.list_offered_values(&profile), profile), (Vec::new(), own_profile));
}

#[test]
fn default_names_are_equal_in_every_language() {
    let mut profile = create_profile(&list_sides("Karta", &[Fear]));
    let other = create_profile(&list_sides("Town", &[Fear]));
    assert_eq!(profile.compute_changes_from(&other), []);
    profile.merge_from(&other, true, false);
    assert_eq!(profile.values().len(), 5);
}

#[test]
fn a_renamed_town_keeps_its_id_and_stays_in_the_last_towns() {
    let mut sides = list_sides("Town", &[Fear]);
    let mut profile = create_profile(&sides);
    profile.insert(ComponentValue::LastTowns(sides.iter().map(|side| side.name.clone()).collect()));
    let entered = TownSide { name: "Docks".into(), ..sides[0].to_migrated() };
    sides[0] = profile::resolve_town_side(entered, &sides[0], &profile, &[]).0;
    profile.insert(ComponentValue::Town(sides[0].clone()));
    assert_eq!(profile::list_available_towns(&profile, &[], false), sides);
    assert_eq!(profile::find_last_towns(&profile, &sides).as_ref(), Some(&sides));

    let blank = TownSide::from_reported_values(String::new());
    let (added, _) =
        profile::resolve_town_side(TownSide { edge: vec![Fear], ..blank.clone() }, &blank, &profile, &[]);
    assert_eq!(added.get_default_letter(), Some("A"));
    assert_ne!(added.get_id(), sides[0].get_id());
}

#[test]
fn an_update_writes_only_the_changed_field() {
    let reported = OldOneSide::from_reported_values(OldOne::Yig, Phase::Sealing);
    let create_value = |energy_track, draw_count| {
        ComponentValue::OldOne(OldOneSide {
            energy_track,
            draws: vec![draw_count; reported.draws.len()],
            ..reported.clone()
        })
    };
    let mut profile = Profile::from_iter([create_value(3, 4)]);
    profile.apply_edit(&BoxEdit::Update { old: create_value(2, 4), new: create_value(2, 5) });
    assert_eq!(profile.values(), [create_value(3, 5)]);
}

#[test]
fn a_corrected_page_replaces_a_mistyped_one_but_not_a_known_one() {
    let [known, mistyped, reentered, fixed] = [[1, 0, 0], [2, 0, 0], [3, 0, 0], [4, 0, 0]].map(create_page);
    let mut profile = Profile::from_iter([ComponentValue::Page(known)]);
    let mut game = create_game_as(Investigator::Doctor, |table| table[TOWNS[1]].page = PageSlot::Hidden);
    apply_actions(&mut game, [Action::Act(PlayerAction::Move(TOWNS[1]))]);
    assert_eq!(game.get_current_task(), Task::Reveal(TOWNS[1]));
    // Each entry starts from the same state, as it does after Undo.
    for page in [known, mistyped, reentered] {
        store_action(&mut profile, &game, &Action::Page(page), "save");
    }
    assert_eq!(list_pages(&profile), [known, reentered]);

    apply_actions(&mut game, [Action::Page(reentered)]);
    let mut table = game.table.clone();
    table[TOWNS[1]].page = PageSlot::Open(fixed);
    let correction = Action::Correct(Box::new(Correction { table, position: None }));
    let mut other_profile = profile.clone();
    store_action(&mut profile, &game, &correction, "save");
    assert_eq!(list_pages(&profile), [known, fixed]);
    store_action(&mut other_profile, &game, &correction, "another save");
    assert_eq!(list_pages(&other_profile), [known, reentered, fixed]);
}
