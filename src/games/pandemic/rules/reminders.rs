//! Reminders of the rules that apply to the current state.

use super::{Game, Investigator, OldOne, Player, Relic, old_one::CTHULHU_INDEX};

/// A rule or a risk to show to the players. Its kebab-case name may complete a message id.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reminder {
    /// The next draw loses the game.
    DeckExhausted,
    /// The next awakening loses the game.
    CthulhuIsNext,
    FewCultists {
        supply_count: u8,
    },
    /// The supply has no shoggoth.
    NoShoggoths,
    /// The insane Magician has not played a relic in this turn.
    MustPlayRelic,
    /// The insane Occultist can move a second cultist with the same action.
    SecondCultist,
    /// In a summoning-only game, the Occultist's moves have to be reported.
    ReportOccultist,
    /// In a summoning-only game, seals and defeated shoggoths have to be reported.
    ReportBoard,
    /// In a summoning-only game, the Magician has to play a relic if insane.
    InsaneMagician,
    ShoggothAtGate,
    /// The simulated hand of a practice game can seal a gate.
    PracticeHand,
    SealCost,
    HandLimit {
        card_count: u8,
    },
    OldOneEffect(OldOne),
    RelicEffect(Relic),
    Ability(Player),
}

impl Reminder {
    /// Returns whether this reminder takes precedence over a tutorial tip.
    pub fn is_urgent(self) -> bool {
        use Reminder::*;
        matches!(
            self,
            DeckExhausted
                | CthulhuIsNext
                | FewCultists { .. }
                | NoShoggoths
                | MustPlayRelic
                | ReportOccultist
                | ShoggothAtGate
        )
    }
}

/// A reminder, and whether it applies.
type Candidate = (bool, Reminder);

impl Game {
    /// Returns the distinct reminders that apply, in descending priority.
    pub fn list_reminders(&self) -> Vec<Reminder> {
        let table = &self.table;
        let mut candidates = if self.setup.is_summoning_only {
            self.list_summoning_only_candidates()
        } else {
            self.list_tracked_candidates()
        };
        candidates.extend(self.list_pending_relic_candidates());
        let is_tracked_action =
            !self.setup.is_summoning_only && self.is_taking_actions() && table.count_remaining_actions() > 0;
        candidates.push((is_tracked_action, Reminder::Ability(table.get_active_player())));
        candidates.extend(self.list_old_one_candidates());
        let mut reminders = Vec::new();
        for (is_applicable, reminder) in candidates {
            if is_applicable && !reminders.contains(&reminder) {
                reminders.push(reminder);
            }
        }
        reminders
    }

    /// Returns the ongoing effects, the latest first.
    fn list_old_one_candidates(&self) -> Vec<Candidate> {
        let old_ones = self.table.awakened_old_ones.iter().rev();
        old_ones
            .map(|old_one| (self.table.is_in_effect(*old_one), Reminder::OldOneEffect(*old_one)))
            .collect()
    }

    fn list_pending_relic_candidates(&self) -> [Candidate; 3] {
        let table = &self.table;
        [
            (table.is_bizarre_statue_pending, Reminder::RelicEffect(Relic::BizarreStatue)),
            (table.warded_turn_count > 0, Reminder::RelicEffect(Relic::WardedBox)),
            (table.is_mi_go_eye_pending, Reminder::RelicEffect(Relic::MiGoEye)),
        ]
    }

    /// Returns the losses that the next awakening or shoggoth would cause.
    fn list_loss_candidates(&self) -> [Candidate; 2] {
        [
            (self.table.count_shoggoths_in_supply() == 0, Reminder::NoShoggoths),
            (self.table.awakened_old_ones.len() == CTHULHU_INDEX, Reminder::CthulhuIsNext),
        ]
    }

    fn has_shoggoth_at_gate(&self) -> bool {
        self.table.shoggoths.iter().any(|location| self.table.has_open_gate(*location))
    }

    /// The players enforce the Old Ones' effects themselves, so those precede the risks, and take turns to be first.
    fn list_summoning_only_candidates(&self) -> Vec<Candidate> {
        let is_turn_of = |investigator| {
            self.is_taking_actions() && self.table.get_active_player().investigator == investigator
        };
        let mut candidates = vec![(is_turn_of(Investigator::Occultist), Reminder::ReportOccultist)];
        let mut effects = self.list_old_one_candidates();
        effects.retain(|&(is_in_effect, reminder)| {
            is_in_effect
                && matches!(reminder, Reminder::OldOneEffect(old_one) if old_one.is_enforced_by_players())
        });
        let offset = (self.turn.number as usize).saturating_sub(1) % effects.len().max(1);
        effects.rotate_left(offset);
        candidates.extend(effects);
        candidates.push((self.has_shoggoth_at_gate(), Reminder::ShoggothAtGate));
        candidates.extend(self.list_loss_candidates());
        candidates.push((is_turn_of(Investigator::Magician), Reminder::InsaneMagician));
        let is_first_round = self.turn.number <= self.table.count_players().into();
        candidates.push((is_first_round, Reminder::ReportBoard));
        candidates
    }

    fn list_tracked_candidates(&self) -> Vec<Candidate> {
        let (table, player) = (&self.table, self.table.get_active_player());
        let is_taking_actions = self.is_taking_actions();
        let can_act = is_taking_actions && table.count_remaining_actions() > 0;
        let can_act_at_gate = can_act && table.has_open_gate(player.location);
        let must_play_relic =
            player.has_insane_ability(Investigator::Magician) && !self.turn.has_played_relic;
        let supply_count = table.count_cultists_in_supply();
        let mut candidates = vec![
            (is_taking_actions && table.player_deck.is_exhausted(), Reminder::DeckExhausted),
            (must_play_relic, Reminder::MustPlayRelic),
            (can_act && self.is_blocked_by_ithaqua(player.location), Reminder::OldOneEffect(OldOne::Ithaqua)),
            (is_taking_actions && self.turn.moved_cultist_location.is_some(), Reminder::SecondCultist),
            (can_act_at_gate && self.may_hold_seal_clues(), Reminder::SealCost),
            (self.has_shoggoth_at_gate(), Reminder::ShoggothAtGate),
            (supply_count <= table.get_summoning_rate() + 1, Reminder::FewCultists { supply_count }),
        ];
        candidates.extend(self.list_loss_candidates());
        candidates.extend([
            (can_act && self.turn.can_practice_hand_seal, Reminder::PracticeHand),
            (
                !can_act && !self.setup.is_practice,
                Reminder::HandLimit { card_count: player.get_hand_limit() },
            ),
            (
                can_act_at_gate && table.is_in_effect(OldOne::Nyarlathotep),
                Reminder::OldOneEffect(OldOne::Nyarlathotep),
            ),
        ]);
        candidates
    }
}
