//! The options of the tasks that the players resolve.

use std::ops::RangeInclusive;

use super::{Action, Game, Gate, Location, MAX_SANITY, Relic, Task, relic::FLAME_CULTIST_COUNT};

impl Game {
    /// Returns the index of the player who decides the current task, or `None` if the team does.
    ///
    /// The state does not record who played a relic, so the team decides its target.
    pub(super) fn get_deciding_player(&self) -> Option<u8> {
        match self.get_current_task() {
            Task::ResolveAtlachNacha(investigator) => Some(self.table.get_player_index(investigator) as u8),
            Task::TakeActions
            | Task::AdvanceShoggoth { .. }
            | Task::SelectRecoveryLocation
            | Task::SelectCultist
            | Task::MoveCultist { .. }
            | Task::SelectShoggoth
            | Task::MoveShoggoth { .. }
            | Task::ResolveSilverKey => Some(self.table.active_index),
            _ => None,
        }
    }

    /// Returns every legal action at a choice prompt.
    pub(super) fn list_choice_actions(&self) -> Vec<Action> {
        let mut actions = self.list_resolving_actions();
        if self.setup.is_summoning_only {
            actions.extend(self.list_reports().into_iter().map(Action::Report));
        } else if self.is_taking_actions() {
            actions.extend(self.list_turn_actions().into_iter().map(Action::Perform));
        }
        for investigator in self.table.players.iter().map(|player| player.investigator) {
            let relics =
                Relic::ALL.into_iter().filter(|relic| self.validate_relic(investigator, *relic).is_ok());
            actions.extend(relics.map(|relic| Action::PlayRelic { investigator, relic }));
        }
        actions
    }

    /// Returns the actions, at least one, that complete the current task at a choice prompt.
    pub(super) fn list_resolving_actions(&self) -> Vec<Action> {
        if self.is_taking_actions() {
            return self.list_draw_actions();
        }
        if self.is_between_effects() {
            let mut actions = vec![Action::Continue];
            actions.extend(self.can_summon_one_card().then_some(Action::SummonOneCard));
            return actions;
        }
        let options = self.list_task_options();
        // `Task::ResumeEffect` has no option, and an edited save can stop at any other such task.
        if options.is_empty() { vec![Action::Continue] } else { options }
    }

    /// Returns the options of the current task if it is part of an effect in progress, and otherwise none.
    pub(super) fn list_task_options(&self) -> Vec<Action> {
        let table = &self.table;
        let list_investigators = |sanity_range: RangeInclusive<u8>| -> Vec<_> {
            let players = table.players.iter().filter(|player| sanity_range.contains(&player.sanity));
            players.map(|player| Action::SelectInvestigator(player.investigator)).collect()
        };
        let mut options: Vec<_> =
            self.list_selectable_locations().into_iter().map(Action::SelectLocation).collect();
        match self.get_current_task() {
            Task::ResolveAlhazredsFlame { remaining_count: remaining_count @ 1.. } => {
                if remaining_count == FLAME_CULTIST_COUNT {
                    options.extend(self.list_shoggoth_locations().into_iter().map(Action::SelectShoggoth));
                }
                options.push(Action::Continue);
            }
            Task::AddCultist(location) => return self.list_cultist_count_options(location),
            Task::ResolveAtlachNacha(investigator) => {
                options.extend((!self.setup.is_summoning_only).then_some(Action::Continue));
                if table.get_player(investigator).sanity > 1 {
                    options.push(Action::SelectInvestigator(investigator));
                }
            }
            Task::ResolveShuddeMell { remaining_count: remaining_count @ 1.. } => {
                options.extend(list_investigators(1..=MAX_SANITY));
                // If every sanity token is lost, the order does not affect the result.
                if remaining_count >= table.count_total_sanity() {
                    options.truncate(1);
                }
            }
            Task::ResolveSongOfKadath => {
                options.push(Action::Continue);
                options.extend(list_investigators(0..=MAX_SANITY - 1));
            }
            Task::ResolveSealOfLeng => {
                let old_ones = table.iter_ongoing_old_ones().filter(|old_one| table.is_in_effect(*old_one));
                options.extend(old_ones.map(Action::SelectOldOne));
            }
            Task::ResolveBookOfShadow => {
                let card_count = table.player_deck.count_reorderable_cards();
                for (evil_stirs_count, _) in table.player_deck.compute_evil_stirs_weights(card_count) {
                    let masks = (0..1u8 << card_count)
                        .rev()
                        .filter(|mask| mask.count_ones() == u32::from(evil_stirs_count));
                    options.extend(masks.map(|evil_stirs_mask| Action::ReorderCards { evil_stirs_mask }));
                }
            }
            _ => {}
        }
        options
    }

    fn list_selectable_locations(&self) -> Vec<Location> {
        let table = &self.table;
        match self.get_current_task() {
            Task::AdvanceShoggoth { index } => table
                .get_shoggoth_location(index)
                .map(|origin| self.list_shoggoth_destinations(origin))
                .unwrap_or_default(),
            Task::Locate(_) | Task::ResolveAtlachNacha(_) if self.setup.is_summoning_only => {
                Location::ALL.to_vec()
            }
            Task::SelectRecoveryLocation => vec![Location::Church, Location::Hospital],
            Task::SelectCultist => self.list_cultist_origins(),
            Task::MoveCultist { origin } if table.count_cultists_at(origin) > 0 => {
                self.list_cultist_destinations(origin)
            }
            Task::SelectShoggoth => self.list_shoggoth_locations(),
            Task::MoveShoggoth { origin } => origin.iter_neighbours().collect(),
            Task::ResolveElderSign => {
                Location::list_matching(&|location| table.get_gate_at(location) == Some(Gate::Sealed))
            }
            Task::ResolveSilverKey => {
                Location::list_matching(&|location| location != table.get_active_player().location)
            }
            Task::ResolveAlhazredsFlame { remaining_count: 1.. } if !self.setup.is_summoning_only => {
                Location::list_matching(&|location| table.count_cultists_at(location) > 0)
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn list_shoggoth_locations(&self) -> Vec<Location> {
        Location::list_matching(&|location| self.table.shoggoths.contains(&location))
    }
}
