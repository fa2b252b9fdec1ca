//! The listed moves keep a model of the physical table equal to the app's, and are few.

use std::collections::BTreeMap;

use pnakotic_testing::{RandomPlayer, TableModel, TestRng};

use crate::{fixtures::*, random_play::supply_value};

/// Everything that lies on the table. No count is zero.
#[derive(Clone, Debug, Default, PartialEq)]
struct PhysicalTable {
    counts: BTreeMap<String, i32>,
    figure_towns: BTreeMap<String, Location>,
    pages: [PageSlot; 5],
    deck_size: u8,
}

impl PhysicalTable {
    fn add_pieces(&mut self, location: Location, piece: Piece, delta: impl Into<i32>) {
        *self.counts.entry(format!("{location:?} {piece:?}")).or_default() += delta.into();
        self.counts.retain(|_, count| *count != 0);
    }

    fn set_marker(&mut self, location: Location, piece: Piece, value: u8) {
        self.counts.remove(&format!("{location:?} {piece:?}"));
        self.add_pieces(location, piece, value);
    }

    /// Puts away the markers of each mat that `game` keeps on the phone.
    fn remove_markers(&mut self, game: &Game) {
        let seats = game.setup.iter_seats().map(Location::Character);
        for location in seats.chain([Location::OldOne]).filter(|location| !is_physical(game, *location)) {
            [Piece::Strength, Piece::Delirium, Piece::Flipped]
                .into_iter()
                .for_each(|piece| self.set_marker(location, piece, 0));
        }
    }

    fn apply_page_move(&mut self, town: TownId, page_move: PageMove) {
        let slot = &mut self.pages[town.index()];
        *slot = match (page_move, *slot) {
            (PageMove::TurnUp(page), PageSlot::Hidden) => PageSlot::Open(page),
            (PageMove::TurnDown, PageSlot::Open(_)) => PageSlot::Hidden,
            (PageMove::TakeOff, PageSlot::Hidden | PageSlot::Open(_)) => PageSlot::Empty,
            (PageMove::Deal { count }, PageSlot::Empty) => {
                self.deck_size -= count;
                PageSlot::Hidden
            }
            (PageMove::ReturnToDeck { count }, _) => {
                self.deck_size += count;
                PageSlot::Empty
            }
            (PageMove::PutBack { page: Some(page), is_face_up: true }, PageSlot::Empty) => {
                PageSlot::Open(page)
            }
            (PageMove::PutBack { is_face_up: false, .. }, PageSlot::Empty) => PageSlot::Hidden,
            impossible => panic!("a player cannot do {impossible:?}"),
        };
    }
}

fn is_physical(game: &Game, location: Location) -> bool {
    match location {
        _ if !game.has_phone_mats => true,
        Location::Town(_) => true,
        Location::Character(seat) => game.setup.get_role(seat) == Role::Player,
        Location::Bag | Location::Discard => game.physical_streams[Stream::Bag as usize],
        _ => false,
    }
}

fn read_table(game: &Game) -> PhysicalTable {
    let table = &game.table;
    let mut model = PhysicalTable {
        pages: table.towns.map(|town| town.page),
        deck_size: table.deck_size,
        ..Default::default()
    };
    let mut pieces = vec![
        (Location::OldOne, Piece::Strength, table.strength),
        (Location::OldOne, Piece::Flipped, table.phase as u8),
        (Location::Necronomicon, Piece::Tentacle(CHAOS), table.count_necronomicon_chaos()),
    ];
    let mut locations =
        vec![Location::OldOne, Location::ShamblerMat, Location::Discard, Location::Supply, Location::Bag];
    model.figure_towns.insert(format!("{:?}", Piece::OldOne), Location::Town(table.old_one));
    for town in TOWNS {
        locations.push(Location::Town(town));
        pieces.extend(
            table[town]
                .iter_shamblers()
                .map(|(_, colour)| (Location::Town(town), Piece::Shambler(colour), 1)),
        );
    }
    for seat in game.setup.iter_seats() {
        let location = Location::Character(seat);
        locations.push(location);
        model.figure_towns.insert(format!("{:?}", Piece::Figure(seat)), Location::Town(table[seat].town));
        pieces.push((location, Piece::Delirium, table[seat].delirium));
        pieces.extend(Colour::ALL.map(|colour| (location, Piece::Rune(colour), table[seat].runes[colour])));
    }
    for location in locations {
        pieces.extend(
            table
                .get_pile(location)
                .iter_counts()
                .map(|(tentacle, count)| (location, Piece::Tentacle(tentacle), count)),
        );
    }
    for colour in Colour::ALL {
        pieces.push((Location::ShamblerMat, Piece::Shambler(colour), game.count_shamblers_on_mat()[colour]));
        pieces.extend(
            (0..).zip(table.portals[colour]).filter_map(|(slot, seal)| {
                Some((Location::Portal { colour, slot }, Piece::Tentacle(seal?), 1))
            }),
        );
    }
    pieces.extend(
        (1..)
            .zip(table.necronomicon)
            .map(|(number, count)| (Location::Necronomicon, Piece::Token { number }, count)),
    );
    for (location, piece, count) in pieces.into_iter().filter(|(location, ..)| is_physical(game, *location)) {
        model.add_pieces(location, piece, count);
    }
    model
}

/// A marker's line shows its new space, which is all that is read from `after` besides the lines.
fn apply_moves(model: &mut PhysicalTable, before: &Game, after: &Game) {
    model.remove_markers(after);
    for line in after.list_move_lines(before) {
        if line.source == MoveSource::Tip {
            for piece in Tentacle::ALL.map(Piece::Tentacle) {
                let count = model.counts.remove(&format!("{:?} {piece:?}", Location::Discard)).unwrap_or(0);
                model.add_pieces(Location::Bag, piece, count);
            }
        }
        for (piece, count) in line.changes {
            match (piece, line.location) {
                (Piece::OldOne | Piece::Figure(_), town) => {
                    _ = model.figure_towns.insert(format!("{piece:?}"), town)
                }
                (Piece::Strength, mat) => model.set_marker(mat, piece, after.table.strength),
                (Piece::Delirium, mat @ Location::Character(seat)) => {
                    model.set_marker(mat, piece, after.table[seat].delirium)
                }
                (_, location) => model.add_pieces(location, piece, count),
            }
            if let MoveSource::Location(source) = line.source {
                model.add_pieces(source, piece, -count);
            }
        }
        assert!(
            model.counts.values().all(|count| *count > 0),
            "a line takes a piece that is not there: {model:?}"
        );
        if let Location::Town(town) = line.location {
            line.page_moves.into_iter().for_each(|page_move| model.apply_page_move(town, page_move));
        }
    }
}

fn create_correction(game: &Game, rng: &mut TestRng) -> Option<Action> {
    let location = rng.pick_item(&[
        Location::Town(TOWNS[0]),
        Location::Town(TOWNS[3]),
        Location::Character(PLAYER),
        Location::OldOne,
        Location::Discard,
    ]);
    let mut counts = game.list_correctable_counts(location);
    counts.retain(|(piece, _)| !matches!(piece, Piece::Rune(_)));
    game.build_count_correction(location, rng.pick_item(&counts).0, rng.pick_item(&[-1, 1]))
}

#[test]
fn the_listed_moves_keep_the_physical_table_equal_to_the_apps() {
    let player = RandomPlayer { suggestion_percent: 85, supply_value: &supply_value, max_steps: 0 };
    let model = TableModel {
        read_table: &read_table,
        apply_moves: &apply_moves,
        create_correction: &create_correction,
    };
    for seed in 0..48 {
        let setup = Setup {
            seating: Seating::ALL[seed / 4 % 7],
            old_one: OldOne::ALL[seed / 12],
            ..Setup::default()
        };
        let mut game = start_session(setup, seed as u64).game().clone();
        (game.has_phone_mats, game.physical_streams[Stream::Bag as usize]) = (seed % 2 == 0, seed % 4 > 1);
        if seed % 3 == 0 {
            game.table.necronomicon = [5, 5, 4, 5, 4];
            game.table.recompute_bag_and_deck(0);
        }
        model.play_game(&player, game, seed as u64, 300);
    }
}

#[test]
fn a_change_of_home_lists_what_to_lay_out_and_to_clear_away() {
    let mut session = start_session(Setup::default(), 2);
    (0..30).for_each(|_| _ = session.apply_action(&session.game().suggest_action().unwrap()));
    let use_real_bag = Action::SetPhysical { stream: Stream::Bag, is_physical: true };
    let mut model = read_table(session.game());
    for action in [use_real_bag, Action::SetPhoneMats(false), Action::SetPhoneMats(true)] {
        let before = session.game().clone();
        session.apply_action(&action).unwrap();
        apply_moves(&mut model, &before, session.game());
        assert_ne!(model, read_table(&before));
        assert_eq!(model, read_table(session.game()), "{action:?}");
    }
}

#[test]
fn undoing_a_translation_puts_its_page_back() {
    let page = create_page([1, 0, 0]);
    let before = create_game(|table| {
        table[TOWNS[1]].page = PageSlot::Hidden;
        table[PLAYER].tentacles[Fear] = 1;
    });
    let mut after = before.clone();
    apply_actions(
        &mut after,
        [
            Action::Act(PlayerAction::Move(TOWNS[1])),
            Action::Page(page),
            Action::Act(PlayerAction::Translate(TOWNS[1])),
        ],
    );
    let page_moves: Vec<_> =
        before.list_move_lines(&after).into_iter().flat_map(|line| line.page_moves).collect();
    assert_eq!(
        page_moves,
        [PageMove::ReturnToDeck { count: 1 }, PageMove::PutBack { page: Some(page), is_face_up: false }]
    );
}

#[test]
fn an_energy_curse_tips_the_discard_mat_in_one_gesture() {
    let mut before = create_game(|table| table.energy[ELDRITCH] = 2);
    (before.has_phone_mats, before.physical_streams) = (false, [true; 3]);
    apply_actions(&mut before, [Action::NextTurn, create_spin(Symbol::ExtraDraw, 0, 2)]);
    let mut after = before.clone();
    apply_actions(&mut after, [create_draw(ELDRITCH)]);
    let sources: Vec<_> = after.list_move_lines(&before).into_iter().map(|line| line.source).collect();
    assert_eq!(sources, [MoveSource::Tip, MoveSource::Location(Location::OldOne), MoveSource::Heap]);
}

/// Returns the pieces handled in each whole solo round of `game_count` games, and the lines of each stop that has any.
fn measure_handling(has_phone_mats: bool, game_count: u64) -> (Vec<u32>, Vec<usize>) {
    let (mut round_pieces, mut line_counts) = (Vec::new(), Vec::new());
    for seed in 0..game_count {
        let mut session =
            start_session(Setup { old_one: OldOne::ALL[seed as usize % 4], ..Setup::default() }, seed);
        session.apply_action(&Action::SetPhoneMats(has_phone_mats)).unwrap();
        let mut piece_count = 0;
        while let Some(action) = session.game().suggest_action() {
            if action == Action::NextTurn && session.game().get_next_seat() == ASSISTANT && piece_count > 0 {
                round_pieces.push(std::mem::take(&mut piece_count));
            }
            session.apply_action(&action).unwrap();
            let (before, after) = session.get_table_states().unwrap();
            let lines = after.list_move_lines(&before);
            piece_count += lines.iter().map(MoveLine::count_pieces).sum::<u32>();
            line_counts.extend(Some(lines.len()).filter(|count| *count > 0));
        }
    }
    line_counts.sort();
    (round_pieces, line_counts)
}

#[test]
fn a_solo_round_takes_at_most_21_pieces_and_a_stop_at_most_5_lines() {
    let [(phone_pieces, phone_lines), (table_pieces, _)] = [true, false].map(|has_phone_mats| {
        let (round_pieces, line_counts) = measure_handling(has_phone_mats, 40);
        let mean = f64::from(round_pieces.iter().sum::<u32>()) / round_pieces.len() as f64;
        let [median, p95] = [50, 95].map(|percent| line_counts[line_counts.len() * percent / 100]);
        println!(
            "phone mats {has_phone_mats}: {} rounds, {mean:.1} pieces, lines {median} / {p95}",
            round_pieces.len()
        );
        assert!(round_pieces.len() >= 200);
        (mean, p95)
    });
    assert!(phone_pieces <= 21.0 && phone_lines <= 5, "{phone_pieces} pieces, {phone_lines} lines");
    assert!(table_pieces > phone_pieces);
}

#[test]
fn gestures_follow_the_rules_where_they_can() {
    let mut before = create_game(|table| {
        table[TOWNS[0]].page = PageSlot::Open(create_page([1, 0, 0]));
        table[PLAYER].tentacles[CHAOS] = 1;
        table.necronomicon[0] = 4;
    });
    before.has_phone_mats = false;
    let mut after = before.clone();
    apply_actions(&mut after, [Action::Act(PlayerAction::Translate(TOWNS[0]))]);
    let gestures: Vec<_> =
        after.list_move_lines(&before).into_iter().map(|line| (line.source, line.location)).collect();
    let expected =
        [(Location::Character(PLAYER), Location::Supply), (Location::Necronomicon, Location::Discard)];
    assert_eq!(gestures[..2], expected.map(|(source, target)| (MoveSource::Location(source), target)));
}
