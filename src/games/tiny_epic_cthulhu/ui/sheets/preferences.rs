//! Which mats lie on the table, and which choices take their suggestion.

use crate::{
    games::tiny_epic_cthulhu::rules::{Action, ChoiceKind, Game},
    ui::prelude::*,
};

pub(super) fn render_preferences(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_choice = |kind: ChoiceKind| {
        let is_on = game.automatic_choices.contains(&kind);
        session.render_switch(
            t!("tec-choice" / kind),
            is_on,
            Action::SetAutomatic { kind, is_automatic: !is_on },
        )
    };
    rsx! {
        {session.render_switch(t!("tec-all-on-table"), !game.has_phone_mats, Action::SetPhoneMats(!game.has_phone_mats))}
        {render_hint(t!("tec-all-on-table-about"))}
        h3 { {t!("tec-always-suggest")} }
        {ChoiceKind::ALL.into_iter().map(render_choice)}
    }
}
