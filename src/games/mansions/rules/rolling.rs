//! The steps of a skill test, from the roll to its effect.

use super::{Dice, Event, EventKind, Game, Goal, Roll, SkillTest, StatusFlag, Table, Task, TurnAction};

impl Game {
    /// Starts the roll of `seat`, or that of the opponent if an opposed `test` has no `opponent_result`.
    pub(super) fn start_roll(&mut self, seat: u8, test: SkillTest, opponent_result: Option<u8>) {
        let mut roll = Roll { seat, test, dice: Dice::default(), pending_count: 0, opponent_result };
        let roller_test = if roll.is_by_opponent() { test.to_opponent_test() } else { test };
        roll.pending_count = self.table.compute_pool_size(roll.get_roller(), roller_test);
        self.task = Task::Roll(roll);
    }

    pub(super) fn record_roll(&mut self, roll: Roll, dice: Dice, events: &mut Vec<Event>) {
        let (kind, subject) = match roll.test.goal {
            Goal::BreakBarricade { index } => {
                (EventKind::MonsterRolled, &self.table.monsters[usize::from(index)].species.name)
            }
            _ => (EventKind::Rolled, &self.table[roll.get_roller()].card.name),
        };
        events.push(Event::new(kind, subject, <[u8; 3]>::from(dice)));
        self.task = Task::Roll(Roll { dice: roll.dice + dice, pending_count: 0, ..roll });
    }

    pub(super) fn reroll_dice(&mut self, roll: Roll, dice: Dice, events: &mut Vec<Event>) {
        events.push(self.table[roll.get_roller()].create_event(EventKind::Rerolled, [dice.count_all()]));
        self.task = Task::Roll(Roll { dice: roll.dice - dice, pending_count: dice.count_all(), ..roll });
    }

    pub(super) fn convert_dice(&mut self, roll: Roll, dice: Dice, events: &mut Vec<Event>) {
        events.push(self.table[roll.get_roller()].create_event(EventKind::Converted, [dice.count_all()]));
        self.task = Task::Roll(Roll { dice: roll.dice.convert_dice(dice), ..roll });
    }

    /// Spends the Clues and applies the result. After the opponent's roll, starts the investigator's own.
    pub(super) fn accept_roll(&mut self, roll: Roll, clue_count: u8, events: &mut Vec<Event>) {
        let (seat, result) = (roll.seat, roll.dice.successes + clue_count);
        self.table.spend_clues(roll.get_roller(), clue_count, events);
        events.push(self.table.evaluate_roll(&roll, clue_count));
        if roll.is_by_opponent() {
            return self.start_roll(seat, roll.test, Some(result));
        }
        self.task = Task::Idle;
        match roll.test.goal {
            Goal::Negates { harm, is_face_up, count } if count > result => {
                self.suffer_harm(seat, harm, is_face_up, count - result, events);
            }
            Goal::Extinguish => {
                let investigator = &mut self.table[seat];
                investigator.extinguish_allowance =
                    (investigator.extinguish_allowance + result).min(Table::MAX_FIRE);
                if investigator.has_flag(StatusFlag::InFire) {
                    self.table.try_extinguish_fire(seat, events);
                }
            }
            _ => {}
        }
        if roll.test.goal.costs_action() {
            self.spend_action(seat, TurnAction::Other, events);
        }
    }
}
