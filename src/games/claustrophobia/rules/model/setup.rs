//! The choices made before a game: the scenario, the handicaps and the warband.

use serde::{Deserialize, Serialize};

use super::{
    card::{Gift, Item},
    error::RuleError,
    fighter::WarriorKind,
    scenario::Scenario,
    tuple_serde::impl_tuple_serde,
};
use crate::engine::are_distinct;

const MAX_GIFTS: usize = 4;

/// One warrior of the starting warband.
#[derive(Clone, Debug, PartialEq)]
pub struct WarbandMember {
    /// The warrior's type.
    pub kind: WarriorKind,
    /// The items that the warrior carries.
    pub items: Vec<Item>,
}

impl_tuple_serde!(WarbandMember { kind, items });

/// The parameters of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The scenario to play.
    pub scenario: Scenario,
    /// Whether the game uses the practice box.
    #[serde(rename = "practice")]
    pub is_practice: bool,
    /// The auction's winning bid. With `None`, the forces are those that the scenario prints.
    pub bid: Option<u8>,
    /// The warriors, grouped by kind.
    #[serde(rename = "band")]
    pub warband: Vec<WarbandMember>,
    /// The Gifts, excluding `extra_gift`.
    pub gifts: Vec<Gift>,
    /// The number of advantage cards, excluding the handicap.
    #[serde(rename = "advantages")]
    pub advantage_count: u8,
    /// The handicap that removes three cards from the event deck.
    #[serde(rename = "thin_events")]
    pub has_reduced_event_deck: bool,
    /// The handicap of 3 more threat points.
    #[serde(rename = "extra_threat")]
    pub has_extra_threat: bool,
    /// The handicap of one more advantage card.
    #[serde(rename = "extra_advantage")]
    pub has_extra_advantage: bool,
    /// The handicap of one more Gift.
    pub extra_gift: Option<Gift>,
}

impl Setup {
    /// The bid at which the auction opens.
    pub const MAX_BID: u8 = 21;
    /// The points that one Condemned warrior costs.
    pub const WARRIOR_COST: usize = 3;
    /// The points that one Gift costs.
    pub const GIFT_COST: usize = 2;
    /// The points that one item costs.
    pub const ITEM_COST: usize = 2;
    /// The points that one advantage card costs.
    pub const ADVANTAGE_COST: usize = 1;

    /// Creates the printed set-up of `scenario`, with no handicap.
    pub fn new(scenario: Scenario) -> Self {
        let forces = scenario.get_forces();
        let warband =
            forces.warriors.iter().map(|&(kind, item)| WarbandMember { kind, items: Vec::from_iter(item) });
        Self {
            scenario,
            is_practice: false,
            bid: None,
            warband: warband.collect(),
            gifts: forces.gifts.to_vec(),
            advantage_count: forces.advantage_count,
            has_reduced_event_deck: false,
            has_extra_threat: false,
            has_extra_advantage: false,
            extra_gift: None,
        }
    }

    /// Changes to the printed forces of `scenario`, keeping the auction switch. Does nothing if it is already selected.
    pub fn select_scenario(&mut self, scenario: Scenario) {
        if scenario != self.scenario {
            self.scenario = scenario;
            self.set_auction(self.bid.is_some());
        }
    }

    /// Resets to the printed forces and, if `has_auction`, sets the bid to their cost.
    ///
    /// Keeps the box and the handicaps. The extra Gift is dropped only if those forces cannot take it.
    pub fn set_auction(&mut self, has_auction: bool) {
        let printed = Self::new(self.scenario);
        let extra_gift =
            self.extra_gift.filter(|gift| self.scenario.has_redeemer() && !printed.gifts.contains(gift));
        let Self { is_practice, has_reduced_event_deck, has_extra_threat, has_extra_advantage, .. } = *self;
        *self = Self {
            is_practice,
            has_reduced_event_deck,
            has_extra_threat,
            has_extra_advantage,
            extra_gift,
            ..printed
        };
        self.bid = has_auction.then(|| Self::MAX_BID.min(self.compute_cost() as u8));
    }

    /// Returns the number of warriors of `kind`.
    pub fn count_warriors(&self, kind: WarriorKind) -> usize {
        self.warband.iter().filter(|member| member.kind == kind).count()
    }

    /// Adds or removes warriors of `kind` until there are `count`, keeping the warband grouped by kind.
    pub fn set_warrior_count(&mut self, kind: WarriorKind, count: usize) {
        while self.count_warriors(kind) != count {
            if self.count_warriors(kind) < count {
                let index = self.warband.iter().take_while(|member| member.kind as u8 <= kind as u8).count();
                self.warband.insert(index, WarbandMember { kind, items: Vec::new() });
            } else if let Some(index) = self.warband.iter().rposition(|member| member.kind == kind) {
                self.warband.remove(index);
            }
        }
    }

    fn count_items(&self) -> usize {
        self.warband.iter().map(|member| member.items.len()).sum()
    }

    fn count_condemned(&self) -> usize {
        self.warband.len() - self.count_warriors(WarriorKind::Redeemer)
    }

    /// Returns the points that the forces cost. Handicaps are free.
    pub fn compute_cost(&self) -> usize {
        Self::GIFT_COST * self.gifts.len()
            + Self::WARRIOR_COST * self.count_condemned()
            + Self::ITEM_COST * self.count_items()
            + Self::ADVANTAGE_COST * usize::from(self.advantage_count)
    }

    /// Returns the Gifts, including `extra_gift`.
    pub fn list_all_gifts(&self) -> Vec<Gift> {
        self.gifts.iter().copied().chain(self.extra_gift).collect()
    }

    /// Returns the Gifts that are not in `gifts`, and the current `extra_gift` so that it can be deselected.
    pub fn list_extra_gift_options(&self) -> Vec<Gift> {
        Gift::ALL
            .into_iter()
            .filter(|gift| !self.gifts.contains(gift) || self.extra_gift == Some(*gift))
            .collect()
    }

    /// Returns the number of advantage cards, including the handicap.
    pub fn count_all_advantages(&self) -> u8 {
        self.advantage_count.saturating_add(self.has_extra_advantage.into())
    }

    /// Returns the number of cards in the scenario's advantage deck.
    pub fn get_advantage_deck_size(&self) -> u8 {
        if self.scenario == Scenario::Ritual { 13 } else { 15 }
    }

    /// Returns the demons' starting threat points.
    pub fn get_initial_threat(&self) -> u8 {
        if self.has_extra_threat { 7 } else { 4 }
    }

    /// Returns one entry for each item card beyond [`Item::count_known_copies`].
    fn list_extra_copies(&self) -> Vec<Item> {
        let list_copies = |item: Item| {
            let bearer_count = self.warband.iter().filter(|member| member.items.contains(&item)).count();
            std::iter::repeat_n(item, bearer_count.saturating_sub(item.count_known_copies()))
        };
        Item::ALL.into_iter().flat_map(list_copies).collect()
    }

    /// Returns the item that the one card which the rulebook does not name must be. The owner must confirm it.
    pub fn find_unconfirmed_item(&self) -> Option<Item> {
        if let [item] = self.list_extra_copies()[..] { Some(item) } else { None }
    }

    /// Checks the set-up of a new game.
    pub fn validate(&self) -> Result<(), RuleError> {
        (self.list_extra_copies().len() <= 1).ok_or(RuleError::TooManyCopies)?;
        self.validate_saved()
    }

    /// Checks the forces against the scenario or, after an auction, against the limits and the bid.
    ///
    /// It does not count the copies of an item, since saves of format version 1 can exceed them.
    pub fn validate_saved(&self) -> Result<(), RuleError> {
        let printed = Self::new(self.scenario);
        let is_printed = self.warband == printed.warband
            && self.gifts == printed.gifts
            && self.advantage_count == printed.advantage_count;
        (self.bid.is_some() || is_printed).ok_or(RuleError::InvalidState)?;

        let has_redeemer = self.scenario.has_redeemer();
        let is_warband_valid = !self.warband.is_empty()
            && self.count_warriors(WarriorKind::Redeemer) == usize::from(has_redeemer)
            && WarriorKind::ALL.iter().all(|kind| self.count_warriors(*kind) <= kind.count_figures());
        is_warband_valid.ok_or(RuleError::InvalidWarband)?;

        // A freed Possessed keeps his figure, so each Possessed needs one of his own.
        let figure_count: usize = WarriorKind::CONDEMNED.map(WarriorKind::count_figures).iter().sum();
        let has_spare_figures = self.count_condemned() + self.scenario.get_demon_limit() <= figure_count;
        (self.scenario != Scenario::Possessed || has_spare_figures).ok_or(RuleError::NoSpareFigure)?;

        let all_gifts = self.list_all_gifts();
        (self.gifts.len() <= MAX_GIFTS && are_distinct(&all_gifts) && (has_redeemer || all_gifts.is_empty()))
            .ok_or(RuleError::InvalidGifts)?;

        let has_valid_items = |WarbandMember { kind, items }: &WarbandMember| {
            items.iter().all(|item| item.is_allowed_for(*kind)) && are_distinct(items)
        };
        (self.count_items() <= Item::CARD_COUNT && self.warband.iter().all(has_valid_items))
            .ok_or(RuleError::InvalidItems)?;

        (self.count_all_advantages() <= self.get_advantage_deck_size())
            .ok_or(RuleError::TooManyAdvantages)?;
        self.bid
            .is_none_or(|bid| bid <= Self::MAX_BID && self.compute_cost() == usize::from(bid))
            .ok_or(RuleError::BidMismatch)
    }
}
