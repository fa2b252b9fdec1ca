//! Loads the fixtures of format version 1.

use std::{fs, path::PathBuf};

use pnakotic::{
    engine::{GameRules, Journal, Session, from_json},
    storage::archive::{Archive, parse_archive},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub fn get_fixture_path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/format/version-1", name].iter().collect()
}

pub fn read_fixture(name: &str) -> String {
    fs::read_to_string(get_fixture_path(name)).unwrap_or_else(|error| panic!("fixture {name}: {error}"))
}

pub fn parse_json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

pub fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// Reads the export file that holds the saves and the box of `G`.
pub fn read_export<G: GameRules>() -> Archive {
    let Archive { games, boxes, settings, attachments } =
        parse_archive(&read_fixture(&format!("exports/{}.json", G::ID))).unwrap();
    Archive { games: games.into_iter().map(Result::unwrap).collect(), boxes, settings, attachments }
}

/// Reads the results that the released version computed for the fixtures of `G`.
pub fn read_expected<G: GameRules>() -> Value {
    parse_json(&read_fixture(&format!("expected/{}.json", G::ID)))
}

/// Opens a save from the JSON text of its `records`, validating every step.
#[track_caller]
pub fn open_session<G: GameRules>(records: &[String]) -> Session<G> {
    Session::from_untrusted_journal(Journal::from_lines(records.iter().map(String::as_str)).unwrap()).unwrap()
}

/// Returns the items of `array`, which must not be empty, so that no loop over a fixture passes vacuously.
#[track_caller]
pub fn get_items(array: &Value) -> &[Value] {
    array.as_array().filter(|items| !items.is_empty()).expect("a non-empty array")
}

/// Asserts that `stored` deserializes as `T` and serializes back to the same JSON.
#[track_caller]
pub fn assert_round_trip<T: Serialize + DeserializeOwned>(stored: &Value, context: &str) {
    let value: T = from_json(stored).unwrap_or_else(|error| panic!("{context}: {error} in {stored}"));
    assert_json_eq(&to_json(value), stored, context);
}

/// Like `assert_eq!`, but reports only the first difference, with its JSON Pointer.
#[track_caller]
pub fn assert_json_eq(actual: &Value, expected: &Value, context: &str) {
    if actual != expected {
        panic!("{context}: {}", describe_difference(actual, expected, ""));
    }
}

fn describe_difference(actual: &Value, expected: &Value, pointer: &str) -> String {
    let child = match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) if actual.keys().eq(expected.keys()) => {
            let mut fields = actual.iter().map(|(key, value)| (key.clone(), value, &expected[key]));
            fields.find(|(_, actual, expected)| actual != expected)
        }
        (Value::Array(actual), Value::Array(expected)) if actual.len() == expected.len() => (0..actual.len())
            .find(|&index| actual[index] != expected[index])
            .map(|index| (index.to_string(), &actual[index], &expected[index])),
        _ => None,
    };
    match child {
        Some((key, actual, expected)) => describe_difference(actual, expected, &format!("{pointer}/{key}")),
        None => format!("at \"{pointer}\"\n  actual: {actual}\nexpected: {expected}"),
    }
}

/// One step of a save, decoded as `docs/saves.md` specifies and without the engine.
pub struct StoredStep {
    /// `null` for the start.
    pub action: Value,
    pub events: Value,
    pub position: Value,
}

/// Returns every step that Undo or Redo can reach in `records`, and the index of the current one.
pub fn decode_steps(records: &[String]) -> (Vec<StoredStep>, usize) {
    let (mut steps, mut applied_count) = (Vec::<StoredStep>::new(), 0);
    for record in records.iter().map(|text| parse_json(text)) {
        match record.as_str() {
            Some("undo") => applied_count -= 1,
            Some("redo") => applied_count += 1,
            _ => {
                let step = &record.get("start").unwrap_or(&record)["step"];
                steps.truncate(applied_count);
                let mut position = steps.last().map_or(Value::Null, |it| it.position.clone());
                for (pointer, value) in step["changes"].as_object().unwrap() {
                    position.pointer_mut(pointer).unwrap().clone_from(value);
                }
                steps.push(StoredStep {
                    action: step["answer"].clone(),
                    events: step["events"].clone(),
                    position,
                });
                applied_count += 1;
            }
        }
    }
    (steps, applied_count - 1)
}
