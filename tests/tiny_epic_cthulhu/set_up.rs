//! Set-up (pp. 3-5).

use crate::fixtures::*;

#[test]
fn every_seating_and_difficulty_starts_as_printed() {
    for (seed, (seating, difficulty)) in (0..).zip(
        Seating::ALL.into_iter().flat_map(|seating| Difficulty::ALL.map(|difficulty| (seating, difficulty))),
    ) {
        let session = start_session(Setup { seating, difficulty, ..Setup::default() }, seed);
        let (table, character_count) = (&session.game().table, seating.get_roles().len());
        let extra = [Difficulty::Normal, Difficulty::Hard, Difficulty::Madness]
            .iter()
            .position(|other| *other == difficulty)
            .unwrap() as u8;
        let (held, discarded) = [(2, 0), (1, 1), (0, 4)][character_count - 2];
        assert_eq!(
            (table.bag[ELDRITCH], table.bag.count_all() - u32::from(table.bag[ELDRITCH])),
            (3 + extra, 27 - 10)
        );
        assert_eq!(
            (table.supply, table.discard),
            (Pile([0, 0, 0, 3, 5 - extra]), Pile([3, 3, 3, discarded, 0]))
        );
        assert_eq!((table.shambler_mat, table.deck_size), (Pile([3, 3, 3, 0, 0]), 25));
        assert_eq!(table.count_shamblers_in_towns().count_all() as usize, character_count);
        assert!(table.characters.iter().all(|character| character.tentacles == Pile([0, 0, 0, held, 0])));
        for town in TOWNS {
            assert_eq!((table[town].tentacles.count_all(), table[town].tentacles[ELDRITCH]), (5, 3));
            assert_eq!(table[town].page == PageSlot::Hidden, town != table.old_one);
        }
    }
}

#[test]
fn a_starting_shambler_goes_to_the_front_and_a_full_track_spins_again() {
    let mut game = practice::create_game(Setup { seating: Seating::Four, ..Setup::default() });
    apply_actions(
        &mut game,
        [vec![create_spin(Symbol::Chaos, 4, 1)], vec![create_spin(Symbol::Chaos, 0, 2); 4]].concat(),
    );
    assert_eq!(
        (game.table.old_one, game.table[TOWNS[0]].count_shamblers(), game.get_current_task()),
        (TOWNS[4], 3, Task::PlaceShambler)
    );
    apply_actions(&mut game, [create_spin(Symbol::Chaos, 1, 3)]);
    assert_eq!(
        (game.table[TOWNS[1]].shamblers[0], game.get_current_task()),
        (Some(Fear), Task::PlaceCharacter(Seat::ALL[0]))
    );
}

#[test]
fn the_layout_lists_every_tentacle_and_shambler() {
    let layout = start_session(Setup::default(), 3).game().compute_layout();
    let count_pieces = |predicate: fn(&Piece) -> bool| {
        layout
            .iter()
            .flat_map(|(_, pieces)| pieces)
            .filter(|(piece, _)| predicate(piece))
            .map(|(_, count)| count)
            .sum::<i32>()
    };
    assert_eq!(
        (
            count_pieces(|piece| matches!(piece, Piece::Tentacle(_))),
            count_pieces(|piece| matches!(piece, Piece::Shambler(_)))
        ),
        (45 + 17 + 23, 15)
    );
    assert_eq!(count_pieces(|piece| matches!(piece, Piece::NewPage | Piece::OpenPage(_))), 5);
}
