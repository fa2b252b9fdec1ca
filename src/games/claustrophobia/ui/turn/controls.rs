//! The controls for a stage, a task and a roll of real dice.

use super::{context::TurnContext, tray::render_tray};
use crate::{
    games::claustrophobia::{
        rules::{Action, Reminder, Stage, Task},
        ui::{
            descriptions::describe_prompt,
            game_sheet::GameSheet,
            pictures::{get_die_symbol_id, render_dice},
        },
    },
    ui::prelude::*,
};

/// Renders the reminders, the tray and the footer, for a choice with no pending task.
pub(super) fn render_stage_controls(context: &TurnContext, suggestion: Action) -> Element {
    let TurnContext { session, game, .. } = context;
    let reminders = game.list_reminders().into_iter().map(|(reminder, rule)| ReminderLink {
        text: match reminder {
            Reminder::RestrictedTile => t!("cla-restricted-tile" / game.setup.scenario),
            _ => t!("cla-remind" / reminder),
        },
        topic: rule.into(),
        is_urgent: false,
    });
    let card_button = Button::new(t!("cla-tray-card")).on_tap(session.bind_sheet(GameSheet::Cards));
    let secondary_button = match game.stage {
        Stage::AssignDice | Stage::PlaceDice => Some(card_button),
        Stage::Reinforcements if game.solo.is_some() && suggestion == Action::Continue => Some(card_button),
        _ => (suggestion != Action::Continue)
            .then(|| Button::new(t!("cla-end-phase")).on_tap(session.bind_action(Action::Continue))),
    };
    rsx! {
        if !context.has_priority_list() { {render_reminders(*session, reminders.collect())} }
        {render_tray(context)}
        {render_footer(Vec::from_iter(secondary_button), session.render_primary(suggestion))}
    }
}

/// Renders the question of the current task, with a button for each action that the view above does not offer.
pub(super) fn render_task_controls(context: &TurnContext, suggestion: Action) -> Element {
    let TurnContext { session, game, legal_actions, .. } = context;
    let render_button =
        |action: &Action| Button::new(game.format_action(action)).on_tap(session.bind_action(action.clone()));
    let other_actions = legal_actions.iter().filter(|action| **action != suggestion);
    let skip_buttons = other_actions.clone().filter(|action| **action == Action::Continue).map(render_button);
    let options =
        other_actions.filter(|action| !matches!(action, Action::ChooseFighter(_) | Action::Continue));
    let is_question_in_view = matches!(suggestion, Action::ChooseLine { .. } | Action::AnswerQuestion(_));
    rsx! {
        if !is_question_in_view { {render_question(render_text(describe_prompt(game)), options.map(render_button).collect())} }
        {render_footer(skip_buttons.collect(), session.render_primary(suggestion.clone()))}
    }
}

/// Renders a button for each of `outcomes`: the faces of one real die, or the hit counts of an attack.
pub(super) fn render_dice_entry(context: &TurnContext, outcomes: Vec<(Action, u32)>) -> Element {
    let (session, game) = (context.session, &context.game);
    let hit_distribution = match game.get_current_task() {
        Some(Task::RollAttack { attack, .. }) => game.get_attack_roll(*attack).compute_hit_distribution(),
        _ => Vec::new(),
    };
    // The dice of one roll form a single undo step.
    let is_roll_started = game.tasks.is_empty() && !game.table.dice_pool.is_empty();
    let buttons = outcomes.into_iter().map(|(action, _)| {
        let button = Button::new(game.format_action(&action));
        let button = match action {
            Action::ReportHits { hit_count } => {
                let percentage = hit_distribution
                    .get(usize::from(hit_count))
                    .filter(|_| SETTINGS.read().odds)
                    .map(|probability| format_percent(*probability));
                button.named_content(
                    rsx! { span { class: "odds", b { "{hit_count}" } small { {percentage} } } },
                )
            }
            Action::RollDice(ref dice) => button.content(render_icon(&get_die_symbol_id(dice[0]))),
            _ => button,
        };
        button.on_tap(move || {
            _ = if is_roll_started {
                session.amend_last_step(action.clone())
            } else {
                session.dispatch_action(action.clone())
            }
        })
    });
    let title = rsx! { span { {describe_prompt(game)} " " if is_roll_started { {render_dice(&game.table.dice_pool)} } } };
    rsx! { div { class: "real", {render_question(title, buttons.collect())} } }
}
