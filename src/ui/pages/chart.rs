//! The charts of a game's course.

use dioxus::prelude::*;

use crate::ui::{ChartPoint, game_module::ChartStep, localization::format_message};

/// Renders one small chart for each series, so that none depends on colour. Each marks step `selected_index`.
///
/// With `has_estimate`, the first series is a percentage, and its chart is wider.
pub(super) fn render_charts(steps: &[ChartStep], selected_index: usize, has_estimate: bool) -> Element {
    let selected_points = steps.get(selected_index).map_or(&[][..], |step| &step.points);
    let charts = selected_points.iter().enumerate().map(|(series_index, point)| {
        render_series(steps, series_index, selected_index, point, has_estimate && series_index == 0)
    });
    rsx! { div { class: "charts", {charts} } }
}

/// Renders a chart in which each step is one unit wide.
fn render_series(
    steps: &[ChartStep],
    series_index: usize,
    selected_index: usize,
    selected: &ChartPoint,
    is_estimate: bool,
) -> Element {
    let get_value = |step: &ChartStep| step.points.get(series_index).map_or(0, |point| point.value);
    let points = steps.iter().filter_map(|step| step.points.get(series_index));
    let height = points.map(|point| point.max.max(point.value)).max().unwrap_or(0).max(1);
    let runs = steps.chunk_by(|left, right| get_value(left) == get_value(right));
    let segments: String =
        runs.map(|run| format!("V{}h{}", height - get_value(&run[0]), run.len())).collect();
    let turns = steps.chunk_by(|left, right| left.turn_count == right.turn_count);
    let turn_values: Vec<_> = turns.filter_map(<[_]>::last).map(|step| get_value(step).to_string()).collect();
    let name = format_message(selected.label_id, &[]);
    let description = t!("chart-aloud", name = &name, values = turn_values.join(" "));
    rsx! {
        figure { class: if is_estimate { "estimate" },
            figcaption { span { {name} } b { if is_estimate { "{selected.value}%" } else { "{selected.value}/{selected.max}" } } }
            svg { role: "img", "aria-label": description, view_box: "0 0 {steps.len()} {height}", preserve_aspect_ratio: "none",
                path { d: "M0 {height}{segments}V{height}" }
                path { class: "chart-cursor", d: "M{selected_index}.5 0V{height}" }
                path { class: "chart-point", d: "M{selected_index}.5 {height - selected.value}h0" }
            }
        }
    }
}
