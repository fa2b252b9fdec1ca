//! Paying a cost in tentacles.

use crate::games::tiny_epic_cthulhu::rules::{
    Colour, Game, Investigator, Location, Payment, Rule, Seat, Tentacle, TentacleFilter,
};

// Penalties order the payments: the lowest total is the suggestion.
const BORROWED_PENALTY: u32 = 1;
const OFFICER_PENALTY: u32 = 10;
const CHAOS_PENALTY: u32 = 100;
const SCIENTIST_PENALTY: u32 = 1000;

/// The character that pays a cost.
#[derive(Clone, Copy)]
pub struct Payer {
    pub seat: Seat,
    /// The number of its chaos tentacles that will buy the action itself, and so cannot pay the cost.
    pub reserved_chaos: u8,
}

impl From<Seat> for Payer {
    fn from(seat: Seat) -> Self {
        Self { seat, reserved_chaos: 0 }
    }
}

/// Tentacles that pay all or part of a cost.
struct Candidate {
    penalty: u32,
    tentacles: Vec<(Seat, Tentacle)>,
}

/// Returns the cost of `count` tentacles of `colour`.
pub fn build_cost(colour: Colour, count: u8) -> impl Iterator<Item = TentacleFilter> {
    std::iter::repeat_n(TentacleFilter::Only(colour.into()), count.into())
}

/// Returns every way for `payer` to pay `cost` under `rule`, or only the first for an assistant.
///
/// The first is the suggestion: the printed colours, the payer's own before an assistant's, and chaos only for the
/// shortfall.
pub fn list_payments(
    game: &Game,
    payer: Payer,
    cost: impl Iterator<Item = TentacleFilter>,
    rule: Rule,
) -> Vec<Payment> {
    let mut candidates = vec![Candidate { penalty: 0, tentacles: Vec::new() }];
    for filter in cost {
        candidates =
            extend_candidates(game, payer, &candidates, &list_unit_payments(game, payer.seat, filter, rule));
    }
    candidates.sort_by_key(|candidate| candidate.penalty);
    if !game.is_player(payer.seat) {
        candidates.truncate(1);
    }
    candidates.into_iter().map(|candidate| Payment(candidate.tentacles)).collect()
}

/// Moves the tentacles of `payment`: chaos to the supply and madness to the discard mat.
pub fn apply_payment(game: &mut Game, payment: &Payment, rule: Rule) {
    for &(seat, tentacle) in &payment.0 {
        let destination = if tentacle == Tentacle::Chaos { Location::Supply } else { Location::Discard };
        game.move_tentacles(tentacle, 1, Location::Character(seat), destination, rule);
    }
}

/// Returns whether `seat` has a chaos tentacle with which to buy an action.
pub fn has_chaos(game: &Game, seat: Seat) -> bool {
    game.table[seat].tentacles[Tentacle::Chaos] > 0
}

/// Returns one chaos tentacle of `seat` to the supply.
pub fn spend_chaos(game: &mut Game, seat: Seat, rule: Rule) {
    game.move_tentacles(Tentacle::Chaos, 1, Location::Character(seat), Location::Supply, rule);
}

/// Returns each distinct, affordable union of one of `candidates` and one of `units`, with its lowest penalty.
fn extend_candidates(
    game: &Game,
    payer: Payer,
    candidates: &[Candidate],
    units: &[Candidate],
) -> Vec<Candidate> {
    let count_available = |(seat, tentacle): (Seat, Tentacle)| {
        let reserved_count = if tentacle == Tentacle::Chaos { payer.reserved_chaos } else { 0 };
        usize::from(game.table[seat].tentacles[tentacle].saturating_sub(reserved_count))
    };
    let mut extended: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        for unit in units {
            let mut tentacles = candidate.tentacles.clone();
            for added in &unit.tentacles {
                tentacles.insert(tentacles.partition_point(|spent| spent < added), *added);
            }
            let is_available = |added: &(Seat, Tentacle)| {
                tentacles.iter().filter(|spent| *spent == added).count() <= count_available(*added)
            };
            if !unit.tentacles.iter().all(is_available) {
                continue;
            }
            let penalty = candidate.penalty + unit.penalty;
            match extended.iter_mut().find(|existing| existing.tentacles == tentacles) {
                Some(existing) => existing.penalty = existing.penalty.min(penalty),
                None => extended.push(Candidate { penalty, tentacles }),
            }
        }
    }
    extended
}

/// Returns the ways for `payer` to pay one tentacle that matches `filter`, ignoring how many are held.
fn list_unit_payments(game: &Game, payer: Seat, filter: TentacleFilter, rule: Rule) -> Vec<Candidate> {
    let town = game.table[payer].town;
    let lenders = game.setup.iter_assistants(payer).filter(|seat| game.table[*seat].town == town);
    let madness: Vec<_> = std::iter::once(payer)
        .chain(lenders)
        .flat_map(|seat| Colour::ALL.map(|colour| (seat, Tentacle::from(colour))))
        .filter(|&(seat, tentacle)| game.table[seat].tentacles[tentacle] > 0)
        .collect();
    let can_use_any_colour = rule == Rule::Banish && game.can_use_ability(payer, Investigator::Officer);
    let can_use_pairs = matches!(rule, Rule::Banish | Rule::Translate)
        && game.can_use_ability(payer, Investigator::Scientist);
    let mut units = Vec::new();
    for (index, &(seat, tentacle)) in madness.iter().enumerate() {
        let penalty = if seat == payer { 0 } else { BORROWED_PENALTY };
        if filter.matches(tentacle) {
            units.push(Candidate { penalty, tentacles: vec![(seat, tentacle)] });
        } else if can_use_any_colour {
            units.push(Candidate { penalty: penalty + OFFICER_PENALTY, tentacles: vec![(seat, tentacle)] });
        } else if can_use_pairs {
            for second in madness[index..].iter().filter(|(_, other)| *other == tentacle) {
                units.push(Candidate {
                    penalty: penalty + SCIENTIST_PENALTY,
                    tentacles: vec![(seat, tentacle), *second],
                });
            }
        }
    }
    // Chaos is wild only for the rulebook's own actions.
    if rule != Rule::TownAction || filter.matches(Tentacle::Chaos) {
        units.push(Candidate { penalty: CHAOS_PENALTY, tentacles: vec![(payer, Tentacle::Chaos)] });
    }
    units
}
