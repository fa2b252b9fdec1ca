//! The labels of actions and the sentences of events. Both may come from an imported save.

use super::{
    encounter_text::{format_outcome, format_short_test},
    overlay::format_overlay_label,
    pieces::list_pieces,
    rich_text::format_spans,
    scenario::{Scenario, format_scenario_error},
    table_host::localize_event,
};
use crate::{
    games::mansions::{
        rules::{
            Action, Phase,
            keeper::{
                Dialog, Keeper, KeeperAction, KeeperEvent, TextContext, format::markup::Span,
                stock::find_encounter,
            },
        },
        ui::{table_session::TableHost, text::format_monster_name_at},
    },
    ui::prelude::*,
};

/// The length at which an overlay's text no longer serves as a label.
const MAX_LABEL_CHARS: usize = 40;

/// Returns the label of the button at `index` of the open event. A button without one reads "Continue".
pub(super) fn format_button_label(scenario: &Scenario, keeper: &Keeper, index: u8) -> Vec<Span> {
    let button = keeper
        .find_open_event(&scenario.quest)
        .and_then(|(_, script)| script.buttons.get(usize::from(index)));
    let context = scenario.create_context(keeper);
    let spans = context.format_text(button.map_or("", |button| &button.label));
    let is_missing =
        spans.is_empty() || format_spans(&spans).ends_with(&format!(".button{}", u16::from(index) + 1));
    if is_missing { context.format_text(&t!("mom-keeper-continue")) } else { spans }
}

fn format_scenario_action(scenario: &Scenario, keeper: &Keeper, action: &KeeperAction) -> Option<String> {
    let name = keeper.game.table.get_short_name(keeper.game.selected_seat);
    let find_monster_name =
        |id: u16| Some(format_monster_name_at(&keeper.to_table_game(), keeper.find_monster(id)?.0));
    let context = scenario.create_context(keeper);
    Some(match (action, &keeper.dialog) {
        (KeeperAction::Activate { name: target }, _) => {
            let component = scenario.quest.get_component(target)?;
            if component.is_overlay() {
                return Some(format_overlay_label(scenario, keeper, component))
                    .filter(|label| label.len() <= MAX_LABEL_CHARS);
            }
            let piece =
                list_pieces(scenario, keeper).into_iter().find(|piece| piece.component.name == *target)?;
            format!("{name}: {}", piece.name)
        }
        (KeeperAction::Inspect { item_id }, _) => {
            t!("mom-keeper-inspect", item = scenario.localize_name(item_id))
        }
        (KeeperAction::Press { index }, _) => {
            let spans = format_button_label(scenario, keeper, *index);
            let text = format_spans(&Vec::from_iter(
                spans.iter().filter(|span| **span != Span::Icon("action")).cloned(),
            ));
            if spans.contains(&Span::Icon("action")) {
                t!("mom-keeper-with-action", label = text.trim())
            } else {
                text
            }
        }
        (KeeperAction::Roll { index }, _) => {
            let test = *keeper.list_dialog_tests(&scenario.quest).get(usize::from(*index))?;
            t!("mom-keeper-roll", name = name, test = format_short_test(test))
        }
        (KeeperAction::Continue, Some(Dialog::Movement { .. } | Dialog::CustomMovement { .. }))
            if keeper.error.is_none() =>
        {
            t!("mom-keeper-monster-attacks", name = name)
        }
        (KeeperAction::Cancel, Some(Dialog::Movement { .. })) => t!("mom-keeper-no-target"),
        (KeeperAction::Cancel, Some(Dialog::CustomMovement { name })) => {
            let label = format_spans(&context.format_key(&format!("{name}.movebutton")));
            if label.is_empty() { t!("mom-keeper-no-target") } else { label }
        }
        (KeeperAction::Attack { monster_id, .. }, _) => {
            t!("mom-keeper-attack", name = name, monster = find_monster_name(*monster_id)?)
        }
        (KeeperAction::Evade { monster_id }, _) => {
            t!("mom-keeper-evade", name = name, monster = find_monster_name(*monster_id)?)
        }
        (KeeperAction::CheckHorror { monster_id }, _) => {
            t!("mom-keeper-check-horror", name = name, monster = find_monster_name(*monster_id)?)
        }
        _ => return None,
    })
}

/// Returns what `action` does in the state `keeper`.
pub(super) fn format_action(keeper: &Keeper, action: &KeeperAction) -> String {
    let table = &keeper.game.table;
    match action {
        _ if let Some(label) =
            Scenario::find(keeper).and_then(|scenario| format_scenario_action(&scenario, keeper, action)) =>
        {
            label
        }
        KeeperAction::Table(Action::AdvancePhase) => match table.phase {
            Phase::Investigators if keeper.game.is_last_phase() => t!("mom-keeper-end-last-phase"),
            Phase::Investigators if table.has_fire() => t!("mom-next-fire"),
            Phase::Investigators => t!("mom-next" / Phase::Event),
            _ => t!("mom-keeper-end-round"),
        },
        KeeperAction::Table(action) => keeper.to_table_game().format_action(action),
        KeeperAction::Begin => t!("mom-keeper-begin"),
        KeeperAction::Cancel => t!("cancel"),
        KeeperAction::ToggleSeat { seat } => t!("mom-keeper-toggle", name = table.get_short_name(*seat)),
        KeeperAction::EnterResult { count } => t!("mom-keeper-enter", count = *count),
        KeeperAction::SetWeaponDamage { damage } => t!("mom-keeper-set-damage", count = *damage),
        _ => t!("mom-keeper-continue"),
    }
}

/// Returns `event` as text for the log.
pub(super) fn format_event(keeper: &Keeper, event: &KeeperEvent) -> Option<String> {
    Some(match event {
        KeeperEvent::Table(event) => keeper.game.format_event(&localize_event(keeper, event)),
        KeeperEvent::Narrated { quest_path, key, random_seat, monster } => {
            let scenario = Scenario::find(keeper)?;
            let quest = scenario.package.load_quest(quest_path).ok()?;
            let context = TextContext {
                quest: &quest,
                random_seat: *random_seat,
                monster,
                ..scenario.create_context(keeper)
            };
            format_spans(&context.format_key(key))
        }
        KeeperEvent::Drawn { id, monster } => {
            let scenario = Scenario::find(keeper)?;
            let subject =
                if monster.is_empty() { t!("mom-keeper-mythos") } else { scenario.localize_name(monster) };
            format!("{subject}: {}", scenario.stock.get(id)?)
        }
        KeeperEvent::Resolved { id, is_passed, .. } => format_outcome(find_encounter(id)?, *is_passed),
        KeeperEvent::Sound { .. } => return None,
        KeeperEvent::Failed(error) => format_scenario_error(error),
    })
}
