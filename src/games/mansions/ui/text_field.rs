//! A text field that reports excess text instead of truncating it.

use crate::ui::prelude::*;

/// The input's `maxlength`, above every limit of the rules, so that truncated text always shows the error.
const MAX_INPUT_LENGTH: usize = 10_000;

/// Renders a text field, with an error while its value has more than `max_length` characters.
pub(super) fn render_limited_field(label: &str, binding: Binding<String>, max_length: usize) -> Element {
    let excess_count = binding.value.chars().count().saturating_sub(max_length);
    rsx! {
        {render_text_field(label, binding, MAX_INPUT_LENGTH)}
        if excess_count > 0 { {render_error(t!("mom-too-long", count = excess_count, max = max_length))} }
    }
}
