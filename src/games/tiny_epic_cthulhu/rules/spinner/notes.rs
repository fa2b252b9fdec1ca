//! Converts the events of a partly known table to instructions, and to the events that hold on the real one.

use super::report::{Note, Site};
use crate::games::tiny_epic_cthulhu::rules::{Event, EventKind, Game, Location, Piece, Rule};

/// Returns the instruction for `event`, if it has one. `game` is the state after it, and `site` its placement.
pub(super) fn build_note(game: &Game, event: Event, site: Option<Site>) -> Option<Note> {
    let active_seat = game.get_active_seat();
    Some(match event.kind {
        EventKind::Moved { piece, count, from, to } => {
            return build_move_note(event.rule, piece, count, (from, to), site);
        }
        EventKind::MarkerMoved { piece: Piece::Strength, .. } => Note::Strength(game.table.strength),
        EventKind::MarkerMoved { piece: Piece::Flipped, .. } => Note::PhaseTwo,
        EventKind::MarkerMoved { location: Location::Character(seat), .. } if !game.is_player(seat) => {
            Note::Delirium(game.table[seat].delirium)
        }
        EventKind::Spun(spin) => Note::Symbol(spin.symbol),
        EventKind::Power(colour) => Note::Power { colour, town: game.table.old_one },
        EventKind::PowerBlocked(colour) => Note::PowerBlocked(colour),
        EventKind::DrawStarted { count } => Note::DrawCount(count),
        EventKind::BagEmpty => Note::BagEmpty,
        EventKind::Cursed(track) => Note::Cursed(track),
        EventKind::Stays => Note::Stays { seat: active_seat, town: game.table[active_seat].town },
        EventKind::PicksShambler(colour) => Note::PicksShambler(colour),
        EventKind::PicksPortal { colour, slot } => Note::PicksPortal { colour, slot },
        EventKind::Rolled { value } => Note::Die(value),
        EventKind::Rerolled { .. } => Note::Reroll,
        EventKind::CannotPay | EventKind::NoEffect
            if matches!(event.rule, Rule::AssistantBanish | Rule::AssistantSeal) =>
        {
            Note::Fails
        }
        _ => return None,
    })
}

fn build_move_note(
    rule: Rule,
    piece: Piece,
    count: u8,
    route: (Location, Location),
    site: Option<Site>,
) -> Option<Note> {
    use Location::{Bag, Character, Portal, ShamblerMat, Town};
    if is_curse(rule) {
        return None;
    }
    Some(match (piece, route) {
        (Piece::Tentacle(tentacle), (Bag, to)) => Note::Drawn { tentacle, to, site },
        (Piece::Tentacle(tentacle), (_, Portal { colour, slot })) => Note::Sealed { colour, slot, tentacle },
        (Piece::Tentacle(tentacle), (Character(seat), ShamblerMat)) => {
            Note::LosesTentacles { seat, colour: tentacle.to_colour()?, count }
        }
        (Piece::Tentacle(tentacle), (ShamblerMat, Character(seat))) => {
            Note::Takes { seat, colour: tentacle.to_colour()?, count }
        }
        (Piece::Tentacle(tentacle), (Character(seat), _)) => Note::Paid { seat, tentacle },
        (Piece::Tentacle(tentacle), (Town(_), _)) => Note::Collected(tentacle.to_colour()?),
        (Piece::Tentacle(tentacle), (ShamblerMat, _)) if rule == Rule::ClosedPortal => {
            Note::PortalClosed(tentacle.to_colour()?)
        }
        (Piece::Tentacle(tentacle), (ShamblerMat, _)) => {
            Note::Discards { colour: tentacle.to_colour()?, count }
        }
        (Piece::Shambler(colour), (_, Town(town))) => Note::Spawn { town, colour, site },
        (Piece::Shambler(colour), _) => Note::Banished(colour),
        (Piece::Rune(colour), (Character(seat), _)) => Note::LosesRune { seat, colour },
        (Piece::Rune(colour), _) => Note::Translated(colour),
        (Piece::Figure(seat), (_, Town(town))) => Note::Moves { seat, town },
        _ => return None,
    })
}

/// Returns whether `event` is true of the physical table, whatever its unknown parts hold.
pub(super) fn is_certain(game: &Game, event: Event) -> bool {
    let is_player = |location| matches!(location, Location::Character(seat) if game.is_player(seat));
    match event.kind {
        EventKind::Moved { from, to, piece, .. } => {
            let is_conditional = matches!(event.rule, Rule::Nyarlathotep | Rule::Necronomicon)
                || (from, to) == (Location::ShamblerMat, Location::Discard)
                || piece == Piece::NewPage;
            !(is_conditional || is_curse(event.rule) || is_player(from) || is_player(to))
        }
        EventKind::MarkerMoved { location, .. } => !is_player(location),
        EventKind::TurnStarted(seat) => !game.is_player(seat),
        EventKind::NoEffect => event.rule == Rule::AssistantSeal,
        _ => true,
    }
}

fn is_curse(rule: Rule) -> bool {
    use Rule::{ChaosCurse, EnergyCurse, MadnessCurse, ShamblerCurse, TemperamentCurse};
    matches!(rule, MadnessCurse | ShamblerCurse | EnergyCurse | TemperamentCurse | ChaosCurse)
}
