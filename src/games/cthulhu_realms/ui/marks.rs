//! The marks for prerequisites.

use crate::{
    games::cthulhu_realms::rules::{Action, Game, Mark},
    ui::prelude::*,
};

pub(super) fn render_mark_icon(mark: Mark) -> Element {
    render_icon(&format!("cr-{}", <&str>::from(mark)))
}

/// Renders a button for each mark, which cycles its count.
pub(super) fn render_marks_sheet(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_mark = |mark: Mark| {
        let (name, count) = (t!("cr-mark" / mark), game.table.get_mark_count(mark));
        let state =
            if mark.is_flag() { t!("cr-happened", count = count) } else { t!("cr-in-play", count = count) };
        let content =
            rsx! { {render_mark_icon(mark)} span { class: "entry", "{name} " small { "{state}" } } };
        Button::new(format!("{name}: {state}"))
            .content(content)
            .pressed(count > 0)
            .on_tap(session.bind_action(Action::CycleMark(mark)))
    };
    rsx! {
        p { class: "ruling", {t!("cr-never-its-own")} }
        div { class: "tiles", {Mark::ALL.into_iter().map(render_mark)} }
        {render_hint(t!("cr-marks-about"))}
    }
}
