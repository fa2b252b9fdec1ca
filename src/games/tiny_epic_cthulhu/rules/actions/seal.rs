//! Sealing a portal slot (pp. 16-17).

use super::payment::{Payer, build_cost, list_payments};
use crate::games::tiny_epic_cthulhu::rules::{
    Action, Colour, Game, Location, Payment, Phase, Roll, RollPurpose, Rule, RuleError, Seat, Task,
};

const MAX_DICE: u8 = 3;

impl Game {
    /// Returns the sum that seals `slot` of the portal of `colour`, or `u8::MAX` if the portals are missing.
    pub fn get_seal_number(&self, colour: Colour, slot: u8) -> u8 {
        self.find_portals().map_or(u8::MAX, |portals| portals.numbers[colour][usize::from(slot)])
    }

    /// Returns the colour and slot of every portal slot from left to right, or none if the portals are missing.
    pub fn list_portal_slots(&self) -> Vec<(Colour, u8)> {
        let colours = self.find_portals().into_iter().flat_map(|portals| &portals.order);
        colours.flat_map(|colour| [(*colour, 0), (*colour, 1)]).collect()
    }

    /// Returns the number of dice that `seat` rolls to seal the portal of `colour`.
    pub fn count_seal_dice(&self, seat: Seat, colour: Colour) -> u8 {
        self.table[seat].runes[colour].min(MAX_DICE)
    }
}

/// Checks that it is phase 2 and `seat` is in the Great Old One's town.
pub fn validate_position(game: &Game, seat: Seat) -> Result<(), RuleError> {
    (game.table.phase == Phase::Sealing).ok_or(RuleError::PhaseTwoOnly)?;
    (game.table[seat].town == game.table.old_one).ok_or(RuleError::NotWithOldOne)
}

/// Checks that `payer` may attempt the seal. An attempt that no roll can win is legal.
pub fn validate_seal(game: &Game, payer: Payer, colour: Colour, slot: u8) -> Result<(), RuleError> {
    validate_position(game, payer.seat)?;
    (game.table.portals[colour].get(usize::from(slot)) == Some(&None)).ok_or(RuleError::Sealed)?;
    (game.count_seal_dice(payer.seat, colour) > 0).ok_or(RuleError::NoRune)?;
    (!list_seal_payments(game, payer, colour).is_empty()).ok_or(RuleError::CannotPay)
}

/// Pushes the roll for the seal.
pub fn start_seal(game: &mut Game, seat: Seat, colour: Colour, slot: u8) {
    let roll = Roll::new(seat, RollPurpose::Seal { colour, slot }, game.count_seal_dice(seat, colour));
    game.push_tasks([Task::Roll(roll)]);
}

/// Returns the payments for the seal, or none if `roll` is too low or a correction has made the seal illegal.
pub(super) fn list_seal_options(game: &Game, roll: Roll, colour: Colour, slot: u8) -> Vec<Action> {
    let payer = roll.seat.into();
    if roll.sum_values() < game.get_seal_number(colour, slot)
        || validate_seal(game, payer, colour, slot).is_err()
    {
        return Vec::new();
    }
    list_seal_payments(game, payer, colour).into_iter().map(Action::Pay).collect()
}

/// Moves the tentacle of `payment` to the slot. Closing the portal discards its colour from the shambler mat.
pub fn seal_slot(game: &mut Game, colour: Colour, slot: u8, payment: &Payment, rule: Rule) {
    for &(seat, tentacle) in &payment.0 {
        game.table.portals[colour][usize::from(slot)] = Some(tentacle);
        game.move_tentacles(tentacle, 1, Location::Character(seat), Location::Portal { colour, slot }, rule);
    }
    if game.table.is_portal_closed(colour) {
        game.move_tentacles(colour, u8::MAX, Location::ShamblerMat, Location::Discard, Rule::ClosedPortal);
    }
}

fn list_seal_payments(game: &Game, payer: Payer, colour: Colour) -> Vec<Payment> {
    list_payments(game, payer, build_cost(colour, 1), Rule::Seal)
}
