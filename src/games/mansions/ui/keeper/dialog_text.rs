//! The text of the open dialog, for the screen and for its announcement.

use super::{
    encounter_text::{
        format_criterion, format_instructions, format_location_hint, format_movement, format_outcome,
        format_stakes,
    },
    map_model::find_marked_component,
    pieces::{format_point_location, list_pieces},
    rich_text::{format_spans, render_spans},
    scenario::{Scenario, format_scenario_error},
};
use crate::{
    games::mansions::{
        rules::keeper::{
            Dialog, EncounterDialog, Keeper, TestResult,
            format::markup::{Span, Style},
            stock::{Encounter, EncounterKind, Target, find_encounter},
        },
        ui::{table_session::TableHost, text::format_monster_name_at},
    },
    ui::prelude::*,
};

/// The parts of a dialog's text, of which any may be empty.
#[derive(Default)]
pub(super) struct DialogText {
    title: String,
    story: Vec<Span>,
    /// What to do, in the app's own words.
    instructions: Vec<String>,
}

fn format_result(keeper: &Keeper, result: TestResult) -> String {
    let outcome = result.is_passed.map_or(2, u8::from);
    t!(
        "mom-keeper-result",
        name = keeper.game.table.get_short_name(result.seat),
        count = result.success_count,
        outcome = outcome
    )
}

fn describe_encounter(
    scenario: &Scenario,
    keeper: &Keeper,
    dialog: &EncounterDialog,
    encounter: &Encounter,
    text: &mut DialogText,
) {
    let seat = keeper.test_result.map_or(keeper.game.selected_seat, |result| result.seat);
    let name = keeper.game.table.get_short_name(seat);
    text.title = match (encounter.kind, format_criterion(encounter)) {
        (EncounterKind::Mythos, _) if encounter.target == Target::Nobody => t!("mom-keeper-mythos"),
        (EncounterKind::Mythos, Some(criterion)) => {
            format!("{}: {name} ({criterion})", t!("mom-keeper-mythos"))
        }
        (EncounterKind::Mythos, None) => format!("{}: {name}", t!("mom-keeper-mythos")),
        (EncounterKind::Attack | EncounterKind::Evade, _) => format!("{name} → {}", text.title),
        _ => format!("{} → {name}", text.title),
    };
    let style = Style { is_italic: true, ..Style::default() };
    text.story = vec![Span::Text(scenario.stock.get(encounter.id).unwrap_or_default().to_owned(), style)];
    text.instructions = match keeper.test_result {
        Some(result) => vec![format_instructions(encounter, result.is_passed != Some(false))],
        None if dialog.is_resolved => vec![format_outcome(encounter, true)],
        None => {
            format_location_hint(scenario, encounter).into_iter().chain([format_stakes(encounter)]).collect()
        }
    };
}

impl DialogText {
    /// Returns the text of the error, the dialog or the title page of `keeper`, or `None` while the players act.
    pub fn new(scenario: &Scenario, keeper: &Keeper) -> Option<Self> {
        let context = scenario.create_context(keeper);
        if let Some(error) = &keeper.error {
            let instructions = vec![format_scenario_error(error), t!("mom-keeper-fault-help")];
            return Some(Self { title: t!("mom-keeper-broken"), story: Vec::new(), instructions });
        }
        if !keeper.has_begun {
            let title = format_spans(&context.format_key("quest.name"));
            let instructions = Vec::from_iter(keeper.is_practice.then(|| t!("mom-keeper-practice")));
            return Some(Self { title, story: context.format_key("quest.description"), instructions });
        }
        let monster_name = keeper
            .find_active_monster()
            .map(|(index, _)| format_monster_name_at(&keeper.to_table_game(), index));
        let story = keeper.get_dialog_text_key().map(|key| context.format_key(&key)).unwrap_or_default();
        let mut text = Self { title: monster_name.unwrap_or_default(), story, instructions: Vec::new() };
        match keeper.dialog.as_ref()? {
            Dialog::Setup => {
                (text.title, text.instructions) = (t!("mom-keeper-setup"), vec![t!("mom-keeper-setup-about")])
            }
            Dialog::Outcome => {
                (text.title, text.instructions) = (t!("mom-keeper-ended"), vec![t!("mom-keeper-ask-outcome")])
            }
            Dialog::Movement { id } => text.instructions.extend(find_encounter(id).map(format_movement)),
            Dialog::Encounter(dialog) if let Some(encounter) = find_encounter(&dialog.id) => {
                describe_encounter(scenario, keeper, dialog, encounter, &mut text);
            }
            _ => {
                let point = find_marked_component(scenario, keeper).and_then(|component| component.position);
                let location =
                    point.and_then(|point| format_point_location(&list_pieces(scenario, keeper), point));
                text.instructions
                    .extend(location.map(|location| t!("mom-keeper-marked", location = location)));
            }
        }
        text.instructions.splice(..0, keeper.test_result.map(|result| format_result(keeper, result)));
        text.instructions.retain(|instruction| !instruction.is_empty());
        Some(text)
    }

    /// Returns the whole text for a screen reader.
    pub fn to_plain_text(&self) -> String {
        [&[self.title.clone(), format_spans(&self.story)], &self.instructions[..]].concat().join(" ")
    }

    /// Renders the text above `extra_content`, in a region that scrolls if it is long.
    pub fn render(&self, extra_content: Element) -> Element {
        rsx! {
            div { class: "narration", tabindex: 0,
                if !self.title.is_empty() { h2 { tabindex: -1, "{self.title}" } }
                if !self.story.is_empty() { p { {render_spans(&self.story)} } }
                for instruction in &self.instructions { p { class: "instruction", "{instruction}" } }
                {extra_content}
            }
        }
    }
}
