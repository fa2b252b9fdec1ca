//! Threat points and the fighters that they buy.

use super::{Action, EventKind, Fighter, Game, Remark, Rule, RuleError, Scenario, Stage, Table};

impl Game {
    /// The threat points that a demon costs. A troglodyte costs 1.
    pub const DEMON_COST: u8 = 5;

    /// Returns whether this stage allows buying troglodytes, regardless of threat points and figures.
    ///
    /// Hit Them Where It Hurts also allows it in the humans' action phase, as they lay tiles.
    pub fn allows_troglodyte_purchase(&self) -> bool {
        self.stage == Stage::Reinforcements
            || self.stage == Stage::HumanActions && self.setup.scenario == Scenario::Hurts
    }

    /// Returns whether this stage and scenario allow buying a demon, regardless of threat points and limits.
    pub fn allows_demon_purchase(&self) -> bool {
        self.stage == Stage::Reinforcements && self.setup.scenario.allows_demon_purchase()
    }

    /// Checks the stage, the supply of figures and the cost of `count` troglodytes.
    pub(super) fn validate_troglodyte_purchase(&self, count: u8) -> Result<(), RuleError> {
        self.allows_troglodyte_purchase().ok_or(RuleError::ActionUnavailable)?;
        (count <= self.table.count_spare_troglodytes()).ok_or(RuleError::TooManyTroglodytes)?;
        (count <= self.table.threat).ok_or(RuleError::InsufficientThreat)
    }

    /// Checks the stage, the limits on demons and the cost of one.
    pub(super) fn validate_demon_purchase(&self) -> Result<(), RuleError> {
        (self.stage == Stage::Reinforcements).ok_or(RuleError::ActionUnavailable)?;
        (self.allows_demon_purchase() && self.has_spare_demon()).ok_or(RuleError::TooManyDemons)?;
        self.list_demons().is_empty().ok_or(RuleError::DemonInPlay)?;
        (self.table.threat >= Self::DEMON_COST).ok_or(RuleError::InsufficientThreat)
    }

    /// Returns whether the scenario allows another demon to enter.
    pub(super) fn has_spare_demon(&self) -> bool {
        self.table.demon_wounds.len() < self.setup.scenario.get_demon_limit()
    }

    /// Returns every legal purchase. The solo demon player makes its own, so with it there is none.
    pub(super) fn list_purchases(&self) -> Vec<Action> {
        if self.solo.is_some() {
            return Vec::new();
        }
        (1..=Table::MAX_TROGLODYTES)
            .filter(|count| self.validate_troglodyte_purchase(*count).is_ok())
            .map(|count| Action::BuyTroglodytes { count })
            .chain(self.validate_demon_purchase().is_ok().then_some(Action::BuyDemon))
            .collect()
    }

    /// Pays for `count` troglodytes and adds them.
    pub(super) fn buy_troglodytes(&mut self, count: u8) {
        self.add_threat(Rule::Reinforcements, -(count as i8));
        self.spawn_troglodytes(Rule::Reinforcements, count);
    }

    /// Pays for a demon and adds it.
    pub(super) fn buy_demon(&mut self) {
        self.add_threat(Rule::Reinforcements, -(Self::DEMON_COST as i8));
        self.spawn_demon(Rule::Reinforcements);
    }

    /// Changes the threat points by `delta`, within 0 to [`Table::MAX_THREAT`].
    pub(super) fn add_threat(&mut self, rule: Rule, delta: i8) {
        let previous = self.table.threat;
        self.table.threat = previous.saturating_add_signed(delta).min(Table::MAX_THREAT);
        self.emit_event(rule, EventKind::ThreatChanged { delta: self.table.threat as i8 - previous as i8 });
    }

    /// Adds `count` troglodytes, or as many as there are spare figures.
    pub(super) fn spawn_troglodytes(&mut self, rule: Rule, count: u8) {
        match count.min(self.table.count_spare_troglodytes()) {
            0 => self.emit_remark(rule, Remark::NoEffect),
            figure_count => {
                self.table.troglodyte_count += figure_count;
                self.emit_event(rule, EventKind::Spawned { fighter: Fighter::Troglodytes, figure_count });
            }
        }
    }

    /// Adds a demon, unless the scenario's limit is reached.
    pub(super) fn spawn_demon(&mut self, rule: Rule) {
        if self.has_spare_demon() {
            let fighter = Fighter::Demon(self.table.demon_wounds.len() as u8);
            self.emit_event(rule, EventKind::Spawned { fighter, figure_count: 1 });
            self.table.demon_wounds.push(0);
        }
    }
}
