//! The decisions of the solo demon player, which run as automatic steps.

use super::forecast::Forecast;
use crate::games::claustrophobia::rules::{
    Action, Change, EffectSource, Fighter, Game, Placement, Question, Remark, Rule, Side, Solo, Stage, Task,
};

impl Game {
    /// Hands the demons to the solo demon player if `is_enabled`, and otherwise to a person.
    pub(in crate::games::claustrophobia::rules) fn set_solo(&mut self, is_enabled: bool) {
        if is_enabled != self.solo.is_some() {
            self.tasks.retain(|task| !matches!(task, Task::AskQuestion(_)));
            let is_purchase_pending = self.stage == Stage::Reinforcements;
            self.solo = is_enabled.then(|| Solo { is_purchase_pending, ..Solo::default() });
        }
    }

    /// Makes the solo demon player decide on a purchase once the pending tasks are done, if the rules allow one.
    pub(in crate::games::claustrophobia::rules) fn request_solo_purchase(&mut self) {
        let is_allowed = self.allows_troglodyte_purchase();
        if let Some(solo) = &mut self.solo {
            solo.is_purchase_pending = is_allowed;
        }
    }

    /// Returns whether the solo demon player has yet to decide on a purchase.
    pub(in crate::games::claustrophobia::rules) fn is_solo_purchase_pending(&self) -> bool {
        self.solo.as_ref().is_some_and(|solo| solo.is_purchase_pending)
    }

    /// Returns the fighters whose cards the solo demon player needs for its current decision.
    pub(in crate::games::claustrophobia::rules) fn list_evaluated_fighters(&self) -> Vec<Fighter> {
        if !(self.solo.is_some() && self.stage == Stage::PlaceDice || self.is_solo_purchase_pending()) {
            return Vec::new();
        }
        let can_buy_demon = self.setup.scenario.allows_demon_purchase() && self.has_spare_demon();
        [Fighter::Troglodytes].into_iter().chain(can_buy_demon.then_some(Fighter::Demon(0))).collect()
    }

    /// Stores the players' `answer` to `question`.
    pub(in crate::games::claustrophobia::rules) fn record_answer(&mut self, question: Question, answer: u8) {
        if let Some(solo) = &mut self.solo {
            solo.answers.retain(|(other, _)| *other != question);
            solo.answers.truncate(Question::ALL.len() - 1);
            solo.answers.push((question, answer));
        }
    }

    /// Places dice by the best plan, or pushes the question that the choice depends on. A placement must be legal.
    pub(in crate::games::claustrophobia::rules) fn place_solo_dice(&mut self) {
        let plans = self.list_plans();
        let create_forecast = |plan: &Vec<Placement>| {
            let mut game = self.clone();
            game.apply_plan(plan);
            game.complete_stage();
            Forecast::new(game)
        };
        let forecasts: Vec<_> = plans.iter().map(create_forecast).collect();
        match self.select_option(plans.len(), &|index, survey| forecasts[index].score_best_purchase(survey)) {
            Ok(index) => {
                self.emit_remark(Rule::Solo, Remark::SoloPlaced);
                self.apply_plan(&plans[index]);
            }
            Err(question) => self.tasks.push(Task::AskQuestion(question)),
        }
    }

    fn apply_plan(&mut self, plan: &[Placement]) {
        for Placement { space, dice } in plan {
            self.place_dice(*space, dice);
        }
    }

    /// Makes the best purchase, or pushes the question that the choice depends on.
    pub(in crate::games::claustrophobia::rules) fn make_solo_purchase(&mut self) {
        let forecast = Forecast::new(self.clone());
        let purchases = &forecast.purchases;
        let purchase = match self.select_option(purchases.len(), &|index, survey| {
            forecast.score_purchase(purchases[index], survey)
        }) {
            Ok(index) => purchases[index],
            Err(question) => return self.tasks.push(Task::AskQuestion(question)),
        };
        self.solo = Some(Solo::default());
        if purchase.has_demon {
            self.buy_demon();
        }
        if purchase.troglodyte_count > 0 {
            self.buy_troglodytes(purchase.troglodyte_count);
        } else if !purchase.has_demon && self.stage == Stage::Reinforcements {
            self.emit_remark(Rule::Solo, Remark::ThreatSaved);
        }
    }

    /// Returns whether the solo demon player resolves `task` by itself, since no position or card text limits it.
    pub(in crate::games::claustrophobia::rules) fn is_solo_task(&self, task: &Task) -> bool {
        self.solo.is_some()
            && match *task {
                Task::ApplyEffect { source, .. } => matches!(source, EffectSource::Space(_)),
                Task::RedirectHits { target, .. } => {
                    !self.find_foe_bodyguard(target).is_some_and(Fighter::is_troglodyte)
                }
                _ => self.is_freeing_wound(task),
            }
    }

    /// Returns the priority of `action` for the solo demon player, or `None` if it has no preference.
    pub(in crate::games::claustrophobia::rules) fn score_solo_action(&self, action: &Action) -> Option<i32> {
        if self.solo.is_none() || self.get_deciding_side() != Some(Side::Demons) {
            return None;
        }
        match (action, self.get_current_task()) {
            (&Action::ChooseLine { warrior_index, line }, _) => Some(self.score_line(warrior_index, line)),
            (
                &Action::ChooseFighter(target @ Fighter::Warrior(_)),
                Some(Task::ApplyEffect { effect, .. }),
            ) => {
                let hit_count = if let Change::Hit(count) = effect.change { count.unsigned_abs() } else { 1 };
                Some((100.0 * self.evaluate_hits(target, hit_count)) as i32)
            }
            // A demon's wound costs more than a troglodyte, so only troglodytes take hits for others.
            (&Action::RedirectHits { hit_count }, Some(&Task::RedirectHits { target, .. })) => {
                let is_troglodyte = self.find_foe_bodyguard(target).is_some_and(Fighter::is_troglodyte);
                Some(if is_troglodyte { hit_count.into() } else { -i32::from(hit_count) })
            }
            (Action::Attack(attack), None) if self.setup.is_practice && attack.figure_count <= 3 => {
                let rank = self.rank_targets().iter().position(|target| *target == attack.target)?;
                Some(30 + 7 * i32::from(attack.figure_count) - rank as i32)
            }
            _ => None,
        }
    }
}
