//! The coach's sheet: the chance to win, the advice on request, and the setting.

use super::{estimate::format_estimate, reason::format_reason, suggestion::get_suggestion_mode};
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Game, coach::Coach},
        ui::labels,
    },
    storage::SuggestionMode,
    ui::prelude::*,
};

/// Renders the body of the sheet.
pub fn render_coach_sheet(session: SessionHandle<Game>, game: &Game) -> Element {
    let coach = Coach::default();
    let mode = get_suggestion_mode(game);
    let advice = (mode != SuggestionMode::Never).then(|| coach.compute_advice(game)).flatten();
    let estimate = match &advice {
        _ if !SETTINGS.read().odds => None,
        Some(advice) => Some(advice.win_probability),
        None => coach.estimate_win_probability(game),
    };
    rsx! {
        if let Some(advice) = &advice {
            div { class: "card hint",
                h3 { {labels::format_action(game, &advice.action)} }
                p { {format_reason(game, advice.reason)} }
                {render_primary_button(t!("tec-hint-follow"), true, session.bind_action_and_close(advice.action.clone()))}
            }
        } else if mode != SuggestionMode::Never {
            {render_hint(t!("tec-hint-later"))}
        }
        if let Some(probability) = estimate {
            div { id: "win-chance",
                {render_meter(render_text(t!("tec-win-chance")), probability.into(), format_estimate(probability))}
            }
            {render_hint(t!("tec-win-chance-about"))}
        }
        if !game.setup.is_practice { {render_hint(t!("tec-coach-unknowns"))} }
        {render_suggestion_picker()}
    }
}
