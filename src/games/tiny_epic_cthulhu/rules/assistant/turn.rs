//! The steps of an assistant's turn (pp. 19-20).

use super::targets;
use crate::games::tiny_epic_cthulhu::rules::{
    AssistantStep, Colour, EventKind, Game, Mat, Phase, Rule, RuleError, Seat, Task,
    actions::{collect, movement, translate},
    effects,
};

/// Runs `step` for the assistant at `seat`.
pub fn resolve_step(game: &mut Game, seat: Seat, step: AssistantStep) {
    let town = game.table[seat].town;
    match step {
        AssistantStep::Move => move_towards_pointer(game, seat),
        AssistantStep::Draw => effects::start_shambler_draw(game, seat),
        AssistantStep::Reveal => game.push_tasks([Task::Reveal(town)]),
        AssistantStep::Collect => collect_tentacles(game, seat),
        AssistantStep::Seal => match targets::choose_portal_slot(game, seat.into()) {
            Ok(portal_slot) => targets::start_seal(game, seat, portal_slot),
            Err(RuleError::NoPortal) => game.emit_event(Rule::AssistantSeal, EventKind::CannotPay),
            // The step does not apply in phase 1 or away from the Great Old One.
            Err(_) => {}
        },
        AssistantStep::Translate => match translate::validate_translate(game, seat.into(), town) {
            Ok(()) => game.push_tasks([Task::Translate { seat, town }]),
            Err(RuleError::CannotPay) => game.emit_event(Rule::AssistantTranslate, EventKind::CannotPay),
            // The step does not apply in phase 2 or without a face-up page.
            Err(_) => {}
        },
        AssistantStep::Banish => {
            if let Some(colour) = targets::choose_shambler(game, seat) {
                targets::start_banish(game, seat, colour);
            }
        }
    }
}

/// Moves `seat` towards the pointer's front in phase 1, or its tail in phase 2.
fn move_towards_pointer(game: &mut Game, seat: Seat) {
    // Validation accepts a save with this step pending and no spin.
    let Some(spin) = game.turn.spin else { return };
    let destination = if game.table.phase == Phase::Translating { spin.front } else { spin.tail };
    let origin = game.table[seat].town;
    if origin == destination {
        return game.emit_event(Rule::AssistantMove, EventKind::Stays);
    }
    game.emit_event(Rule::AssistantMove, EventKind::MovesTowards(destination));
    let step_count = origin.get_distance(destination).min(movement::get_max_distance(game, seat));
    let town = origin.offset_by(origin.get_shorter_direction(destination), step_count);
    movement::move_figure(game, seat, town, Rule::AssistantMove);
}

/// Fills the lower row of the mat first, and each row from greed to fear.
fn collect_tentacles(game: &mut Game, seat: Seat) {
    let (max_count, mut taken_count) = (collect::get_max_count(game, seat), 0);
    for row_index in 0..Mat::TEMPERAMENT_CAPACITY {
        for colour in Colour::ALL.into_iter().rev() {
            if taken_count < max_count
                && game.table[seat].tentacles[colour] == row_index
                && collect::validate_take(game, seat, colour, 1).is_ok()
            {
                collect::take_tentacle(game, seat, colour, Rule::AssistantCollect);
                taken_count += 1;
            }
        }
    }
    if taken_count == 0 {
        game.emit_event(Rule::AssistantCollect, EventKind::TakesNothing);
    }
}
