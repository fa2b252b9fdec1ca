//! Random play of whole games.

use std::collections::{BTreeMap, HashSet};

use pnakotic_testing::{RandomPlayer, TestRng};

use crate::fixtures::*;

/// Answers a prompt for a component value with the value from the practice box.
pub fn supply_value(game: &Game, rng: &mut TestRng) -> Action {
    let components = practice::create_components(&game.setup);
    match game.find_missing_value() {
        None => Action::Page(rng.pick_item(&practice::list_pages())),
        Some(ComponentKey::Towns) => Action::SetTowns(
            components.towns.into_iter().map(|side| TownSide { action: None, ..side }).collect(),
        ),
        Some(ComponentKey::Facing) => Action::SetFacing(rng.pick_item(&[0, 1, 2, 3, 4])),
        Some(ComponentKey::TownAction(town)) => {
            Action::EnterValue(ComponentValue::Town(components.towns[town.index()].clone()))
        }
        Some(key) => Action::EnterValue(key.prefill_value(&components.values).unwrap()),
    }
}

/// Asserts that the `Moved` events sum to the net moves.
fn assert_events_match_moves(session: &Session<Game>) {
    let mut net = BTreeMap::<String, i32>::new();
    let mut add_change = |location: Location, piece: Piece, count| {
        if matches!(piece, Piece::Tentacle(_) | Piece::Shambler(_)) {
            *net.entry(format!("{location:?} {piece:?}")).or_default() += count;
        }
    };
    for Event { kind, .. } in session.get_events_since(1) {
        if let EventKind::Moved { piece, count, from, to } = kind {
            add_change(from, piece, -i32::from(count));
            add_change(to, piece, count.into());
        }
    }
    for (location, pieces) in session.game().compute_moves_from(&session.get_game_at(0).unwrap()) {
        pieces.into_iter().for_each(|(piece, count)| add_change(location, piece, -count));
    }
    assert!(net.values().all(|count| *count == 0), "{net:?}");
}

#[test]
fn every_seating_against_every_old_one() {
    let mut rng = TestRng::new(0);
    let games = Seating::ALL.into_iter().flat_map(|seating| OldOne::ALL.map(|old_one| (seating, old_one)));
    for (seed, (seating, old_one)) in (0..).step_by(4).zip(games) {
        let mut setup =
            Setup { seating, old_one, difficulty: rng.pick_item(&Difficulty::ALL), ..Setup::default() };
        setup
            .iter_seats()
            .for_each(|seat| setup.assign_investigator(seat, rng.pick_item(&Investigator::ALL)));
        for (seed, suggestion_percent) in (seed..).zip([0, 60, 90]) {
            assert_events_match_moves(
                &RandomPlayer { suggestion_percent, supply_value: &supply_value, max_steps: 3000 }
                    .play_game(practice::create_game(setup), seed),
            );
        }
        let real_game = Game::new(setup, Components::default(), [0; 3].map(|_| rng.roll_percent(50)));
        RandomPlayer { suggestion_percent: 80, supply_value: &supply_value, max_steps: 5000 }
            .play_game(real_game, seed + 3);
    }
}

#[test]
fn the_main_button_alone_reaches_the_win_and_two_of_the_losses() {
    let mut outcomes = HashSet::new();
    for seed in 0..300 {
        let mut session =
            start_session(Setup { old_one: OldOne::ALL[seed as usize % 4], ..Setup::default() }, seed);
        while let Some(suggestion) = session.game().suggest_action() {
            session.apply_action(&suggestion).unwrap();
        }
        assert_eq!(
            session.get_recent_events().last(),
            session
                .game()
                .get_outcome()
                .map(|outcome| Event { rule: Rule::End, kind: EventKind::Ended(outcome) })
                .as_ref()
        );
        outcomes.extend(session.game().get_outcome());
        if outcomes.is_superset(&[Outcome::Won, Outcome::LostStrength, Outcome::LostDelirium].into()) {
            return;
        }
    }
    panic!("300 seeds reached only {outcomes:?}");
}

#[test]
fn the_fifteenth_shambler_loses_in_mid_power() {
    let mut game = create_game(|table| {
        let colours = [[Fear; 3], [Fear, Fear, Rage], [Rage; 3], [Rage, Greed, Greed], [Greed; 3]];
        table
            .towns
            .iter_mut()
            .zip(colours)
            .for_each(|(town, colours)| town.shamblers[..3].copy_from_slice(&colours.map(Some)));
        table[TOWNS[2]].shamblers[2] = None;
    });
    let bag = game.table.bag;
    apply_actions(&mut game, [Action::NextTurn, create_spin(Symbol::Fear, 0, 2)]);
    assert_eq!(
        (game.get_outcome(), game.table.bag, game.table[TOWNS[3]].count_shamblers()),
        (Some(Outcome::LostShamblers), bag, 3)
    );
}
