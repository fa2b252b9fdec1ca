//! The counts that are corrected in place.

use super::context::TurnContext;
use crate::{
    games::claustrophobia::ui::table::{CounterView, list_counters},
    ui::prelude::*,
};

/// Renders the threat points and the scenario's counts in one row.
pub(super) fn render_counters(TurnContext { session, game, .. }: &TurnContext) -> Element {
    let render_counter = |CounterView { counter, name, content }| match counter {
        Some(counter) => session.render_count(
            name,
            content,
            move |game| game.get_count(counter).into(),
            move |game, delta| game.build_count_correction(counter, delta),
        ),
        None => rsx! { span { class: "count", span { class: "visually-hidden", {name} } {content} } },
    };
    render_group("counters", list_counters(game).into_iter().map(render_counter))
}
