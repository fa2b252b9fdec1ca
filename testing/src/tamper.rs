//! Mutation of serialized states.

use pnakotic::engine::{GameRules, to_json};
use serde_json::Value;

use crate::TestRng;

const REPLACEMENTS: [Option<u32>; 9] =
    [Some(0), Some(1), Some(2), Some(3), Some(4), Some(7), Some(255), Some(65_535), None];

/// Returns `game` as JSON with one scalar replaced, or one array item removed or duplicated.
pub fn tamper_state<G: GameRules>(game: &G, rng: &mut TestRng) -> Value {
    let mut json = to_json(game);
    mutate_value(&mut json, rng);
    json
}

fn mutate_value(value: &mut Value, rng: &mut TestRng) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = rng.pick_item(&fields.keys().cloned().collect::<Vec<_>>());
            mutate_value(&mut fields[&key], rng);
        }
        Value::Array(items) if !items.is_empty() => {
            let index = rng.pick_item(&(0..items.len()).collect::<Vec<_>>());
            match rng.pick_item(&[0, 1, 2, 2, 2, 2, 2, 2]) {
                0 => _ = items.remove(index),
                1 => items.push(items[index].clone()),
                _ => mutate_value(&mut items[index], rng),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = rng.pick_item(&REPLACEMENTS).into(),
    }
}
