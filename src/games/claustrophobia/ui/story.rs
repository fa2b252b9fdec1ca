//! The story of a finished game.

use super::labels::format_warrior_name;
use crate::{
    engine::Session,
    games::claustrophobia::rules::{EventKind, Game},
};

/// Returns a paragraph on the warriors' fates, if any has left play, and one on the demons' losses.
pub(super) fn format_story(session: &Session<Game>) -> Vec<String> {
    let (game, mut last_rounds) = (session.game(), vec![0; session.game().table.warriors.len()]);
    for state in session.iter_games() {
        for (last_round, warrior) in last_rounds.iter_mut().zip(&state.table.warriors) {
            if warrior.is_in_play() {
                *last_round = state.round;
            }
        }
    }
    let mut indices = game.table.list_warriors_where(|warrior| !warrior.is_in_play());
    indices.sort_by_key(|index| last_rounds[usize::from(*index)]);
    let describe_fate = |index: u8| {
        let (name, round) = (format_warrior_name(game, index), last_rounds[usize::from(index)].max(1));
        if game.table.warriors[usize::from(index)].has_escaped {
            t!("cla-story-escaped", name = name, round = round)
        } else {
            t!("cla-story-killed", name = name, round = round)
        }
    };
    let count_kills = |kind: EventKind| match kind {
        EventKind::Killed { fighter, figure_count } if fighter.is_troglodyte() => u32::from(figure_count),
        _ => 0,
    };
    let kill_count: u32 = session.get_events_since(0).into_iter().map(|event| count_kills(event.kind)).sum();
    let mut paragraphs = vec![
        Vec::from_iter(indices.into_iter().map(describe_fate)).join(" "),
        t!("cla-story-losses", count = kill_count, demons = game.count_killed_demons()),
    ];
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
}
