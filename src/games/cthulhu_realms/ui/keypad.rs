//! The turn's pools, and the number keys that change the selected one.

use super::{marks, sheet::GameSheet};
use crate::{
    games::cthulhu_realms::rules::{Action, Game, Mark},
    ui::prelude::*,
};

/// What a number key does. Its name is a CSS class and the suffix of a message id.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum KeypadMode {
    Gather,
    Gain,
    Spend,
}

/// A tab for each mode, the button that opens the marks, and a key for each listed amount.
#[component]
pub(super) fn Keypad(session: SessionHandle<Game>) -> Element {
    let mut selected_mode = use_signal(|| KeypadMode::Gather);
    let game = session.get_game();
    let table = &game.table;
    let render_tab = |mode: KeypadMode, sprite_id: &str, total: Option<u32>| {
        let name = t!("cr-pool" / mode);
        let total_text = total.map(|total| total.to_string()).unwrap_or_default();
        let content = rsx! { small { "{name} " } span { {render_icon(sprite_id)} b { "{total_text}" } } };
        Button::new(format!("{name} {total_text}").trim_end().to_owned())
            .class(mode.into())
            .content(content)
            .pressed(selected_mode() == mode)
            .on_tap(move || selected_mode.set(mode))
    };
    let render_key = |amount: u8| {
        let action = match selected_mode() {
            KeypadMode::Gather => Action::GatherLoss { amount },
            KeypadMode::Gain => Action::GainPower { amount },
            KeypadMode::Spend => Action::SpendPower { amount },
        };
        Button::new(game.format_action(&action))
            .content(render_text(amount))
            .dimmed(selected_mode() == KeypadMode::Spend && !table.can_spend_power(amount))
            .on_tap(session.bind_action(action))
    };
    let active_marks: Vec<_> = Mark::ALL.into_iter().filter(|mark| table.get_mark_count(*mark) > 0).collect();
    let marks_content = rsx! {
        small { {t!("cr-marks")} }
        span { class: if active_marks.len() > 4 { "mark-icons compact" } else { "mark-icons" },
            if active_marks.is_empty() { {render_icon("cr-marks")} }
            for mark in active_marks.iter() { {marks::render_mark_icon(*mark)} }
        }
    };
    let mode_class: &str = selected_mode().into();
    rsx! {
        div { class: "pools",
            {render_tab(KeypadMode::Gather, "cr-loss", Some(table.get_max_incoming_loss()))}
            {render_tab(KeypadMode::Gain, "cr-power", Some(table.power))}
            {render_tab(KeypadMode::Spend, "cr-spend", None)}
            {Button::new(t!("cr-marks")).content(marks_content).on_tap(session.bind_sheet(GameSheet::Marks))}
        }
        div { class: "keys {mode_class}", {Action::LISTED_AMOUNTS.into_iter().map(render_key)} }
    }
}
