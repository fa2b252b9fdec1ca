//! The part of the state that a correction can replace.

use serde::{Deserialize, Serialize};

use super::{card::Gift, fighter::Fighter, modifier::Modifier, setup::Setup, warrior::Warrior};

const BASE_DESTINY_DICE: i8 = 3;

/// The pieces and counters of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Every warrior, including the dead and the escaped.
    pub warriors: Vec<Warrior>,
    /// The ordinary troglodytes in play.
    #[serde(rename = "troglodytes")]
    pub troglodyte_count: u8,
    /// The Tough Troglodytes in play.
    #[serde(rename = "tough")]
    pub tough_count: u8,
    /// The wounds of each demon that has entered, including the dead.
    #[serde(rename = "demons")]
    pub demon_wounds: Vec<u8>,
    /// The demons' threat points.
    pub threat: u8,
    /// The dice that are rolled and not yet assigned or placed.
    #[serde(rename = "dice")]
    pub dice_pool: Vec<u8>,
    /// The additional dice of the next initiative roll.
    #[serde(rename = "extra_action")]
    pub extra_action_dice: u8,
    /// The change to the number of dice in the next Destiny roll.
    #[serde(rename = "extra_destiny")]
    pub extra_destiny_dice: i8,
    /// The modifiers in effect.
    pub modifiers: Vec<Modifier>,
    /// The threat points that the demons gain when the humans next kill a troglodyte.
    #[serde(rename = "bounty")]
    pub legion_threat: u8,
    /// One entry for each figure that has attacked in this phase.
    #[serde(rename = "fought")]
    pub spent_attacks: Vec<Fighter>,
    /// The Gifts used in this round.
    #[serde(rename = "gifts_used")]
    pub used_gifts: Vec<Gift>,
    /// Whether the Blessed talent has been used in this game.
    #[serde(rename = "blessing_used")]
    pub is_blessing_used: bool,
    /// Whether a Hungry Tunnel has been laid.
    #[serde(rename = "hungry")]
    pub has_hungry_tunnel: bool,
    /// The value of the ten-sided die.
    pub track: u8,
    /// Whether the scenario's goal tile has been laid.
    #[serde(rename = "found")]
    pub is_goal_tile_found: bool,
    /// The seals that troglodytes have taken.
    #[serde(rename = "seals")]
    pub seal_count: u8,
    /// The number of cards drawn since set-up, indexed by side.
    #[serde(rename = "drawn")]
    pub drawn_card_counts: [u8; 2],
}

impl Table {
    /// The number of warrior figures in the box.
    pub const MAX_WARRIORS: u8 = 5;
    /// The upper bound of [`Self::count_remaining_lines`].
    pub const MAX_LINES: u8 = Self::MAX_WARRIORS * Warrior::LINE_COUNT;
    /// The number of troglodyte figures in the box, Tough or not.
    pub const MAX_TROGLODYTES: u8 = 11;
    /// The maximum of `tough_count`.
    pub const MAX_TOUGH: u8 = 2;
    /// The number of six-sided dice in the box.
    pub const MAX_DICE: u8 = 12;
    /// The maximum of `threat`.
    pub const MAX_THREAT: u8 = 99;
    /// The maximum length of `modifiers`.
    pub const MAX_MODIFIERS: usize = 200;

    /// Creates the table before the first round of `setup`.
    pub fn new(setup: &Setup) -> Self {
        Self {
            warriors: setup
                .warband
                .iter()
                .map(|member| Warrior::new(member.kind, member.items.clone()))
                .collect(),
            threat: setup.get_initial_threat(),
            track: 1,
            ..Self::default()
        }
    }

    /// Returns the warrior at `index`, or `None` if it is out of range.
    pub fn get_warrior(&self, index: u8) -> Option<&Warrior> {
        self.warriors.get(usize::from(index))
    }

    /// The mutable form of [`Self::get_warrior`].
    pub fn get_warrior_mut(&mut self, index: u8) -> Option<&mut Warrior> {
        self.warriors.get_mut(usize::from(index))
    }

    /// Returns the warrior that `fighter` refers to, or `None` for any other fighter.
    pub fn find_warrior(&self, fighter: Fighter) -> Option<&Warrior> {
        if let Fighter::Warrior(index) = fighter { self.get_warrior(index) } else { None }
    }

    /// Returns the indices of the warriors that satisfy `predicate`.
    pub fn list_warriors_where(&self, predicate: impl Fn(&Warrior) -> bool) -> Vec<u8> {
        (0..).zip(&self.warriors).filter(|(_, warrior)| predicate(warrior)).map(|(index, _)| index).collect()
    }

    /// Returns the indices of the warriors that are alive and have not escaped.
    pub fn list_warriors_in_play(&self) -> Vec<u8> {
        self.list_warriors_where(Warrior::is_in_play)
    }

    /// Returns whether a warrior in play is at the shaft.
    pub fn is_shaft_occupied(&self) -> bool {
        self.warriors.iter().any(|warrior| warrior.is_at_shaft && warrior.is_in_play())
    }

    /// Returns the number of warriors that have left the tunnels.
    pub fn count_escaped_warriors(&self) -> usize {
        self.warriors.iter().filter(|warrior| warrior.has_escaped).count()
    }

    /// Returns the number of uncancelled lines over all warriors.
    pub fn count_remaining_lines(&self) -> u8 {
        self.warriors.iter().map(Warrior::count_remaining_lines).sum()
    }

    /// Returns the number of dice in the next Destiny roll.
    pub fn count_destiny_dice(&self) -> u8 {
        BASE_DESTINY_DICE.saturating_add(self.extra_destiny_dice).max(0) as u8
    }

    /// Sets the number of dice in the next Destiny roll to `count`, up to [`Self::MAX_DICE`].
    pub fn set_destiny_dice(&mut self, count: u8) {
        self.extra_destiny_dice = count.min(Self::MAX_DICE) as i8 - BASE_DESTINY_DICE;
    }

    /// Returns the number of troglodytes in play, Tough or not.
    pub fn count_all_troglodytes(&self) -> u8 {
        self.troglodyte_count.saturating_add(self.tough_count)
    }

    /// Returns the number of troglodyte figures that are not in play.
    pub fn count_spare_troglodytes(&self) -> u8 {
        Self::MAX_TROGLODYTES.saturating_sub(self.count_all_troglodytes())
    }

    /// Returns the number of figures of `fighter` that have attacked in this phase.
    pub fn count_spent_attacks(&self, fighter: Fighter) -> usize {
        self.spent_attacks.iter().filter(|attacker| **attacker == fighter).count()
    }

    /// Removes one entry of `fighter` from `spent_attacks`, if there is one.
    pub fn remove_spent_attack(&mut self, fighter: Fighter) {
        if let Some(index) = self.spent_attacks.iter().position(|attacker| *attacker == fighter) {
            self.spent_attacks.remove(index);
        }
    }

    /// Returns whether [`Self::reset_attacks_and_gifts`] would change anything.
    pub fn has_spent_attacks_or_gifts(&self) -> bool {
        !self.spent_attacks.is_empty() || !self.used_gifts.is_empty()
    }

    /// Makes every attack and Gift available again.
    pub fn reset_attacks_and_gifts(&mut self) {
        self.spent_attacks.clear();
        self.used_gifts.clear();
    }

    /// Removes one die that shows `face` from `dice_pool`, if there is one.
    pub fn remove_die(&mut self, face: u8) {
        if let Some(index) = self.dice_pool.iter().position(|die| *die == face) {
            self.dice_pool.remove(index);
        }
    }
}
