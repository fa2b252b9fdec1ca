//! The labels of actions, for buttons and the names of steps.

use super::{
    box_entries::format_entry_name,
    names::{format_investigator, format_location, format_old_one, format_town},
};
use crate::{
    games::pandemic::rules::{Action, BoardReport, Game, Task, TurnAction, list_evil_stirs_indices},
    ui::prelude::*,
};

pub(super) fn format_turn_action(action: TurnAction) -> String {
    use TurnAction::*;
    let target = match action {
        Walk(destination) | TakeBus(destination) | UseGate(destination) | TakeFreeBus(destination) => {
            format_location(destination)
        }
        TradeClue(partner) | TradeRelic(partner) => format_investigator(partner),
        _ => String::new(),
    };
    t!("pan-action" / action, target = target)
}

pub(super) fn format_board_report(report: BoardReport) -> String {
    let target = match report {
        BoardReport::SealGate(town) => format_town(town),
        BoardReport::DefeatShoggoth(location) => format_location(location),
        BoardReport::Lose(outcome) => t!("pan-outcome" / outcome),
        _ => String::new(),
    };
    t!("pan-report" / report, target = target)
}

fn format_continue_action(game: &Game) -> String {
    match game.get_current_task() {
        Task::LayOut => t!("pan-begin"),
        Task::TakeActions => t!("end-turn"),
        Task::ResolveAtlachNacha(_) => t!("pan-take-cultist"),
        Task::ResolveAlhazredsFlame { .. } => t!("pan-enough"),
        Task::ResolveSongOfKadath => t!("pan-everyone"),
        Task::ResumeEffect => t!("pan-resume"),
        _ if game.has_pending_evil_stirs() => t!("pan-second-stirs"),
        _ => match game.count_cards_to_summon() {
            0 => t!("pan-skip-summoning"),
            count => t!("pan-summon", count = count),
        },
    }
}

/// Returns what `action` does in the state `game`.
pub(super) fn format_action(game: &Game, action: &Action) -> String {
    match *action {
        Action::Continue => format_continue_action(game),
        Action::Perform(turn_action) => format_turn_action(turn_action),
        Action::PlayRelic { relic, .. } => t!("pan-relic" / relic),
        Action::DrawCards { evil_stirs_count } => t!("pan-drew", count = evil_stirs_count),
        Action::SummonOneCard => t!("pan-one-card"),
        Action::DrawAndPause => t!("pan-drew", count = 0),
        Action::SelectLocation(location) => format_location(location),
        Action::SelectShoggoth(location) => t!("pan-burn-shoggoth", place = format_location(location)),
        Action::SelectInvestigator(investigator) if game.get_current_task() == Task::ResolveSongOfKadath => {
            t!("pan-regain-all", who = format_investigator(investigator))
        }
        Action::SelectInvestigator(investigator) => {
            t!("pan-lose-one", who = format_investigator(investigator))
        }
        Action::SelectOldOne(old_one) => format_old_one(old_one),
        Action::RollDie(face) => t!("pan-face" / face),
        Action::ReorderCards { evil_stirs_mask } => {
            let indices = list_evil_stirs_indices(evil_stirs_mask);
            let positions = join_with_commas(indices.iter().map(|index| (index + 1).to_string()));
            t!("pan-order", count = indices.len(), cards = positions)
        }
        Action::DealPracticeHand { .. } => t!("practice"),
        Action::SetBoxEntry(ref entry) => format_entry_name(entry),
        Action::SetPhysical { .. } => t!("pan-sheet-chance"),
        Action::Report(report) => format_board_report(report),
        Action::CountCultists(count) => t!("pan-counted", count = count),
        Action::CorrectTable(_) => t!("sheet-fix"),
    }
}
