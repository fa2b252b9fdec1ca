//! Golden values of the seeded random number generator.

use std::collections::BTreeSet;

use pnakotic::{
    engine::{GameRules, Seed, SeededRng, from_json},
    games::tiny_epic_cthulhu::rules::Game,
};
use serde_json::{Value, json};

use crate::support::*;

fn read_golden_values(key: &str) -> Value {
    parse_json(&read_fixture("random.json"))[key].take()
}

#[test]
fn seeded_streams_are_unchanged() {
    let outcomes: Vec<(u32, u32)> = (0..1000).map(|outcome| (outcome, outcome + 1)).collect();
    for golden in get_items(&read_golden_values("seeds")) {
        let seed = Seed::new(golden["text"].as_str().unwrap()).unwrap();
        let mut rng = SeededRng::new(seed.clone());
        for (stream, expected) in golden["picks"].as_object().unwrap() {
            let picks: Value =
                get_items(expected).iter().map(|_| *rng.pick_outcome(stream, &outcomes)).collect();
            assert_eq!(picks, *expected, "seed {seed}, stream {stream}");
        }
        assert_eq!(to_json(rng), golden["stored"]);

        let mut resumed: SeededRng =
            from_json(&json!({ "seed": seed, "drawn": { "bag": 100_001 } })).unwrap();
        assert_eq!(*resumed.pick_outcome("bag", &outcomes), golden["bag_pick_100001"], "seed {seed}");
    }
}

#[test]
fn seeds_from_bits_are_unchanged() {
    for pair in get_items(&read_golden_values("from_bits")) {
        assert_eq!(to_json(Seed::from_bits(pair[0].as_u64().unwrap())), pair[1]);
    }
}

#[test]
fn sampled_odds_are_unchanged() {
    const SAMPLE_COUNT: f64 = 800.0;
    let golden = read_golden_values("spin_odds");
    let odds = from_json::<Game>(&golden["state"]).unwrap().compute_spin_odds().unwrap();
    assert_eq!(json!(odds.values.map(|it| (it * SAMPLE_COUNT).round() as u32)), golden["hit_counts"]);
}

/// A stream's name selects its numbers, so a renamed stream would change the rest of a saved game.
pub fn stream_names_are_unchanged<G: GameRules>() {
    let get_stream_names = |records: &[String]| -> Vec<String> {
        let (steps, index) = decode_steps(records);
        steps[index].position["chance"]["drawn"].as_object().unwrap().keys().cloned().collect()
    };
    let (mut stored_names, mut replayed_names) = (BTreeSet::new(), BTreeSet::new());
    for save in read_export::<G>().games {
        let (steps, index) = decode_steps(&save.lines);
        let mut session = open_session::<G>(&save.lines);
        (0..index).for_each(|_| session.undo_step().unwrap());
        for step in &steps[1..=index] {
            // After a rule fix, the replay may diverge from the save.
            if session.apply_action(&from_json(&step.action).unwrap()).is_err() {
                break;
            }
        }
        stored_names.extend(get_stream_names(&save.lines));
        replayed_names.extend(get_stream_names(&session.journal().to_lines(0)));
    }
    assert_eq!(replayed_names, stored_names);
}
