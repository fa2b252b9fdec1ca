//! Fractions and probabilities as bars.

use dioxus::prelude::*;

use super::render_hint;
use crate::{engine::probability::SAMPLE_COUNT, ui::localization::format_percent};

/// Renders a bar filled to `fraction`, from 0 to 1, between `name` and `value_text`.
pub fn render_meter(name: Element, fraction: f64, value_text: String) -> Element {
    rsx! {
        div { class: "meter",
            span { class: "name", {name} }
            b { {value_text} }
            i { style: "--share:{(fraction * 100.0) as u32}%" }
        }
    }
}

/// Renders `probability` as a bar with its percentage.
pub fn render_probability_meter(name: Element, probability: f64) -> Element {
    render_meter(name, probability, format_percent(probability))
}

/// Renders the note that says whether the probabilities are exact or sampled.
pub fn render_probability_note(is_exact: bool) -> Element {
    render_hint(if is_exact { t!("odds-exact") } else { t!("odds-sampled", count = SAMPLE_COUNT) })
}
