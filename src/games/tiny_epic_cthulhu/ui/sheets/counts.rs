//! Correcting the counts of one location, and checking the whole table.

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Game, Location, Piece, TownId},
        ui::{move_rows, names, pictures, sheet_address::GameSheet},
    },
    ui::prelude::*,
};

/// Renders the sheet of `location`, or returns `None` if that is a seat that is not in play.
pub(super) fn render_counts(
    session: SessionHandle<Game>,
    game: &Game,
    location: Location,
) -> Option<Element> {
    if matches!(location, Location::Character(seat) if seat.index() >= game.table.characters.len()) {
        return None;
    }
    Some(rsx! {
        h3 { {names::format_location(game, location)} }
        {render_steppers(session, game, location)}
        {Button::new(t!("tec-fix-more")).icon("fix").on_tap(session.bind_sheet_replacement(GameSheet::Correction))}
    })
}

/// Renders a stepper for each count at `location`. Each tap is a correction.
pub(super) fn render_steppers(session: SessionHandle<Game>, game: &Game, location: Location) -> Element {
    let render_count = |(piece, count): (Piece, i32)| {
        let name = match piece {
            Piece::Tentacle(tentacle) => names::format_tentacle(tentacle),
            Piece::Token { number } => t!("tec-fix-row", number = number),
            _ => names::format_piece(game, piece, 1),
        };
        let corrections = [-1, 1].map(|delta| game.build_count_correction(location, piece, delta));
        session.render_count_stepper(
            &name,
            Some(render_icon(&pictures::get_piece_sprite(game, piece))),
            count,
            corrections,
        )
    };
    rsx! {
        div { class: "steppers", {game.list_correctable_counts(location).into_iter().map(render_count)} }
        // Below the steppers, so that they stay under the finger when it goes.
        p { class: "muted", visibility: if session.build_move_rows().is_empty() { "hidden" }, {t!("tec-fix-clears")} }
    }
}

/// Renders what each place on the physical table should hold. A tap on one corrects it.
pub(super) fn render_check(session: SessionHandle<Game>, game: &Game) -> Element {
    let locations = TownId::ALL
        .map(Location::Town)
        .into_iter()
        .chain(game.setup.iter_seats().map(Location::Character))
        .chain([Location::OldOne, Location::ShamblerMat, Location::Discard, Location::Supply, Location::Bag]);
    let render_place = |location: Location| {
        let figures = if let Location::Town(town) = location { game.list_figures(town) } else { Vec::new() };
        let content = rsx! {
            b { {names::format_short_location(game, location)} }
            for piece in figures { {render_picture(&pictures::get_piece_sprite(game, piece), &names::format_piece(game, piece, 1))} }
            span { class: "totals", {render_chips(&move_rows::build_totals(game, location, &[]))} }
        };
        Button::new(String::new())
            .named_content(content)
            .on_tap(session.bind_sheet(GameSheet::Counts(location)))
    };
    rsx! {
        {session.render_pending_moves()}
        {render_hint(t!("tec-check-about"))}
        div { class: "check", {locations.filter(|location| game.is_on_table(*location)).map(render_place)} }
    }
}
