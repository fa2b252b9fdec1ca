//! Pending work that interrupts a stage.

use serde::{Deserialize, Serialize};

use super::{
    ability::AbilityKind, attack::Attack, effect::Effect, fighter::Fighter, modifier::EffectSource,
    solo::Question,
};
use crate::engine::stored_tuple;

/// One entry of the task stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Rolls for `attack`. `rolled_dice` holds the faces so far, with rerolls last.
    #[serde(rename = "Fight", with = "stored_tuple::two")]
    RollAttack { attack: Attack, rolled_dice: Vec<u8> },
    /// Asks whether `target` is in a Hungry Tunnel, which doubles the wounds.
    #[serde(rename = "Hungry", with = "stored_tuple::two")]
    ConfirmHungryTunnel { target: Fighter, hit_count: u8 },
    /// Asks how many troglodytes die, since the tile may hold fewer than `wound_count`.
    #[serde(rename = "Crowd", with = "stored_tuple::two")]
    KillTroglodytes { group: Fighter, wound_count: u8 },
    /// Asks, for each removed troglodyte, whether it had attacked in this phase.
    #[serde(rename = "Gone", with = "stored_tuple::two")]
    ConfirmRemovedAttacked { group: Fighter, removed_count: u8 },
    /// Cancels `wounds_per_hit` lines of action for each hit.
    #[serde(rename = "Wound", with = "stored_tuple::four")]
    CancelLines { warrior_index: u8, hit_count: u8, wounds_per_hit: u8, allows_bodyguard: bool },
    /// Selects the target of `effect` and applies it.
    #[serde(rename = "Effect", with = "stored_tuple::two")]
    ApplyEffect { source: EffectSource, effect: Effect },
    /// Heals one line of a warrior that the fighter includes.
    #[serde(rename = "Heal")]
    HealLine(Fighter),
    /// Rolls for a Trapped Tunnel.
    #[serde(rename = "TrapRoll")]
    RollTrap,
    /// Rolls for the Redeemer's death in The Ritual.
    #[serde(rename = "BreachRoll")]
    RollRedeemerDeath,
    /// Draws a random tile in a practice game, which has no physical stack.
    DrawTile,
    /// Selects the warrior who found the shaft.
    #[serde(rename = "Shaft")]
    ChooseShaftWarrior,
    /// Asks whether the escaping warrior carries the real treasure.
    #[serde(rename = "Treasure", with = "stored_tuple::one")]
    RevealTreasure { warrior_index: u8 },
    /// Selects the figure of a freed Possessed.
    #[serde(rename = "Free")]
    FreePossessed,
    /// Asks whether the positions meet the condition of the ability `kind`, before `attack` is rolled.
    #[serde(rename = "Ability", with = "stored_tuple::two")]
    ConfirmAbility { attack: Attack, kind: AbilityKind },
    /// Asks how many of the hits on `target`, a fighter of the demons, its bodyguard takes.
    #[serde(rename = "Guard", with = "stored_tuple::three")]
    RedirectHits { target: Fighter, hit_count: u8, wounds_per_hit: u8 },
    /// Asks a question for the solo demon player.
    #[serde(rename = "Question")]
    AskQuestion(Question),
}

impl Task {
    /// Returns the number of lines that this task has yet to cancel.
    pub fn count_pending_wounds(&self) -> u8 {
        match *self {
            Self::CancelLines { hit_count, wounds_per_hit, .. } => hit_count.saturating_mul(wounds_per_hit),
            _ => 0,
        }
    }
}
