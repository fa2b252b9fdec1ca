//! The action dice, the Gifts and the blessing.

use super::{
    Action, CardId, Change, EffectSource, EventKind, Expiry, Fighter, Game, Gift, Modifier, Rule, Stage,
    Talent, WarriorKind,
};

impl Game {
    /// Returns the number of dice in the initiative roll: one for each warrior in play, plus any extra dice.
    pub(super) fn count_action_dice(&self) -> u8 {
        let mut die_count = usize::from(self.table.extra_action_dice);
        for warrior in self.table.warriors.iter().filter(|warrior| warrior.is_in_play()) {
            let cards = warrior.items.iter().filter_map(|item| self.get_card(CardId::Item(*item)));
            let effects = cards.flat_map(|card| &card.effects);
            die_count += 1 + effects.filter(|effect| effect.change == Change::ActionDie).count();
        }
        die_count.min(u8::MAX.into()) as u8
    }

    /// Returns the indices of the warriors in play that have yet to get an action die.
    pub(super) fn list_unassigned_warriors(&self) -> Vec<u8> {
        self.table.list_warriors_where(|warrior| {
            warrior.is_in_play() && warrior.die.is_none() && !warrior.is_newly_freed
        })
    }

    /// Returns every legal assignment of one die from the pool.
    pub(super) fn list_assignments(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for warrior_index in self.list_unassigned_warriors() {
            let faces = (1..=6).filter(|face| self.table.dice_pool.contains(face));
            actions.extend(faces.map(|die| Action::AssignDie { warrior_index, die }));
        }
        actions
    }

    /// Moves `die` from the pool to a warrior.
    pub(super) fn assign_die(&mut self, warrior_index: u8, die: u8) {
        self.table.remove_die(die);
        let Some(warrior) = self.table.get_warrior_mut(warrior_index) else { return };
        warrior.set_die(Some(die));
        let is_exhausted = warrior.is_exhausted;
        self.emit_event(Rule::Initiative, EventKind::DieAssigned { warrior_index, die });
        if is_exhausted {
            self.emit_event(Rule::Exhaustion, EventKind::Exhausted { warrior_index });
        }
    }

    /// Returns the Gifts that assigning `die` to this warrior would activate.
    pub fn list_activated_gifts(&self, warrior_index: u8, die: u8) -> Vec<Gift> {
        let is_redeemer = self
            .table
            .get_warrior(warrior_index)
            .is_some_and(|warrior| warrior.kind == WarriorKind::Redeemer);
        let is_activated =
            |gift| self.get_card(CardId::Gift(gift)).is_some_and(|card| card.activation_faces.contains(&die));
        self.setup.list_all_gifts().into_iter().filter(|gift| is_redeemer && is_activated(*gift)).collect()
    }

    /// Returns the legal uses of Gifts and of the blessing.
    pub(super) fn list_abilities(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for (index, warrior) in
            (0..).zip(&self.table.warriors).filter(|(_, warrior)| warrior.has_active_line())
        {
            let gifts = self.list_activated_gifts(index, warrior.die.unwrap_or(0)).into_iter();
            actions.extend(gifts.filter(|gift| !self.table.used_gifts.contains(gift)).map(Action::UseGift));
        }
        let indices = self.table.list_warriors_in_play();
        let can_bless = self.stage == Stage::HumanActions
            && self.is_initiative_open
            && !self.table.is_blessing_used
            && indices.iter().any(|index| self.has_talent(Fighter::Warrior(*index), Talent::Blessed));
        if can_bless {
            for warrior_index in indices {
                actions.extend([false, true].map(|is_combat| Action::Bless { warrior_index, is_combat }));
            }
        }
        actions
    }

    /// Marks `gift` as used and pushes its effects.
    pub(super) fn use_gift(&mut self, gift: Gift) {
        let id = CardId::Gift(gift);
        self.table.used_gifts.push(gift);
        let effects = self.get_card(id).map(|card| card.effects.clone()).unwrap_or_default();
        self.push_effects(EffectSource::Card(id), &effects);
    }

    /// Gives a warrior +2 CBT if `is_combat` or else +1 MVT, and heals the line that his die selects.
    pub(super) fn bless_warrior(&mut self, warrior_index: u8, is_combat: bool) {
        self.table.is_blessing_used = true;
        self.add_modifier(Modifier {
            source: EffectSource::Blessing,
            change: if is_combat { Change::Combat(2) } else { Change::Movement(1) },
            holder: Fighter::Warrior(warrior_index),
            expiry: Expiry::ThreatPhase,
        });
        if let Some(warrior) = self.table.get_warrior(warrior_index)
            && let Some(line) = warrior.die
            && warrior.cancelled_lines.contains(&line)
        {
            self.heal_line(warrior_index, line);
        }
    }
}
