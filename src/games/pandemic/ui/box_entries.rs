//! The text and the form of a box entry.

use crate::{
    games::pandemic::rules::{BoxEntry, count_total_clues, count_tsathoggua_discards},
    ui::prelude::*,
};

pub(super) fn format_entry_name(entry: &BoxEntry) -> String {
    match entry {
        BoxEntry::Clues { difficulty, .. } => {
            t!("pan-value-clues", difficulty = t!("pan-difficulty" / difficulty))
        }
        BoxEntry::Tsathoggua { .. } => t!("pan-old-one-tsathoggua"),
        BoxEntry::LastSetup(_) => t!("pan-rule-set-up"),
    }
}

pub(super) fn format_entry_value(entry: &BoxEntry) -> String {
    match *entry {
        _ if entry.is_blank() => t!("box-unknown"),
        BoxEntry::Clues { count_per_town, .. } => {
            t!("pan-says-clues", count = count_per_town, all = count_total_clues(count_per_town))
        }
        BoxEntry::Tsathoggua { discard_count } => [2, 3, 4]
            .map(|player_count| count_tsathoggua_discards(discard_count, player_count).to_string())
            .join(" / "),
        BoxEntry::LastSetup(_) => String::new(),
    }
}

pub(super) fn render_entry_fields(entry: &Binding<BoxEntry>) -> Element {
    let label = match entry.value {
        BoxEntry::Clues { .. } => t!("pan-read-clues"),
        _ => t!("pan-read-tsathoggua"),
    };
    let create_button = |option: &BoxEntry| Button::new(format_entry_value(option)).class("half");
    render_picker(&label, entry.clone(), &entry.value.list_valid_entries(), &create_button)
}
