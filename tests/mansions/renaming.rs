//! An investigator card or a species keeps its identity when it is renamed.

use pnakotic::engine::{BoxEdit, BoxProfile, BoxValue};
use pnakotic_testing::apply_actions;

use crate::fixtures::*;

type Profile = BoxProfile<ComponentValue>;

fn create_card_value(name: &str, health: u8) -> ComponentValue {
    ComponentValue::Card(Card { limits: [health, 5], ..create_card(name) })
}

fn create_species_value(name: &str, health: u8) -> ComponentValue {
    ComponentValue::Species(Species::new(name, [health, 1, 3, 3, 3]))
}

const CONSTRUCTORS: [fn(&str, u8) -> ComponentValue; 2] = [create_card_value, create_species_value];

/// Returns a profile in which "Ann" has been renamed to "Anna".
fn create_renamed_profile(create_value: fn(&str, u8) -> ComponentValue) -> Profile {
    let original = create_value("Ann", 6);
    let mut profile = Profile::from_iter([original.clone()]);
    profile.insert(create_value("Anna", 6).assign_id(&original, &profile));
    profile
}

fn create_game_with_monster() -> Game {
    let mut game = create_game(2);
    apply_actions(&mut game, &[Spawn(Species::new("Ann", [6, 1, 3, 3, 3]))]);
    game
}

#[test]
fn a_running_game_is_offered_the_renamed_component() {
    for create_value in CONSTRUCTORS {
        let (profile, mut game) = (create_renamed_profile(create_value), create_game_with_monster());
        assert_eq!(Profile::from_json(profile.to_json()).unwrap(), profile);
        let values = game.table.list_component_values();
        let offers: Vec<_> =
            values.iter().filter_map(|value| profile.find_different(value)).cloned().collect();
        assert_eq!((offers.len(), offers[0].get_name()), (1, "Anna"));
        assert_eq!(offers, profile.values());

        apply_actions(&mut game, &[SetComponentValue(offers[0].clone())]);
        let adopted_values = game.table.list_component_values();
        assert!(adopted_values.contains(&offers[0]) && adopted_values.len() == values.len());
    }
}

#[test]
fn a_correction_under_the_old_name_updates_the_renamed_component() {
    for create_value in CONSTRUCTORS {
        let (mut profile, old) = (create_renamed_profile(create_value), create_value("Ann", 6));
        let expected = create_value("Anna", 8).assign_id(&old, &profile);
        let new = create_value("Ann", 8).assign_id(&old, &profile);
        assert_eq!(new, create_value("Ann", 8), "an edit that keeps the name adds no id");
        profile.apply_edit(&BoxEdit::Update { old, new });
        assert_eq!(profile.values(), [expected]);
    }
}

#[test]
fn a_new_component_is_matched_by_current_names_only() {
    for create_value in CONSTRUCTORS {
        let (mut profile, blank) = (create_renamed_profile(create_value), create_value("", 6));
        for name in ["Ann", "Anna", "Ann"] {
            profile.insert(create_value(name, 7).assign_id(&blank, &profile));
        }
        assert_eq!(
            profile.values().iter().map(ComponentValue::get_name).collect::<Vec<_>>(),
            ["Anna", "Ann"]
        );
    }
    let profile = create_renamed_profile(create_card_value);
    assert_eq!(resolve_card("Anna", &profile).get_id(), "Ann");
    assert_eq!(resolve_card("Ann", &profile).get_id(), "Ann#2");
    let cards = ["Ann", "Anna"].map(|name| resolve_card(name, &profile));
    assert_eq!(Game::new(cards.into(), true).validate_state(), Ok(()));
}

#[test]
fn a_rename_conflicts_only_with_another_component_of_the_same_kind() {
    let original = create_card_value("Ann", 6);
    let profile =
        Profile::from_iter([original.clone(), create_card_value("Ben", 6), create_species_value("Cy", 6)]);
    for (name, expected) in [("Ann", false), ("Cy", false), ("Ben", true), ("Rita Young", true)] {
        let renamed = create_card_value(name, 6).assign_id(&original, &profile);
        assert!(renamed.is_same_component(&original));
        assert_eq!(renamed.has_name_conflict(&original, &profile), expected, "{name}");
    }
}

#[test]
fn spawning_a_renamed_species_keeps_its_new_name_and_assigns_a_token() {
    let (profile, mut game) = (create_renamed_profile(create_species_value), create_game_with_monster());
    let mut species_list = game.list_spawnable_species(&profile);
    species_list.retain(|(species, _)| species.get_id() == "Ann");
    assert_eq!((species_list.len(), species_list[0].0.name.as_str()), (1, "Anna"));
    apply_actions(&mut game, &[Spawn(species_list.remove(0).0)]);
    assert_eq!(game.table.monsters[1].token, 1);
}
