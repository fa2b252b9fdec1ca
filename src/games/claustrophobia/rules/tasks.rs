//! The choices that each task offers, and their resolution.

use super::{Action, EffectSource, Ending, Fighter, Game, Remark, Rule, Side, Task};

impl Game {
    /// Returns the side that makes the choice of `task`.
    pub(super) fn get_task_side(&self, task: &Task) -> Side {
        match *task {
            _ if self.is_freeing_wound(task) => Side::Demons,
            Task::RedirectHits { .. } => Side::Demons,
            Task::ApplyEffect { source, .. } => self.get_source_side(source),
            Task::ConfirmAbility { .. }
            | Task::ConfirmHungryTunnel { .. }
            | Task::KillTroglodytes { .. }
            | Task::ConfirmRemovedAttacked { .. } => self.stage.get_active_side(),
            _ => Side::Humans,
        }
    }

    /// Returns the actions that resolve `task`, which must not be a roll or a draw.
    pub(super) fn list_task_actions(&self, task: &Task) -> Vec<Action> {
        match *task {
            Task::KillTroglodytes { group, wound_count } => (1..=self.count_max_kills(group, wound_count))
                .map(|count| Action::KillTroglodytes { count })
                .collect(),
            Task::ConfirmRemovedAttacked { group, removed_count } => [false, true]
                .into_iter()
                .filter(|has_attacked| self.is_removal_consistent(group, removed_count, *has_attacked))
                .map(Action::Confirm)
                .collect(),
            Task::CancelLines { warrior_index, allows_bodyguard, .. } => {
                self.list_cancel_actions(warrior_index, allows_bodyguard)
            }
            Task::HealLine(fighter) => [self.list_heal_actions(fighter), vec![Action::Continue]].concat(),
            Task::ApplyEffect { source, effect } => {
                let is_optional = matches!(
                    source,
                    EffectSource::Card(_) | EffectSource::PlayedCard(_) | EffectSource::OneOff
                );
                let targets = self.list_effect_targets(effect).into_iter().map(Action::ChooseFighter);
                targets.chain(is_optional.then_some(Action::Continue)).collect()
            }
            Task::ChooseShaftWarrior => {
                self.list_fighters(Side::Humans).into_iter().map(Action::ChooseFighter).collect()
            }
            Task::FreePossessed => self.list_spare_kinds().into_iter().map(Action::FreePossessed).collect(),
            Task::RedirectHits { target, hit_count, .. } => self.list_redirect_actions(target, hit_count),
            Task::AskQuestion(question) => {
                self.list_answers(question).into_iter().map(Action::AnswerQuestion).collect()
            }
            _ => vec![Action::Confirm(false), Action::Confirm(true)],
        }
    }

    /// Pops the current task and resolves it with `action`. [`Action::Continue`] skips the task.
    pub(super) fn resolve_task(&mut self, action: &Action) {
        let Some(task) = self.tasks.pop() else { return };
        match (task, action) {
            (Task::RollAttack { attack, .. }, &Action::ReportHits { hit_count }) => {
                self.resolve_attack(attack, hit_count);
            }
            (Task::ConfirmHungryTunnel { target, hit_count }, &Action::Confirm(is_in_hungry_tunnel)) => {
                self.apply_combat_hits(target, hit_count, is_in_hungry_tunnel);
            }
            (Task::KillTroglodytes { group, .. }, &Action::KillTroglodytes { count }) => {
                self.kill_troglodytes(group, count);
            }
            (Task::ConfirmRemovedAttacked { group, removed_count }, &Action::Confirm(has_attacked)) => {
                if has_attacked {
                    self.table.remove_spent_attack(group);
                }
                self.tasks.push(Task::ConfirmRemovedAttacked { group, removed_count: removed_count - 1 });
            }
            (
                Task::CancelLines {
                    warrior_index: target_index,
                    hit_count,
                    wounds_per_hit,
                    allows_bodyguard,
                },
                &Action::ChooseLine { warrior_index, line },
            ) => {
                self.tasks.push(Task::CancelLines {
                    warrior_index: target_index,
                    hit_count: hit_count.saturating_sub(1),
                    wounds_per_hit,
                    allows_bodyguard,
                });
                // The warrior who takes the first wound of a hit takes its other wound too.
                self.tasks.push(Task::CancelLines {
                    warrior_index,
                    hit_count: wounds_per_hit.saturating_sub(1),
                    wounds_per_hit: 1,
                    allows_bodyguard: false,
                });
                if warrior_index != target_index {
                    self.emit_remark(Rule::Talents, Remark::BodyguardHit);
                }
                self.cancel_line(warrior_index, line);
            }
            (Task::HealLine(_), &Action::ChooseLine { warrior_index, line }) => {
                self.heal_line(warrior_index, line)
            }
            (Task::ApplyEffect { source, effect }, &Action::ChooseFighter(fighter)) => {
                self.apply_effect(source, effect, fighter);
            }
            (Task::ChooseShaftWarrior, &Action::ChooseFighter(Fighter::Warrior(index))) => {
                self.reach_goal(index)
            }
            (Task::DrawTile, &Action::LayTile(tile)) => self.lay_tile(tile),
            (Task::RevealTreasure { .. }, &Action::Confirm(true)) => self.end_game(Ending::TreasureRecovered),
            (Task::RevealTreasure { warrior_index }, _) => self.escape_without_treasure(warrior_index),
            (Task::FreePossessed, &Action::FreePossessed(kind)) => self.free_possessed(kind),
            (Task::ConfirmAbility { attack, kind }, &Action::Confirm(is_met)) => {
                self.resolve_conditional_ability(attack, kind, is_met);
            }
            (
                Task::RedirectHits { target, hit_count, wounds_per_hit },
                &Action::RedirectHits { hit_count: redirected_count },
            ) => self.redirect_hits(target, hit_count, wounds_per_hit, redirected_count),
            (Task::AskQuestion(question), &Action::AnswerQuestion(answer)) => {
                self.record_answer(question, answer)
            }
            _ => {}
        }
    }
}
