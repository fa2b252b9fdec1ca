//! The start of a quest, and the structure of a round.

use super::context::Runner;
use crate::games::mansions::rules::{
    EventKind, Investigator, Phase,
    keeper::{
        dialog::Dialog,
        state::{Job, QuestState},
        stock::find_entry,
    },
};

/// Returns the section name of the investigator whose card has the id `card_id`.
fn format_hero_id(card_id: &str) -> String {
    "Hero".chars().chain(card_id.chars().filter(char::is_ascii_alphanumeric)).collect()
}

impl Runner<'_> {
    fn list_hero_ids(&self) -> Vec<String> {
        self.keeper
            .game
            .table
            .investigators
            .iter()
            .map(|investigator| format_hero_id(investigator.card.get_id()))
            .collect()
    }

    fn start_quest(&mut self) {
        for id in self.list_hero_ids().iter().chain(&self.keeper.pack_ids) {
            self.keeper.variables.set(&format!("#{id}"), 1.0);
        }
        self.keeper.variables.set("#heroes", self.keeper.game.table.investigators.len() as f32);
        self.update_table_variables();
        self.resolve_items();
        self.push_triggered("StartRound");
        self.push_triggered("EventStart");
    }

    /// Starts the root quest, with a dialog for the starting items if there are any.
    pub fn begin_game(&mut self) {
        self.keeper.has_begun = true;
        for (seat, id) in (0..).zip(self.list_hero_ids()) {
            if let Some(hero) = find_entry("Hero", &id).filter(|hero| !hero.detail.is_empty()) {
                self.give_item(hero.detail, seat);
            }
        }
        self.start_quest();
        self.deal_starting_items();
        if !self.keeper.game.table.possessions.is_empty() {
            self.open_dialog(Dialog::Setup);
        }
    }

    /// Replaces the quest with the one at `path`. The investigators, their items and campaign variables remain.
    pub fn change_quest(&mut self, path: String) {
        match self.package.load_quest(&path) {
            Ok(quest) => self.quest = quest,
            Err(error) => return self.report_error(error),
        }
        self.charge_work(64);
        self.keeper.quest = QuestState { path, ..QuestState::default() };
        self.keeper.variables.retain_campaign_values();
        let game = &mut self.keeper.game;
        (game.table.round, game.table.phase, game.table.fire_count) = (1, Phase::Investigators, 0);
        game.last_acting_seat = None;
        game.table.monsters.clear();
        game.table.clear_stale_fire_flags();
        for investigator in &mut game.table.investigators {
            investigator.actions_left = Investigator::ACTIONS_PER_TURN;
            investigator.elimination_round = investigator.elimination_round.map(|_| 1);
        }
        self.start_quest();
    }

    /// Applies `$restock` and `$fire` after an event's operations.
    pub fn apply_special_variables(&mut self) {
        if self.keeper.variables.get("$restock") == 1.0 {
            self.keeper.variables.set("$restock", 0.0);
            self.resolve_items();
        }
        let table = &mut self.keeper.game.table;
        match (self.keeper.variables.is_set("$fire"), table.has_fire()) {
            (true, false) => {
                self.update_table(|game, events| game.table.add_fire(EventKind::FirePlaced, events))
            }
            (false, true) => {
                table.fire_count = 0;
                table.clear_stale_fire_flags();
            }
            _ => {}
        }
    }

    fn enter_phase(&mut self, phase: Phase) {
        self.update_table(|game, events| game.enter_phase(phase, events));
        self.update_table_variables();
    }

    fn is_final_round(&self) -> bool {
        ["#eliminated", "#eliminatedprev"].iter().all(|name| self.keeper.variables.is_set(name))
            && !self.keeper.variables.is_set("#eliminatedcomplete")
    }

    /// Ends the investigator phase or the horror step.
    pub fn end_phase(&mut self) {
        if self.keeper.game.table.phase != Phase::Investigators {
            return self.push_round_end();
        }
        if self.is_final_round() {
            self.keeper.variables.set("#eliminatedcomplete", 1.0);
            if self.push_triggered("Eliminated") {
                return;
            }
        }
        self.enter_phase(Phase::Event);
        self.push_triggered("BeforeMonsterActivation");
        self.push_triggered("Mythos");
        self.keeper.quest.stack.push(Job::DrawMythos);
        self.push_triggered("EndInvestigatorTurn");
    }

    fn push_round_end(&mut self) {
        self.keeper.quest.is_round_ending = true;
        self.push_triggered("EndRound");
        self.push_triggered(&format!("EndRound{}", self.keeper.game.table.round));
        self.keeper.variables.set("#eliminatedprev", self.keeper.variables.get("#eliminated"));
    }

    fn start_round(&mut self) {
        self.keeper.quest.is_round_ending = false;
        self.keeper.quest.used_names.clear();
        self.keeper.quest.monsters.iter_mut().for_each(|monster| monster.is_activated = false);
        self.enter_phase(Phase::Investigators);
        if self.is_final_round() {
            self.run_triggered("StartFinalRound");
        }
        self.run_triggered("StartRound");
    }

    /// Takes the next step of the mythos phase once the stack is empty. Returns `false` if the players act next.
    pub fn advance_phase(&mut self) -> bool {
        match self.keeper.game.table.phase {
            Phase::Investigators => {
                self.keeper.quest.is_round_ending = false;
                return false;
            }
            _ if self.keeper.quest.is_round_ending => self.start_round(),
            _ if self.keeper.game.table.monsters.is_empty() => self.push_round_end(),
            Phase::Event => self.enter_phase(Phase::Monsters),
            Phase::Monsters => {
                if !self.activate_next_monster() {
                    self.enter_phase(Phase::Horror);
                }
            }
            Phase::Horror => return false,
        }
        true
    }
}
