//! A model of the physical table that changes only by the listed moves always equals the app's table.

use std::collections::BTreeMap;

use pnakotic_testing::{TableModel, TestRng};

use crate::{fixtures::*, random_play::create_player};

/// The non-zero count of each piece, keyed by the `Debug` text of its location and its type.
type PhysicalTable = BTreeMap<String, i32>;

fn add_pieces(table: &mut PhysicalTable, location: Location<'_>, piece: Piece<'_>, delta: impl Into<i32>) {
    let count = table.entry(format!("{location:?} {piece:?}")).or_default();
    *count += delta.into();
    assert!(*count >= 0, "a move takes {piece:?} from {location:?}, which has none");
    table.retain(|_, count| *count != 0);
}

fn read_table(game: &Game) -> PhysicalTable {
    let mut table = PhysicalTable::new();
    for (seat, investigator) in (0..).zip(&game.table.investigators) {
        let mut add_own =
            |piece, count: u8| add_pieces(&mut table, Location::Investigator { seat }, piece, count);
        for (harm, track) in [Damage, Horror].into_iter().zip(investigator.tracks) {
            add_own(Piece::HarmCard { harm, is_face_up: true }, track.face_up);
            add_own(Piece::HarmCard { harm, is_face_up: false }, track.face_down);
            add_own(Piece::HarmCondition(harm), track.has_condition.into());
        }
        for flag in [StatusFlag::Focused, StatusFlag::Dazed, StatusFlag::Restrained, StatusFlag::Stunned] {
            add_own(Piece::Condition(flag), investigator.has_flag(flag).into());
        }
        add_own(Piece::Clue, investigator.clue_count);
        add_own(Piece::Figure, investigator.elimination_round.is_none().into());
    }
    for Possession { name, holder, .. } in &game.table.possessions {
        let location = holder.map_or(Location::Board, |seat| Location::Investigator { seat });
        add_pieces(&mut table, location, Piece::Possession { name }, 1);
    }
    for Monster { species, token, .. } in &game.table.monsters {
        add_pieces(
            &mut table,
            Location::Monster { species_id: species.get_id(), token: *token },
            Piece::Figure,
            1,
        );
    }
    add_pieces(&mut table, Location::Board, Piece::Fire, game.table.fire_count);
    table
}

fn apply_moves(table: &mut PhysicalTable, before: &Game, after: &Game) {
    for (location, deltas) in after.table.compute_moves_from(&before.table) {
        deltas.into_iter().for_each(|(piece, delta)| add_pieces(table, location, piece, delta));
    }
}

fn create_correction(game: &Game, rng: &mut TestRng) -> Option<Action> {
    let (seat, harm, is_face_up) = (rng.pick_item(&[0, 1]), rng.pick_item(&Harm::ALL), rng.roll_percent(50));
    let counters = [Counter::HarmCards { seat, harm, is_face_up }, Counter::Clues { seat }, Counter::Fire];
    game.create_count_correction(rng.pick_item(&counters), rng.pick_item(&[-1, 1]))
}

#[test]
fn the_listed_moves_keep_the_physical_table_equal_to_the_state() {
    let model = TableModel {
        read_table: &read_table,
        apply_moves: &apply_moves,
        create_correction: &create_correction,
    };
    for seed in 0..40 {
        let mut game = Game { uses_physical_dice: seed % 3 == 0, ..create_game(2 + seed as usize % 4) };
        for name in ["Lamp", "Axe", "Axe"] {
            apply_and_list_kinds(
                &mut game,
                &[GainPossession { name: name.into() }, create_spawn_action(name, 1, 1)],
            );
        }
        let (game, suggestion_percent) =
            if seed % 5 == 0 { (practice::create_game(), 80) } else { (game, 10) };
        model.play_game(&create_player(suggestion_percent), game, seed, 250);
    }
}

#[test]
fn replacing_a_monster_or_a_possession_lists_both() {
    let mut game = create_game(2);
    apply_and_list_kinds(
        &mut game,
        &[create_spawn_action("Rat", 1, 1), GainPossession { name: "Lamp".into() }],
    );
    let before = game.table.clone();
    let removals = [DamageMonster { index: 0, damage: 9 }, DiscardPossession { index: 0 }];
    apply_and_list_kinds(&mut game, &removals);
    apply_and_list_kinds(
        &mut game,
        &[create_spawn_action("Ox", 1, 1), GainPossession { name: "Axe".into() }],
    );
    let possessions = vec![(Piece::Possession { name: "Axe" }, 1), (Piece::Possession { name: "Lamp" }, -1)];
    assert_eq!(
        game.table.compute_moves_from(&before),
        [
            (Location::Investigator { seat: 0 }, possessions),
            (Location::Monster { species_id: "Ox", token: 0 }, vec![(Piece::Figure, 1)]),
            (Location::Monster { species_id: "Rat", token: 0 }, vec![(Piece::Figure, -1)]),
        ]
    );
}
