//! The wheel, the bag and the dice follow their weights.

use pnakotic::engine::SeededRng;

use crate::fixtures::*;

/// Asserts that 30,000 seeded picks stay within four standard deviations of each weight.
fn assert_follows_weights(outcomes: &[(Action, u32)], stream: &str) {
    const SAMPLE_COUNT: usize = 30_000;
    let indexed_outcomes: Vec<_> =
        outcomes.iter().enumerate().map(|(index, (_, weight))| (index, *weight)).collect();
    let (mut rng, mut observed) = (SeededRng::new(Seed::new("weights").unwrap()), vec![0.0; outcomes.len()]);
    (0..SAMPLE_COUNT).for_each(|_| observed[*rng.pick_outcome(stream, &indexed_outcomes)] += 1.0);
    let total: u32 = outcomes.iter().map(|(_, weight)| weight).sum();
    for ((action, weight), observed) in outcomes.iter().zip(observed) {
        let expected = SAMPLE_COUNT as f64 * f64::from(*weight) / f64::from(total);
        assert!((observed - expected).abs() < 4.0 * expected.sqrt(), "{action:?}: {observed} for {expected}");
    }
}

#[test]
fn each_stream_follows_its_weights() {
    let mut components = practice::create_components(&Setup::default());
    components.values.insert(ComponentValue::Die(DieFaces([1, 3, 2])));
    let bag = Pile([7, 0, 1, 2, 3]);
    let list_outcomes = |stream: Stream| stream.list_outcomes(&components, bag);
    assert_eq!(
        list_outcomes(Stream::Bag),
        [
            (create_draw(Fear), 7),
            (create_draw(Greed), 1),
            (create_draw(CHAOS), 2),
            (create_draw(ELDRITCH), 3)
        ]
    );
    assert_eq!(list_outcomes(Stream::Dice), [(Action::Die(0), 1), (Action::Die(1), 3), (Action::Die(2), 2)]);
    Stream::ALL.into_iter().for_each(|stream| assert_follows_weights(&list_outcomes(stream), stream.into()));
}

#[test]
fn one_angle_gives_the_symbol_both_towns_and_the_colour() {
    let create_side =
        |edge: &[Colour]| TownSide { edge: edge.to_vec(), ..TownSide::from_reported_values("a".into()) };
    let towns = [
        create_side(&[Fear]),
        create_side(&[Fear]),
        create_side(&[Fear, Rage, Greed]),
        create_side(&[Greed, Fear]),
        create_side(&[Fear]),
    ];
    let mut edges = vec![vec![Symbol::Chaos]; 5];
    edges[1] = vec![Symbol::Recover, Symbol::Rage, Symbol::ExtraDraw];
    let wheel = Wheel::Printed(edges);
    let spins = wheel.list_spins(1, &towns);
    let first_town_spins: Vec<_> = spins
        .iter()
        .filter(|(spin, _)| spin.front == TOWNS[0])
        .map(|(spin, width)| (spin.symbol, spin.tail, spin.colour, *width))
        .collect();
    let expected = [
        (Symbol::Recover, TOWNS[2], Rage, 10),
        (Symbol::Recover, TOWNS[2], Greed, 10),
        (Symbol::Rage, TOWNS[2], Greed, 10),
        (Symbol::Rage, TOWNS[3], Greed, 10),
        (Symbol::ExtraDraw, TOWNS[3], Greed, 20),
    ];
    assert_eq!(first_town_spins, expected);
    assert!(spins.iter().all(|(spin, _)| spin.front.get_distance(spin.tail) == 2));
    assert_eq!(
        (wheel.compute_angle(1, &towns, spins[0].0), wheel.compute_angle(1, &towns, spins[4].0)),
        (330, 24)
    );
}

#[test]
fn the_even_wheel_gives_each_symbol_a_sixth() {
    let spins = Wheel::Even.list_spins(0, &practice::create_components(&Setup::default()).towns);
    assert_eq!(
        Symbol::ALL.map(|symbol| spins
            .iter()
            .filter(|(spin, _)| spin.symbol == symbol)
            .map(|(_, weight)| weight)
            .sum::<u32>()),
        [300; 6]
    );
}

#[test]
fn whole_games_match_the_expected_frequencies() {
    let mut events = Vec::new();
    for seed in 0..60 {
        let mut session = start_session(Setup { seating: Seating::NoPlayers, ..Setup::default() }, seed);
        while session.apply_action(&Action::NextTurn).is_ok() {}
        events.extend(session.get_events_since(0));
    }
    let fairness = Fairness::from_events(&events, &practice::create_components(&Setup::default()));
    for frequency in
        fairness.symbols.iter().chain(&fairness.towns).chain(&fairness.draws).chain(&fairness.dice)
    {
        let expected = frequency.expected.unwrap();
        assert!(
            expected > 100.0 && (f64::from(frequency.observed) - expected).abs() < 4.0 * expected.sqrt(),
            "{frequency:?}"
        );
    }
}
