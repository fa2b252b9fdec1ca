//! Each scenario's special rules and ending conditions.

use super::{
    Action, Ending, EventKind, Fighter, Game, Remark, Rule, Scenario, Stage, Task, Tile, Warrior, WarriorKind,
};

impl Game {
    /// Returns the actions that report tiles and progress towards the scenario's goal.
    pub(super) fn list_scenario_actions(&self) -> Vec<Action> {
        let (table, scenario, mut actions) = (&self.table, self.setup.scenario, Vec::new());
        if self.stage == Stage::HumanActions {
            actions.extend(Tile::SPECIAL.map(Action::LayTile));
        }
        match (self.stage, scenario, table.is_goal_tile_found) {
            (Stage::HumanActions, Scenario::Survivors | Scenario::Hurts, false) => {
                actions.push(Action::FollowTrack)
            }
            (Stage::HumanActions, Scenario::Survivors | Scenario::Invasion | Scenario::Dares, true) => {
                let indices = table.list_warriors_in_play().into_iter();
                actions.extend(indices.map(|warrior_index| Action::ReachGoal { warrior_index }));
            }
            (Stage::DemonActions, Scenario::Ritual, _) if table.troglodyte_count > 0 => {
                if table.seal_count < scenario.get_seal_limit() {
                    actions.push(Action::EnterPentacleRoom { takes_seal: true });
                }
                if table.seal_count > 0 {
                    actions.push(Action::EnterPentacleRoom { takes_seal: false });
                }
            }
            _ => {}
        }
        actions
    }

    fn is_track_complete(&self) -> bool {
        Some(self.table.track) == self.setup.scenario.get_track_limit()
    }

    /// Advances the ten-sided die or, at its limit, finds the goal tile.
    pub(super) fn follow_track(&mut self) {
        let rule = self.get_scenario_rule();
        self.is_initiative_open = false;
        if !self.is_track_complete() {
            self.advance_track();
            self.tasks.extend(self.setup.is_practice.then_some(Task::DrawTile));
            self.request_solo_purchase();
            return;
        }
        self.table.is_goal_tile_found = true;
        if self.setup.scenario == Scenario::Hurts {
            self.emit_remark(rule, Remark::PentacleRoomFound);
            self.spawn_demon(rule);
        } else {
            self.emit_remark(rule, Remark::ExitFound);
        }
    }

    fn advance_track(&mut self) {
        self.table.track += 1;
        self.emit_event(self.get_scenario_rule(), EventKind::TrackAdvanced { value: self.table.track });
    }

    /// Resolves a warrior's arrival at the goal tile or, for one at the shaft, his departure.
    pub(super) fn reach_goal(&mut self, warrior_index: u8) {
        self.is_initiative_open = false;
        let Some(warrior) = self.table.get_warrior_mut(warrior_index) else { return };
        match self.setup.scenario {
            Scenario::Invasion => {
                warrior.is_at_shaft = !warrior.is_at_shaft;
                let remark = if warrior.is_at_shaft { Remark::ShaftReached } else { Remark::ShaftLeft };
                self.emit_remark(Rule::Invasion, remark);
            }
            Scenario::Dares => self.tasks.push(Task::RevealTreasure { warrior_index }),
            _ => self.mark_escaped(warrior_index),
        }
    }

    fn mark_escaped(&mut self, warrior_index: u8) {
        if let Some(warrior) = self.table.get_warrior_mut(warrior_index) {
            warrior.has_escaped = true;
        }
        self.emit_event(self.get_scenario_rule(), EventKind::Escaped { warrior_index });
    }

    /// Removes a warrior whose treasure token is worthless from play.
    pub(super) fn escape_without_treasure(&mut self, warrior_index: u8) {
        self.mark_escaped(warrior_index);
        self.emit_remark(Rule::Dares, Remark::TreasureWorthless);
    }

    /// Advances the ten-sided die in The Ritual, from the second round on.
    pub(super) fn advance_ritual(&mut self) {
        if self.setup.scenario == Scenario::Ritual && self.round > 1 {
            self.advance_track();
        }
    }

    /// Returns the lowest face that kills the Redeemer, or `None` if no face does.
    fn get_min_lethal_face(&self) -> Option<u8> {
        Some(10_u8.saturating_sub(2 * self.table.seal_count)).filter(|face| *face <= 6)
    }

    /// Removes the entering troglodyte, takes a seal if `takes_seal`, and pushes the roll for the Redeemer.
    pub(super) fn enter_pentacle_room(&mut self, takes_seal: bool) {
        self.emit_event(Rule::Ritual, EventKind::Killed { fighter: Fighter::Troglodytes, figure_count: 1 });
        if takes_seal {
            self.table.seal_count += 1;
            self.emit_event(Rule::Ritual, EventKind::SealTaken { seal_count: self.table.seal_count });
            self.tasks.extend((self.table.seal_count == 1).then_some(Task::HealLine(Fighter::AllWarriors)));
        }
        match self.get_min_lethal_face() {
            Some(_) => self.tasks.push(Task::RollRedeemerDeath),
            None => self.emit_remark(Rule::Ritual, Remark::RedeemerSurvived),
        }
        self.remove_troglodytes(Fighter::Troglodytes, 1);
    }

    /// Ends the game if `die` kills the Redeemer.
    pub(super) fn resolve_redeemer_roll(&mut self, die: u8) {
        self.emit_event(Rule::Ritual, EventKind::Rolled { dice: vec![die] });
        if self.get_min_lethal_face().is_some_and(|min_face| die >= min_face) {
            self.end_game(Ending::RedeemerSlain);
        } else {
            self.emit_remark(Rule::Ritual, Remark::RedeemerSurvived);
        }
    }

    /// Returns the number of warriors of `kind`, including the dead and the escaped.
    pub(super) fn count_used_figures(&self, kind: WarriorKind) -> usize {
        self.table.warriors.iter().filter(|warrior| warrior.kind == kind).count()
    }

    /// Returns the kinds of Condemned that have an unused figure.
    pub(super) fn list_spare_kinds(&self) -> Vec<WarriorKind> {
        let has_spare_figure = |kind: &WarriorKind| self.count_used_figures(*kind) < kind.count_figures();
        WarriorKind::CONDEMNED.into_iter().filter(has_spare_figure).collect()
    }

    /// Adds a warrior of `kind` and pushes the cancellation of one of his lines.
    pub(super) fn free_possessed(&mut self, kind: WarriorKind) {
        let warrior_index = self.table.warriors.len() as u8;
        let fighter = Fighter::Warrior(warrior_index);
        self.table.warriors.push(Warrior { is_newly_freed: true, ..Warrior::new(kind, Vec::new()) });
        self.emit_event(Rule::Possessed, EventKind::Spawned { fighter, figure_count: 1 });
        self.apply_hits(fighter, 1, 1, false);
    }

    /// Returns whether `task` cancels the line that a Possessed loses as he is freed, which the demons choose.
    pub(super) fn is_freeing_wound(&self, task: &Task) -> bool {
        let Task::CancelLines { warrior_index, allows_bodyguard: false, .. } = *task else { return false };
        let is_unwounded = |warrior: &Warrior| warrior.die.is_none() && warrior.cancelled_lines.is_empty();
        usize::from(warrior_index) >= self.setup.warband.len()
            && self.table.get_warrior(warrior_index).is_some_and(is_unwounded)
    }

    /// Returns the number of demons whose wounds have reached their health.
    pub fn count_killed_demons(&self) -> usize {
        self.table.demon_wounds.iter().filter(|wound_count| **wound_count >= self.get_demon_health()).count()
    }

    /// Returns the ending whose condition the state meets, if any.
    pub(super) fn detect_ending(&self) -> Option<Ending> {
        let (table, scenario) = (&self.table, self.setup.scenario);
        let can_fire_charges =
            |warrior: &Warrior| self.is_initiative_open && warrior.is_at_shaft && warrior.has_active_line();
        Some(match scenario {
            Scenario::Survivors if table.count_escaped_warriors() >= Scenario::REQUIRED_SURVIVORS => {
                Ending::Escaped
            }
            Scenario::Invasion if table.warriors.iter().any(can_fire_charges) => Ending::ShaftDestroyed,
            Scenario::Hurts if self.count_killed_demons() > 0 => Ending::MasterSlain,
            Scenario::Possessed if self.count_killed_demons() >= scenario.get_demon_limit() => {
                Ending::PossessedFreed
            }
            // The ritual continues even if every warrior is dead.
            Scenario::Ritual => return self.is_track_complete().then_some(Ending::RitualCompleted),
            _ if table.warriors.iter().any(Warrior::is_in_play) => return None,
            _ if table.count_escaped_warriors() == 0 => Ending::AllWarriorsKilled,
            _ => scenario.get_default_ending(),
        })
    }

    /// Records `ending` and discards the pending tasks.
    pub(super) fn end_game(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.tasks.clear();
        self.emit_event(self.get_scenario_rule(), EventKind::GameEnded(ending));
    }
}
