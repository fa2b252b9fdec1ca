//! The fields that set the parameters of a skill test, and the odds that result.

use crate::{
    games::mansions::rules::{Game, Goal, Harm, SkillTest},
    ui::prelude::*,
};

/// Returns the selected investigator's probability of passing `test`, as a range if Clues raise it. It is
/// empty while odds are switched off.
pub(super) fn format_odds(game: &Game, test: SkillTest) -> String {
    if !SETTINGS.read().odds {
        return String::new();
    }
    let probability = game.table.compute_pass_probability(game.selected_seat, test);
    let [lower, upper] = [probability.without_clues, probability.with_clues].map(format_percent);
    if lower == upper { lower } else { format!("{}–{upper}", lower.trim_end_matches('%')) }
}

/// Renders a button that cycles through difficulty, negating Damage and negating Horror, and a stepper for
/// the count. Renders nothing for any other goal.
pub(super) fn render_goal_fields(binding: Binding<Goal>) -> Element {
    let (label, next_goal, count) = match binding.value {
        Goal::Difficulty { count } => {
            (t!("mom-difficulty"), Goal::Negates { harm: Harm::Damage, is_face_up: true, count }, count)
        }
        Goal::Negates { harm: Harm::Damage, is_face_up, count } => {
            (t!("mom-negates-damage"), Goal::Negates { harm: Harm::Horror, is_face_up, count }, count)
        }
        Goal::Negates { harm: Harm::Horror, count, .. } => {
            (t!("mom-negates-horror"), Goal::Difficulty { count }, count)
        }
        _ => return VNode::empty(),
    };
    let count_binding = binding.project_value(count, |goal, new_count| {
        if let Goal::Difficulty { count } | Goal::Negates { count, .. } = goal {
            *count = new_count;
        }
    });
    rsx! {
        {Button::new(label.clone()).class("goal").on_tap(binding.bind_edit(move |goal| *goal = next_goal))}
        {render_stepper(&label, None, count_binding, Goal::COUNT_RANGE)}
    }
}

/// Renders a signed stepper over [`SkillTest::MODIFIER_RANGE`].
pub(super) fn render_modifier_field(label: String, binding: Binding<i8>) -> Element {
    let modifier = binding.value;
    let decrement = Button::new(t!("stepper-less", name = &label))
        .content(render_icon("minus"))
        .disabled(modifier == *SkillTest::MODIFIER_RANGE.start());
    let increment = Button::new(t!("stepper-more", name = &label))
        .content(render_icon("plus"))
        .disabled(modifier == *SkillTest::MODIFIER_RANGE.end());
    rsx! {
        div { class: "stepper modifier", role: "group", aria_label: label,
            {decrement.on_tap(binding.bind_edit(|modifier| *modifier -= 1))}
            output { {render_icon("mom-die")} "{modifier:+}" }
            {increment.on_tap(binding.bind_edit(|modifier| *modifier += 1))}
        }
    }
}
