//! The transitions between the stages of a round.

use super::{EventKind, Expiry, Game, Remark, Rule, Stage};

impl Game {
    /// Performs the end of the current stage and, except while dice are assigned, starts the next one.
    pub(super) fn complete_stage(&mut self) {
        match self.stage {
            Stage::ActionRoll => {
                self.table.extra_action_dice = 0;
                self.finish_roll(Rule::Initiative, Stage::AssignDice);
            }
            Stage::AssignDice => {
                for (warrior_index, die) in self.suggest_assignments() {
                    self.assign_die(warrior_index, die);
                }
            }
            Stage::HumanActions => {
                self.expire_modifiers(&|modifier| modifier.expiry == Expiry::ThreatPhase);
                self.table.legion_threat = 0;
                self.advance_ritual();
                self.start_stage(Stage::DestinyRoll);
                if self.detect_ending().is_none() {
                    self.apply_threat_abilities();
                }
            }
            Stage::DestinyRoll => {
                self.table.extra_destiny_dice = 0;
                self.finish_roll(Rule::Destiny, Stage::PlaceDice);
            }
            Stage::PlaceDice => {
                self.report_unused_dice(Rule::Destiny);
                self.start_stage(Stage::Reinforcements);
                self.resolve_placements();
                self.request_solo_purchase();
            }
            Stage::Reinforcements => self.start_stage(Stage::DemonActions),
            Stage::SetUp | Stage::DemonActions => self.start_round(),
        }
    }

    /// Starts the humans' action phase. No action die may remain assignable.
    pub(super) fn finish_assignment(&mut self) {
        self.report_unused_dice(Rule::Initiative);
        self.start_stage(Stage::HumanActions);
    }

    fn start_round(&mut self) {
        self.expire_modifiers(&|modifier| {
            matches!(modifier.expiry, Expiry::NextAttack | Expiry::NextInitiative)
        });
        self.round = self.round.saturating_add(1);
        self.placements.clear();
        self.table.used_gifts.clear();
        for warrior in &mut self.table.warriors {
            warrior.set_die(None);
            warrior.is_newly_freed = false;
        }
        self.start_stage(Stage::ActionRoll);
    }

    fn start_stage(&mut self, stage: Stage) {
        self.stage = stage;
        self.is_initiative_open = stage == Stage::HumanActions;
        self.table.spent_attacks.clear();
        self.table.dice_pool.clear();
    }

    fn finish_roll(&mut self, rule: Rule, next_stage: Stage) {
        self.table.dice_pool.sort_unstable();
        self.emit_event(rule, EventKind::Rolled { dice: self.table.dice_pool.clone() });
        self.stage = next_stage;
    }

    fn report_unused_dice(&mut self, rule: Rule) {
        if !self.table.dice_pool.is_empty() {
            self.emit_remark(rule, Remark::DiceSetAside);
        }
    }
}
