//! The screen of "A test on its own".

use std::rc::Rc;

use super::{
    controls::render_host_button,
    dice::{create_clue_button, format_advice, render_dice, render_dice_entry},
    layout::{render_pending_report, render_stage},
    moves::{create_count_chip, create_delta_chip},
    selection::use_selection,
    sheets::render_odds_table,
    text::format_event,
};
use crate::{
    engine::GameRules,
    games::mansions::rules::{
        Dice, Event, Game, Goal, Investigator, Piece, RollAdvice, RuleError, TOPICS,
        dice::MAX_POOL_SIZE,
        lone_test::{LoneAction, LoneParameters, LoneTest},
    },
    ui::prelude::*,
};

/// The sheets of the tool. `Display` and `FromStr` convert to and from the end of the address.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum LoneSheet {
    Odds,
}

impl GameUi for LoneTest {
    const TITLE: &'static str = Game::TITLE;
    const PREFIX: &'static str = Game::PREFIX;
    const PARENT_ID: &'static str = Game::ID;
    const ODDS_SHEET: Option<LoneSheet> = Some(LoneSheet::Odds);

    type Sheet = LoneSheet;

    fn list_menu_sheets() -> Vec<LoneSheet> {
        vec![LoneSheet::Odds]
    }

    fn create_practice_game() -> Self {
        Self::default()
    }

    fn render_new_game() -> Element {
        Game::render_new_game()
    }

    fn render_turn(session: SessionHandle<Self>) -> Element {
        rsx! { LoneTestScreen { session } }
    }

    fn render_sheet(_: SessionHandle<Self>, LoneSheet::Odds: LoneSheet) -> Option<Element> {
        Some(render_odds_table())
    }

    fn build_move_rows(&self, before: &Self) -> Vec<MoveRow> {
        let clue_count = self.parameters.clue_count;
        let delta = i32::from(clue_count) - i32::from(before.parameters.clue_count);
        let row = MoveRow::new(t!("mom-clues"), vec![create_delta_chip(Piece::Clue, delta)]);
        (delta != 0)
            .then(|| row.with_totals(vec![create_count_chip(Piece::Clue, clue_count)]))
            .into_iter()
            .collect()
    }

    fn render_table(&self) -> Element {
        let chips = [create_count_chip(Piece::Clue, self.parameters.clue_count)];
        render_labeled_value(t!("mom-clues"), render_chips(&chips))
    }

    fn format_status(&self) -> (String, String) {
        (t!("mom-lone-test"), Self::TITLE.to_owned())
    }

    fn format_action(&self, action: &LoneAction) -> String {
        match *action {
            LoneAction::SetParameters(_) => t!("mom-lone-parameters"),
            LoneAction::Roll => t!("mom-lone-roll", count = self.parameters.pool_size),
            LoneAction::RecordRoll(_) => t!("mom-action-record-roll"),
            LoneAction::Reroll(_) => t!("mom-action-reroll"),
            LoneAction::ConvertDice(_) => t!("mom-action-convert-dice"),
            LoneAction::SpendClues { clue_count } => {
                t!(
                    "mom-lone-spend",
                    count = clue_count,
                    result = self.dice.successes.saturating_add(clue_count)
                )
            }
            LoneAction::SetPhysicalDice { is_enabled } => {
                t!("mom-action-set-physical-dice", flag = u8::from(is_enabled))
            }
        }
    }

    fn format_announcement(session: SessionHandle<Self>) -> String {
        let test = session.get_game();
        let events: String =
            session.get_new_events().iter().map(|event| test.format_event(event) + " ").collect();
        events + &format_verdict(&test).join(" ")
    }

    fn format_event(&self, event: &Event) -> String {
        format_event(event, &t!("mom-lone-roller"))
    }

    fn format_error(&self, error: &RuleError) -> String {
        t!("mom-error" / error)
    }

    fn list_topics() -> Vec<&'static str> {
        TOPICS.to_vec()
    }
}

/// Returns the result of the roll and the advice on Clues, or what to do if there is no result.
fn format_verdict(test: &LoneTest) -> [String; 2] {
    let result = test.dice.successes;
    match test.compute_advice() {
        None if test.pending_count > 0 => [t!("mom-roll-dice", count = test.pending_count), String::new()],
        None => [String::new(), t!("mom-lone-about")],
        Some(RollAdvice::Passes { clue_count: 0, .. }) => {
            [t!("mom-roll-result-passed", result = result), String::new()]
        }
        Some(advice @ RollAdvice::Passes { .. }) => {
            [t!("mom-lone-result", count = result), format_advice(advice)]
        }
        Some(advice) => {
            let explanation =
                if test.parameters.clue_count > 0 { format_advice(advice) } else { String::new() };
            [t!("mom-roll-result-failed", result = result), explanation]
        }
    }
}

fn render_parameters(session: SessionHandle<LoneTest>, parameters: LoneParameters) -> Element {
    let binding = Binding::new(parameters, move |parameters| {
        _ = session.amend_last_step(LoneAction::SetParameters(parameters))
    });
    let render_field = |name: String, select_field: fn(&mut LoneParameters) -> &mut u8, range| {
        render_stepper(&name, None, binding.project_field(select_field), range)
    };
    render_group(
        "dials",
        [
            render_field(t!("mom-dice"), |parameters| &mut parameters.pool_size, 1..=MAX_POOL_SIZE),
            render_field(t!("mom-difficulty"), |parameters| &mut parameters.difficulty, Goal::COUNT_RANGE),
            render_field(
                t!("mom-clues"),
                |parameters| &mut parameters.clue_count,
                0..=Investigator::MAX_CLUES,
            ),
        ],
    )
}

/// Renders the probability of passing for each number of Clues that raises it.
fn render_probabilities(parameters: LoneParameters) -> Element {
    rsx! {
        ul { class: "pass-odds", tabindex: 0, aria_label: t!("mom-lone-odds"),
            for (clue_count, probability) in parameters.list_probabilities().into_iter().enumerate() {
                li { style: "--share:{(probability * 100.0) as u8}%",
                    b { {format_percent(probability)} }
                    " "
                    small { {t!("mom-lone-with-clues", count = clue_count)} }
                }
            }
        }
    }
}

/// Renders the options and the footer for a complete roll, or for the first one.
fn render_choice_controls(
    session: SessionHandle<LoneTest>,
    test: &LoneTest,
    selected_dice: Dice,
    suggestion: LoneAction,
) -> [Element; 2] {
    let render_button =
        |action| render_host_button(session, Button::new(test.format_action(&action)), action);
    let options = if selected_dice.count_all() > 0 {
        [LoneAction::Reroll(selected_dice), LoneAction::ConvertDice(selected_dice)].map(render_button).into()
    } else {
        let clue_counts: Vec<_> = (1..=test.count_spendable_clues())
            .filter(|clue_count| LoneAction::SpendClues { clue_count: *clue_count } != suggestion)
            .collect();
        let render_option = |&clue_count: &u8| {
            let action = LoneAction::SpendClues { clue_count };
            let button = create_clue_button(test.format_action(&action), clue_count, clue_counts.len());
            render_host_button(session, button, action)
        };
        clue_counts.iter().map(render_option).collect::<Vec<_>>()
    };
    let secondary_button = if suggestion == LoneAction::Roll {
        render_button(LoneAction::SetPhysicalDice { is_enabled: !test.uses_physical_dice })
    } else {
        render_host_button(session, Button::new(t!("mom-lone-roll-again")), LoneAction::Roll)
    };
    [
        render_group("choices", options),
        render_footer(vec![secondary_button], session.render_primary(suggestion)),
    ]
}

#[component]
fn LoneTestScreen(session: SessionHandle<LoneTest>) -> Element {
    let (test, selection) = (session.get_game(), use_selection(session.get_revision()));
    let (is_complete, [result, explanation]) = (test.compute_advice().is_some(), format_verdict(&test));
    let [options, footer] = match test.suggest_action() {
        Some(suggestion) => {
            render_choice_controls(session, &test, test.dice.select_dice(&selection.value), suggestion)
        }
        None => {
            let on_enter = Rc::new(move |dice| _ = session.dispatch_action(LoneAction::RecordRoll(dice)));
            let use_seeded_dice = session.render_primary(LoneAction::SetPhysicalDice { is_enabled: false });
            [
                render_dice_entry(test.pending_count, &selection, on_enter),
                render_footer(Vec::new(), use_seeded_dice),
            ]
        }
    };
    let report = render_pending_report(session);
    let scene = rsx! {
        div { class: "results roll",
            if !is_complete && test.pending_count == 0 { {render_icon("mom-die")} }
            {render_keyed(test.test_count, render_dice(test.dice, is_complete, &selection))}
            if !result.is_empty() { h2 { class: "verdict", tabindex: -1, {result} } }
            if !explanation.is_empty() { p { {explanation} } }
            if is_complete && report.is_none() { p { class: "dice-hint", {t!("mom-tap-dice")} } }
        }
        {report}
    };
    // The parameters adjoin the footer, so that they do not move when the options change.
    let controls = rsx! {
        {options}
        if SETTINGS.read().odds { {render_probabilities(test.parameters)} }
        {render_parameters(session, test.parameters)}
        {footer}
    };
    render_stage(scene, controls)
}
