//! The task stack: which input the current task takes, and what each task does with it.

use super::player_turn;
use crate::games::tiny_epic_cthulhu::rules::{
    Action, BagDraw, EventKind, Game, Rule, RuleError, Seating, Stream, Task, TownId,
    actions::{banish, dice, movement, town_action, translate},
    assistant, effects, set_up, wheel_phase,
};

/// The kind of input that the current task takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum InputKind {
    Chance(Stream),
    /// The page being revealed in this town.
    Page(TownId),
    /// A correction with the whole table.
    Table,
    /// One of the active player's actions.
    PlayerAction,
    /// One of [`list_options`], or no input if there are none.
    Options,
}

/// Returns the kind of input that the current task takes. `game` must not be suspended.
pub(super) fn get_input_kind(game: &Game) -> InputKind {
    match game.get_current_task() {
        Task::Join => InputKind::Table,
        Task::Act => InputKind::PlayerAction,
        task if task.needs_spin() => InputKind::Chance(Stream::Wheel),
        Task::StockTown(_) | Task::Draw(BagDraw { remaining: 1.., held: None, .. })
            if game.get_drawable_tentacles().count_all() > 0 =>
        {
            InputKind::Chance(Stream::Bag)
        }
        Task::Roll(roll) if roll.is_rolling() => InputKind::Chance(Stream::Dice),
        Task::Reveal(town) if game.can_reveal_page(town) => InputKind::Page(town),
        _ => InputKind::Options,
    }
}

/// Returns the options of a current task whose input kind is [`InputKind::Options`], with the suggestion first.
pub fn list_options(game: &Game) -> Vec<Action> {
    match game.get_current_task() {
        Task::BetweenTurns { .. } => vec![Action::NextTurn],
        Task::Recover => wheel_phase::list_recover_options(game),
        Task::Share { colour, remaining } => wheel_phase::list_share_options(game, colour, remaining),
        Task::Draw(draw) => effects::list_doctor_options(draw),
        Task::Route(town) => movement::list_route_options(game, town),
        Task::Roll(roll) => dice::list_roll_options(game, roll),
        Task::DiscardAfterBanish { seat, colour, .. } => banish::list_discard_options(game, seat, colour),
        Task::Translate { seat, town } => translate::list_translate_options(game, seat.into(), town),
        Task::TownStep(step) => town_action::list_step_options(game, step),
        Task::StockTown(_)
        | Task::Power(_)
        | Task::StartWheelDraw { .. }
        | Task::Spawn { .. }
        | Task::MoveOldOne(_)
        | Task::Reveal(_)
        | Task::FaceShamblers(_)
        | Task::ReadTownAction(_)
        | Task::Assistant { .. } => Vec::new(),
        Task::PlaceOldOne
        | Task::PlaceShambler
        | Task::PlaceCharacter(_)
        | Task::Spin
        | Task::Join
        | Task::Act => {
            unreachable!("the current task does not take one of a list of options")
        }
    }
}

/// If the current task runs without a prompt, returns its options. The first, if any, is its input.
pub(super) fn find_automatic_options(game: &Game) -> Option<Vec<Action>> {
    if game.is_suspended()
        || get_input_kind(game) != InputKind::Options
        || matches!(game.get_current_task(), Task::BetweenTurns { .. })
    {
        return None;
    }
    Some(list_options(game)).filter(|options| {
        options.len() <= 1 || game.setup.seating == Seating::NoPlayers || game.is_choice_automatic()
    })
}

/// Checks that `action` is an input for the current task. `game` must not be suspended.
pub(super) fn validate_input(game: &Game, action: &Action) -> Result<(), RuleError> {
    // A physical spin or page is accepted as entered, even if the component values cannot produce it.
    let is_valid = match (get_input_kind(game), action) {
        (InputKind::PlayerAction, _) => return player_turn::validate_action(game, action),
        (InputKind::Chance(Stream::Wheel), Action::Spin(spin)) => spin.front.is_opposite(spin.tail),
        (InputKind::Chance(Stream::Bag), Action::Draw(tentacle)) => {
            game.get_drawable_tentacles()[*tentacle] > 0
        }
        (InputKind::Chance(Stream::Dice), Action::Die(value)) => *value <= 2,
        (InputKind::Page(_), Action::Page(page)) => page.is_valid(),
        (InputKind::Options, _) => list_options(game).contains(action),
        (InputKind::Chance(_) | InputKind::Page(_) | InputKind::Table, _) => false,
    };
    is_valid.ok_or(RuleError::UnexpectedAction)
}

/// Runs the current task. `input` must pass [`validate_input`], or be `None` for a task with no options.
///
/// # Panics
/// If the task cannot take `input`, which is a bug in the caller.
pub fn run_task(game: &mut Game, input: Option<&Action>) {
    let task = game.get_current_task();
    // `Act` stays on the stack until the turn ends.
    if task != Task::Act {
        game.tasks.pop();
    }
    match (task, input) {
        (Task::PlaceOldOne, Some(&Action::Spin(spin))) => set_up::place_old_one(game, spin),
        (Task::PlaceShambler, Some(&Action::Spin(spin))) => set_up::place_shambler(game, spin),
        (Task::PlaceCharacter(seat), Some(&Action::Spin(spin))) => set_up::place_character(game, seat, spin),
        (Task::StockTown(town), Some(&Action::Draw(tentacle))) => set_up::stock_town(game, town, tentacle),
        (Task::StockTown(_), None) => skip_task(SkipReason::BagHasNoMadness),

        (Task::BetweenTurns { round_index }, Some(Action::NextTurn)) => {
            wheel_phase::start_turn(game, round_index)
        }
        (Task::Spin, Some(&Action::Spin(spin))) => wheel_phase::resolve_spin(game, spin),
        (Task::Recover, Some(&Action::Colour(colour))) => wheel_phase::recover_tentacle(game, colour),
        (Task::Recover, None) => game.emit_event(Rule::Recover, EventKind::NoEffect),
        (Task::Power(colour), None) => wheel_phase::resolve_power(game, colour),
        (Task::Share { colour, remaining }, Some(&Action::Give(seat))) => {
            wheel_phase::share_one_tentacle(game, colour, remaining, seat)
        }
        (Task::Share { colour, remaining }, Some(Action::GiveAll)) => {
            wheel_phase::share_all_tentacles(game, colour, remaining)
        }
        (Task::Share { .. }, None) => skip_task(SkipReason::NoCharacterInRange),
        (Task::StartWheelDraw { town, extra_count }, None) => {
            wheel_phase::start_wheel_draw(game, town, extra_count)
        }
        (Task::Draw(draw), _) => effects::resolve_draw(game, draw, input),
        (Task::Spawn { town, colour, rule }, None) => effects::spawn_shambler(game, town, colour, rule),
        (Task::MoveOldOne(town), None) => wheel_phase::move_old_one(game, town),

        (Task::Act, Some(action)) => player_turn::apply_action(game, action),
        (Task::Route(town), Some(&Action::Direction(direction))) => {
            movement::follow_route(game, town, direction)
        }
        (Task::Route(_), None) => skip_task(SkipReason::RouteBlocked),
        (Task::Reveal(town), Some(&Action::Page(page))) => movement::reveal_page(game, town, page),
        (Task::Reveal(_), None) => skip_task(SkipReason::NoPageToReveal),
        (Task::FaceShamblers(seat), None) => effects::start_shambler_draw(game, seat),
        (Task::Roll(roll), Some(action)) => dice::resolve_roll(game, roll, action),
        (Task::DiscardAfterBanish { count, .. }, Some(&Action::Colour(colour))) => {
            banish::discard_tentacles(game, colour, count)
        }
        (Task::Translate { seat, town }, Some(Action::Pay(payment))) => {
            translate::translate_page(game, seat, town, payment)
        }
        (Task::Translate { .. }, None) => skip_task(SkipReason::PageUnavailable),
        (Task::ReadTownAction(_), None) => player_turn::resume_town_action(game),
        (Task::TownStep(step), _) => town_action::resolve_step(game, step, input),
        (Task::Assistant { seat, step }, None) => assistant::resolve_step(game, seat, step),

        // Every task is named, so that a new one does not compile until it is handled.
        (
            Task::PlaceOldOne
            | Task::PlaceShambler
            | Task::PlaceCharacter(_)
            | Task::StockTown(_)
            | Task::Join
            | Task::BetweenTurns { .. }
            | Task::Spin
            | Task::Recover
            | Task::Power(_)
            | Task::Share { .. }
            | Task::StartWheelDraw { .. }
            | Task::Spawn { .. }
            | Task::MoveOldOne(_)
            | Task::Act
            | Task::Route(_)
            | Task::Reveal(_)
            | Task::FaceShamblers(_)
            | Task::Roll(_)
            | Task::DiscardAfterBanish { .. }
            | Task::Translate { .. }
            | Task::ReadTownAction(_)
            | Task::Assistant { .. },
            _,
        ) => unreachable!("{task:?} cannot take the input {input:?}"),
    }
}

/// Why a task has nothing to do.
enum SkipReason {
    /// The page is face up or absent, or it is phase 2.
    NoPageToReveal,
    /// A correction removed all madness from the bag during set-up.
    BagHasNoMadness,
    /// A correction moved every character out of the range of Cthulhu's power.
    NoCharacterInRange,
    /// A correction made the chosen move illegal.
    RouteBlocked,
    /// A correction removed the page, or the tentacles to pay for it.
    PageUnavailable,
}

/// Completes a task with no effect and no event.
fn skip_task(_reason: SkipReason) {}
