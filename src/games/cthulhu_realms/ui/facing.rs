//! Which end of the phone each part of the screen faces. The style sheet rotates whatever has the class `faces-far`.

use crate::{
    games::cthulhu_realms::rules::{Action, Game, Seat},
    ui::prelude::*,
};

/// Returns the CSS class of a part that faces `seat`. Seats run clockwise from the near left corner.
pub(super) fn get_facing_class(game: &Game, seat: Seat) -> &'static str {
    if matches!(seat, 1 | 2) && !game.is_facing_fixed { "faces-far" } else { "" }
}

pub(super) fn render_facing_switch(session: SessionHandle<Game>, game: &Game) -> Element {
    session.render_switch(t!("cr-facing"), !game.is_facing_fixed, Action::ToggleFacing)
}

pub(super) fn render_facing_sheet(session: SessionHandle<Game>, game: &Game) -> Element {
    rsx! { {render_facing_switch(session, game)} {render_hint(t!("cr-facing-about"))} }
}
