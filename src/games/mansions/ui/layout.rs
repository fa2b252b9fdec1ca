//! The layout that the turn screens share.

use crate::ui::prelude::*;

/// Renders `scene` above `controls`, or beside them in landscape.
pub(super) fn render_stage(scene: Element, controls: Element) -> Element {
    rsx! { div { class: "stage", div { class: "scene", {scene} } div { class: "controls", {controls} } } }
}

/// Renders the report if the physical table has to change, for a screen that otherwise has none.
pub(super) fn render_pending_report<G: GameUi>(session: SessionHandle<G>) -> Option<Element> {
    let (rows, game) = (session.build_move_rows(), session.get_game());
    let sentence = session.get_new_events().first().map(|event| game.format_event(event));
    (!rows.is_empty()).then(|| session.render_paged_report(sentence.unwrap_or_default(), rows, 1))
}
