//! The strips of shared mats and of character mats.

use super::{context::TurnContext, corners::render_gauge};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, Colour, Gauge, Location, Piece, Seat, Tentacle},
        ui::{names, pictures, sheet_address::GameSheet},
    },
    ui::prelude::*,
};

/// Renders the tentacles of the bag and of each shared mat, by colour.
pub(super) fn render_piles(context: &TurnContext) -> Element {
    let game = &context.game;
    let render_pile = |location: Location| {
        let kinds =
            Tentacle::ALL.into_iter().filter(|tentacle| game.get_max_tentacles(location, *tentacle) > 0);
        let content = rsx! {
            small { {names::format_short_location(game, location)} }
            span { {render_pips(context, location, kinds)} }
        };
        let button =
            Button::new(String::new()).class(context.get_location_class(location)).named_content(content);
        button.on_tap(context.session.bind_sheet(GameSheet::Counts(location)))
    };
    rsx! { div { class: "piles", {[Location::Bag, Location::Discard, Location::ShamblerMat, Location::Supply].into_iter().map(render_pile)} } }
}

/// Renders each character's tentacles, runes and delirium.
pub(super) fn render_seats(context: &TurnContext) -> Element {
    let seats = context.game.setup.iter_seats();
    rsx! { div { class: "seats", "data-count": context.game.table.characters.len(), {seats.map(|seat| render_character(context, seat))} } }
}

fn render_pips(context: &TurnContext, location: Location, kinds: impl Iterator<Item = Tentacle>) -> Element {
    let pile = context.game.table.get_pile(location);
    render_all(kinds.map(|tentacle| pictures::render_pip(tentacle, pile[tentacle], "")))
}

fn render_character(context: &TurnContext, seat: Seat) -> Element {
    let (game, location) = (&context.game, Location::Character(seat));
    let character = game.table[seat];
    let has_legal_order = context
        .legal_actions
        .iter()
        .any(|action| matches!(action, Action::Order(order) if order.assistant == seat));
    let delirium = Gauge {
        value: character.delirium.into(),
        max: game.find_delirium_track(seat).map_or(0, |track| track.len() as u32),
    };
    let render_runes = |colour: Colour| {
        let count = character.runes[colour];
        rsx! { b { class: "rune {<&str>::from(colour)}", role: "img", aria_label: "{count} {names::format_piece(game, Piece::Rune(colour), count.into())}", "{count}" } }
    };
    let content = rsx! {
        {render_icon(&pictures::get_figure_sprite(game, seat))}
        span { class: "name", aria_hidden: true, {names::format_seat(game, seat)} }
        span { class: "runes", {Colour::ALL.into_iter().filter(|colour| character.runes[*colour] > 0).map(render_runes)} }
        span { class: "held", {render_pips(context, location, Tentacle::ALL.into_iter().filter(|tentacle| *tentacle != Tentacle::Eldritch))} }
        {render_gauge("tec-delirium", t!("tec-delirium"), delirium, context.get_piece_class(location, Piece::Delirium))}
        if has_legal_order { span { class: "orders", {t!("tec-orders")} } }
    };
    let active_class = if seat == game.get_active_seat() { "active" } else { "" };
    Button::new(names::format_character(game, seat) + ":")
        .class(&format!("{} {active_class}", context.get_location_class(location)))
        .named_content(content)
        .on_tap(context.session.bind_sheet(GameSheet::Mat { seat_index: seat.index() }))
}
