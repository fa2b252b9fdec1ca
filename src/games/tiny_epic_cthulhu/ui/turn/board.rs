//! The five towns round the wheel.

use super::{context::TurnContext, corners::render_corners};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, Colour, Location, Phase, Piece, PlayerAction, Spin, Task, TownId, Track},
        ui::{dial::Dial, labels, names, pictures, sheet_address::GameSheet},
    },
    ui::prelude::*,
};

/// Renders the board with the pointer at `spin`.
pub(super) fn render_board(context: &TurnContext, spin: Option<Spin>) -> Element {
    rsx! {
        div { class: "board",
            div { class: "centre", Dial { components: context.game.components.clone(), spin } }
            {TownId::ALL.into_iter().map(|town_id| render_town(context, town_id))}
            {render_corners(context)}
        }
    }
}

/// Renders a card with two buttons: the town, which is a destination, and its counts, which can be corrected.
fn render_town(context: &TurnContext, town_id: TownId) -> Element {
    let TurnContext { session, game, legal_actions, .. } = context;
    let (location, town, session) = (Location::Town(town_id), game.table[town_id], *session);
    let name = names::format_town(game, town_id);
    let get_full_class = |track| if game.is_track_full(track) { "full" } else { "" };
    let render_piece = |piece| {
        render_picture(&pictures::get_piece_sprite(game, piece), &names::format_piece(game, piece, 1))
    };
    let counts = rsx! {
        span {
            for colour in Colour::ALL {
                {pictures::render_pip(colour, town.tentacles[colour], get_full_class(Track::Madness { town: town_id, colour }))}
            }
        }
        span { class: get_full_class(Track::Shamblers(town_id)), {town.shamblers.into_iter().flatten().map(Piece::Shambler).map(render_piece)} }
    };
    let page = town.page.get_open_page().filter(|_| game.table.phase == Phase::Translating);
    let content = rsx! {
        span { class: "figures", {game.list_figures(town_id).into_iter().map(render_piece)} }
        if let Some(page) = page { span { class: "cost", role: "img", aria_label: names::format_page(page), {pictures::render_page_cost(page)} } }
    };

    let is_move_target = game.get_current_task() == Task::Act && game.get_active_town() != town_id;
    let action = Some(Action::Town(town_id))
        .filter(|action| legal_actions.contains(action))
        .or(is_move_target.then_some(Action::Act(PlayerAction::Move(town_id))));
    let is_legal = action.as_ref().is_some_and(|action| legal_actions.contains(action));
    let label = action.as_ref().map_or_else(|| name.clone(), |action| labels::format_action(game, action));
    let town_button =
        Button::new(label + ".").class(if is_legal { "town open" } else { "town" }).named_content(content);
    let sheet = GameSheet::Counts(location);
    let town_button =
        town_button.dimmed(action.is_some() && !is_legal).on_tap(move || match action.clone() {
            _ if session.input_lock.is_spinning() => session.input_lock.finish_spin(),
            Some(action) => _ = session.dispatch_action(action),
            None => session.open_sheet(sheet),
        });
    let counts_button =
        Button::new(t!("count-correct", name = name.as_str())).class("counts").named_content(counts);
    rsx! {
        div { class: "town-card town-{town_id.index()} {context.get_location_class(location)}",
            span { class: "name", aria_hidden: true, "{name}" }
            {town_button}
            {counts_button.on_tap(session.bind_sheet(sheet))}
        }
    }
}
