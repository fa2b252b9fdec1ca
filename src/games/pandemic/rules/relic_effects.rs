//! Playing relics.

use super::{Event, Game, Gate, Investigator, OldOne, Relic, RuleError, Task, relic::FLAME_CULTIST_COUNT};

const ALIEN_CARVING_ACTION_COUNT: u8 = 3;

impl Game {
    /// Checks whether `investigator` may play `relic` now, assuming that it is in their hand.
    pub fn validate_relic(&self, investigator: Investigator, relic: Relic) -> Result<(), RuleError> {
        let (table, player) = (&self.table, self.table.get_player(investigator));
        let has_target = match relic {
            Relic::ElderSign => table.gates.contains(&Gate::Sealed),
            Relic::SealOfLeng => table.iter_ongoing_old_ones().any(|old_one| table.is_in_effect(old_one)),
            _ => true,
        };
        let is_active = investigator == table.get_active_player().investigator;
        self.outcome.is_none().ok_or(RuleError::GameOver)?;
        (player.investigator == investigator).ok_or(RuleError::UnexpectedAction)?;
        (!table.played_relics.contains(&relic)).ok_or(RuleError::RelicAlreadyPlayed)?;
        (is_active || !table.is_in_effect(OldOne::YogSothoth)).ok_or(RuleError::BlockedByYogSothoth)?;
        // The insane Magician must play a relic even if it has no effect.
        (has_target
            || player.has_insane_ability(Investigator::Magician)
            || self.may_be_insane_magician(investigator))
        .ok_or(RuleError::RelicHasNoTarget)?;
        self.can_interrupt().ok_or(RuleError::UnexpectedAction)
    }

    /// Returns whether `investigator` is the Magician in a game that does not track sanity.
    fn may_be_insane_magician(&self, investigator: Investigator) -> bool {
        self.setup.is_summoning_only && investigator == Investigator::Magician
    }

    /// Returns whether `relic` changes pieces or cards that no list of moves shows.
    pub fn has_unlisted_effect(&self, relic: Relic) -> bool {
        match relic {
            Relic::BookOfShadow | Relic::LastHourglass | Relic::XaosMirror => true,
            Relic::AlhazredsFlame | Relic::SilverKey | Relic::SongOfKadath => self.setup.is_summoning_only,
            _ => false,
        }
    }

    /// Applies or schedules the effect of `relic`, followed by the sanity roll that it requires.
    pub(super) fn play_relic(&mut self, investigator: Investigator, relic: Relic, events: &mut Vec<Event>) {
        let is_taking_actions = self.is_taking_actions();
        let is_roll_optional = self.may_be_insane_magician(investigator);
        let table = &mut self.table;
        events.push(Event::RelicPlayed { investigator, relic });
        table.played_relics.push(relic);
        self.turn.has_played_relic |= investigator == table.get_active_player().investigator;
        let is_exempt_from_roll = matches!(relic, Relic::SongOfKadath | Relic::WardedBox)
            || table.get_player(investigator).has_insane_ability(Investigator::Magician);
        if !is_exempt_from_roll && is_roll_optional {
            events.extend((table.warded_turn_count == 0).then_some(Event::MagicianRollRequired));
        } else if !is_exempt_from_roll {
            self.tasks.push(Task::RollSanity(investigator));
        }
        match relic {
            // These affect only what a summoning-only game does not track.
            Relic::BookOfShadow | Relic::SilverKey | Relic::SongOfKadath if self.setup.is_summoning_only => {}
            Relic::AlhazredsFlame => {
                self.tasks.push(Task::ResolveAlhazredsFlame { remaining_count: FLAME_CULTIST_COUNT })
            }
            Relic::AlienCarving if is_taking_actions => {
                table.bonus_action_count =
                    table.bonus_action_count.saturating_add(ALIEN_CARVING_ACTION_COUNT);
            }
            Relic::AlienCarving => events.push(Event::BonusActionsForfeited),
            Relic::BizarreStatue => table.is_bizarre_statue_pending = true,
            Relic::BookOfShadow => self.tasks.push(Task::ResolveBookOfShadow),
            Relic::ElderSign => self.tasks.push(Task::ResolveElderSign),
            Relic::MiGoEye => table.is_mi_go_eye_pending = true,
            Relic::SealOfLeng => self.tasks.push(Task::ResolveSealOfLeng),
            Relic::SilverKey => self.tasks.push(Task::ResolveSilverKey),
            Relic::SongOfKadath => self.tasks.push(Task::ResolveSongOfKadath),
            Relic::WardedBox => {
                // It covers this turn, the next turn of `investigator`, and the turns between them.
                let (index, player_count) =
                    (table.get_player_index(investigator) as u8, table.count_players());
                let intervening_count = (index + player_count - table.active_index - 1) % player_count;
                table.warded_turn_count = intervening_count + 2;
            }
            // These affect only the players' hands.
            Relic::LastHourglass | Relic::XaosMirror => {}
        }
    }
}
