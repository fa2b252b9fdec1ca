//! Placing dice on the Board of Destiny, and the effects of its spaces.

use super::{
    Action, Change, Effect, EffectSource, EffectTarget, EventKind, Expiry, Fighter, Game, Modifier,
    Placement, Remark, Rule, RuleError, Scenario, Side, Space, Talent,
};

/// Returns every distinct sub-multiset of `dice`, each in ascending order, starting with the empty one.
fn list_dice_subsets(dice: &[u8]) -> Vec<Vec<u8>> {
    let mut subsets = vec![Vec::new()];
    for face in 1..=6 {
        let previous_count = subsets.len();
        for count in 1..=dice.iter().filter(|die| **die == face).count() {
            for index in 0..previous_count {
                subsets.push([subsets[index].clone(), vec![face; count]].concat());
            }
        }
    }
    subsets
}

impl Game {
    /// Returns whether `space` has been used in this round.
    pub fn is_space_filled(&self, space: Space) -> bool {
        self.placements.iter().any(|placement| placement.space == space)
    }

    /// Returns the dice on `space`, in order of placement.
    pub fn list_placed_dice(&self, space: Space) -> Vec<u8> {
        let placements = self.placements.iter().filter(|placement| placement.space == space);
        placements.flat_map(|placement| &placement.dice).copied().collect()
    }

    /// Checks the conditions for a placement that depend only on `space`.
    pub(super) fn validate_space(&self, space: Space) -> Result<(), RuleError> {
        (space != Space::Burrowing || self.setup.scenario != Scenario::Ritual)
            .ok_or(RuleError::SpaceClosed)?;
        (!self.is_space_filled(space) || self.get_destiny_board().is_some_and(|board| !board.is_red(space)))
            .ok_or(RuleError::RedSpaceFilled)
    }

    /// Returns every legal placement of dice from the pool.
    pub(super) fn list_placements(&self) -> Vec<Action> {
        let Some(board) = self.get_destiny_board() else { return Vec::new() };
        let subsets = list_dice_subsets(&self.table.dice_pool);
        let mut actions = Vec::new();
        for space in Space::ALL.into_iter().filter(|space| self.validate_space(*space).is_ok()) {
            // The parity requirement of Sounds from the Deep covers all its dice, even if it is black.
            let placed_dice = if space == Space::Deep { self.list_placed_dice(space) } else { Vec::new() };
            let accepted = subsets.iter().rev().filter(|dice| {
                !dice.is_empty() && board.accepts_dice(space, &[&placed_dice[..], dice].concat())
            });
            actions.extend(accepted.map(|dice| Action::PlaceDice { space, dice: dice.clone() }));
        }
        actions
    }

    /// Moves `dice` from the pool to `space`. The effect waits for [`Self::resolve_placements`].
    pub(super) fn place_dice(&mut self, space: Space, dice: &[u8]) {
        for die in dice {
            self.table.remove_die(*die);
        }
        self.placements.push(Placement { space, dice: dice.to_vec() });
        self.emit_event(Rule::Destiny, EventKind::DicePlaced { space, dice: dice.to_vec() });
    }

    /// Applies the effect of each of this round's placements.
    pub(super) fn resolve_placements(&mut self) {
        for Placement { space, dice } in self.placements.clone() {
            let source = EffectSource::Space(space);
            let create_modifier =
                |change, expiry| Modifier { source, change, holder: Fighter::Troglodytes, expiry };
            match space {
                Space::Calm => self.add_destiny_dice(Rule::Destiny, 1),
                Space::Deep => self.add_threat(Rule::Destiny, 2 * dice.len() as i8),
                Space::Speed => {
                    self.add_modifier(create_modifier(Change::Movement(1), Expiry::NextInitiative))
                }
                Space::Legion => {
                    self.table.legion_threat = self.table.legion_threat.saturating_add(2);
                    self.add_modifier(create_modifier(Change::Defence(1), Expiry::ThreatPhase));
                }
                Space::Claws => {
                    self.add_modifier(create_modifier(
                        Change::GainTalent(Talent::Frantic),
                        Expiry::NextInitiative,
                    ));
                }
                Space::Dark => self.draw_cards(Rule::Destiny, Side::Demons, dice.len() as u8),
                Space::Blood => self.emit_remark(Rule::Destiny, Remark::BloodActivated),
                Space::Burrowing => self.emit_remark(Rule::Destiny, Remark::BurrowingActivated),
                Space::Futile => {
                    self.add_modifier(Modifier {
                        holder: Fighter::AllWarriors,
                        ..create_modifier(Change::LoseTalent(Talent::Elusive), Expiry::ThreatPhase)
                    });
                    self.add_modifier(create_modifier(
                        Change::GainTalent(Talent::Elusive),
                        Expiry::ThreatPhase,
                    ));
                }
                Space::Trap => {
                    self.push_effects(
                        source,
                        &[Effect::new(Change::Hit(1), EffectTarget::Warrior, Expiry::Never)],
                    );
                }
            }
        }
    }

    /// Changes the number of dice in the next Destiny roll by `delta`, within 0 to 12.
    pub(super) fn add_destiny_dice(&mut self, rule: Rule, delta: i8) {
        self.table.extra_destiny_dice = self.table.extra_destiny_dice.saturating_add(delta).clamp(-3, 9);
        self.emit_remark(rule, if delta > 0 { Remark::DestinyDiceAdded } else { Remark::DestinyDiceRemoved });
    }
}
