//! A character's mat, with the actions that chaos can buy for it.

use super::counts::render_steppers;
use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::{
        rules::{Action, AssistantAction, AssistantOrder, Game, Location, Seat, Task, Tentacle},
        ui::{labels, names, table_view},
    },
    ui::prelude::*,
};

pub(super) fn render_mat(session: SessionHandle<Game>, game: &Game, seat: Seat) -> Element {
    let is_acting = game.get_current_task() == Task::Act && seat == game.get_active_seat();
    let buy_button = Button::new(labels::format_action(game, &Action::BuyAction))
        .dimmed(game.validate_action(&Action::BuyAction).is_err());
    rsx! {
        h3 { {names::format_character(game, seat)} }
        if is_acting { {buy_button.on_tap(session.bind_action_and_close(Action::BuyAction))} }
        if game.can_give_orders(seat) { OrderForm { session, assistant: seat } }
        {session.render_pending_moves()}
        {render_steppers(session, game, Location::Character(seat))}
        {table_view::render_character(game, seat)}
    }
}

#[component]
fn OrderForm(session: SessionHandle<Game>, assistant: Seat) -> Element {
    let game = session.get_game();
    let payer = use_signal(|| game.suggest_order_payer(assistant));
    let create_payer_button = |seat: &Seat| {
        Button::new(format!(
            "{} ({})",
            names::format_seat(&game, *seat),
            game.table[*seat].tentacles[Tentacle::Chaos]
        ))
    };
    let render_order = |action| {
        let order = Action::Order(AssistantOrder { assistant, payer: payer(), action });
        Button::new(labels::format_assistant_action(&game, action))
            .class("half")
            .dimmed(game.validate_action(&order).is_err())
            .on_tap(session.bind_action_and_close(order))
    };
    let actions = AssistantAction::iter_all()
        .filter(|action| *action != AssistantAction::Move(game.table[assistant].town));
    rsx! {
        {render_picker(&t!("tec-help-payer"), Binding::from_signal(payer), &[assistant, game.get_active_seat()], &create_payer_button)}
        {render_choices(&t!("tec-help"), actions.map(render_order))}
    }
}
