//! The text of events.

use super::names::{
    format_investigator, format_location, format_old_one, format_seal_cost, format_town, format_tribute,
};
use crate::games::pandemic::rules::{Event, Game};

/// Returns the sentence for `event`. Every event message takes the arguments `name`, `detail` and `count`.
pub(super) fn format_event(game: &Game, event: Event) -> String {
    use Event::*;
    let (name, detail, count) = match event {
        TurnStarted(investigator)
        | CardTraded(investigator)
        | RollPrevented(investigator)
        | BecameInsane(investigator)
        | BecameSane(investigator) => (format_investigator(investigator), String::new(), 0),
        InvestigatorMoved { investigator, destination } => {
            (format_investigator(investigator), format_location(destination), 0)
        }
        SanityLost { investigator, amount } | SanityRegained { investigator, amount } => {
            (format_investigator(investigator), String::new(), amount)
        }
        SanityRolled { investigator, face } => (format_investigator(investigator), t!("pan-face" / face), 0),
        RelicPlayed { investigator, relic } => {
            (t!("pan-relic" / relic), format_investigator(investigator), 0)
        }
        HunterRolled(face) | DieRolled(face) => (t!("pan-face" / face), String::new(), 0),
        BusFarePaid { origin, destination } => {
            let town_count = if origin == destination { 1 } else { 2 };
            (format_town(origin), format_town(destination), town_count)
        }
        DiscardedClueTaken(town) | ElderSignPlaced(town) => (format_town(town), String::new(), 0),
        GateSealed { town, cost } => (format_town(town), format_seal_cost(town, cost), 0),
        ShoggothRemoved(location)
        | TopCardRevealed(location)
        | BottomCardRevealed(location)
        | CultistAdded(location)
        | ShoggothAdded(location)
        | PlacementPrevented(location)
        | ShoggothEnteredGate(location)
        | UnexpectedCard(location)
        | RollsRequired(location)
        | CultistArrived(location)
        | RitualTriggered(location) => (format_location(location), String::new(), 0),
        CultistsRemoved { location, count } => (format_location(location), String::new(), count),
        CultistMoved { origin, destination } | ShoggothMoved { origin, destination } => {
            (format_location(origin), format_location(destination), 0)
        }
        CardsDrawn { remaining_count: count } | SummoningStarted { rate: count } | TeamSanityLost(count) => {
            (String::new(), String::new(), count)
        }
        DiscardRequired { card_count } => (String::new(), format_tribute(game, card_count), 0),
        OldOneAwakened(old_one) => (format_old_one(old_one), t!("pan-effect" / old_one), 0),
        OldOneCancelled(old_one) => (format_old_one(old_one), String::new(), 0),
        GameEnded(outcome) => (t!("pan-outcome" / outcome), String::new(), 0),
        ReporterFarePaid
        | GateUsed
        | RelicEarned
        | EvilStirsStarted
        | CultistsRegrouped
        | SummoningSkipped
        | DeckReshuffled
        | BonusActionsForfeited
        | UnexpectedDraw
        | MagicianRollRequired
        | TableCorrected => (String::new(), String::new(), 0),
    };
    t!("pan-event" / event, name = name, detail = detail, count = count)
}
