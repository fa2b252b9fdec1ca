//! The export file.

use pnakotic::{
    engine::{BoxProfile, GameRules, LoadError, MAX_RECORDS},
    games::tiny_epic_cthulhu::rules::Game,
    storage::{
        Settings,
        archive::{Archive, ArchivedGame, MAX_BYTES, MAX_DEPTH, parse_archive},
    },
};
use serde_json::{Value, json};

use crate::support::*;

type Profile = BoxProfile<<Game as GameRules>::BoxValue>;

fn archive_game(name: &str, step_count: usize) -> ArchivedGame {
    ArchivedGame {
        id: Some("1a2b".into()),
        name: name.into(),
        updated_ms: 7,
        lines: play_game("fixture", step_count).journal().to_lines(0),
    }
}

fn parse_games(text: &str) -> Vec<ArchivedGame> {
    parse_archive(text).unwrap().games.into_iter().map(Result::unwrap).collect()
}

#[test]
fn version_1_loads_completely() {
    let session = load_first_game(VERSION_1).unwrap();
    assert_eq!(
        (parse_games(VERSION_1)[0].name.as_str(), session.seed().to_string().as_str()),
        ("Zażółć <b>gęślą</b>", "FIXTURE")
    );
    assert_eq!(
        (
            session.journal().current_index(),
            session.journal().can_redo(),
            session.game().build_metadata().turn_count
        ),
        (39, true, 14)
    );
    assert_eq!(json!(session.game())["table"]["bag"], json!([1, 6, 2, 2, 8]));
    assert_eq!(
        Profile::from_json(parse_archive(VERSION_1).unwrap().boxes[Game::ID].clone()).unwrap().values().len(),
        19
    );
}

#[test]
fn a_written_file_is_ascii_and_round_trips() {
    let settings = Some(Settings { language: Some("pl".into()), ..Settings::default() });
    let archive =
        Archive { games: vec![archive_game("Łódź \"🐙\"\n", 3)], settings, ..Archive::default() };
    let file = to_file(&archive);
    assert!(file.is_ascii());
    assert_eq!(
        (parse_games(&file), parse_archive(&file).unwrap().settings),
        (archive.games, archive.settings)
    );
}

#[test]
fn an_archive_above_the_size_limit_is_split_into_readable_files() {
    let mut archive =
        Archive { games: (0..9).map(|count| archive_game("é", count)).collect(), ..Archive::default() };
    archive.boxes.insert(Game::ID.into(), json!([{ "aid": 3 }]));
    let max_bytes = to_file(&archive).len() / 3;
    let files = archive.to_files(max_bytes);
    assert!(files.len() >= 3 && files.iter().all(|file| file.len() <= max_bytes));
    assert_eq!(files.iter().flat_map(|file| parse_games(file)).collect::<Vec<_>>(), archive.games);
    assert_eq!(parse_archive(&files[0]).unwrap().boxes, archive.boxes);
}

#[test]
fn a_corrupt_save_is_exported_verbatim_beside_a_valid_one() {
    let valid = archive_game("", 1);
    let deep_record = "[".repeat(MAX_DEPTH) + &"]".repeat(MAX_DEPTH);
    let corrupt = ArchivedGame {
        lines: vec![valid.lines[0].clone(), "{\"st\u{fffd}ep\": [".into(), deep_record],
        ..valid.clone()
    };
    let games = parse_games(&to_file(&Archive { games: vec![corrupt.clone(), valid], ..Archive::default() }));
    assert_eq!(serde_json::from_str::<String>(&games[0].lines[1]).unwrap(), corrupt.lines[1]);
    assert_eq!(
        (games[0].to_journal(), games[1].to_journal().is_ok()),
        (Err(LoadError::InvalidRecord(2)), true)
    );
}

#[test]
fn a_byte_order_mark_line_endings_and_indentation_are_ignored() {
    let indented = format!("{:#}", serde_json::from_str::<Value>(VERSION_1).unwrap());
    for text in [
        format!("\u{feff}{VERSION_1}"),
        VERSION_1.replace('\n', "\r\n"),
        format!("\n\n{VERSION_1}  \n"),
        indented,
    ] {
        assert_eq!(load_first_game(&text), load_first_game(VERSION_1));
    }
}

#[test]
fn a_time_in_seconds_is_converted() {
    let updated_ms = parse_games(VERSION_1)[0].updated_ms;
    let text = VERSION_1.replace(&updated_ms.to_string(), &(updated_ms / 1000).to_string());
    assert_eq!(parse_games(&text)[0].updated_ms, updated_ms / 1000 * 1000);
}

#[test]
fn an_id_that_is_not_a_plain_name_is_ignored() {
    assert_eq!(
        parse_games(&VERSION_1.replacen("{\"name\":\"Za", "{\"id\":\"../a\",\"name\":\"Za", 1))[0].id,
        None
    );
}

#[test]
fn each_error_names_its_cause() {
    let get_error = |text: &str| load_first_game(text).unwrap_err();
    let build_field_error = |path: &str| LoadError::InvalidFileField { path: path.into() };
    assert_eq!(get_error(" \n"), LoadError::Empty);
    assert_eq!(get_error("%PDF-1.7"), LoadError::UnknownFormat);
    assert_eq!(get_error("[1, 2]"), LoadError::UnknownFormat);
    assert_eq!(get_error(&VERSION_1[..3000]), LoadError::Truncated);
    assert_eq!(get_error(&VERSION_1.replace("\"games\":", "games:")), LoadError::Syntax(3));
    assert_eq!(get_error(&VERSION_1.replace("\"games\":", "\"Games\":")), build_field_error("games"));
    assert_eq!(get_error(&VERSION_1.replace("\"updated\":", "\"updated\":-")), build_field_error("updated"));
    assert_eq!(get_error(&VERSION_1.replace("\\u017c", "\u{fffd}")), LoadError::Encoding);
    assert_eq!(
        get_error(&VERSION_1.replacen("\"version\":1", "\"version\":99", 1)),
        LoadError::NewerVersion(99)
    );
    assert_eq!(
        get_error(&VERSION_1.replace("\"game\":\"tiny-epic-cthulhu\"", "\"game\":\"go\"")),
        LoadError::UnknownGame("go".into())
    );
    assert_eq!(
        get_error(&VERSION_1.replacen("\"discard\":[3,", "\"discard\":[4,", 1)),
        LoadError::InvalidState(0)
    );
    assert_eq!(
        get_error(&VERSION_1.replacen("\"discard\":[3,", "\"discard\":[\"3\",", 1)),
        LoadError::InvalidField { step: 0, path: "game.table.discard[0]".into() }
    );
}

#[test]
fn an_invalid_box_value_is_named() {
    let get_error = |json| Profile::from_json(json).unwrap_err();
    assert_eq!(get_error(json!([{ "aid": 3 }, { "die": [2, 2, 3] }])), LoadError::InvalidBoxValue(2));
    assert_eq!(
        get_error(json!([{ "aid": "3" }])),
        LoadError::InvalidBoxField { number: 1, path: "aid".into() }
    );
}

#[test]
fn input_beyond_a_limit_is_rejected() {
    assert_eq!(load_first_game(&" ".repeat(MAX_BYTES + 1)), Err(LoadError::TooLarge(MAX_BYTES >> 10)));
    assert_eq!(
        load_first_game(&format!("{{\"format\":\"pnakotic\",\"x\":{}", "[".repeat(1 << 20))),
        Err(LoadError::TooDeep(MAX_DEPTH))
    );
    let long_game = VERSION_1.replace("\"undo\"", &vec!["\"undo\",\"redo\""; MAX_RECORDS / 2].join(","));
    assert_eq!(load_first_game(&long_game), Err(LoadError::TooManyRecords(MAX_RECORDS)));
}
