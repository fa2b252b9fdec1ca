//! A prompt within an effect: a choice, or the result of a physical die or card.

use super::{
    action_labels::format_action,
    icons::{format_sprite_id, get_old_one_sprite_id},
    names::{format_investigator, format_location},
};
use crate::{
    games::pandemic::rules::{Action, Game, Task},
    ui::prelude::*,
};

/// With more selectable locations than this, they have no buttons and are selected on the map.
const MAX_LOCATION_BUTTON_COUNT: usize = 3;

/// Returns the question of the current task, or an empty string if it has none.
pub(super) fn format_question(game: &Game) -> String {
    let task = game.get_current_task();
    let (name, count) = match task {
        _ if game.outcome.is_some() => return String::new(),
        Task::RevealCard(purpose) if purpose.is_bottom_card() => return t!("pan-ask-reveal-bottom-card"),
        Task::Locate(query) => return t!("pan-locate" / query),
        Task::ResolveAtlachNacha(investigator) if game.setup.is_summoning_only => {
            return t!("pan-ask-atlach-nacha-location", name = format_investigator(investigator));
        }
        Task::ResolveAlhazredsFlame { .. } if game.setup.is_summoning_only => {
            return t!("pan-ask-flame-target");
        }
        Task::AdvanceShoggoth { index } => (game.table.get_shoggoth_location(index).map(format_location), 0),
        Task::MoveCultist { origin } | Task::MoveShoggoth { origin } | Task::AddCultist(origin) => {
            (Some(format_location(origin)), 0)
        }
        Task::RollSanity(investigator) | Task::ResolveAtlachNacha(investigator) => {
            (Some(format_investigator(investigator)), 0)
        }
        Task::ResolveShuddeMell { remaining_count } | Task::ResolveAlhazredsFlame { remaining_count } => {
            (None, remaining_count)
        }
        Task::RevealCard(_)
        | Task::AwakenOldOne
        | Task::RollForHunter
        | Task::RollReported
        | Task::ResumeEffect
        | Task::SelectRecoveryLocation
        | Task::SelectCultist
        | Task::SelectShoggoth
        | Task::ResolveBookOfShadow
        | Task::ResolveElderSign
        | Task::ResolveSealOfLeng
        | Task::ResolveSilverKey
        | Task::ResolveSongOfKadath => (None, 0),
        _ => return String::new(),
    };
    t!("pan-ask" / task, name = name.unwrap_or_default(), count = count)
}

/// Returns the `options` that get a button below the question. `suggestion` is on the primary button instead.
pub(super) fn list_button_options(options: &[Action], suggestion: Option<&Action>) -> Vec<Action> {
    let is_location = |action: &&Action| matches!(action, Action::SelectLocation(_));
    let has_location_buttons = options.iter().filter(is_location).count() <= MAX_LOCATION_BUTTON_COUNT;
    let has_button =
        |action: &&Action| Some(*action) != suggestion && (has_location_buttons || !is_location(action));
    options.iter().filter(has_button).cloned().collect()
}

/// Renders the question with a button for each of `options`, and the primary button for `suggestion`, which is
/// `None` for the result of a physical component.
pub(super) fn render_task_question(
    session: SessionHandle<Game>,
    game: &Game,
    options: &[Action],
    suggestion: Option<Action>,
) -> Element {
    let render_option = |action: &Action| {
        let label = format_action(game, action);
        let button = Button::new(label.clone());
        let button = match *action {
            Action::RollDie(face) => button.icon(&format_sprite_id(face.into())).class("pictured"),
            Action::SelectOldOne(old_one) => button.icon(get_old_one_sprite_id(old_one)).class("pictured"),
            Action::CountCultists(count) => button.class("pictured").content(rsx! {
                span { class: "cultist-row", {(0..count).map(|_| render_icon("pan-cultist"))} }
                {label}
            }),
            _ => button,
        };
        button.on_tap(session.bind_action(action.clone()))
    };
    let question =
        render_question(render_text(format_question(game)), options.iter().map(render_option).collect());
    let footer = suggestion.map(|action| render_footer(Vec::new(), session.render_primary(action)));
    render_all([question].into_iter().chain(footer))
}
