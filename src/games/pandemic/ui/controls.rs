//! The controls of the turn screen while no effect is in progress.

use super::{
    action_labels::{format_action, format_board_report, format_turn_action},
    icons::format_sprite_id,
    reminders::build_reminder_link,
    sheet_address::GameSheet,
};
use crate::{
    engine::GameRules,
    games::pandemic::rules::{Action, BoardReport, Game, TurnAction},
    ui::prelude::*,
};

/// Renders the reminders, the tray and the footer, whose primary button dispatches `suggestion`.
pub(super) fn render_controls(
    session: SessionHandle<Game>,
    game: &Game,
    legal_actions: &[Action],
    suggestion: Action,
) -> Element {
    let has_tray = game.setup.is_summoning_only || game.is_taking_actions();
    let mut footer_buttons = Vec::from_iter((!has_tray).then(|| render_relics_button(session)));
    if let Some(&Action::DrawCards { evil_stirs_count }) = game.list_alternative_draws().first() {
        let draw = Action::DrawCards { evil_stirs_count };
        let button = Button::new(t!("pan-stirs", count = evil_stirs_count)).class("danger");
        footer_buttons
            .push(button.dimmed(game.validate_action(&draw).is_err()).on_tap(session.bind_action(draw)));
    }
    for action in [Action::Continue, Action::SummonOneCard] {
        if action != suggestion && legal_actions.contains(&action) {
            footer_buttons
                .push(Button::new(format_action(game, &action)).on_tap(session.bind_action(action)));
        }
    }
    let reminder_links =
        game.list_reminders().into_iter().map(|reminder| build_reminder_link(game, reminder));
    rsx! {
        {render_reminders(session, reminder_links.collect())}
        if has_tray { {render_tray(session, game)} }
        {render_footer(footer_buttons, session.render_primary(suggestion))}
    }
}

fn render_relics_button(session: SessionHandle<Game>) -> Element {
    Button::new(t!("pan-tray-relics")).icon("pan-relic").on_tap(session.bind_sheet(GameSheet::Relics))
}

fn render_tray(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_button = |action: Action, name: String, short_label: String, sprite_name: &str| {
        Button::new(name)
            .content(rsx! { {render_icon(&format_sprite_id(sprite_name))} {short_label} })
            .dimmed(game.validate_action(&action).is_err())
            .on_tap(session.bind_action(action))
    };
    let render_report_button = |report: BoardReport, short_label: String, sprite_name: &str| {
        render_button(Action::Report(report), format_board_report(report), short_label, sprite_name)
    };
    let mut buttons = Vec::new();
    if game.setup.is_summoning_only {
        buttons.push(render_report_button(BoardReport::RollSanity, t!("pan-tray-roll"), "delusions"));
        if game.validate_report(BoardReport::MoveCultist).is_ok() {
            buttons.push(render_report_button(BoardReport::MoveCultist, t!("pan-tray-moved"), "cultist"));
        }
    } else {
        let actions = [
            (TurnAction::DefeatCultist, "cultist"),
            (TurnAction::DefeatShoggoth, "shoggoth"),
            (TurnAction::SealGate, "sealed"),
        ];
        for (action, sprite_name) in actions {
            buttons.push(render_button(
                Action::Perform(action),
                format_turn_action(action),
                t!("pan-tray" / action),
                sprite_name,
            ));
        }
    }
    buttons.push(
        Button::new(t!("pan-tray-other"))
            .icon("pan-cards")
            .on_tap(session.bind_sheet(GameSheet::AbilitiesAndTrades)),
    );
    buttons.push(render_relics_button(session));
    render_group("tray tools", buttons)
}
