//! The state of the physical components, which is all that a correction can change.

use serde::{Deserialize, Serialize};

use super::{
    Investigator, Location, MAX_SANITY, OldOne, Player, PlayerDeck, Relic, SummoningDeck, Town,
    map::PerLocation,
};
use crate::engine::named_enum;

/// The number of cultist figures in the box.
pub(super) const CULTIST_COUNT: u8 = 26;
/// The number of cultists that Azathoth removes from the game.
pub(super) const AZATHOTH_CULTIST_COUNT: u8 = 3;
/// The number of shoggoth figures in the box.
pub const SHOGGOTH_COUNT: u8 = 3;
/// The number of cultists at which one more triggers an awakening ritual instead.
pub const MAX_CULTISTS_PER_LOCATION: u8 = 3;
/// The maximum number of actions in a turn: the sane Doctor's five, and three from the Alien Carving.
pub const MAX_ACTION_COUNT: u8 = 8;

named_enum! {
    /// The state of a town's gate. `ElderSign` is a sealed gate that has that relic.
    Gate { Open, Sealed, ElderSign }
}

/// The board, the decks and the cards in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Table {
    /// Indexed by [`Location`]. In a summoning-only game, each count is an upper bound.
    #[serde(rename = "cultists")]
    pub cultist_counts: PerLocation<u8>,
    /// The location of each shoggoth on the board.
    pub shoggoths: Vec<Location>,
    /// Indexed by [`Town`].
    pub gates: [Gate; Town::ALL.len()],
    /// In turn order.
    #[serde(rename = "seats")]
    pub players: Vec<Player>,
    /// The index in `players` of the player whose turn it is.
    #[serde(rename = "active")]
    pub active_index: u8,
    /// The actions used in this turn.
    #[serde(rename = "spent")]
    pub spent_action_count: u8,
    /// The actions added to this turn.
    #[serde(rename = "bonus")]
    pub bonus_action_count: u8,
    /// In the order of awakening.
    #[serde(rename = "awake")]
    pub awakened_old_ones: Vec<OldOne>,
    /// The Old One that has the Seal of Leng.
    #[serde(rename = "cancelled")]
    pub cancelled_old_one: Option<OldOne>,
    #[serde(rename = "played")]
    pub played_relics: Vec<Relic>,
    /// Whether the Mi-Go Eye applies to the next seal.
    #[serde(rename = "eye")]
    pub is_mi_go_eye_pending: bool,
    /// Whether the Bizarre Statue skips the next summoning step.
    #[serde(rename = "statue")]
    pub is_bizarre_statue_pending: bool,
    /// The number of turns, including this one, in which the Warded Box prevents sanity rolls.
    #[serde(rename = "ward")]
    pub warded_turn_count: u8,
    #[serde(rename = "summoning")]
    pub summoning_deck: SummoningDeck,
    #[serde(rename = "deck")]
    pub player_deck: PlayerDeck,
}

impl Table {
    /// Creates a table with `team` at the Train Station, no other figure and an empty player deck.
    pub(super) fn new(team: &[Investigator]) -> Self {
        let create_player =
            |&investigator| Player { investigator, location: Location::TrainStation, sanity: MAX_SANITY };
        Self {
            cultist_counts: [0; _],
            shoggoths: Vec::new(),
            gates: [Gate::Open; _],
            players: team.iter().map(create_player).collect(),
            active_index: 0,
            spent_action_count: 0,
            bonus_action_count: 0,
            awakened_old_ones: Vec::new(),
            cancelled_old_one: None,
            played_relics: Vec::new(),
            is_mi_go_eye_pending: false,
            is_bizarre_statue_pending: false,
            warded_turn_count: 0,
            summoning_deck: SummoningDeck::new(),
            player_deck: PlayerDeck::default(),
        }
    }

    /// Returns the player whose turn it is.
    pub fn get_active_player(&self) -> Player {
        self.players[usize::from(self.active_index)]
    }

    /// Returns the index of `investigator` in `players`, or 0 if it is not in the team.
    pub(super) fn get_player_index(&self, investigator: Investigator) -> usize {
        self.players.iter().position(|player| player.investigator == investigator).unwrap_or(0)
    }

    /// Returns the player of `investigator`, or the first player if it is not in the team.
    pub fn get_player(&self, investigator: Investigator) -> Player {
        self.players[self.get_player_index(investigator)]
    }

    /// Returns a mutable reference to the player that [`Self::get_player`] returns.
    pub fn get_player_mut(&mut self, investigator: Investigator) -> &mut Player {
        let index = self.get_player_index(investigator);
        &mut self.players[index]
    }

    pub(super) fn count_players(&self) -> u8 {
        self.players.len() as u8
    }

    /// Returns all players in turn order, starting with the active player.
    pub(super) fn list_players_from_active(&self) -> Vec<Player> {
        let mut players = self.players.clone();
        players.rotate_left(self.active_index.into());
        players
    }

    /// Returns the sum of all players' sanity.
    pub fn count_total_sanity(&self) -> u8 {
        self.players.iter().map(|player| player.sanity).sum()
    }

    /// Returns the upper bound of [`Self::count_total_sanity`].
    pub fn get_max_total_sanity(&self) -> u8 {
        MAX_SANITY * self.count_players()
    }

    /// Returns the number of actions in this turn, spent or not. It changes as soon as sanity does.
    pub(super) fn count_turn_actions(&self) -> u8 {
        self.get_active_player().count_base_actions().saturating_add(self.bonus_action_count)
    }

    /// Returns the number of actions that the active player has not spent.
    pub fn count_remaining_actions(&self) -> u8 {
        self.count_turn_actions().saturating_sub(self.spent_action_count)
    }

    /// Sets the spent and bonus actions so that [`Self::count_remaining_actions`] returns `count`.
    pub fn set_remaining_actions(&mut self, count: u8) {
        let base_count = self.get_active_player().count_base_actions();
        self.spent_action_count = base_count.saturating_sub(count);
        self.bonus_action_count = count.saturating_sub(base_count);
    }

    pub(super) fn spend_actions(&mut self, count: u8) {
        self.spent_action_count = self.spent_action_count.saturating_add(count);
    }

    /// Returns the number of cultists at `location`.
    pub fn count_cultists_at(&self, location: Location) -> u8 {
        self.cultist_counts[location as usize]
    }

    /// Returns the number of shoggoths at `location`.
    pub fn count_shoggoths_at(&self, location: Location) -> u8 {
        self.shoggoths.iter().filter(|other| **other == location).count() as u8
    }

    /// Replaces the shoggoths at `location` with `count` shoggoths, without checking the supply.
    pub fn set_shoggoths_at(&mut self, location: Location, count: u8) {
        self.shoggoths.retain(|other| *other != location);
        self.shoggoths.extend(std::iter::repeat_n(location, count.into()));
    }

    /// Returns the location of the shoggoth at `index` in `shoggoths`, or `None` if there is none.
    pub fn get_shoggoth_location(&self, index: u8) -> Option<Location> {
        self.shoggoths.get(usize::from(index)).copied()
    }

    /// Returns the index in `shoggoths` of the first shoggoth at `location`.
    pub(super) fn find_shoggoth_index(&self, location: Location) -> Option<usize> {
        self.shoggoths.iter().position(|other| *other == location)
    }

    /// Returns the number of cultists in all locations.
    pub fn count_cultists_on_board(&self) -> u8 {
        self.cultist_counts.iter().sum()
    }

    /// Returns the number of cultists on the board or in the supply, which Azathoth reduces.
    pub fn count_cultists_in_game(&self) -> u8 {
        CULTIST_COUNT - AZATHOTH_CULTIST_COUNT * u8::from(self.is_in_effect(OldOne::Azathoth))
    }

    /// Returns the number of cultists that can still be added to the board.
    pub fn count_cultists_in_supply(&self) -> u8 {
        self.count_cultists_in_game().saturating_sub(self.count_cultists_on_board())
    }

    /// Returns the number of shoggoths that can still be added to the board.
    pub fn count_shoggoths_in_supply(&self) -> u8 {
        SHOGGOTH_COUNT.saturating_sub(self.shoggoths.len() as u8)
    }

    /// Returns the state of the gate of `town`.
    pub fn get_gate(&self, town: Town) -> Gate {
        self.gates[town as usize]
    }

    /// Returns the state of the gate at `location`, or `None` if it has no gate.
    pub fn get_gate_at(&self, location: Location) -> Option<Gate> {
        location.has_gate().then(|| self.get_gate(location.get_town()))
    }

    pub(super) fn has_open_gate(&self, location: Location) -> bool {
        self.get_gate_at(location) == Some(Gate::Open)
    }

    pub(super) fn list_open_gates(&self) -> Vec<Location> {
        Location::list_matching(&|location| self.has_open_gate(location))
    }

    /// Returns the number of gates that are sealed, with or without the Elder Sign.
    pub fn count_sealed_gates(&self) -> u8 {
        self.gates.iter().filter(|gate| **gate != Gate::Open).count() as u8
    }

    /// Returns whether `old_one` is awakened and has an ongoing effect that is not cancelled.
    pub fn is_in_effect(&self, old_one: OldOne) -> bool {
        old_one.is_ongoing()
            && self.awakened_old_ones.contains(&old_one)
            && self.cancelled_old_one != Some(old_one)
    }

    /// Iterates over the awakened Old Ones that have an ongoing effect, cancelled or not.
    pub fn iter_ongoing_old_ones(&self) -> impl Iterator<Item = OldOne> {
        self.awakened_old_ones.iter().copied().filter(|old_one| old_one.is_ongoing())
    }

    /// Adds `old_one` to the awakened Old Ones without resolving it, or removes it and its Seal of Leng.
    /// Removing any Old One also removes Cthulhu, who is always the seventh.
    pub fn toggle_awakened(&mut self, old_one: OldOne) {
        if self.awakened_old_ones.contains(&old_one) {
            self.awakened_old_ones.retain(|other| ![old_one, OldOne::Cthulhu].contains(other));
            self.cancelled_old_one.take_if(|other| *other == old_one);
        } else {
            self.awakened_old_ones.push(old_one);
        }
    }

    /// Returns the number of cards that a summoning step reveals.
    pub fn get_summoning_rate(&self) -> u8 {
        if self.awakened_old_ones.len() < 4 { 2 } else { 3 }
    }

    /// Iterates over the relics that have not been played, in declaration order.
    pub fn iter_unplayed_relics(&self) -> impl Iterator<Item = Relic> {
        Relic::ALL.into_iter().filter(|relic| !self.played_relics.contains(relic))
    }

    /// Returns the upper bound of `warded_turn_count`: this turn and one full round.
    pub fn get_max_warded_turn_count(&self) -> u8 {
        self.count_players() + 1
    }
}
