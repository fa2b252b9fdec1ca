//! The portal slots, each with the action that seals it.

use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::{
        rules::{Action, Game, PlayerAction},
        ui::{labels, messages, pictures},
    },
    ui::prelude::*,
};

pub(super) fn render_portal_slots(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_slot = |(colour, slot)| {
        let action = PlayerAction::Seal { colour, slot };
        let validation = game.validate_action(&Action::Act(action));
        let detail = match validation {
            Ok(()) => t!("tec-dice", count = game.count_seal_dice(game.get_active_seat(), colour)),
            Err(error) => messages::format_error(game, error),
        };
        create_entry_button(
            Some(&pictures::get_sprite("mark", colour)),
            labels::format_player_action(game, action),
            detail,
        )
        .dimmed(validation.is_err())
        .on_tap(session.bind_action_and_close(Action::Act(action)))
    };
    render_group("list", game.list_portal_slots().into_iter().map(render_slot))
}
