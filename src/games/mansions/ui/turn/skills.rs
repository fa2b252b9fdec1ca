//! The buttons that start a skill test.

use crate::{
    games::mansions::{
        rules::{Action, Goal, Skill, SkillTest},
        ui::{
            table_session::TableSession,
            test_fields::{format_odds, render_goal_fields, render_modifier_field},
            text::format_sprite_id,
        },
    },
    ui::prelude::*,
};

const DEFAULT_GOAL: Goal = Goal::Difficulty { count: 2 };

/// The parameters of the next test, and each skill with its pool size and odds.
///
/// It is unmounted during a test, which resets the parameters.
#[component]
pub fn SkillPicker(session: TableSession) -> Element {
    let game = session.get_game();
    let (modifier, goal) = (use_signal(|| 0), use_signal(|| DEFAULT_GOAL));
    let render_skill = |skill: Skill| {
        let test = SkillTest { modifier: modifier(), ..SkillTest::new(skill, goal()) };
        let (name, odds) = (t!("mom-skill" / skill), format_odds(&game, test));
        let pool_size = game.table.compute_pool_size(game.selected_seat, test);
        let label = t!("mom-skill-label", skill = &name, count = pool_size, odds = &odds);
        let content = rsx! {
            span { "{name} " }
            {render_icon(&format_sprite_id(skill))}
            span { b { "{pool_size}" } " " {t!("mom-dice-unit", count = pool_size)} " " }
            small { {odds} }
        };
        // This tap directly follows the selection of an investigator, so it bypasses the input lock.
        Button::new(label).content(content).on_tap(session.bind_action(Action::StartTest(test)))
    };
    rsx! {
        div { class: "test-parameters",
            {render_modifier_field(t!("mom-modifier"), Binding::from_signal(modifier))}
            {render_goal_fields(Binding::from_signal(goal))}
        }
        div { class: "skills", {Skill::ALL.into_iter().map(render_skill)} }
    }
}
