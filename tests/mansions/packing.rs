//! Packing a game, and resuming it.

use crate::fixtures::*;

const LOCATIONS: [&str; 4] =
    ["Hall", "Attic", "Yard", "The study, behind the overturned desk by the north window"];

fn create_pack_action(locations: &[&str]) -> Action {
    Pack {
        locations: locations.iter().map(|location| (*location).to_owned()).collect(),
        notes: "Ask the butler".into(),
    }
}

/// Creates a game with two investigators, a monster, a held possession and a dropped one.
fn create_populated_game() -> Game {
    let mut game = create_game(2);
    let [gain_lamp, gain_axe] = ["Lamp", "Axe"].map(|name| GainPossession { name: name.into() });
    let drop_axe = TransferPossession { index: 1, holder: None };
    apply_and_list_kinds(&mut game, &[create_spawn_action("Thing", 1, 1), gain_lamp, gain_axe, drop_axe]);
    game
}

#[test]
fn locations_survive_unpacking_and_those_of_figures_are_stale_in_a_later_round() {
    let mut game = create_populated_game();
    apply_and_list_kinds(&mut game, &[create_pack_action(&LOCATIONS), Unpack]);
    let list_stale_flags = |table: &Table| -> Vec<_> {
        table.list_packing_items().iter().map(|(item, _)| table.is_location_stale(*item)).collect()
    };
    assert_eq!(list_stale_flags(&game.table), [false; 4]);
    apply_and_list_kinds(&mut game, &[const { AdvancePhase }; 4]);
    assert_eq!(list_stale_flags(&game.table), [true, true, true, false]);
    let expected_items = [
        PackingItem::Investigator { name: "Ann" },
        PackingItem::Investigator { name: "Ben" },
        PackingItem::Monster(&game.table.monsters[0]),
        PackingItem::Possession { name: "Axe" },
    ];
    assert_eq!(
        game.table.list_packing_items(),
        expected_items.into_iter().zip(LOCATIONS).collect::<Vec<_>>()
    );
    assert_eq!(game.table.notes, "Ask the butler");
}

#[test]
fn the_locations_of_a_packed_game_can_be_replaced() {
    let mut game = create_populated_game();
    apply_and_list_kinds(
        &mut game,
        &[create_pack_action(&LOCATIONS), create_pack_action(&["Porch", "", "", ""])],
    );
    assert_eq!((&game.task, &*game.table[0].location), (&Task::Packed, "Porch"));
}

#[test]
fn packing_requires_one_location_for_each_item_and_notes_within_the_limit() {
    let game = create_populated_game();
    let long_notes = Pack { locations: vec![String::new(); 4], notes: "x".repeat(MAX_NOTES_LENGTH + 1) };
    for action in
        [create_pack_action(&[]), create_pack_action(&[""; 3]), create_pack_action(&[""; 5]), long_notes]
    {
        assert_eq!(expect_rule_error(&game, action), RuleError::InvalidValue);
    }
}
