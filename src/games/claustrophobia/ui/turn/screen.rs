//! The choice of view for the current prompt.

use super::{
    boards::render_warrior_boards,
    context::{Selection, TurnContext},
    controls::{render_dice_entry, render_stage_controls, render_task_controls},
    destiny::{render_destiny_board, render_placement_controls},
    fight::{count_roster_rows, find_undone_attack, render_attack_controls, render_roster},
    priorities::{render_priority_list, render_solo_question},
    reinforcements::render_reinforcements,
    report::{render_attack_dice, render_report},
};
use crate::{
    engine::{GameRules, Prompt},
    games::claustrophobia::{
        rules::{Action, Game, Side, Stage, Table, Task},
        ui::{descriptions::describe_prompt, labels::format_value_name, layout::render_layout},
    },
    ui::prelude::*,
};

/// The number of rows of 44 px that the view and the moves share on the smallest screen.
const ROW_BUDGET: usize = Table::MAX_WARRIORS as usize + 1;

/// Renders the end screen, the form for a component value, the set-up instructions or the round.
pub fn render_turn_screen(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    let body = match game.current_prompt() {
        Prompt::GameOver(_) => {
            return render_end_screen(session, render_report(session, &game, String::new(), ROW_BUDGET));
        }
        Prompt::ComponentValue(key) => {
            let initial_value = key.create_initial_value();
            let title = t!("cla-ask-value", name = format_value_name(&initial_value));
            render_prompt_form(title, session.render_value_prompt(initial_value, Action::SetValue))
        }
        _ if game.stage == Stage::SetUp => render_prompt_form(
            t!("lay-out"),
            rsx! { {render_layout(&game)} {session.render_primary(Action::Continue)} },
        ),
        _ => rsx! { RoundView { session } },
    };
    let is_rotated =
        game.has_screen_rotation && game.solo.is_none() && game.stage.get_active_side() == Side::Demons;
    rsx! { {render_keyed(session.get_revision(), body)} if is_rotated { span { class: "rotation-marker" } } }
}

/// Renders the view of the current stage or task, and returns it with its height in rows.
fn render_main_view(context: &TurnContext) -> (Element, usize) {
    let game = &context.game;
    let warrior_count = game.table.list_warriors_in_play().len();
    match (game.get_current_task(), game.stage) {
        (Some(Task::CancelLines { .. } | Task::HealLine(_)), _) => {
            (render_warrior_boards(context), warrior_count.min(4))
        }
        (None, Stage::AssignDice) => (render_warrior_boards(context), warrior_count + 1),
        (Some(Task::AskQuestion(_)), _) => (render_solo_question(context), 5),
        (None, Stage::PlaceDice) => (render_destiny_board(context), 6),
        (None, Stage::Reinforcements) => (render_reinforcements(context), 4),
        _ if context.has_priority_list() => (render_priority_list(context), warrior_count),
        _ => (render_roster(context), count_roster_rows(game)),
    }
}

#[component]
fn RoundView(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    // After Undo the attack stays selected, so that the main button repeats it.
    let selection = use_signal(|| find_undone_attack(session).map_or(Selection::EMPTY, Selection::from));
    let context = TurnContext { session, legal_actions: game.legal_actions(), game, selection };
    let game = &context.game;
    let controls = match (game.current_prompt(), game.suggest_action()) {
        (Prompt::Chance { outcomes, .. }, _) => render_dice_entry(&context, outcomes),
        (_, Some(suggestion)) if game.get_current_task().is_some() => {
            render_task_controls(&context, suggestion)
        }
        (_, Some(suggestion)) => render_attack_controls(&context)
            .or_else(|| render_placement_controls(&context))
            .unwrap_or_else(|| render_stage_controls(&context, suggestion)),
        (_, None) => return VNode::empty(),
    };
    let (main_view, row_count) = render_main_view(&context);
    let spare_row_count = ROW_BUDGET.saturating_sub(row_count).max(1);
    let has_room_for_dice = session.build_move_rows().len() < spare_row_count;
    let default_sentence = match game.get_current_task() {
        Some(Task::AskQuestion(_)) => t!("cla-solo-deciding"),
        None if game.count_pending_dice() == 0 && game.stage != Stage::Reinforcements => {
            describe_prompt(game)
        }
        // These prompts are shown beside their controls.
        _ => String::new(),
    };
    rsx! {
        div { class: "stage",
            div { class: "field", {main_view} if has_room_for_dice { {render_attack_dice(session)} } }
            div { class: "controls", {render_report(session, game, default_sentence, spare_row_count)} {controls} }
        }
    }
}
