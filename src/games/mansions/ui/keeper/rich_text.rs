//! Renders a scenario's spans. Every span becomes a text node, so a package cannot add markup.

use crate::{
    games::mansions::{
        rules::{
            Skill,
            keeper::format::markup::{Span, join_spans},
        },
        ui::text::format_sprite_id,
    },
    ui::prelude::*,
};

fn find_skill(icon: &str) -> Option<Skill> {
    Skill::ALL.into_iter().find(|skill| <&str>::from(skill) == icon)
}

fn format_icon(icon: &'static str) -> String {
    match (find_skill(icon), icon) {
        (Some(skill), _) => t!("mom-skill" / skill),
        (None, "clue") => t!("mom-keeper-clue"),
        (None, "action") => t!("mom-keeper-action-cost"),
        (None, _) => t!("mom-keeper-success"),
    }
}

/// Returns `spans` with each icon as its name.
pub(super) fn format_spans(spans: &[Span]) -> String {
    join_spans(spans, &format_icon)
}

/// Returns the style that tints text with `color`. The style sheet mixes it with the theme's, for contrast.
pub(super) fn format_tint(color: Option<u32>) -> Option<String> {
    color.map(|color| format!("--tint:#{color:06x}"))
}

/// Renders `spans`. A skill has its name beside its icon, since our icons differ from those on the cards.
pub(super) fn render_spans(spans: &[Span]) -> Element {
    render_all(spans.iter().map(|span| match span {
        Span::Icon(icon) if find_skill(icon).is_some() => rsx! {
            b { class: "skill", {render_icon(&format_sprite_id(*icon))} {format_icon(icon)} }
        },
        Span::Icon(icon) => render_picture(&format_sprite_id(*icon), &format_icon(icon)),
        Span::Text(text, style) => {
            let classes =
                [(style.is_bold, "bold "), (style.is_italic, "italic "), (style.color.is_some(), "tinted")];
            let class: String =
                classes.into_iter().filter_map(|(is_set, class)| is_set.then_some(class)).collect();
            rsx! { span { class, style: format_tint(style.color), "{text}" } }
        }
    }))
}
