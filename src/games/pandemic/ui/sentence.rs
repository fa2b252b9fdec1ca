//! The sentence that tells a step. It names causes, and leaves each move to the list of moves.

use super::{
    events::format_event,
    names::{format_investigator, format_old_one, format_short_location, format_town},
};
use crate::{
    games::pandemic::rules::{Event, Game},
    ui::prelude::*,
};

/// The number of characters above which clauses are dropped. "Why?" still has every event.
const MAX_LENGTH: usize = 84;

/// The order in which clauses are dropped from a long sentence, from the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    /// The list of moves shows the same.
    Routine,
    Cause,
    Consequence,
    /// An instruction that no move states. It is never dropped.
    Instruction,
}

/// Returns the sentence for `events`, which led to `game`.
pub(super) fn format_sentence(game: &Game, events: &[Event]) -> String {
    let mut clauses = Vec::new();
    for clause in events.iter().filter_map(|event| format_clause(game, events, *event)) {
        if !clauses.contains(&clause) {
            clauses.push(clause);
        }
    }
    while clauses.iter().map(|(_, text)| text.chars().count() + 1).sum::<usize>() > MAX_LENGTH
        && clauses.len() > 1
        && let Some(index) = (0..clauses.len()).min_by_key(|index| clauses[*index].0)
        && clauses[index].0 != Priority::Instruction
    {
        clauses.remove(index);
    }
    clauses.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
}

/// Returns the clause for `event`, one of `events`, or `None` if it has none. Events that are told together
/// return equal clauses.
fn format_clause(game: &Game, events: &[Event], event: Event) -> Option<(Priority, String)> {
    use Event::*;
    use Priority::*;
    let is_same_kind = |other: &&Event| std::mem::discriminant(*other) == std::mem::discriminant(&event);
    let similar_events = || events.iter().filter(is_same_kind);
    let count = similar_events().count();
    Some(match event {
        TurnStarted(_) if events.len() == 1 => (Routine, format_event(game, event)),
        InvestigatorMoved { .. } => (Routine, format_event(game, *similar_events().next_back()?)),
        CultistAdded(_) => (Routine, t!("pan-tell-cultists", count = count)),
        ShoggothAdded(_) => (Routine, t!("pan-tell-shoggoth")),
        ShoggothMoved { .. } => (Routine, t!("pan-tell-shoggoths-move", count = game.table.shoggoths.len())),
        CultistsRemoved { .. } if events.len() > 1 => return None,
        CultistsRemoved { .. }
        | ShoggothRemoved(_)
        | CultistMoved { .. }
        | CultistArrived(_)
        | CardTraded(_)
        | DiscardedClueTaken(_)
        | ElderSignPlaced(_)
        | TableCorrected => (Routine, format_event(game, event)),
        SanityLost { .. } | SanityRegained { .. } if events.len() == 1 => {
            (Routine, format_event(game, event))
        }
        CardsDrawn { .. } if events.len() == 1 => (Routine, format_event(game, event)),
        SanityRolled { investigator, face } => {
            (Cause, format!("{}: {}.", format_investigator(investigator), t!("pan-face" / face)))
        }
        RitualTriggered(location) => (Cause, t!("pan-tell-ritual", place = format_short_location(location))),
        ShoggothEnteredGate(_) => (Cause, t!("pan-tell-gate")),
        DieRolled(_)
        | HunterRolled(_)
        | RollPrevented(_)
        | RelicPlayed { .. }
        | PlacementPrevented(_)
        | SummoningSkipped
        | OldOneCancelled(_)
        | BecameSane(_) => (Cause, format_event(game, event)),
        GateSealed { town, .. } if game.setup.is_summoning_only => {
            (Instruction, t!("pan-tell-sealed-cure", town = format_town(town)))
        }
        GateSealed { town, .. } => (Consequence, t!("pan-tell-sealed", town = format_town(town))),
        BecameInsane(investigator) => {
            (Consequence, t!("pan-tell-insane", name = format_investigator(investigator)))
        }
        OldOneAwakened(old_one) => (Consequence, t!("pan-tell-awakened", name = format_old_one(old_one))),
        EvilStirsStarted | UnexpectedDraw | UnexpectedCard(_) | BonusActionsForfeited => {
            (Consequence, format_event(game, event))
        }
        MagicianRollRequired => (Instruction, format_event(game, event)),
        RollsRequired(_) => {
            let format_location = |other: &Event| match other {
                RollsRequired(location) => Some(format_short_location(*location)),
                _ => None,
            };
            (
                Instruction,
                t!("pan-tell-rolls", places = join_with_commas(events.iter().filter_map(format_location))),
            )
        }
        _ => return None,
    })
}
