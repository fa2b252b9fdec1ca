//! The exported saves and boxes of each game.

use pnakotic::engine::{BoxProfile, GameRules, GameSummary, Prompt, Session};
use serde_json::{Value, json};

use crate::support::*;

pub fn saves_open_to_the_recorded_state<G: GameRules>() {
    let (export, expected) = (read_export::<G>(), read_expected::<G>());
    let expected_saves = get_items(&expected["saves"]);
    assert_eq!(export.games.len(), expected_saves.len());
    for (save, expected) in export.games.iter().zip(expected_saves) {
        let session = open_session::<G>(&save.lines);
        let prompt = match session.game().current_prompt() {
            Prompt::Choice { .. } => "choice",
            Prompt::Chance { .. } => "chance",
            Prompt::ComponentValue(_) => "component-value",
            Prompt::GameOver(_) => "game-over",
        };
        let (steps, _) = decode_steps(&save.lines);
        let (moves_from, moves_to) = session.get_table_states().unwrap();
        let find_step = |state| steps.iter().position(|step| step.position["game"] == state);
        let actual = json!({
            "name": save.name,
            "state": session.game(),
            "summary": session.build_summary(save.updated_ms),
            "seed": session.seed(),
            "lesson": session.get_tutorial_topic(),
            "prompt": prompt,
            "is_settled": session.game().is_settled(),
            "can_redo": session.journal().can_redo(),
            "moves_between": [find_step(to_json(moves_from)), find_step(to_json(moves_to))],
        });
        // The fixtures start the moves of a Redo at the step before it. They start at the table as it was left.
        let mut expected = expected.clone();
        if save.lines.last().is_some_and(|line| line == r#""redo""#) {
            let last_step = save.lines.iter().rposition(|line| line.starts_with('{')).unwrap();
            let (_, table) = open_session::<G>(&save.lines[..=last_step]).get_table_states().unwrap();
            expected["moves_between"][0] = json!(find_step(to_json(table)));
        }
        assert_json_eq(&actual, &expected, &save.name);
        assert_round_trip::<GameSummary>(&expected["summary"], &save.name);
    }
}

pub fn every_step_can_be_undone_and_redone<G: GameRules>() {
    for save in read_export::<G>().games {
        assert_undo_and_redo::<G>(&save.lines, &save.name);
    }
}

/// Undoes the save in `records` to its start and redoes it to its last step, comparing every state.
pub fn assert_undo_and_redo<G: GameRules>(records: &[String], name: &str) {
    let (steps, current_index) = decode_steps(records);
    let assert_state = |session: &Session<G>, index: usize| {
        assert_eq!(session.journal().current_index(), index, "{name}");
        let context = format!("{name}, step {index}");
        assert_json_eq(&to_json(session.game()), &steps[index].position["game"], &context);
    };
    let mut session = open_session::<G>(records);
    assert_state(&session, current_index);
    for index in (0..current_index).rev() {
        session.undo_step().unwrap();
        assert_state(&session, index);
    }
    for index in 1..steps.len() {
        session.redo_step().unwrap();
        assert_state(&session, index);
    }
    assert!(!session.journal().can_redo(), "{name}");
}

pub fn every_stored_field_is_read<G: GameRules>() {
    for save in read_export::<G>().games {
        let rewritten = open_session::<G>(&save.lines).journal().to_lines(0);
        assert_eq!(rewritten.len(), save.lines.len(), "{}", save.name);
        for (index, (actual, stored)) in rewritten.iter().zip(&save.lines).enumerate() {
            assert_json_eq(
                &parse_json(actual),
                &parse_json(stored),
                &format!("{}, record {index}", save.name),
            );
        }
        for (index, step) in decode_steps(&save.lines).0.iter().enumerate() {
            let context = format!("{}, step {index}", save.name);
            assert_round_trip::<G>(&step.position["game"], &context);
            assert_round_trip::<Option<G::Action>>(&step.action, &context);
            assert_round_trip::<Vec<G::Event>>(&step.events, &context);
        }
    }
}

pub fn saves_play_on<G: GameRules>() {
    for save in read_export::<G>().games {
        let mut session = open_session::<G>(&save.lines);
        let Some(action) = session.game().suggest_action() else { continue };
        session.apply_action(&action).unwrap();
        let lines = [save.lines.clone(), session.journal().to_lines(save.lines.len())].concat();
        assert_eq!(open_session::<G>(&lines).journal(), session.journal(), "{}", save.name);
        assert_undo_and_redo::<G>(&lines, &save.name);
    }
}

pub fn box_values_are_read<G: GameRules>() {
    if let Some(stored) = read_export::<G>().boxes.get(G::ID) {
        assert_box_is_read::<G>(stored);
    }
}

/// Asserts that every value in the box `stored` is valid and serializes back to the same JSON.
pub fn assert_box_is_read<G: GameRules>(stored: &Value) {
    assert_json_eq(&to_json(BoxProfile::<G::BoxValue>::from_json(stored.clone()).unwrap()), stored, "box");
}
