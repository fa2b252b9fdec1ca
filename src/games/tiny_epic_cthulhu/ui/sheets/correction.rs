//! The sheet "Fix the table".

use crate::{
    games::tiny_epic_cthulhu::{rules::Game, ui::forms},
    ui::prelude::*,
};

pub(super) fn render_correction(session: SessionHandle<Game>, game: Game) -> Element {
    if !game.can_correct_table() {
        return rsx! { p { {t!("tec-fix-later")} } };
    }
    rsx! {
        forms::CorrectionForm { game, on_submit: move |action| session.bind_action_and_close(action)() }
    }
}
