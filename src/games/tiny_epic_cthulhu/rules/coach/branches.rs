//! Which states the search evaluates, and which inputs it follows from a state.

use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::rules::{
        Action, BagDraw, Colour, Game, PlayerAction, Roll, RollPurpose, Stream, Task,
    },
};

/// How the search treats a state that is not the end of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StateKind {
    /// The network evaluates it, and the search goes no further: the next input is a spin, a page or a missing value.
    Horizon,
    /// The network evaluates it until the search expands it.
    Expandable,
    /// The network is not trained on it, so the search expands it at once.
    Transient,
}

/// Classifies `game`, which must not be over.
pub fn classify_state(game: &Game) -> StateKind {
    match game.get_current_task() {
        _ if game.find_missing_value().is_some() => StateKind::Horizon,
        Task::Draw(BagDraw { held: Some(_), .. }) | Task::BetweenTurns { .. } => StateKind::Transient,
        _ if game.tasks[0] != Task::Act || game.is_in_wheel_phase() => StateKind::Horizon,
        Task::Reveal(_) => StateKind::Horizon,
        Task::Act | Task::Draw(_) => StateKind::Expandable,
        Task::Roll(roll) if roll.is_rolling() && !matches!(roll.purpose, RollPurpose::Town { .. }) => {
            StateKind::Expandable
        }
        _ => StateKind::Transient,
    }
}

/// The inputs that can follow a state.
pub enum Branches {
    Choice(Vec<Action>),
    /// Each sequence of outcomes, with its probability.
    Chance(Vec<(Vec<Action>, f32)>),
}

/// Returns the branches of `game`, which must wait for a choice, a draw or a die.
pub fn list_branches(game: &Game, is_root: bool) -> Branches {
    let list_probabilities = |stream: Stream| {
        let outcomes = stream.list_outcomes(&game.components, game.table.bag);
        let total_weight: u32 = outcomes.iter().map(|(_, weight)| weight).sum();
        outcomes.into_iter().map(move |(action, weight)| (action, weight as f32 / total_weight as f32))
    };
    match game.get_current_task() {
        Task::Draw(BagDraw { held: None, .. }) => Branches::Chance(
            list_probabilities(Stream::Bag)
                .map(|(action, probability)| (vec![action], probability))
                .collect(),
        ),
        Task::Roll(roll) if roll.is_rolling() => {
            Branches::Chance(list_rolls(roll, &list_probabilities(Stream::Dice).collect::<Vec<_>>()))
        }
        _ => Branches::Choice(list_candidates(game, is_root)),
    }
}

/// Returns each multiset of values for the dice left in `roll`, with its multinomial probability.
fn list_rolls(roll: Roll, faces: &[(Action, f32)]) -> Vec<(Vec<Action>, f32)> {
    let mut rolls = vec![(Vec::new(), 1.0)];
    for die_index in 0..roll.dice_left {
        let mut extended = Vec::new();
        for (dice, probability) in rolls {
            for (face, face_probability) in
                faces.iter().skip_while(|(face, _)| dice.last().is_some_and(|last| last != face))
            {
                let dice: Vec<Action> = dice.iter().chain([face]).cloned().collect();
                let repeat_count = dice.iter().filter(|die| *die == face).count();
                extended.push((
                    dice,
                    probability * face_probability * f32::from(die_index + 1) / repeat_count as f32,
                ));
            }
        }
        rolls = extended;
    }
    rolls
}

/// Returns the legal actions, without those that equal another or whose effect the app does not know.
fn list_candidates(game: &Game, is_root: bool) -> Vec<Action> {
    let mut actions = game.legal_actions();
    let (character, town) = (game.table[game.get_active_seat()], game.get_active_town());
    // The colour is chosen again after the roll.
    let colours = Colour::ALL.into_iter().filter(|colour| game.table[town].has_shambler(*colour));
    let banish_colour =
        colours.max_by_key(|colour| (character.tentacles[*colour], game.table.shambler_mat[*colour]));
    actions.retain(|action| match action {
        // An action buys itself when none is left.
        Action::BuyAction => false,
        // It equals `Keep`, but gives up the swap.
        Action::KeepAll => false,
        Action::Act(PlayerAction::CollectMore(_)) => is_root,
        Action::Act(PlayerAction::Banish(colour)) => Some(*colour) == banish_colour,
        Action::Act(PlayerAction::UseTown) => {
            game.get_town_side(town).action.as_ref().is_some_and(|steps| !steps.is_empty())
        }
        _ => true,
    });
    actions
}
