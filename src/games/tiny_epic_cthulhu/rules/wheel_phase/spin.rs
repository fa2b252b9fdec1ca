//! The spin and its steps A to D (pp. 10-12).

use std::cmp::Reverse;

use crate::games::tiny_epic_cthulhu::rules::{
    Action, AssistantStep, Colour, DrawTarget, EventKind, Game, Location, Piece, Rule, Spin, Symbol, Task,
    Tentacle, TownId, Turn, effects,
};

/// Starts the turn at `round_index`, replacing the task stack. The current task is then the spin.
pub fn start_turn(game: &mut Game, round_index: u8) {
    let number = game.turn.number.saturating_add(1);
    game.turn = Turn { number, round_index, actions_left: Turn::ACTION_COUNT, ..Turn::default() };
    let seat = game.get_active_seat();
    game.emit_event(Rule::Wheel, EventKind::TurnStarted(seat));
    // `get_next_round_index` reads the base task, so it is reset first.
    game.tasks = vec![Task::Act];
    if !game.is_player(seat) {
        game.tasks[0] = Task::BetweenTurns { round_index: game.get_next_round_index() };
        let steps = AssistantStep::list_in_order(game.components.get_collect_index());
        game.push_tasks(steps.into_iter().map(|step| Task::Assistant { seat, step }));
    }
    game.push_tasks([Task::Spin]);
}

/// Records `spin` and pushes its steps.
pub fn resolve_spin(game: &mut Game, spin: Spin) {
    game.turn.spin = Some(spin);
    game.emit_event(Rule::Wheel, EventKind::Spun(spin));
    game.push_tasks([
        Task::StartWheelDraw { town: spin.front, extra_count: (spin.symbol == Symbol::ExtraDraw).into() },
        Task::Spawn { town: spin.tail, colour: spin.colour, rule: Rule::Spawn },
        Task::MoveOldOne(spin.tail),
    ]);
    match spin.symbol {
        Symbol::Fear => game.push_tasks([Task::Power(Colour::Fear)]),
        Symbol::Rage => game.push_tasks([Task::Power(Colour::Rage)]),
        Symbol::Greed => game.push_tasks([Task::Power(Colour::Greed)]),
        Symbol::Recover => game.push_tasks([Task::Recover]),
        Symbol::Chaos => {
            if game.move_tentacles(Tentacle::Chaos, 1, Location::Supply, Location::Discard, Rule::ChaosSymbol)
                == 0
            {
                game.emit_event(Rule::ChaosSymbol, EventKind::NoEffect);
            }
        }
        // Step B applies it.
        Symbol::ExtraDraw => {}
    }
}

/// Returns the colours on the shambler mat, the most numerous first.
pub fn list_recover_options(game: &Game) -> Vec<Action> {
    let counts = game.table.shambler_mat;
    let mut colours: Vec<_> = Colour::ALL.into_iter().filter(|colour| counts[*colour] > 0).collect();
    colours.sort_by_key(|colour| Reverse(counts[*colour]));
    colours.into_iter().map(Action::Colour).collect()
}

/// Discards one tentacle of `colour` from the shambler mat.
pub fn recover_tentacle(game: &mut Game, colour: Colour) {
    game.move_tentacles(colour, 1, Location::ShamblerMat, Location::Discard, Rule::Recover);
}

/// Starts step B. The count is fixed here, so strength gained during the draw does not increase it.
pub fn start_wheel_draw(game: &mut Game, town: TownId, extra_count: u8) {
    let base_count = game.find_draw_count().expect("no task runs without the mat or at maximum strength");
    let count = base_count.saturating_add(extra_count);
    game.emit_event(
        if extra_count > 0 { Rule::ExtraDraw } else { Rule::Draw },
        EventKind::DrawStarted { count },
    );
    effects::start_draw(game, game.get_active_seat(), DrawTarget::Town(town), count, Rule::Draw);
}

/// Moves the Great Old One to `town`.
pub fn move_old_one(game: &mut Game, town: TownId) {
    let from = std::mem::replace(&mut game.table.old_one, town);
    if from != town {
        game.emit_move(Rule::OldOneMoves, Piece::OldOne, Location::Town(from), Location::Town(town));
    }
}
