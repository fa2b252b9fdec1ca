//! The names that identify investigators and monsters.

use pnakotic_testing::apply_actions;

use crate::fixtures::*;

#[test]
fn short_names_are_distinct() {
    for (names, expected) in [
        (["Father Mateo", "Minh Thi Phan", "Rita Young"], ["Mateo", "Minh", "Rita"]),
        (["Rita Young", "rita Old", "Ben Young"], ["Rita Young", "Old", "Ben"]),
        (["Ann", "Ann Lee", "Lee Ann"], ["Ann", "Ann Lee", "Lee Ann"]),
    ] {
        let table = Game::new(names.map(create_card).into(), true).table;
        assert_eq!([0, 1, 2].map(|seat| table.get_short_name(seat)), expected);
    }
}

#[test]
fn events_distinguish_a_monster_from_an_investigator_and_a_possession_of_the_same_name() {
    let mut game = Game::new(vec![create_card("ghost"), create_card("Ben")], true);
    let roll = RecordRoll([1, 1, 1].into());
    let investigator_actions = [
        GainPossession { name: "ghost".into() },
        SpendAction(TurnAction::SetFireHere),
        create_test_action(Skill::Will, Goal::Difficulty { count: 1 }),
        roll.clone(),
        AcceptRoll { clue_count: 0 },
    ];
    let monster_actions = [
        create_spawn_action("ghost", 1, 1),
        create_spawn_action("ghost", 1, 1),
        SetMonsterInFire { index: 1, is_in_fire: true },
        create_test_action(Skill::Strength, Goal::BreakBarricade { index: 0 }),
        roll,
    ];
    let mut list_tokens = |actions: &[Action]| -> Vec<_> {
        let events = apply_actions(&mut game, actions);
        events
            .iter()
            .map(|event| event.get_monster_token(|name| game.table.has_investigator_named(name)))
            .collect()
    };
    assert_eq!(list_tokens(&investigator_actions), [None; 7]);
    assert_eq!(list_tokens(&monster_actions), [0, 1, 1, 1, 0].map(Some));
}

#[test]
fn a_version_1_event_names_a_monster_unless_an_investigator_has_that_name() {
    let event = Event { kind: EventKind::Burned, subject: "ghost".into(), arguments: [0, 0, 2] };
    assert_eq!([false, true].map(|is_known| event.get_monster_token(|_| is_known)), [Some(2), None]);
}

#[test]
fn a_typed_species_name_never_equals_a_built_in_id() {
    let create_value = |name| ComponentValue::Species(Species::new(name, [1; 5]));
    for (initial_name, name, expected) in
        [("", "moth", "Moth"), ("", "riot", "Riot"), ("", "rat", "rat"), ("ghost", "ghost", "ghost")]
    {
        assert_eq!(create_value(name).escape_species_name(&create_value(initial_name)).get_name(), expected);
    }
}
