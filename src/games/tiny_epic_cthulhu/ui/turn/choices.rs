//! A choice within a task: the question, its options, and the suggestion on the main button.

use super::context::TurnContext;
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, BagDraw, ChoiceKind, Game, Payment, Task, TownStep},
        ui::{coach::Suggestion, labels, messages, names, pictures, values},
    },
    ui::prelude::*,
};

/// Returns the question of the current task, or an empty string if it has none.
pub(super) fn format_question(game: &Game) -> String {
    match game.get_current_task() {
        _ if game.is_suspended() => String::new(),
        Task::Recover => t!("tec-ask-recover"),
        Task::Share { colour, remaining } => {
            t!("tec-ask-share", count = remaining, colour = names::format_colour(colour))
        }
        Task::Draw(BagDraw { held: Some(tentacle), remaining, .. }) => {
            t!(
                "tec-ask-doctor",
                tentacle = names::format_tentacle(tentacle),
                count = remaining.saturating_sub(1)
            )
        }
        Task::Draw(draw) => t!("tec-ask-draw", count = draw.remaining),
        Task::Route(town) => t!("tec-ask-route", town = names::format_town(game, town)),
        Task::Reveal(town) => t!("tec-ask-page", town = names::format_town(game, town)),
        Task::StockTown(town) => t!("tec-ask-stock", town = names::format_town(game, town)),
        Task::Roll(roll) if roll.is_rolling() => {
            t!("tec-ask-dice", count = roll.dice_left, name = names::format_seat(game, roll.seat))
        }
        Task::Roll(roll) => messages::format_event(game, game.describe_roll_result(roll)),
        Task::DiscardAfterBanish { count, .. } => t!("tec-ask-priest", count = count),
        Task::Translate { .. } | Task::TownStep(TownStep::Spend { .. }) => t!("tec-ask-pay"),
        Task::TownStep(step) => values::format_step(step),
        Task::PlaceOldOne => t!("tec-ask-spin-for", name = t!("tec-old-one" / game.setup.old_one)),
        Task::PlaceShambler => t!("tec-ask-spin-for", name = t!("tec-shambler")),
        Task::PlaceCharacter(seat) => t!("tec-ask-spin-for", name = names::format_seat(game, seat)),
        Task::Spin => t!("tec-ask-spin"),
        _ => String::new(),
    }
}

pub(super) fn render_options(context: &TurnContext, suggestion: Suggestion) -> Element {
    let TurnContext { session, game, legal_actions, .. } = context;
    let icons = match game.get_current_task() {
        Task::Roll(roll) => pictures::render_dice(&roll.list_values()),
        Task::Draw(draw) => pictures::render_tentacles(draw.held.into_iter()),
        _ => VNode::empty(),
    };
    let always_button = ChoiceKind::from_task(game.get_current_task()).map(|kind| {
        let action = Action::SetAutomatic { kind, is_automatic: true };
        Button::new(t!("tec-always-suggest")).class("always").on_tap(session.bind_action(action))
    });
    rsx! {
        div { class: "question",
            h2 { tabindex: -1, {icons} span { {format_question(game)} } }
            div { class: "choices",
                for action in legal_actions.iter().filter(|action| !matches!(action, Action::GiveAll | Action::KeepAll)) {
                    {create_option_button(game, legal_actions, action).class(if Some(action) == suggestion.get_action() { "suggested" } else { "" }).on_tap(session.bind_action(action.clone()))}
                }
            }
        }
        {suggestion.render_footer(*session, Vec::from_iter(always_button))}
    }
}

fn create_option_button(game: &Game, legal_actions: &[Action], action: &Action) -> Button {
    let label = labels::format_action(game, action);
    let content = match action {
        Action::Colour(colour) => {
            let is_from_mat =
                matches!(game.get_current_task(), Task::Recover | Task::DiscardAfterBanish { .. });
            let mat_count = is_from_mat.then(|| format!(" ({})", game.table.shambler_mat[*colour]));
            let content = rsx! { {render_icon(&pictures::get_tentacle_sprite(*colour))} {names::format_colour(*colour)} {mat_count} };
            return Button::new(label + ":").named_content(content);
        }
        Action::Town(town) => render_text(names::format_town(game, *town)),
        Action::Give(seat) => {
            rsx! { {render_icon(&pictures::get_figure_sprite(game, *seat))} {names::format_seat(game, *seat)} }
        }
        Action::Pay(payment) if !payment.0.is_empty() => render_payment(game, payment),
        Action::Reroll(dice) => rsx! { {t!("tec-reroll")} {pictures::render_dice(dice)} },
        Action::Banish { space, payment } => {
            let colour = game.get_shambler_colour(*space);
            let is_ambiguous = legal_actions.iter().any(|other| {
                matches!(other, Action::Banish { space: other_space, .. } if other_space != space && game.get_shambler_colour(*other_space) == colour)
            });
            let content = rsx! {
                {render_icon(&pictures::get_sprite("shambler", colour))}
                if is_ambiguous { sub { "{space + 1}" } }
                if !payment.0.is_empty() { {render_icon("minus")} }
                {render_payment(game, payment)}
            };
            return Button::new(t!("tec-on-space", action = label, number = space + 1)).content(content);
        }
        _ => return Button::new(label),
    };
    Button::new(label).content(content)
}

fn render_payment(game: &Game, payment: &Payment) -> Element {
    rsx! {
        for &(seat, tentacle) in &payment.0 {
            span { class: "payment-item",
                {render_icon(&pictures::get_tentacle_sprite(tentacle))}
                if seat != game.get_active_seat() { {render_icon(&pictures::get_figure_sprite(game, seat))} }
            }
        }
    }
}
