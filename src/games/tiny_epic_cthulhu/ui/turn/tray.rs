//! A button for each action on the pieces in the active player's town.

use super::context::TurnContext;
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, Colour, Phase, PlayerAction, Tentacle, TownId},
        ui::{labels, pictures, sheet_address::GameSheet},
    },
    ui::prelude::*,
};

pub(super) fn render_tray(context: &TurnContext) -> Element {
    let TurnContext { session, game, legal_actions, .. } = context;
    let active_town = game.get_active_town();
    let town = game.table[active_town];
    let render_action = |player_action: PlayerAction, sprite: &str, caption: Element| {
        let action = Action::Act(player_action);
        let is_legal = legal_actions.contains(&action);
        let content = rsx! {
            {render_icon(sprite)}
            small { {caption} }
            if is_legal && game.requires_chaos(player_action) { span { class: "price", {render_icon(&pictures::get_tentacle_sprite(Tentacle::Chaos))} } }
        };
        Button::new(labels::format_action(game, &action))
            .content(content)
            .dimmed(!is_legal)
            .on_tap(session.bind_action(action))
    };
    let render_collect = |colour| {
        render_action(
            game.build_collect_action(colour),
            &pictures::get_tentacle_sprite(colour),
            render_text(t!("tec-tray-take")),
        )
    };
    let render_banish = |colour| {
        render_action(
            PlayerAction::Banish(colour),
            &pictures::get_sprite("shambler", colour),
            render_text(t!("tec-tray-banish")),
        )
    };
    let render_translate = |town_id: TownId| {
        let (page, action) = (game.table[town_id].page.get_open_page()?, PlayerAction::Translate(town_id));
        let is_visible = town_id == active_town || legal_actions.contains(&Action::Act(action));
        is_visible.then(|| render_action(action, "tec-page-open", pictures::render_page_cost(page)))
    };
    let seal_button = Button::new(t!("tec-sheet-seal"))
        .content(rsx! { {render_icon("tec-portal")} small { {t!("tec-tray-seal")} } });
    let can_seal =
        legal_actions.iter().any(|action| matches!(action, Action::Act(PlayerAction::Seal { .. })));
    rsx! {
        div { class: "tray things", role: "group", aria_label: t!("tec-tray"),
            {Colour::ALL.into_iter().filter(|colour| town.tentacles[*colour] > 0).map(render_collect)}
            {Colour::ALL.into_iter().filter(|colour| town.has_shambler(*colour)).map(render_banish)}
            if game.table.phase == Phase::Translating {
                {active_town.list_with_neighbours().into_iter().filter_map(render_translate)}
            } else {
                {seal_button.dimmed(!can_seal).on_tap(session.bind_sheet(GameSheet::Seal))}
            }
            {render_action(PlayerAction::UseTown, "tec-town", render_text(t!("tec-tray-town")))}
        }
    }
}
