//! The actions that a player buys for an assistant (p. 20).

use super::targets;
use crate::games::tiny_epic_cthulhu::rules::{
    AssistantAction, AssistantOrder, Game, Rule, RuleError, Seat, Task,
    actions::{
        movement,
        payment::{self, Payer},
        translate,
    },
};

impl Game {
    /// Returns who should pay for an order to `assistant`: the assistant if it has chaos, or else the active player.
    pub fn suggest_order_payer(&self, assistant: Seat) -> Seat {
        if payment::has_chaos(self, assistant) { assistant } else { self.get_active_seat() }
    }

    /// Returns whether the active player is taking actions and owns the assistant at `seat`.
    pub fn can_give_orders(&self, seat: Seat) -> bool {
        self.get_current_task() == Task::Act
            && self.setup.iter_assistants(self.get_active_seat()).any(|assistant| assistant == seat)
    }
}

/// Checks that the active player can buy `order`.
pub fn validate_order(game: &Game, order: AssistantOrder) -> Result<(), RuleError> {
    let AssistantOrder { assistant, payer, action } = order;
    (game.can_give_orders(assistant) && [game.get_active_seat(), assistant].contains(&payer))
        .ok_or(RuleError::UnexpectedAction)?;
    payment::has_chaos(game, payer).ok_or(RuleError::NoChaos)?;
    let cost_payer = Payer { seat: assistant, reserved_chaos: (payer == assistant).into() };
    match action {
        AssistantAction::Move(town) => movement::validate_distance(game, assistant, town),
        AssistantAction::Translate => {
            translate::validate_translate(game, cost_payer, game.table[assistant].town)
        }
        AssistantAction::Banish => {
            targets::choose_shambler(game, assistant).is_some().ok_or(RuleError::NoShambler)
        }
        AssistantAction::Seal => targets::choose_portal_slot(game, cost_payer).map(|_| ()),
    }
}

/// Pays for and starts `order`, which must pass [`validate_order`].
pub fn apply_order(game: &mut Game, order: AssistantOrder) {
    let AssistantOrder { assistant: seat, payer, action } = order;
    payment::spend_chaos(game, payer, Rule::AssistantHelp);
    match action {
        AssistantAction::Move(town) => {
            movement::move_figure(game, seat, town, Rule::AssistantHelp);
            game.push_tasks([Task::FaceShamblers(seat), Task::Reveal(town)]);
        }
        AssistantAction::Translate => {
            game.push_tasks([Task::Translate { seat, town: game.table[seat].town }])
        }
        AssistantAction::Banish => {
            let colour =
                targets::choose_shambler(game, seat).expect("a valid order has a shambler to banish");
            targets::start_banish(game, seat, colour);
        }
        AssistantAction::Seal => {
            let portal_slot =
                targets::choose_portal_slot(game, seat.into()).expect("a valid order has a slot to seal");
            targets::start_seal(game, seat, portal_slot);
        }
    }
}
