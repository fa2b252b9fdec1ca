//! The labels of actions. Each states what the action will do.

use super::{names, values};
use crate::games::tiny_epic_cthulhu::rules::{
    Action, AssistantAction, Game, Payment, PlayerAction, Roll, RollPurpose, Task,
};

/// Returns the label of `action` in the current state of `game`.
pub fn format_action(game: &Game, action: &Action) -> String {
    let task = game.get_current_task();
    match action {
        Action::NextTurn => {
            let seat = game.get_next_seat();
            let (name, role) =
                (names::format_seat(game, seat), <&str>::from(game.setup.get_role(seat).to_mat_side()));
            if task == Task::Act {
                t!("tec-end-and-spin", name = name, role = role)
            } else {
                t!("tec-spin-for", name = name, role = role)
            }
        }
        Action::Act(action) => {
            let label = format_player_action(game, *action);
            if game.requires_chaos(*action) { t!("tec-bought", action = label) } else { label }
        }
        Action::Order(order) => {
            t!(
                "tec-help-named",
                name = names::format_seat(game, order.assistant),
                action = format_assistant_action(game, order.action)
            )
        }
        Action::Spin(spin) => t!(
            "tec-action-spin",
            symbol = t!("tec-symbol" / spin.symbol),
            town = names::format_town(game, spin.front)
        ),
        Action::Draw(tentacle) => t!("tec-action-draw", tentacle = names::format_tentacle(*tentacle)),
        Action::Die(value) => t!("tec-die", value = *value),
        Action::Colour(colour) => {
            let colour = names::format_colour(*colour);
            match task {
                Task::Recover | Task::DiscardAfterBanish { .. } => {
                    t!("tec-action-to-discard", colour = colour)
                }
                _ => t!("tec-action-colour", colour = colour),
            }
        }
        Action::Town(town) => t!("tec-action-town", town = names::format_town(game, *town)),
        Action::Direction(direction) => t!("tec-direction" / direction),
        Action::Give(seat) => t!("tec-action-give", name = names::format_seat(game, *seat)),
        Action::Pay(payment) => match task {
            Task::Roll(Roll { purpose: RollPurpose::Town { .. }, .. }) => t!("tec-action-keep-roll"),
            Task::Roll(_) => t!("tec-action-seal-with", payment = format_payment(game, payment)),
            _ => t!("tec-action-pay", payment = format_payment(game, payment)),
        },
        Action::Banish { space, payment } => {
            let label = format_player_action(game, PlayerAction::Banish(game.get_shambler_colour(*space)));
            if payment.0.is_empty() {
                label
            } else {
                t!("tec-action-banish", banish = label, payment = format_payment(game, payment))
            }
        }
        Action::Reroll(dice) => {
            t!("tec-action-reroll", dice = names::format_list(dice.iter().map(u8::to_string)))
        }
        Action::EnterValue(value) => t!("tec-action-enter-value", name = values::format_name(value)),
        Action::SetPhysical { stream, is_physical: true } => t!("tec-real" / stream),
        Action::SetPhysical { stream, is_physical: false } => t!("tec-seeded" / stream),
        Action::SetPhoneMats(true) => t!("tec-phone-mats"),
        Action::SetPhoneMats(false) => t!("tec-all-on-table"),
        Action::SetAutomatic { is_automatic: true, .. } => t!("tec-always-suggest"),
        Action::SetAutomatic { kind, .. } => t!("tec-always-ask", choice = t!("tec-choice" / kind)),
        _ => t!("tec-action" / action),
    }
}

/// Returns the label of `action`, without its cost in chaos.
pub fn format_player_action(game: &Game, action: PlayerAction) -> String {
    let active_town = game.get_active_town();
    match action {
        PlayerAction::Move(town) => t!("tec-move", town = names::format_town(game, town)),
        PlayerAction::Collect(tentacles) => t!(
            "tec-collect",
            tentacles = names::format_list(tentacles.iter_colours().map(names::format_colour))
        ),
        PlayerAction::CollectMore(colour) => t!("tec-collect-more", tentacles = names::format_colour(colour)),
        PlayerAction::Banish(colour) => t!("tec-banish", colour = <&str>::from(colour)),
        PlayerAction::UseTown => t!("tec-town-action", town = names::format_town(game, active_town)),
        PlayerAction::Translate(town) if town == active_town => t!("tec-translate"),
        PlayerAction::Translate(town) => t!("tec-translate-in", town = names::format_town(game, town)),
        PlayerAction::Seal { colour, slot } => {
            t!("tec-seal", portal = names::format_portal_slot(game, colour, slot))
        }
    }
}

/// Returns the label of `action`, without the assistant's name.
pub fn format_assistant_action(game: &Game, action: AssistantAction) -> String {
    match action {
        AssistantAction::Move(town) => format_player_action(game, PlayerAction::Move(town)),
        _ => t!("tec-order" / action),
    }
}

/// Lists the tentacles of `payment`, naming the owner of each that is not the active character's.
fn format_payment(game: &Game, payment: &Payment) -> String {
    names::format_list(payment.0.iter().map(|&(seat, tentacle)| {
        let name = names::format_tentacle(tentacle);
        if seat == game.get_active_seat() {
            name
        } else {
            format!("{name} ({})", names::format_seat(game, seat))
        }
    }))
}
