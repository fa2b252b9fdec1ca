//! The story of a finished game.

use crate::{
    games::mansions::rules::{Event, EventKind, Game, Harm, Investigator},
    ui::prelude::*,
};

/// Returns `None` if `investigator` is in play with neither Wounded nor Insane.
fn format_fate(investigator: &Investigator) -> Option<String> {
    let name = investigator.card.name.as_str();
    let [is_wounded, is_insane] = Harm::ALL.map(|harm| investigator.get_track(harm).has_condition);
    Some(match (investigator.elimination_round, is_wounded, is_insane) {
        (Some(round), ..) => t!("mom-fate-eliminated", name = name, round = round),
        (None, true, true) => t!("mom-fate-both", name = name),
        (None, true, false) => t!("mom-fate-wounded", name = name),
        (None, false, true) => t!("mom-fate-insane", name = name),
        (None, false, false) => return None,
    })
}

/// Returns the fate of each investigator, and the totals of `events`, which cover the whole game.
pub(super) fn format_story(game: &Game, events: &[Event]) -> Vec<String> {
    let (mut fates, mut unharmed_names) = (Vec::new(), Vec::new());
    for investigator in &game.table.investigators {
        match format_fate(investigator) {
            Some(fate) => fates.push(fate),
            None => unharmed_names.push(investigator.card.name.clone()),
        }
    }
    if !unharmed_names.is_empty() {
        fates.push(t!("mom-fate-unharmed", names = join_with_commas(unharmed_names)));
    }
    let count_events = |kind| events.iter().filter(|event| event.kind == kind).count();
    let totals = t!(
        "mom-totals",
        monsters = count_events(EventKind::Defeated),
        puzzles = count_events(EventKind::Solved)
    );
    vec![fates.join(" "), totals]
}
