//! The screen of a skill test: entering physical dice, changing dice and spending Clues.

use std::rc::Rc;

use super::{counts::render_clue_count, reminders::render_game_reminders};
use crate::{
    games::mansions::{
        rules::{Action, Dice, Game, Goal, Roll, Task},
        ui::{
            controls::render_action_button,
            dice::{create_clue_button, format_advice, render_dice, render_dice_entry},
            layout::render_stage,
            selection::use_selection,
            table_session::TableSession,
            test_fields::render_goal_fields,
            text::{format_investigator_name, format_test},
        },
    },
    ui::prelude::*,
};

/// The dice of the pending roll, and the controls that enter or resolve it.
#[component]
pub(super) fn RollScreen(session: TableSession) -> Element {
    let (game, selection) = (session.get_game(), use_selection(session.get_revision()));
    let Task::Roll(roll) = game.task else { return VNode::empty() };
    let (instruction, controls) = match session.suggest_action() {
        Some(suggestion) => (
            if roll.test.goal == Goal::Tally {
                t!("mom-advice-tally")
            } else {
                format_advice(game.table.compute_roll_advice(&roll))
            },
            render_result_controls(
                session,
                &game,
                &roll,
                roll.dice.select_dice(&selection.value),
                suggestion,
            ),
        ),
        None => (
            t!("mom-roll-dice", count = roll.pending_count),
            render_entry_controls(session, roll.pending_count, &selection),
        ),
    };
    let report = session.render_pending_report();
    let scene = rsx! {
        div { class: "roll-title",
            h2 { tabindex: -1,
                if !roll.is_by_monster() { small { {format_investigator_name(&game, roll.get_roller())} } }
                {format_test(&game, roll.test)}
            }
            if !roll.is_by_monster() { {render_clue_count(session, &game, roll.get_roller())} }
        }
        div { class: "results roll",
            {render_dice(roll.dice, roll.can_change_dice(), &selection)}
            p { class: "advice", {instruction} }
            if roll.can_change_dice() && report.is_none() { p { class: "dice-hint", {t!("mom-tap-dice")} } }
        }
        {report}
    };
    render_stage(scene, controls)
}

fn render_entry_controls(session: TableSession, pool_size: u8, selection: &Binding<Vec<u8>>) -> Element {
    let on_enter = Rc::new(move |dice| _ = session.dispatch_action(Action::RecordRoll(dice)));
    let use_seeded_dice = Action::SetPhysicalDice { is_enabled: false };
    rsx! {
        {render_dice_entry(pool_size, selection, on_enter)}
        div { class: "footer",
            if session.is_practice() {
                {session.render_primary(use_seeded_dice)}
            } else {
                {render_action_button(session, Button::new(t!("mom-app-rolls")), use_seeded_dice)}
                {render_primary_button(t!("mom-enter-dice"), false, || ())}
            }
        }
    }
}

fn render_result_controls(
    session: TableSession,
    game: &Game,
    roll: &Roll,
    selected_dice: Dice,
    suggestion: Action,
) -> Element {
    let goal = Binding::new(roll.test.goal, move |goal| _ = session.amend_last_step(Action::SetGoal(goal)));
    let face_down_switch = match goal.value {
        Goal::Negates { harm, is_face_up, count } => Some(render_switch(
            t!("mom-face-down"),
            goal.project_value(!is_face_up, move |goal, is_face_down| {
                *goal = Goal::Negates { harm, is_face_up: !is_face_down, count };
            }),
        )),
        _ => None,
    };
    let options: Vec<_> = if selected_dice.count_all() > 0 {
        [Action::Reroll(selected_dice), Action::ConvertDice(selected_dice)]
            .map(|action| render_action_button(session, Button::new(game.format_action(&action)), action))
            .into()
    } else {
        let max_clues = game.table.count_spendable_clues(roll);
        (0..=max_clues)
            .map(|clue_count| (clue_count, Action::AcceptRoll { clue_count }))
            .filter(|(_, action)| *action != suggestion)
            .map(|(clue_count, action)| {
                let button = create_clue_button(game.format_action(&action), clue_count, max_clues.into());
                render_action_button(session, button, action)
            })
            .collect()
    };
    rsx! {
        {render_game_reminders(session, game)}
        div { class: "test-parameters", {render_goal_fields(goal)} {face_down_switch} }
        div { class: "choices", {options.into_iter()} }
        div { class: "footer", {session.render_primary(suggestion)} }
    }
}
