//! The buttons for a stage's actions other than attacks.

use super::context::TurnContext;
use crate::{
    games::claustrophobia::{
        rules::{Action, Scenario, Stage},
        ui::{game_sheet::GameSheet, labels::format_action_label, pictures::get_symbol_id},
    },
    ui::prelude::*,
};

/// The number of buttons for buying troglodytes during reinforcements. Larger purchases take several taps.
const PURCHASE_BUTTON_COUNT: u8 = 4;

/// Renders one row of buttons, or nothing if the stage has none.
pub(super) fn render_tray(TurnContext { session, game, legal_actions, .. }: &TurnContext) -> Element {
    let (scenario, is_reinforcing) =
        (game.setup.scenario, game.stage == Stage::Reinforcements && game.solo.is_none());
    let render_sheet_button = |label: String, icon_name: &str, sheet: GameSheet| {
        Button::new(label).icon(&get_symbol_id(icon_name)).on_tap(session.bind_sheet(sheet))
    };
    let render_action_button = |label: String, icon_name: &str, action: Action| {
        Button::new(format_action_label(game, &action))
            .named_content(rsx! { {render_icon(&get_symbol_id(icon_name))} span { {label} } })
            .dimmed(!legal_actions.contains(&action))
            .on_tap(session.bind_action(action))
    };
    let has_action = |predicate: fn(&Action) -> bool| legal_actions.iter().any(predicate);
    let mut buttons = Vec::new();
    for action in legal_actions {
        let (label, icon_name) = match action {
            Action::EnterPentacleRoom { takes_seal: true } => (t!("cla-tray-seal"), "seal"),
            Action::EnterPentacleRoom { takes_seal: false } => (t!("cla-tray-no-seal"), "room"),
            Action::FollowTrack => (t!("cla-track" / scenario), "track"),
            _ => continue,
        };
        buttons.push(render_action_button(label, icon_name, action.clone()));
    }
    if has_action(|action| matches!(action, Action::ReachGoal { .. })) {
        let label = if scenario == Scenario::Invasion { t!("cla-at-shaft") } else { t!("cla-tray-out") };
        buttons.push(render_sheet_button(label, "reach", GameSheet::ReachGoal));
    }
    if game.allows_troglodyte_purchase() && game.solo.is_none() {
        for count in 1..=if is_reinforcing { PURCHASE_BUTTON_COUNT } else { 1 } {
            buttons.push(render_action_button(
                format!("+{count}"),
                "troglodyte",
                Action::BuyTroglodytes { count },
            ));
        }
        buttons.extend(
            game.allows_demon_purchase()
                .then(|| render_action_button("+1".to_owned(), "demon", Action::BuyDemon)),
        );
    }
    if has_action(|action| matches!(action, Action::LayTile(_))) {
        buttons.push(render_sheet_button(t!("cla-tray-tile"), "tile", GameSheet::Tiles));
    }
    if game.stage.is_action_phase() && !game.list_fighters(game.stage.get_active_side()).is_empty() {
        buttons.push(render_sheet_button(t!("cla-tray-leave"), "movement", GameSheet::LeaveQuery));
    }
    if game.stage.is_action_phase() || is_reinforcing {
        buttons.push(render_sheet_button(t!("cla-tray-card"), "event", GameSheet::Cards));
        let gifts: Vec<_> =
            legal_actions.iter().filter(|action| matches!(action, Action::UseGift(_))).collect();
        buttons.extend(match gifts[..] {
            [] => None,
            [gift] => Some(render_action_button(t!("cla-tray-gift"), "gift", gift.clone())),
            _ => Some(render_sheet_button(t!("cla-tray-gift"), "gift", GameSheet::Gifts)),
        });
    }
    if has_action(|action| matches!(action, Action::Bless { .. })) {
        buttons.push(render_sheet_button(t!("cla-tray-bless"), "blessed", GameSheet::Blessing));
    }
    rsx! { if !buttons.is_empty() { div { class: "tray tools", {buttons.into_iter()} } } }
}
