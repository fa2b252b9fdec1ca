//! However a file is corrupted, it is either rejected or gives a game that can be played on.

use pnakotic::{
    engine::{GameRules, Journal, LoadError, Session},
    games::tiny_epic_cthulhu::rules::Game,
};
use pnakotic_testing::{TestRng, list_offered_actions, tamper_state};
use serde_json::{Value, json};

use crate::support::*;

fn assert_playable(mut session: Session<Game>, rng: &mut TestRng) {
    for _ in 0..8 {
        let game = session.game();
        _ = (session.get_table_states().unwrap(), game.list_reminders(), game.compute_layout());
        let actions = list_offered_actions(game);
        if actions.is_empty() {
            return;
        }
        session.apply_action(&rng.pick_item(&actions)).unwrap();
        assert_eq!(session.game().validate_state(), Ok(()));
    }
}

#[test]
fn a_file_with_replaced_text_is_rejected_or_read_as_written() {
    let (mut rng, offsets) = (TestRng::new(1), (0..VERSION_1.len() - 40).collect::<Vec<_>>());
    let (mut syntax_error_count, mut content_error_count, mut accepted_count) = (0, 0, 0);
    for _ in 0..400 {
        let (offset, length) = (rng.pick_item(&offsets), rng.pick_item(&[0, 1, 1, 1, 2, 40]));
        let replacement = rng.pick_item(&["", " ", "0", "1", "7", "x", "\"", ",", "}", "[]"]);
        let text = [&VERSION_1[..offset], replacement, &VERSION_1[offset + length..]].concat();
        match (serde_json::from_str::<Value>(&text), load_first_game(&text)) {
            (Err(_), result) => {
                syntax_error_count += 1;
                let error = result.expect_err("invalid JSON was accepted");
                assert!(
                    matches!(error, LoadError::Syntax(_) | LoadError::Truncated | LoadError::TooDeep(_)),
                    "at {offset}: {error}"
                );
            }
            (Ok(json), Err(error)) => {
                content_error_count += 1;
                assert_ne!(json, serde_json::from_str::<Value>(VERSION_1).unwrap(), "at {offset}: {error}");
            }
            (Ok(json), Ok(session)) => {
                accepted_count += 1;
                let records: Vec<Value> =
                    session.journal().to_lines(0).iter().map(|line| line.parse().unwrap()).collect();
                assert!(json["games"][0]["records"] == json!(records), "at {offset}: the records changed");
                assert_playable(session, &mut rng);
            }
        }
    }
    let counts = [syntax_error_count, content_error_count, accepted_count];
    assert!(counts.iter().all(|count| *count >= 20), "{counts:?}");
}

/// Well-formed JSON with a wrong value passes the parser, and is left to `validate_state`.
#[test]
fn a_state_with_one_changed_value_is_rejected_or_playable() {
    let (mut rng, mut accepted_count) = (TestRng::new(1), 0);
    let games: Vec<_> = play_game("fixture", 120).iter_games().collect();
    for _ in 0..4000 {
        let position = json!({ "game": tamper_state(&rng.pick_item(&games), &mut rng), "chance": { "seed": "A", "drawn": {} } });
        let step = json!({ "answer": null, "events": [], "stop": "settled", "changes": { "": position } });
        let start = json!({ "start": { "version": 1, "game": Game::ID, "step": step } }).to_string();
        if let Ok(session) = Session::from_untrusted_journal(Journal::from_lines([start.as_str()]).unwrap()) {
            accepted_count += 1;
            assert_playable(session, &mut rng);
        }
    }
    assert!((200..3000).contains(&accepted_count), "{accepted_count} states were accepted");
}
