//! The ways to place the Destiny dice.

use crate::games::claustrophobia::rules::{Action, Game, Placement};

/// The number of dice that one search covers. The number of plans grows about fivefold with each die.
const MAX_SEARCH_DICE: usize = 5;

/// A sequence of legal placements.
pub(super) type Plan = Vec<Placement>;

impl Game {
    /// Returns one plan for each distinct effect that up to [`MAX_SEARCH_DICE`] dice of the pool can have.
    ///
    /// No plan is empty, and there is at least one if any placement is legal.
    pub(super) fn list_plans(&self) -> Vec<Plan> {
        let (mut game, mut plans) = (self.clone(), Vec::new());
        game.table.dice_pool.truncate(MAX_SEARCH_DICE);
        game.collect_plans(self.placements.len(), &mut plans);
        if plans.is_empty() {
            plans.extend(self.iter_placements().map(|placement| vec![placement]));
        }
        plans
    }

    fn iter_placements(&self) -> impl Iterator<Item = Placement> + use<> {
        self.list_placements().into_iter().filter_map(|action| match action {
            Action::PlaceDice { space, dice } => Some(Placement { space, dice }),
            _ => None,
        })
    }

    /// Appends each completion of `placements[start_index..]` to `plans`, by depth-first search.
    fn collect_plans(&mut self, start_index: usize, plans: &mut Vec<Plan>) {
        let mut placements: Vec<_> = self.iter_placements().collect();
        // Placing the lowest usable die first visits each partition of the dice in one order only.
        let Some(lowest_die) = placements.iter().map(|placement| placement.dice[0]).min() else {
            let plan = &self.placements[start_index..];
            if !plan.is_empty() && !plans.iter().any(|other| have_same_effect(other, plan)) {
                plans.push(plan.to_vec());
            }
            return;
        };
        placements.retain(|placement| placement.dice[0] == lowest_die);
        for Placement { space, dice } in placements {
            let dice_pool = self.table.dice_pool.clone();
            self.place_dice(space, &dice);
            self.collect_plans(start_index, plans);
            self.placements.pop();
            self.event_buffer.pop();
            self.table.dice_pool = dice_pool;
        }
    }
}

/// Returns whether both plans use each space equally often, with the same numbers of dice.
fn have_same_effect(left: &[Placement], right: &[Placement]) -> bool {
    let count_matches = |plan: &[Placement], key: &Placement| {
        plan.iter().filter(|other| other.space == key.space && other.dice.len() == key.dice.len()).count()
    };
    left.len() == right.len() && left.iter().all(|key| count_matches(left, key) == count_matches(right, key))
}
