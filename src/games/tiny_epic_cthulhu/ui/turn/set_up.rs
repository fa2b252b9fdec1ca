//! The screen that lays out the table.

use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::{
        rules::{EventKind, Game, Location, Piece, Stream},
        ui::{move_rows, names, pictures},
    },
    ui::prelude::*,
};

/// Renders what to lay out above `controls`.
pub(super) fn render_set_up(session: SessionHandle<Game>, game: &Game, controls: Element) -> Element {
    let notes = [
        Some(if game.setup.is_practice { t!("tec-practice-note") } else { t!("tec-lay-out-towns") }),
        game.has_phone_mats.then(|| t!("tec-lay-out-heap")).filter(|_| !game.setup.is_practice),
        game.is_physical(Stream::Bag).then(|| t!("tec-lay-out-real-bag")),
        (!game.has_phone_mats && !game.is_physical(Stream::Bag)).then(|| t!("tec-lay-out-open-bag")),
    ];
    rsx! {
        div { class: "body layout", tabindex: 0,
            h2 { tabindex: -1, {t!("lay-out")} }
            // The layout is incomplete until the wheel has placed every figure.
            if game.is_settled() { {render_moves(&move_rows::build_layout_rows(game))} } else { {render_placements(session, game)} }
            p { class: "muted", {notes.into_iter().flatten().collect::<Vec<_>>().join(" ")} }
            {Button::new(t!("why")).on_tap(session.bind_common_sheet(CommonSheet::Why))}
        }
        div { class: "controls", {controls} }
    }
}

/// Renders the town of each figure and shambler that the real wheel has placed, the latest first.
pub(super) fn render_placements(session: SessionHandle<Game>, game: &Game) -> Element {
    if !game.is_physical(Stream::Wheel) {
        return VNode::empty();
    }
    let build_row = |kind: EventKind| match kind {
        EventKind::Moved {
            piece: piece @ (Piece::OldOne | Piece::Figure(_) | Piece::Shambler(_)),
            to: to @ Location::Town(_),
            ..
        } => {
            let chip = Chip::from_delta(
                pictures::get_piece_sprite(game, piece),
                1,
                names::format_piece(game, piece, 1),
            );
            Some(move_rows::create_row(game, to, vec![chip]))
        }
        _ => None,
    };
    let events = session.with_session(|session| session.get_events_since(0));
    render_piece_list(&events.iter().rev().filter_map(|event| build_row(event.kind)).collect::<Vec<_>>())
}
