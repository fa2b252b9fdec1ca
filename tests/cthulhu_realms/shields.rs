//! Sanctums, Nexuses and the split of loss.

use LocationKind::{Both, Nexus, Plain, Sanctum};
use pnakotic::{
    engine::GameRules,
    games::cthulhu_realms::rules::{Action, Game, Location, LocationKind, RuleError},
};
use pnakotic_testing::{apply_actions, expect_rule_error};

use crate::support::{add_locations, list_sanities, start_game};

/// Returns a two-player game in which Ann has gathered `loss` against Bob's `locations`.
fn start_attack(locations: &[(LocationKind, u8)], loss: u8) -> Game {
    let mut game = start_game(&[50, 50]);
    add_locations(&mut game, 1, locations);
    apply_actions(&mut game, [Action::GatherLoss { amount: loss }]);
    game
}

fn find_error(game: &Game, action: Action) -> Option<RuleError> {
    game.validate_action(&action).err()
}

#[test]
fn each_combination_of_shields_determines_the_valid_targets() {
    // The Locations, whether the player can lose sanity, and which Locations can.
    let cases: [(&[LocationKind], bool, &[u8]); 16] = [
        (&[], true, &[]),
        (&[Plain], true, &[0]),
        (&[Sanctum], false, &[0]),
        (&[Nexus], true, &[0]),
        (&[Both], false, &[0]),
        (&[Plain, Sanctum], false, &[0, 1]),
        (&[Plain, Nexus], true, &[1]),
        (&[Plain, Both], false, &[1]),
        (&[Sanctum, Nexus], false, &[1]),
        (&[Sanctum, Both], false, &[1]),
        (&[Nexus, Both], false, &[0, 1]),
        (&[Plain, Sanctum, Nexus], false, &[2]),
        (&[Plain, Sanctum, Both], false, &[2]),
        (&[Plain, Nexus, Both], false, &[1, 2]),
        (&[Sanctum, Nexus, Both], false, &[1, 2]),
        (&[Plain, Sanctum, Nexus, Both], false, &[2, 3]),
    ];
    for (kinds, is_player_exposed, exposed_indices) in cases {
        let game = start_attack(&kinds.iter().map(|kind| (*kind, 4)).collect::<Vec<_>>(), 2);
        assert_eq!(
            find_error(&game, Action::ChangeSanity { seat: 1, delta: -1 }),
            (!is_player_exposed).then_some(RuleError::ShieldedBySanctum),
            "{kinds:?}"
        );
        apply_actions(&mut game.clone(), [Action::ChangeSanity { seat: 1, delta: 1 }]);
        for index in 0..kinds.len() as u8 {
            let expected_error = (!exposed_indices.contains(&index)).then_some(RuleError::ShieldedByNexus);
            assert_eq!(
                find_error(&game, Action::DamageLocation { seat: 1, index }),
                expected_error,
                "{kinds:?} {index}"
            );
            apply_actions(&mut game.clone(), [Action::DestroyLocation { seat: 1, index }]);
        }
    }
}

#[test]
fn a_sanctum_does_not_prevent_loss_from_its_owner() {
    let mut game = start_game(&[50, 50]);
    add_locations(&mut game, 0, &[(Sanctum, 4)]);
    apply_actions(&mut game, [Action::ChangeSanity { seat: 0, delta: -2 }]);
    assert_eq!(list_sanities(&game), [48, 50]);
}

#[test]
fn loss_can_be_split_manually() {
    let mut game = start_attack(&[(Plain, 3), (Plain, 6)], 7);
    apply_actions(
        &mut game,
        [
            Action::DamageLocation { seat: 1, index: 0 },
            Action::ChangeSanity { seat: 1, delta: -1 },
            Action::DamageLocation { seat: 1, index: 0 },
        ],
    );
    assert_eq!(game.table[1].locations, [Location { kind: Plain, sanity: 6, damage: 3 }]);
    assert_eq!(
        expect_rule_error(&game, Action::DamageLocation { seat: 1, index: 0 }),
        RuleError::NoIncomingLoss
    );
    apply_actions(
        &mut game,
        [Action::GatherLoss { amount: 5 }, Action::DamageLocation { seat: 1, index: 0 }, Action::DealLoss],
    );
    assert_eq!((list_sanities(&game), game.table[1].locations.len()), (vec![50, 47], 0));
}

#[test]
fn the_best_split_destroys_only_the_necessary_shields() {
    let find_split = |locations: &[(LocationKind, u8)], loss| {
        let split = start_attack(locations, loss).table[1].find_best_split();
        (split.destroyed_indices, split.sanity_loss)
    };
    assert_eq!(find_split(&[(Plain, 2), (Nexus, 2)], 9), (vec![], 9));
    assert_eq!(find_split(&[(Plain, 2), (Sanctum, 4), (Sanctum, 3)], 9), (vec![1, 2], 2));
    assert_eq!(find_split(&[(Sanctum, 4), (Nexus, 3)], 9), (vec![0, 1], 2));
    assert_eq!(find_split(&[(Both, 4), (Nexus, 3)], 9), (vec![0], 5));
    assert_eq!(find_split(&[(Sanctum, 2), (Nexus, 6)], 5), (vec![], 0));
    assert_eq!(find_split(&[(Plain, 5), (Sanctum, 4), (Sanctum, 6)], 5), (vec![1], 0));
}

/// Returns the highest sanity loss for Bob, by exhaustive search over the orders of damage to his Locations.
fn search_max_loss(game: &Game) -> u32 {
    let direct_loss = if find_error(game, Action::ChangeSanity { seat: 1, delta: -1 }).is_none() {
        game.table[1].incoming_loss
    } else {
        0
    };
    let search_after_damage = |index| {
        let mut game = game.clone();
        game.apply_action(&Action::DamageLocation { seat: 1, index }, &mut Vec::new())
            .ok()
            .map(|()| search_max_loss(&game))
    };
    (0..3).filter_map(search_after_damage).fold(direct_loss, u32::max)
}

#[test]
fn the_best_split_equals_the_result_of_exhaustive_search() {
    for kind_bits in 0..64 {
        let get_kind = |index: usize| LocationKind::ALL[kind_bits >> (2 * index) & 3];
        for loss in 1..=12 {
            let mut game = start_attack(&[(get_kind(0), 2), (get_kind(1), 3), (get_kind(2), 5)], loss);
            let max_loss = search_max_loss(&game);
            apply_actions(&mut game, [Action::DealLoss]);
            assert_eq!(game.table[1].sanity, 50 - max_loss, "kind_bits {kind_bits}, loss {loss}");
        }
    }
}

#[test]
fn a_thirteenth_location_or_one_with_no_sanity_is_rejected() {
    let game = start_attack(&[(Plain, 1); 12], 1);
    assert_eq!(
        expect_rule_error(&game, Action::AddLocation { seat: 1, location: Location::new(Plain, 1) }),
        RuleError::TooManyLocations
    );
    assert_eq!(
        expect_rule_error(&game, Action::AddLocation { seat: 0, location: Location::new(Plain, 0) }),
        RuleError::InvalidValue
    );
}

#[test]
fn the_direct_loss_delta_deals_all_incoming_loss() {
    let mut game = start_attack(&[], 7);
    assert_eq!(game.table[1].compute_direct_loss_delta(), Some(-7));
    apply_actions(&mut game, [Action::ChangeSanity { seat: 1, delta: -7 }]);
    assert_eq!(game.table[1].compute_direct_loss_delta(), None);
    game.table[1].incoming_loss = u32::MAX;
    assert_eq!(game.table[1].compute_direct_loss_delta(), Some(-i32::MAX));
}

#[test]
fn the_predicted_sanity_is_that_after_dealing() {
    for (loss, expected_sanity) in [(3, 50), (9, 45), (60, 0)] {
        let mut game = start_attack(&[(Sanctum, 4)], loss);
        assert_eq!(game.table[1].compute_sanity_after(&game.table[1].find_best_split()), expected_sanity);
        apply_actions(&mut game, [Action::DealLoss]);
        assert_eq!(game.table[1].sanity, expected_sanity);
    }
}

#[test]
fn the_ranges_of_a_location_keep_its_damage_below_its_sanity() {
    let location = Location { kind: Plain, sanity: 6, damage: 3 };
    assert_eq!((location.get_sanity_range(), location.get_damage_range()), (4..=20, 0..=5));
}
