//! Localized labels of actions. An action may come from an imported save, so it need not be valid.

use super::text::{
    format_component_name, format_goal, format_monster_name_at, format_species_name, format_test,
};
use crate::games::mansions::rules::{Action, Game, Task, puzzle::PuzzleKind};

/// Returns the label of `action` for the investigator at `seat`.
///
/// Each `mom-action-*` message uses a subset of the variables `name`, `detail`, `count`, `harm` and `flag`.
pub(super) fn format_action(game: &Game, mut seat: u8, action: &Action) -> String {
    let format_short_name = |seat| game.table.get_short_name(seat).to_owned();
    let format_possession_name = |index: u8| {
        let possession = game.table.possessions.get(usize::from(index));
        possession.map(|possession| possession.name.clone()).unwrap_or_default()
    };
    let (mut detail, mut count, mut harm_index, mut flag) = (String::new(), 0, 0, false);
    match *action {
        Action::AdvanceScript if let Some(step) = game.find_next_script_step() => {
            return format_action(game, step.seat, &step.action);
        }
        Action::AdvancePhase => return format_phase_change(game),
        Action::SpendAction(turn_action) => {
            return t!("mom-turn-action" / turn_action, name = format_short_name(seat));
        }
        Action::SelectNext { seat } => return t!("mom-call-on", name = format_short_name(seat)),
        Action::MakePuzzleMove(ref puzzle_move) if let Some((_, puzzle)) = game.get_current_attempt() => {
            return format_puzzle_move(puzzle.get_kind(), puzzle_move);
        }
        Action::Select { seat: new_seat } => seat = new_seat,
        Action::EndGame { is_won } => flag = is_won,
        Action::SetPhysicalDice { is_enabled } => flag = is_enabled,
        Action::GainPuzzleMove { costs_clue } => flag = costs_clue,
        Action::Suffer { harm, is_face_up, count: card_count } => {
            (harm_index, flag, count) = (harm as u8, is_face_up, card_count);
        }
        Action::Flip { harm, is_face_up } | Action::Heal { harm, is_face_up } => {
            (harm_index, flag) = (harm as u8, is_face_up);
        }
        Action::KeepFaceUp { count: card_count } => count = card_count,
        Action::AdjustClues { delta } => (count, flag) = (delta.unsigned_abs(), delta > 0),
        Action::ToggleFlag(status_flag) => {
            detail = t!("mom-flag" / status_flag);
            let investigator = game.table.get_investigator(seat);
            flag = investigator.is_some_and(|investigator| !investigator.has_flag(status_flag));
        }
        Action::GainPossession { ref name } => detail.clone_from(name),
        Action::TransferPossession { index, holder } => {
            (detail, flag, seat) = (format_possession_name(index), holder.is_some(), holder.unwrap_or(seat));
        }
        Action::DiscardPossession { index } => detail = format_possession_name(index),
        Action::StartTest(test) => detail = format_test(game, test),
        Action::SetGoal(goal) => detail = format_goal(game, goal),
        Action::AcceptRoll { clue_count } => {
            count = clue_count;
            if let Task::Roll(roll) = &game.task {
                let event = game.table.evaluate_roll(roll, clue_count);
                let [result, affected_count, _] = event.arguments;
                detail = t!("mom-roll-result" / event.kind, result = result, count = affected_count);
            }
        }
        Action::Spawn(ref species) => detail = format_species_name(species),
        Action::DamageMonster { index, damage } => {
            (detail, count) = (format_monster_name_at(game, index), damage);
        }
        Action::SetMonsterInFire { index, is_in_fire } => {
            (detail, flag) = (format_monster_name_at(game, index), is_in_fire);
        }
        Action::StartPuzzle { kind, .. } => detail = t!("mom-kind" / kind),
        Action::EndAttempt => flag = game.get_current_attempt().is_some_and(|(_, puzzle)| puzzle.is_solved()),
        Action::SetComponentValue(ref value) => detail = format_component_name(value),
        _ => {}
    }
    t!(
        "mom-action" / action,
        name = format_short_name(seat),
        detail = detail,
        count = count,
        harm = harm_index,
        flag = u8::from(flag)
    )
}

/// Returns the label of `puzzle_move`, with one-based numbers.
pub(super) fn format_puzzle_move(kind: PuzzleKind, puzzle_move: &[u8]) -> String {
    let get_number = |index: usize| puzzle_move.get(index).map_or(0, |value| u16::from(*value) + 1);
    let numbers: Vec<_> = (0..puzzle_move.len()).map(|index| get_number(index).to_string()).collect();
    t!("mom-step" / kind, all = numbers.join(" "), first = get_number(0), second = get_number(1))
}

fn format_phase_change(game: &Game) -> String {
    match game.get_next_phase() {
        None => t!("mom-next-loss"),
        Some(_) if game.will_fire_spread() => t!("mom-next-fire"),
        Some(phase) => t!("mom-next" / phase, round = game.table.round + 1),
    }
}
