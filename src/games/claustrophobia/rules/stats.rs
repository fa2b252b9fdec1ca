//! The fighters in play, and their health, statistics and talents after modifiers.

use super::{
    AbilityKind, CardId, Change, ComponentValue, EffectSource, Fighter, Foe, Game, Item, Modifier, Side,
    Stats, Table, Talent, Warrior,
};

const EXHAUSTED_STATS: Stats = Stats::new(0, 0, 3);

impl Game {
    /// Returns the fighters of `side` that are in play.
    pub fn list_fighters(&self, side: Side) -> Vec<Fighter> {
        let mut fighters = match side {
            Side::Humans => (0..Table::MAX_WARRIORS).map(Fighter::Warrior).collect(),
            Side::Demons => {
                vec![Fighter::Troglodytes, Fighter::ToughTroglodytes, Fighter::Demon(0), Fighter::Demon(1)]
            }
        };
        fighters.retain(|fighter| self.get_health(*fighter) > 0);
        fighters
    }

    /// Returns the fighters in play, the humans' first.
    pub fn list_all_fighters(&self) -> Vec<Fighter> {
        Side::ALL.map(|side| self.list_fighters(side)).concat()
    }

    /// Returns the printed health of the scenario's demon, or `u8::MAX` if its card has not been entered.
    pub(super) fn get_demon_health(&self) -> u8 {
        match self.get_fighter_value(Fighter::Demon(0)) {
            Some(ComponentValue::Foe { health, .. }) => *health,
            _ => u8::MAX,
        }
    }

    /// Returns the number of wounds that the scenario's demon can hold, or the upper bound if it is unknown.
    pub fn get_max_demon_wounds(&self) -> u8 {
        self.get_demon_health().min(Foe::MAX_DEMON_HEALTH)
    }

    /// Returns the number of wounds that would remove every figure of `fighter` from play.
    pub fn get_health(&self, fighter: Fighter) -> u8 {
        match fighter {
            Fighter::Warrior(index) => self
                .table
                .get_warrior(index)
                .filter(|warrior| !warrior.has_escaped)
                .map_or(0, Warrior::count_remaining_lines),
            Fighter::AllWarriors => 0,
            Fighter::Troglodytes => self.table.troglodyte_count,
            Fighter::ToughTroglodytes => self.table.tough_count,
            Fighter::Demon(index) => self
                .table
                .demon_wounds
                .get(usize::from(index))
                .map_or(0, |wound_count| self.get_demon_health().saturating_sub(*wound_count)),
        }
    }

    /// Returns the number of figures of `fighter` in play.
    pub(super) fn count_figures(&self, fighter: Fighter) -> u8 {
        let health = self.get_health(fighter);
        if fighter.is_troglodyte() { health } else { health.min(1) }
    }

    /// Returns what a warrior's board prints on `line`, or `None` if there is no such line.
    pub fn get_line_stats(&self, warrior_index: u8, line: u8) -> Option<Stats> {
        let value = self.get_fighter_value(Fighter::Warrior(warrior_index))?;
        let ComponentValue::WarriorBoard { lines, .. } = value else { return None };
        lines.get(usize::from(line).checked_sub(1)?).copied()
    }

    /// Returns whether `warrior` has his talents and items: he is neither exhausted nor a newly freed Possessed.
    pub(super) fn is_warrior_able(&self, warrior: &Warrior) -> bool {
        let awaits_die =
            warrior.die.is_none() && !warrior.is_newly_freed && !self.stage.is_after_initiative();
        warrior.has_active_line() || warrior.is_in_play() && awaits_die
    }

    /// Returns the changes that modifiers, items, seals and demons currently make to `fighter`.
    fn list_active_changes(&self, fighter: Fighter) -> Vec<Change> {
        let warrior = self.table.find_warrior(fighter);
        let is_active = warrior.is_none_or(|warrior| self.is_warrior_able(warrior));
        let is_applicable = |modifier: &&Modifier| {
            modifier.holder.includes(fighter)
                && (is_active || !matches!(modifier.source, EffectSource::Card(CardId::Gift(_))))
        };
        let mut changes: Vec<_> =
            self.table.modifiers.iter().filter(is_applicable).map(|modifier| modifier.change).collect();
        if fighter.is_troglodyte() && self.sum_ability_amounts(AbilityKind::FranticTroglodytes) > 0 {
            changes.push(Change::GainTalent(Talent::Frantic));
        }
        let Some(warrior) = warrior else { return changes };
        for item in warrior.items.iter().filter(|item| is_active || **item == Item::Sceptre) {
            let effects = self.get_card(CardId::Item(*item)).into_iter().flat_map(|card| &card.effects);
            changes.extend(effects.map(|effect| effect.change));
        }
        changes.extend((self.table.seal_count >= 2).then_some(Change::GainTalent(Talent::Impressive)));
        changes.extend((self.table.seal_count >= 3).then_some(Change::Combat(1)));
        changes
    }

    /// Returns the current statistics of `fighter`. A warrior with no active line starts from 0, 0, 3.
    pub fn compute_stats(&self, fighter: Fighter) -> Stats {
        let printed_stats = match (fighter, self.get_fighter_value(fighter)) {
            (Fighter::Warrior(index), _) => self
                .table
                .get_warrior(index)
                .filter(|warrior| warrior.has_active_line())
                .and_then(|warrior| self.get_line_stats(index, warrior.die?)),
            (_, Some(ComponentValue::Foe { stats, .. })) => Some(*stats),
            _ => None,
        };
        let base = printed_stats.unwrap_or(EXHAUSTED_STATS);
        let [mut movement, mut combat, mut defence] =
            [base.movement, base.combat, base.defence].map(i32::from);
        for change in self.list_active_changes(fighter) {
            match change {
                Change::Movement(amount) => movement += i32::from(amount),
                Change::Combat(amount) => combat += i32::from(amount),
                Change::Defence(amount) => defence += i32::from(amount),
                _ => {}
            }
        }
        Stats {
            movement: movement.clamp(0, 99) as u8,
            combat: combat.clamp(0, Table::MAX_DICE.into()) as u8,
            defence: defence.clamp(1, 6) as u8,
        }
    }

    /// Returns whether `fighter` currently has `talent`. An exhausted warrior has none.
    pub fn has_talent(&self, fighter: Fighter, talent: Talent) -> bool {
        let changes = self.list_active_changes(fighter);
        let is_printed = matches!(
            self.get_fighter_value(fighter),
            Some(ComponentValue::WarriorBoard { talents, .. } | ComponentValue::Foe { talents, .. })
                if talents.contains(&talent)
        );
        self.table.find_warrior(fighter).is_none_or(|warrior| self.is_warrior_able(warrior))
            && (is_printed || changes.contains(&Change::GainTalent(talent)))
            && !changes.contains(&Change::LoseTalent(talent))
    }
}
