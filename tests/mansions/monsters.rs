//! Spawning, damaging and selecting monsters.

use crate::fixtures::*;

#[test]
fn health_scales_with_party_size_and_equal_damage_defeats() {
    for party_size in 2..=5 {
        let mut game = create_game(party_size);
        apply_and_list_kinds(
            &mut game,
            &[create_spawn_action("Thing", 1, 1), DamageMonster { index: 0, damage: party_size as u8 + 1 }],
        );
        assert_eq!(
            apply_and_list_kinds(&mut game, &[DamageMonster { index: 0, damage: 1 }]),
            [EventKind::MonsterDamaged, EventKind::Defeated]
        );
        assert!(game.table.monsters.is_empty());
    }
}

#[test]
fn only_a_duplicate_species_gets_an_id_token_and_tokens_are_reused() {
    let (mut game, spawn_a, spawn_b) =
        (create_game(2), || create_spawn_action("A", 1, 1), || create_spawn_action("B", 1, 1));
    apply_and_list_kinds(
        &mut game,
        &[spawn_a(), spawn_b(), spawn_a(), spawn_b(), DamageMonster { index: 2, damage: 9 }, spawn_b()],
    );
    assert_eq!(game.table.monsters.iter().map(|monster| monster.token).collect::<Vec<_>>(), [0, 0, 2, 1]);
}

#[test]
fn targets_are_all_nearby_monsters_with_the_highest_rating() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[create_spawn_action("A", 4, 2), create_spawn_action("B", 4, 5), create_spawn_action("C", 7, 1)],
    );
    let join_names = |targets: Vec<&Monster>| {
        targets.iter().map(|monster| monster.species.name.as_str()).collect::<String>()
    };
    assert_eq!(join_names(game.table.find_evade_targets(&[0, 1])), "AB");
    assert_eq!(join_names(game.table.find_evade_targets(&[0, 1, 2])), "C");
    assert_eq!(join_names(game.table.find_horror_check_targets(&[0, 1, 2])), "B");
    assert_eq!(join_names(game.table.find_horror_check_targets(&[])), "");
}

#[test]
fn fire_damages_a_monster_that_enters_it_or_activates_in_it() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[
            AddFire,
            create_spawn_action("A", 1, 1),
            create_spawn_action("B", 1, 1),
            SetMonsterInFire { index: 0, is_in_fire: true },
            AdvancePhase,
            AdvancePhase,
        ],
    );
    assert_eq!(game.table.monsters.iter().map(|monster| monster.damage).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn component_values_list_each_species_once() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[
            create_spawn_action("Thing", 1, 1),
            create_spawn_action("Thing", 1, 1),
            create_spawn_action("Other", 2, 2),
        ],
    );
    assert_eq!(game.table.list_component_values().len(), 4);
}
