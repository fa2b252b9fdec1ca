//! The turn screen: the board, the report, and the question or the player's controls.

use super::{
    bare::BareScreen,
    board, chance_entry, questions,
    sheet_address::SheetKind,
    steps, value_prompts,
    view::{View, with_view},
};
use crate::{
    engine::{GameRules, Prompt},
    games::tiny_epic_cthulhu::{
        rules::{
            ComponentKey, ComponentValue, Phase, Spin,
            spinner::{GuideAction, Job, Spinner, SpinnerAction, Status},
        },
        ui::names,
    },
    ui::prelude::*,
};

/// Renders everything below the top bar.
pub fn render_turn(session: SessionHandle<Spinner>) -> Element {
    let spinner = session.get_game();
    if session.input_lock.is_spinning() {
        let primary = render_footer(Vec::new(), render_primary_button(t!("jtw-spinning"), false, || {}));
        // The wheel may be one that this step entered, but all else is as before the step.
        let mut previous = spinner.clone();
        previous.guide = session.get_visible_game().guide;
        if let Some(screen) = with_view(session, &previous, |view| {
            render_screen(view, spinner.last_spin, VNode::empty(), primary)
        }) {
            return screen;
        }
    }
    match spinner.current_prompt() {
        Prompt::GameOver(_) => render_end(session, &spinner),
        Prompt::ComponentValue(key) if !matches!(key, ComponentKey::OldOne(..)) => {
            value_prompts::render_value_form(session, &spinner, key)
        }
        _ => with_view(session, &spinner, |view| {
            render_screen(view, spinner.last_spin, steps::render_report(view), render_controls(view))
        })
        .unwrap_or_else(|| rsx! { BareScreen { session } }),
    }
}

fn render_screen(view: View, spin: Option<Spin>, report: Element, controls: Element) -> Element {
    rsx! {
        div { class: if view.session.input_lock.is_spinning() { "guide spinning" } else { "guide" },
            {board::render_board(view, spin)}
            div { class: "guide-panel", {report} {controls} }
        }
    }
}

fn render_end(session: SessionHandle<Spinner>, spinner: &Spinner) -> Element {
    let last_step = with_view(session, spinner, |view| {
        let fix = Button::new(t!("sheet-fix")).on_tap(session.bind_sheet(SheetKind::Fix.to_sheet()));
        rsx! { div { class: "guide last-step", {steps::render_report(view)} } {fix} }
    });
    render_end_screen(session, rsx! { {last_step} })
}

fn render_controls(view: View) -> Element {
    let (session, spinner) = (view.session, view.spinner);
    let unconfirmed_side = value_prompts::find_unconfirmed_side(spinner);
    match (spinner.current_prompt(), view.guide.status, unconfirmed_side) {
        (Prompt::Chance { outcomes, .. }, Status::Asking(question), _) => {
            chance_entry::render_chance_entry(view, question, outcomes)
        }
        (Prompt::ComponentValue(_), _, Some(side)) => {
            let confirm =
                session.bind_action(value_prompts::build_value_action(ComponentValue::OldOne(side.clone())));
            rsx! {
                {value_prompts::render_side_check(session, &side)}
                {render_footer(Vec::new(), render_primary_button(t!("jtw-confirm"), true, confirm))}
            }
        }
        (_, Status::Asking(question), _) => questions::render_question(view, question),
        (_, _, side) => {
            let Some(spin) = spinner.suggest_action() else { return VNode::empty() };
            if spinner.spin_count > 0 {
                return rsx! { {render_tools(view)} {questions::render_guide_footer(session, session.render_primary(spin))} };
            }
            let count_bag = view
                .is_legal(&Job::CountBag.into())
                .then(|| view.render_action(Button::new(t!("jtw-already-set-up")), Job::CountBag));
            let check = side.as_ref().map(|side| value_prompts::render_side_check(session, side));
            let spin = side.map_or(spin, |side| SpinnerAction::Guide(GuideAction::ConfirmAndSpin(side)));
            rsx! { {check} {render_footer(count_bag.into_iter().collect(), session.render_primary(spin))} }
        }
    }
}

/// Renders what a player may tell the guide in their own turn.
fn render_tools(view: View) -> Element {
    let create_tool = |name: String, sprite: &str| Button::new(name).icon(sprite);
    let open_sheet =
        |button: Button, kind: SheetKind| button.on_tap(view.session.bind_sheet(kind.to_sheet()));
    let is_phase_one = view.guide.state().phase == Phase::Translating;
    rsx! {
        div { class: "tray tools",
            {view.render_action(create_tool(t!("tec-spinner-draw"), "tec-location-bag"), SpinnerAction::Draw)}
            {open_sheet(create_tool(t!("jtw-roll"), "jtw-dice"), SheetKind::Roll)}
            {open_sheet(create_tool(t!("jtw-cursed"), "jtw-curse"), SheetKind::Curses)}
            {open_sheet(create_tool(t!("jtw-sealed"), "tec-portal").dimmed(is_phase_one), SheetKind::Portals)}
            {view.render_action(create_tool(t!("jtw-phase", number = 2), "tec-flip"), Job::PhaseTwo)}
            {open_sheet(create_tool(t!("jtw-game-over"), "ending"), SheetKind::Ending)}
        }
    }
}

/// Returns the current instructions and question, for a screen reader and for speech.
pub fn format_announcement(session: SessionHandle<Spinner>) -> String {
    let spinner = session.get_game();
    let format_guided = |view: View| {
        let question = view.guide.get_question().map(|question| questions::format_question(view, question));
        steps::format_steps(view) + &question.unwrap_or_default()
    };
    with_view(session, &spinner, format_guided).unwrap_or_else(|| {
        let events = session.with_session(|session| session.get_recent_events());
        let bag = format!("{}: {}", t!("tec-location-bag"), names::format_pile(spinner.bag));
        events.into_iter().map(|event| spinner.format_event(&event) + " ").chain([bag]).collect()
    })
}
