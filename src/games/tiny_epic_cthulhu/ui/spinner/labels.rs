//! The text of actions, events and the top bar.

use super::view::create_naming_game;
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Colour, Event, EventKind, Game, Stream,
            spinner::{Answer, CurseKind, Guide, GuideAction, Job, Question, Spinner, SpinnerAction},
        },
        ui::{labels, names},
    },
    ui::prelude::*,
};

/// Returns the two lines of the top bar.
pub fn format_status(spinner: &Spinner) -> (String, String) {
    let wheel = if spinner.is_physical(Stream::Wheel) {
        t!("jtw-real-wheel")
    } else if spinner.is_even_wheel {
        t!("tec-even-wheel")
    } else {
        t!("tec-value-wheel")
    };
    let title = match spinner.guide.as_ref().filter(|_| spinner.spin_count > 0) {
        None => t!("tec-spinner"),
        Some(guide) => match guide.find_assistant(guide.get_active_seat()) {
            _ if guide.is_player_turn() => t!("jtw-your-turn"),
            Some(assistant) => t!("jtw-turn-of", name = t!("tec-investigator" / assistant.investigator)),
            None => t!("tec-spinner"),
        },
    };
    (title, wheel)
}

/// Returns the label of `action` in the state `spinner`.
pub fn format_action(spinner: &Spinner, action: &SpinnerAction) -> String {
    match (action, &spinner.guide) {
        (SpinnerAction::Input(input), _) => create_naming_game(spinner).format_action(input),
        (SpinnerAction::Spin | SpinnerAction::SpinEven, Some(guide)) => format_next_turn(guide),
        (SpinnerAction::Spin, None) => t!("tec-spinner-spin"),
        (SpinnerAction::SpinEven, None) => t!("tec-spinner-spin-even"),
        (SpinnerAction::Draw, _) => t!("tec-spinner-draw"),
        (SpinnerAction::Roll { dice_count }, _) => t!("tec-spinner-roll", count = *dice_count),
        (SpinnerAction::Return(tentacle), _) => {
            t!("tec-spinner-return", tentacle = names::format_tentacle(*tentacle))
        }
        (SpinnerAction::Remove(tentacle), _) => {
            t!("tec-spinner-remove", tentacle = names::format_tentacle(*tentacle))
        }
        (SpinnerAction::SelectWheel { is_even: true }, _) => t!("tec-even-short"),
        (SpinnerAction::SelectWheel { is_even: false }, _) => t!("tec-own-wheel"),
        (SpinnerAction::CopyWheel(_), _) => t!("jtw-wheel-done"),
        (SpinnerAction::Begin(opening), _) => t!("tec-old-one" / opening.old_one),
        (SpinnerAction::Guide(action), Some(guide)) => {
            format_guide_action(&create_naming_game(spinner), guide, action)
        }
        (SpinnerAction::Guide(_), None) => t!("tec-spinner"),
    }
}

fn format_next_turn(guide: &Guide) -> String {
    match guide.find_assistant(guide.get_next_seat()) {
        _ if guide.is_player_turn() => t!("jtw-done"),
        Some(assistant) => t!("jtw-spin-for", name = t!("tec-investigator" / assistant.investigator)),
        None => t!("jtw-spin-for-you"),
    }
}

fn format_guide_action(game: &Game, guide: &Guide, action: &GuideAction) -> String {
    match action {
        GuideAction::ConfirmAndSpin(_) => t!("jtw-confirm-and-spin"),
        GuideAction::Start(job) => format_job(game, guide, *job),
        GuideAction::Answer(answer) => format_answer(guide.get_question(), answer),
        GuideAction::ToggleFull(site) if guide.is_full(*site) => t!("jtw-not-full"),
        GuideAction::ToggleFull(_) => t!("jtw-full"),
        GuideAction::Correct(_) | GuideAction::SetNextTurn(_) => t!("sheet-fix"),
        GuideAction::AddAssistant { .. } => t!("jtw-add-assistant"),
        GuideAction::RemoveAssistant(_) => t!("jtw-remove-assistant"),
        GuideAction::NameTowns(_) => t!("jtw-save-names"),
        GuideAction::End(outcome) => t!("tec-outcome" / outcome),
    }
}

/// Returns the label of `job`.
pub fn format_job(game: &Game, guide: &Guide, job: Job) -> String {
    match job {
        Job::Turn => format_next_turn(guide),
        Job::Draw => t!("tec-spinner-draw"),
        Job::Roll(count) => t!("tec-spinner-roll", count = count),
        Job::Curse(kind) => t!("jtw-cursed-track", track = format_curse_kind(kind)),
        Job::Seal { colour, slot } => t!("jtw-sealed-slot", slot = format_slot(colour, slot)),
        Job::PhaseTwo => t!("jtw-phase", number = 2),
        Job::Order(order) => labels::format_assistant_action(game, order.action),
        Job::Spend { colour, .. } => t!("jtw-spend", colour = names::format_colour(colour)),
        Job::CountBag => t!("jtw-count-bag"),
    }
}

/// Returns the name of the track of `kind`.
pub fn format_curse_kind(kind: CurseKind) -> String {
    let colour = if let CurseKind::Madness(colour) = kind { t!("tec-of" / colour) } else { String::new() };
    t!("jtw-track" / kind, colour = colour)
}

/// Names a portal slot by its side and its colour.
pub fn format_slot(colour: Colour, slot: u8) -> String {
    t!("jtw-slot", colour = t!("tec-of" / colour), slot = slot)
}

/// Returns the label of `answer` to `question`.
pub fn format_answer(question: Option<Question>, answer: &Answer) -> String {
    match (question, answer) {
        (Some(Question::Draw(_)), Answer::Nothing) => t!("jtw-answer-empty-bag"),
        (_, Answer::Nothing) => t!("jtw-answer-cannot-pay"),
        (Some(Question::Bag), Answer::Pile(pile)) => t!("jtw-answer-bag", count = pile.count_all()),
        (_, Answer::Pile(pile)) => t!("jtw-answer-discard", count = pile.count_all()),
        (Some(Question::Share { .. }), Answer::Number(count)) => t!("jtw-answer-share", count = *count),
        (Some(Question::Rerolls(_)), Answer::Number(count)) => t!("jtw-answer-rerolls", count = *count),
        (_, Answer::Number(value)) => t!("tec-die", value = *value),
        (_, Answer::Shamblers(colours)) => t!("jtw-answer-shamblers", count = colours.len()),
        (_, Answer::Tentacles(counts)) if counts.count_all() == 0 => t!("jtw-answer-no-tentacles"),
        (_, Answer::Tentacles(counts)) => names::format_list(counts.iter_colours().map(names::format_colour)),
        (_, Answer::Page(page)) => t!("jtw-answer-page", colour = t!("tec-of" / page.rune)),
        (_, Answer::Tentacle(tentacle)) => names::format_tentacle(*tentacle),
        (_, Answer::Spin(spin)) => t!("tec-symbol" / spin.symbol),
    }
}

/// Returns `event` as a sentence. A curse omits its track's owner, which a guide does not always know.
pub fn format_event(spinner: &Spinner, event: &Event) -> String {
    match event.kind {
        EventKind::Drew { tentacle, .. } => t!("tec-event-drew", tentacle = names::format_tentacle(tentacle)),
        EventKind::Cursed(track) => t!("jtw-curse" / track),
        _ => create_naming_game(spinner).format_event(event),
    }
}
