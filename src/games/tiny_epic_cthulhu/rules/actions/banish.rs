//! Banishing a shambler (p. 14).

use super::payment::{apply_payment, build_cost, list_payments};
use crate::games::tiny_epic_cthulhu::rules::{
    Action, Colour, Game, Investigator, Location, Payment, Piece, Roll, RollPurpose, Rule, RuleError, Seat,
    Task, TownId, TownStep,
};

impl Game {
    /// Returns the colour of the shambler that an `Action::Banish` of `space` refers to, or fear if there is none.
    pub fn get_shambler_colour(&self, space: u8) -> Colour {
        let town = match self.get_current_task() {
            Task::TownStep(TownStep::Banish) => self.turn.target_town,
            _ => self.get_active_town(),
        };
        self.table[town].shamblers.get(usize::from(space)).copied().flatten().unwrap_or(Colour::Fear)
    }
}

/// A shambler and a way to pay for it.
struct Candidate {
    space: u8,
    colour: Colour,
    payment: Payment,
}

/// Checks that the town of `seat` has a shambler of `colour`.
pub fn validate_banish(game: &Game, seat: Seat, colour: Colour) -> Result<(), RuleError> {
    game.table[game.table[seat].town].has_shambler(colour).ok_or(RuleError::NoShambler)
}

/// Pushes a roll of one die for each shambler in the town of `seat`.
pub fn start_banish(game: &mut Game, seat: Seat, colour: Colour) {
    let dice_count = game.table[game.table[seat].town].count_shamblers();
    game.push_tasks([Task::Roll(Roll::new(seat, RollPurpose::Banish(colour), dice_count))]);
}

/// Returns whether `seat` can pay `cost` for any shambler in its town.
pub(super) fn can_afford_any(game: &Game, seat: Seat, cost: u8) -> bool {
    !list_candidates(game, seat, cost).is_empty()
}

/// Returns the banishes that `roll` allows: `chosen_colour` first, then by ascending chaos spent.
///
/// An assistant may banish only `chosen_colour`.
pub(super) fn list_banish_options(game: &Game, roll: Roll, chosen_colour: Colour) -> Vec<Action> {
    let cost = roll.get_highest_value();
    let mut candidates = list_candidates(game, roll.seat, cost);
    candidates.retain(|candidate| candidate.colour == chosen_colour || game.is_player(roll.seat));
    candidates.sort_by_key(|candidate| {
        (candidate.colour != chosen_colour).then(|| candidate.payment.count_chaos())
    });
    if cost == 0 && candidates.iter().all(|candidate| candidate.colour == chosen_colour) {
        candidates.truncate(1);
    }
    candidates.into_iter().map(|Candidate { space, payment, .. }| Action::Banish { space, payment }).collect()
}

/// Applies `payment`, removes the shambler at `space` of `town`, and pushes the discard that follows.
pub(super) fn banish_shambler(
    game: &mut Game,
    seat: Seat,
    town: TownId,
    space: u8,
    payment: &Payment,
    rule: Rule,
) {
    let colour =
        game.table[town].shamblers[usize::from(space)].take().expect("an offered space holds a shambler");
    // Rage counts even if `payment` spends it.
    let count = 1 + game.table[seat].tentacles[Colour::Rage];
    apply_payment(game, payment, rule);
    game.emit_move(rule, Piece::Shambler(colour), Location::Town(town), Location::ShamblerMat);
    game.push_tasks([Task::DiscardAfterBanish { seat, colour, count }]);
}

/// Returns the colours that `seat` may discard from the shambler mat, with `banished_colour` first.
pub fn list_discard_options(game: &Game, seat: Seat, banished_colour: Colour) -> Vec<Action> {
    let is_priest = game.can_use_ability(seat, Investigator::Priest);
    let is_allowed =
        |colour: &Colour| *colour == banished_colour || (is_priest && game.table.shambler_mat[*colour] > 0);
    banished_colour.list_in_cyclic_order().into_iter().filter(is_allowed).map(Action::Colour).collect()
}

/// Discards up to `count` tentacles of `colour` from the shambler mat.
pub fn discard_tentacles(game: &mut Game, colour: Colour, count: u8) {
    game.move_tentacles(colour, count, Location::ShamblerMat, Location::Discard, Rule::Banish);
}

/// Returns each shambler for which `seat` can pay `cost`, from the top space down, with each payment.
fn list_candidates(game: &Game, seat: Seat, cost: u8) -> Vec<Candidate> {
    let expand_payments = |(space, colour)| {
        let payments = list_payments(game, seat.into(), build_cost(colour, cost), Rule::Banish);
        payments.into_iter().map(move |payment| Candidate { space, colour, payment })
    };
    game.table[game.table[seat].town].iter_shamblers().flat_map(expand_payments).collect()
}
