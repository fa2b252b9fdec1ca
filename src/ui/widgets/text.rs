//! Names, lists and numbers as text.

use crate::ui::localization::strip_bidi_controls;

/// Returns `name`, or if it is blank the name of the zero-based `seat`.
pub fn format_player_name(name: &str, seat: u8) -> String {
    if name.trim().is_empty() {
        t!("seat", number = u32::from(seat) + 1)
    } else {
        strip_bidi_controls(name.to_owned())
    }
}

/// Joins `items` with a comma and a space.
pub fn join_with_commas(items: impl IntoIterator<Item = String>) -> String {
    let mut list = String::new();
    for item in items {
        list += if list.is_empty() { "" } else { ", " };
        list += &item;
    }
    strip_bidi_controls(list)
}

/// Formats `delta` with a plus or a true minus sign, which screen readers say and which is as wide as the plus.
pub fn format_signed(delta: i64) -> String {
    format!("{}{}", if delta < 0 { '−' } else { '+' }, delta.unsigned_abs())
}
