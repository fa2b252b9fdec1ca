//! Plays one case through the same rules as the screens.

use std::collections::VecDeque;

use pnakotic::{
    engine::{GameRules, Prompt},
    games::tiny_epic_cthulhu::rules::{
        Action, Colour, Game, PlayerAction, RollPurpose, Spin, Task, Tentacle, TownId,
    },
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    parse::{Result, parse_game, parse_page},
    serialize::serialize_game,
};

#[derive(Deserialize)]
struct Case {
    table: Value,
    spin: Spin,
    draws: VecDeque<Tentacle>,
    dice: VecDeque<u8>,
    pages: VecDeque<Value>,
    actions: Vec<CaseAction>,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum CaseAction {
    Move { town: TownId },
    Collect { colours: Vec<Colour> },
    Banish { colour: Colour },
    Translate,
    Seal { colour: Colour, location: u8 },
}

/// Plays the case in `line`, and returns `{"table": ..., "refused": ...}`.
pub fn replay_case(line: &str) -> Result<Value> {
    let mut case: Case = serde_json::from_str(line)?;
    let mut game = parse_game(&case.table)?;
    if game.apply_action(&Action::NextTurn, &mut Vec::new()).is_ok() {
        resolve_tasks(&mut game, &mut case)?;
    }
    // In this format a player spends no assistant's tentacle, so those are removed during the player's actions.
    let assistants: Vec<_> = game.setup.iter_assistants(game.get_active_seat()).collect();
    let removed_piles: Vec<_> =
        assistants.iter().map(|seat| std::mem::take(&mut game.table[*seat].tentacles)).collect();
    let rejected_index = apply_player_actions(&mut game, &mut case)?;
    for (seat, pile) in assistants.into_iter().zip(removed_piles) {
        game.table[seat].tentacles = pile;
    }
    Ok(json!({ "table": serialize_game(&game), "refused": rejected_index }))
}

/// Applies the actions of `case` until the game ends, and returns the index of the first illegal one.
fn apply_player_actions(game: &mut Game, case: &mut Case) -> Result<Option<usize>> {
    for (index, action) in std::mem::take(&mut case.actions).into_iter().enumerate() {
        if game.get_outcome().is_some() {
            break;
        }
        let action = match action {
            CaseAction::Move { town } => PlayerAction::Move(town),
            CaseAction::Collect { colours } => PlayerAction::Collect(colours.into_iter().collect()),
            CaseAction::Banish { colour } => PlayerAction::Banish(colour),
            CaseAction::Translate => PlayerAction::Translate(game.get_active_town()),
            CaseAction::Seal { colour, location } => PlayerAction::Seal { colour, slot: location },
        };
        if game.apply_action(&Action::Act(action), &mut Vec::new()).is_err() {
            return Ok(Some(index));
        }
        resolve_tasks(game, case)?;
    }
    Ok(None)
}

/// Answers prompts from `case` until the game waits for a player's action or the next turn, or ends.
fn resolve_tasks(game: &mut Game, case: &mut Case) -> Result<()> {
    while !matches!(game.get_current_task(), Task::Act | Task::BetweenTurns { .. }) {
        let action = match game.current_prompt() {
            Prompt::GameOver(_) => break,
            Prompt::Chance { stream: "wheel", .. } => Action::Spin(case.spin),
            Prompt::Chance { stream: "bag", .. } => {
                Action::Draw(case.draws.pop_front().ok_or("too few draws")?)
            }
            Prompt::Chance { .. } => Action::Die(case.dice.pop_front().ok_or("too few dice")?),
            Prompt::ComponentValue(_) => {
                Action::Page(parse_page(&case.pages.pop_front().ok_or("too few pages")?)?)
            }
            Prompt::Choice { .. } => choose_option(game),
        };
        game.apply_action(&action, &mut Vec::new())
            .map_err(|error| format!("{action:?} is rejected: {error:?}"))?;
    }
    Ok(())
}

/// Returns the suggestion, but declines a player's reroll and a banish of a colour that the case did not name.
fn choose_option(game: &Game) -> Action {
    match (game.get_current_task(), game.suggest_action().expect("a choice has a suggestion")) {
        (_, Action::Reroll(_)) => Action::Decline,
        (Task::Roll(roll), Action::Banish { space, .. })
            if roll.purpose != RollPurpose::Banish(game.get_shambler_colour(space)) =>
        {
            Action::Decline
        }
        (_, suggestion) => suggestion,
    }
}
