//! The coach's part of Look back.

use super::estimate::{format_estimate, round_estimate};
use crate::{
    engine::Session,
    games::tiny_epic_cthulhu::{
        rules::{
            Event, Game,
            coach::{Coach, KeyMoment, MomentCause},
        },
        ui::labels,
    },
    ui::prelude::*,
};

/// Tells the events that led to a state.
type FormatStep = fn(&Game, &[Event]) -> String;

/// Returns the estimate after each step of `session` and its key moments, or `None` during set-up.
pub fn analyze_game(session: &Session<Game>, format_step: FormatStep) -> Option<GameAnalysis> {
    let review = Coach::default().review_game(session)?;
    Some(GameAnalysis {
        label_id: "tec-win-chance-coached",
        percentages: review.estimates.into_iter().map(round_estimate).collect(),
        moments: review
            .moments
            .iter()
            .filter_map(|moment| describe_moment(session, moment, format_step))
            .collect(),
    })
}

fn describe_moment(
    session: &Session<Game>,
    moment: &KeyMoment,
    format_step: FormatStep,
) -> Option<MomentSummary> {
    let (before, after) =
        (session.get_game_at(moment.start_index).ok()?, session.get_game_at(moment.end_index).ok()?);
    let (cause, turn_number, text) = match &moment.cause {
        MomentCause::Luck => {
            let steps =
                (moment.start_index + 1..=moment.end_index).filter_map(|index| session.get_step(index).ok());
            let events: Vec<_> = steps.flat_map(|step| step.events).collect();
            let action_name = format_step_name(session, moment.start_index + 1);
            let text = Some(format_step(&after, &events)).filter(|text| !text.is_empty());
            (t!("tec-moment-luck"), after.turn.number, text.unwrap_or(action_name))
        }
        MomentCause::Choice { chosen, advised } => {
            let [chosen, advised] = [chosen, advised].map(|action| labels::format_action(&before, action));
            (
                t!("tec-moment-choice"),
                before.turn.number,
                t!("tec-moment-advised", chosen = chosen, advised = advised),
            )
        }
    };
    let [from, to] = moment.probabilities.map(format_estimate);
    Some(MomentSummary {
        start_index: moment.start_index,
        end_index: moment.end_index,
        title: t!("tec-moment", turn = turn_number, cause = cause, from = from, to = to),
        text,
    })
}
