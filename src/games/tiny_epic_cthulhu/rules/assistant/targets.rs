//! Which portal slot an assistant seals, and which shambler it banishes.

use std::cmp::Reverse;

use crate::games::tiny_epic_cthulhu::rules::{
    Colour, EventKind, Game, Rule, RuleError, Seat,
    actions::{banish, payment::Payer, seal},
};

/// Returns the leftmost slot that `payer` may attempt, among the colours of which it has the most runes.
pub(super) fn choose_portal_slot(game: &Game, payer: Payer) -> Result<(Colour, u8), RuleError> {
    seal::validate_position(game, payer.seat)?;
    game.list_portal_slots()
        .into_iter()
        .filter(|&(colour, slot)| seal::validate_seal(game, payer, colour, slot).is_ok())
        .min_by_key(|(colour, _)| Reverse(game.table[payer.seat].runes[*colour]))
        .ok_or(RuleError::NoPortal)
}

/// Returns the colour of the topmost shambler, among the colours of which `seat` has the most tentacles.
pub(super) fn choose_shambler(game: &Game, seat: Seat) -> Option<Colour> {
    let character = game.table[seat];
    let colours = game.table[character.town].iter_shamblers().map(|(_, colour)| colour);
    colours.min_by_key(|colour| Reverse(character.tentacles[*colour]))
}

/// Reports the chosen slot and starts its seal.
pub(super) fn start_seal(game: &mut Game, seat: Seat, (colour, slot): (Colour, u8)) {
    game.emit_event(Rule::AssistantSeal, EventKind::PicksPortal { colour, slot });
    seal::start_seal(game, seat, colour, slot);
}

/// Reports the chosen colour and starts its banish.
pub(super) fn start_banish(game: &mut Game, seat: Seat, colour: Colour) {
    game.emit_event(Rule::AssistantBanish, EventKind::PicksShambler(colour));
    banish::start_banish(game, seat, colour);
}
