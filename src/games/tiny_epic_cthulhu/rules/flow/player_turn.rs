//! Step 2 of a player's turn: which actions are legal, and what they cost (p. 12).

use crate::games::tiny_epic_cthulhu::rules::{
    Action, AssistantAction, AssistantOrder, Colour, EventKind, Game, PlayerAction, Rule, RuleError, Task,
    TownId,
    actions::{
        banish, collect, movement,
        payment::{self, Payer},
        seal, town_action, translate,
    },
    assistant, wheel_phase,
};

impl Game {
    /// Returns whether `action` costs a chaos tentacle, because the turn has no actions left.
    pub fn requires_chaos(&self, action: PlayerAction) -> bool {
        self.turn.actions_left == 0 && !matches!(action, PlayerAction::CollectMore(_))
    }
}

/// Returns the actions that pass [`validate_action`].
pub(super) fn list_legal_actions(game: &Game) -> Vec<Action> {
    use PlayerAction::{Banish, Collect, CollectMore, Move, Seal, Translate, UseTown};
    let player = game.get_active_seat();
    let town_actions = TownId::ALL.into_iter().flat_map(|town| [Move(town), Translate(town)]);
    let colour_actions = Colour::ALL.into_iter().flat_map(|colour| {
        [CollectMore(colour), Banish(colour), Seal { colour, slot: 0 }, Seal { colour, slot: 1 }]
    });
    let player_actions =
        town_actions.chain(collect::iter_tentacle_sets().map(Collect)).chain(colour_actions).chain([UseTown]);
    let orders = game.setup.iter_assistants(player).flat_map(|assistant| {
        [assistant, player].into_iter().flat_map(move |payer| {
            AssistantAction::iter_all().map(move |action| AssistantOrder { assistant, payer, action })
        })
    });
    player_actions
        .map(Action::Act)
        .chain([Action::NextTurn, Action::BuyAction])
        .chain(orders.map(Action::Order))
        .filter(|action| validate_action(game, action).is_ok())
        .collect()
}

/// Checks `action` while the current task is [`Task::Act`].
pub(super) fn validate_action(game: &Game, action: &Action) -> Result<(), RuleError> {
    match *action {
        Action::NextTurn => (!game.is_move_forced()).ok_or(RuleError::MustMove),
        Action::BuyAction => payment::has_chaos(game, game.get_active_seat()).ok_or(RuleError::NoChaos),
        Action::Order(order) => assistant::validate_order(game, order),
        Action::Act(action) => validate_player_action(game, action),
        _ => Err(RuleError::UnexpectedAction),
    }
}

/// Applies `action`, which must pass [`validate_action`].
pub(super) fn apply_action(game: &mut Game, action: &Action) {
    // Any other action ends the collect action in progress.
    if !matches!(action, Action::Act(PlayerAction::CollectMore(_))) {
        game.turn.collects_left = 0;
    }
    match *action {
        Action::NextTurn => wheel_phase::start_turn(game, game.get_next_round_index()),
        Action::BuyAction => buy_action(game),
        Action::Order(order) => assistant::apply_order(game, order),
        Action::Act(action) => apply_player_action(game, action),
        _ => unreachable!("a player's turn received an action that it does not offer"),
    }
}

/// Uses the town's action now that its steps are entered, or reports that the player cannot.
pub(super) fn resume_town_action(game: &mut Game) {
    let action = Action::Act(PlayerAction::UseTown);
    if game.get_current_task() == Task::Act && validate_action(game, &action).is_ok() {
        apply_action(game, &action);
    } else {
        game.emit_event(Rule::TownAction, EventKind::CannotPay);
    }
}

fn validate_player_action(game: &Game, action: PlayerAction) -> Result<(), RuleError> {
    let seat = game.get_active_seat();
    let is_exempt = matches!(action, PlayerAction::Move(_) | PlayerAction::CollectMore(_));
    (is_exempt || !game.is_move_forced()).ok_or(RuleError::MustMove)?;
    let requires_chaos = game.requires_chaos(action);
    (!requires_chaos || payment::has_chaos(game, seat)).ok_or(RuleError::NoActions)?;
    let payer = Payer { seat, reserved_chaos: requires_chaos.into() };
    match action {
        PlayerAction::Move(town) => movement::validate_move(game, town),
        PlayerAction::Collect(tentacles) => collect::validate_collect(game, tentacles),
        PlayerAction::CollectMore(colour) => {
            (game.turn.collects_left > 0).ok_or(RuleError::UnexpectedAction)?;
            collect::validate_take(game, seat, colour, 1)
        }
        PlayerAction::Banish(colour) => banish::validate_banish(game, seat, colour),
        PlayerAction::UseTown if is_town_action_missing(game) => Ok(()),
        PlayerAction::UseTown => town_action::validate_town_action(game, payer),
        PlayerAction::Translate(town) => translate::validate_translate(game, payer, town),
        PlayerAction::Seal { colour, slot } => seal::validate_seal(game, payer, colour, slot),
    }
}

fn apply_player_action(game: &mut Game, action: PlayerAction) {
    let seat = game.get_active_seat();
    if action == PlayerAction::UseTown && is_town_action_missing(game) {
        // Nothing is spent until the steps are entered.
        return game.push_tasks([Task::ReadTownAction(game.get_active_town())]);
    }
    if game.requires_chaos(action) {
        buy_action(game);
    }
    if !matches!(action, PlayerAction::CollectMore(_)) {
        game.turn.actions_left -= 1;
        game.turn.has_acted = true;
    }
    match action {
        PlayerAction::Move(town) => game.push_tasks([Task::Route(town)]),
        PlayerAction::Collect(tentacles) => collect::start_collect(game, tentacles),
        PlayerAction::CollectMore(colour) => {
            game.turn.collects_left -= 1;
            collect::take_tentacle(game, seat, colour, Rule::Collect);
        }
        PlayerAction::Banish(colour) => banish::start_banish(game, seat, colour),
        PlayerAction::UseTown => town_action::start_town_action(game),
        PlayerAction::Translate(town) => game.push_tasks([Task::Translate { seat, town }]),
        PlayerAction::Seal { colour, slot } => seal::start_seal(game, seat, colour, slot),
    }
}

fn buy_action(game: &mut Game) {
    payment::spend_chaos(game, game.get_active_seat(), Rule::Actions);
    game.turn.actions_left = game.turn.actions_left.saturating_add(1);
}

fn is_town_action_missing(game: &Game) -> bool {
    game.get_town_side(game.get_active_town()).action.is_none()
}
