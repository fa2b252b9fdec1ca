//! One turn for each rule, with the table that a separate implementation computed.

use serde_json::{Value, json};

use crate::case::replay_case;

const CASES: &str = include_str!("../../tests/tiny_epic_cthulhu/cases.jsonl");

#[test]
fn every_case_gives_its_expected_table() {
    assert_eq!(CASES.lines().count(), 65);
    for line in CASES.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let expected = json!({ "table": case["expect"], "refused": case["expect_refused"] });
        assert_eq!(replay_case(line).unwrap(), expected, "{}", case["name"]);
    }
}

#[test]
fn a_case_with_a_missing_piece_is_an_error() {
    let mut case: Value = serde_json::from_str(CASES.lines().next().unwrap()).unwrap();
    case["table"]["bag"]["fear"] = 0.into();
    assert_eq!(
        replay_case(&case.to_string()).unwrap_err().to_string(),
        "impossible table: TentacleCount(Fear)"
    );
}
