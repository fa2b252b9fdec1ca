//! Compares the shape of every stored type with `version-<FORMAT_VERSION>/schema.txt`.
//!
//! No test writes that file: the snapshot of a released version is final.

use std::{fs, path::Path};

use pnakotic::{
    engine::{FORMAT_VERSION, GameRules, GameSummary, Position, Record, from_json, to_json},
    storage::{SaveLabel, Settings},
};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{shape::Shape, support::assert_json_eq};

#[test]
fn shared_schema_is_unchanged() {
    assert_schema::<GameSummary>("summary");
    assert_schema::<Record>("record");
    assert_schema::<Position<()>>("position");
    assert_schema::<SaveLabel>("label");
    assert_schema::<Settings>("settings");
}

#[test]
fn keeper_schema_is_unchanged() {
    game_schema_is_unchanged::<pnakotic::games::mansions::rules::keeper::Keeper>();
}

pub fn game_schema_is_unchanged<G: GameRules>() {
    assert_schema::<G>(&format!("{} state", G::ID));
    assert_schema::<G::Action>(&format!("{} action", G::ID));
    assert_schema::<G::Event>(&format!("{} event", G::ID));
    assert_schema::<G::BoxValue>(&format!("{} box value", G::ID));
}

/// Asserts that `T` reads and writes the shape in the section `[root]` of the snapshot.
fn assert_schema<T: Serialize + DeserializeOwned>(root: &str) {
    let shape = Shape::trace::<T>();
    let lines = shape.format_lines();
    let actual: Vec<&str> = lines.iter().map(String::as_str).collect();

    let snapshot_path = format!("tests/format/version-{FORMAT_VERSION}/schema.txt");
    let snapshot =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&snapshot_path)).unwrap_or_default();
    let header = format!("[{root}]");
    let section = snapshot.lines().skip_while(|line| *line != header).skip(1);
    let expected: Vec<&str> = section.take_while(|line| !line.is_empty()).collect();
    assert!(
        !expected.is_empty(),
        "{snapshot_path} has no section {header}. For a new root type or a new format version, append:\n\n\
         {header}\n{}\n",
        actual.join("\n"),
    );

    let list_missing = |sign: char, lines: &[&str], other: &[&str]| -> String {
        lines.iter().filter(|line| !other.contains(line)).map(|line| format!("{sign} {line}\n")).collect()
    };
    assert!(
        actual == expected,
        "the stored schema of {header} differs from format version {FORMAT_VERSION}:\n{}{}\
         Do not edit {snapshot_path}: users have saves in that format.\n\
         After a Rust rename, keep the stored name with #[serde(rename = \"...\")].\n\
         To change the format, raise FORMAT_VERSION, add a migration, and add fixtures and a snapshot in \
         tests/format/version-{}/. Its section would be:\n\n{header}\n{}\n",
        list_missing('-', &expected, &actual),
        list_missing('+', &actual, &expected),
        FORMAT_VERSION + 1,
        actual.join("\n"),
    );

    // The trace covers `Deserialize` alone. The samples show that `Serialize` agrees with it.
    for sample in shape.generate_samples() {
        let value: T = from_json(&sample).unwrap_or_else(|error| panic!("{root}: {error} in {sample}"));
        let actual = to_json(&value);
        assert_json_eq(&actual, &remove_omitted_defaults(sample, &actual), root);
    }
}

/// Removes from `sample` each field at its default that `actual` omits, as a field added after version 1 is.
fn remove_omitted_defaults(sample: Value, actual: &Value) -> Value {
    let is_default = |value: &Value| {
        [json!(null), json!(false), json!(0), json!(""), json!([]), json!("Base"), json!("on-request")]
            .contains(value)
    };
    match sample {
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(key, value)| actual.get(key).is_some() || !is_default(value))
            .map(|(key, value)| (key.clone(), remove_omitted_defaults(value, &actual[key])))
            .collect(),
        Value::Array(items) => items
            .into_iter()
            .enumerate()
            .map(|(index, item)| remove_omitted_defaults(item, &actual[index]))
            .collect(),
        other => other,
    }
}

#[test]
#[expect(dead_code, reason = "the types are only traced")]
fn shapes_depend_on_the_json_alone() {
    #[derive(Deserialize)]
    enum Original {
        Pair(u8, bool),
        Point { x: u8, y: Option<(u8, String)> },
        Stop,
    }

    #[derive(Deserialize)]
    enum Refactored {
        #[serde(rename = "Stop")]
        Halt,
        Point(Point),
        #[serde(deserialize_with = "deserialize_pair")]
        Pair {
            count: Count,
            is_open: bool,
        },
    }
    fn deserialize_pair<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(Count, bool), D::Error> {
        Deserialize::deserialize(deserializer)
    }
    #[derive(Deserialize)]
    struct Point {
        y: Option<Entry>,
        x: Count,
    }
    #[derive(Deserialize)]
    struct Entry(u8, String);
    #[derive(Deserialize)]
    struct Count(u8);

    let expected = [
        "$/Pair: (u8, bool)",
        "$/Point.x: u8",
        "$/Point.y: (u8, string)?",
        "$/Point: struct",
        "$/Stop: unit",
        "$: enum",
    ];
    assert_eq!(Shape::trace::<Original>().format_lines(), expected);
    assert_eq!(Shape::trace::<Refactored>().format_lines(), expected);
}
