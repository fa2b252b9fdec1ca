//! What the main button offers, given the setting and the coach's advice.

use super::{estimate::format_estimate, reason::format_reason};
use crate::{
    device::sleep,
    engine::GameRules,
    games::tiny_epic_cthulhu::{
        rules::{
            Action, Game,
            coach::{Advice, Coach},
        },
        ui::sheet_address::GameSheet,
    },
    storage::SuggestionMode,
    ui::prelude::*,
};

/// The delay before the search, in which the browser paints the result of the tap: two frames.
const PAINT_DELAY_MS: u32 = 34;

/// The source of the main button's action.
#[derive(Clone, PartialEq)]
pub enum Suggestion {
    /// The search has yet to finish.
    Pending,
    Advised(Advice),
    /// The rules' own suggestion, or the end of the turn. With `has_hint`, the coach advises on request.
    Plain {
        action: Action,
        has_hint: bool,
    },
}

/// Returns the mode that applies to `game`.
pub(super) fn get_suggestion_mode(game: &Game) -> SuggestionMode {
    if game.setup.is_practice { SuggestionMode::Always } else { SETTINGS.read().suggestions }
}

/// Returns the suggestion for the current state, or `None` if it waits for no choice.
pub fn use_suggestion(session: SessionHandle<Game>) -> Option<Suggestion> {
    let is_coached =
        |game: &Game| get_suggestion_mode(game) == SuggestionMode::Always && Coach::can_advise(game);
    let mut result = use_signal(|| None::<(Game, Advice)>);
    let coached_game = use_memo(move || Some(session.get_game()).filter(is_coached));
    // The resource restarts when the state changes, which cancels a search that has not begun.
    let _search = use_resource(move || async move {
        let Some(game) = coached_game() else { return };
        // The first timeout ends after the pending render.
        sleep(0).await;
        sleep(PAINT_DELAY_MS).await;
        result.set(Coach::default().compute_advice(&game).map(|advice| (game, advice)));
    });

    let game = session.get_game();
    if is_coached(&game) {
        return Some(match &*result.read() {
            Some((advised_game, advice)) if *advised_game == game => Suggestion::Advised(advice.clone()),
            _ => Suggestion::Pending,
        });
    }
    let can_end_turn = game.validate_action(&Action::NextTurn).is_ok();
    let action = if can_end_turn { Action::NextTurn } else { game.suggest_action()? };
    let has_hint = get_suggestion_mode(&game) == SuggestionMode::OnRequest && Coach::can_advise(&game);
    Some(Suggestion::Plain { action, has_hint })
}

impl Suggestion {
    /// Returns the action of the main button, or `None` while it is pending.
    pub fn get_action(&self) -> Option<&Action> {
        match self {
            Self::Pending => None,
            Self::Advised(Advice { action, .. }) | Self::Plain { action, .. } => Some(action),
        }
    }

    /// Returns the height that the reason takes on the smallest screen, with its gap, in pixels.
    pub fn get_reason_height(&self) -> usize {
        if matches!(self, Self::Plain { .. }) { 0 } else { 19 }
    }

    /// Renders the reason, and below it `buttons` beside the main button.
    pub fn render_footer(&self, session: SessionHandle<Game>, mut buttons: Vec<Element>) -> Element {
        if let Self::Plain { has_hint: true, .. } = self {
            buttons.push(Button::new(t!("tec-hint")).on_tap(session.bind_sheet(GameSheet::Coach)));
        }
        let primary = match self.get_action() {
            Some(action) => session.render_primary(action.clone()),
            None => render_primary_button("…".to_owned(), false, || ()),
        };
        // An empty line keeps its height while the advice is pending.
        let lines = match self {
            Self::Pending => Some((String::new(), String::new())),
            Self::Advised(advice) => {
                let chance = t!("tec-win-chance-short", chance = format_estimate(advice.win_probability));
                Some((session.with_session(|session| format_reason(session.game(), advice.reason)), chance))
            }
            Self::Plain { .. } => None,
        };
        rsx! {
            if let Some((reason, chance)) = lines {
                p { class: "advice", aria_busy: (*self == Self::Pending).then_some(true), span { id: "reason", {reason} } " " if SETTINGS.read().odds { small { {chance} } } }
            }
            {render_footer(buttons, primary)}
        }
    }
}
