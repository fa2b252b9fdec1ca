//! The answers and actions that a screen offers.

use super::{action::Job, guide::Guide, partial_table};
use crate::games::tiny_epic_cthulhu::rules::{
    AssistantAction, AssistantOrder, AssistantStep, ByColour, Colour, Components, DieFaces, Game, Seat,
    actions::collect, assistant,
};

/// Returns every valid die, the most even first.
pub fn list_possible_dice() -> Vec<DieFaces> {
    let counts = (1..=4).flat_map(|zeros| (1..=5 - zeros).map(move |ones| [zeros, ones, 6 - zeros - ones]));
    let mut dice: Vec<_> = counts.map(DieFaces).collect();
    dice.sort_by_key(|die| die.0.into_iter().max());
    dice
}

/// Returns every order of the three colours on a town's edge.
pub fn list_edge_orders() -> Vec<Vec<Colour>> {
    let list_orders =
        |[first, second, third]: [Colour; 3]| [vec![first, second, third], vec![first, third, second]];
    Colour::ALL.into_iter().map(Colour::list_in_cyclic_order).flat_map(list_orders).collect()
}

impl Guide {
    fn create_current_game(&self) -> Game {
        partial_table::create_game(self, &Components::default(), &self.current)
    }

    /// Returns the index, in the turn order, of the next turn.
    pub fn get_next_round_index(&self) -> u8 {
        self.create_current_game().get_next_round_index()
    }

    /// Returns the character whose turn the next spin starts.
    pub fn get_next_seat(&self) -> Seat {
        self.create_current_game().get_next_seat()
    }

    /// Returns whether the active player may spend the tentacles of the assistant at `seat`, and buy it actions.
    pub fn can_give_orders(&self, seat: Seat) -> bool {
        self.create_current_game().can_give_orders(seat)
    }

    /// Returns who should pay for an order to the assistant at `seat`.
    pub fn suggest_order_payer(&self, seat: Seat) -> Seat {
        self.create_current_game().suggest_order_payer(seat)
    }

    /// Yields every order to `assistant` that `payer` pays for, legal or not.
    pub fn iter_orders(assistant: Seat, payer: Seat) -> impl Iterator<Item = Job> {
        AssistantAction::iter_all().map(move |action| Job::Order(AssistantOrder { assistant, payer, action }))
    }

    /// Returns each set of tentacles that the assistant at `seat` may collect, ending with the empty one.
    ///
    /// It collects the first set that its town contains, so that set is a sufficient answer to `Question::Tentacles`.
    pub fn list_collect_options(&self, seat: Seat) -> Vec<ByColour<u8>> {
        if self.find_assistant(seat).is_none() {
            return vec![ByColour::default()];
        }
        let game = self.create_current_game();
        let compute_collected = |available: ByColour<u8>| {
            let (mut game, before) = (game.clone(), game.table[seat]);
            for colour in Colour::ALL {
                game.table[before.town].tentacles[colour] = available[colour];
            }
            assistant::resolve_step(&mut game, seat, AssistantStep::Collect);
            (
                available,
                ByColour(
                    Colour::ALL.map(|colour| game.table[seat].tentacles[colour] - before.tentacles[colour]),
                ),
            )
        };
        let mut cases: Vec<_> =
            collect::iter_tentacle_sets().chain([ByColour::default()]).map(compute_collected).collect();
        // A set comes next if every remaining town that contains it yields it.
        let is_next = |cases: &[(ByColour<u8>, ByColour<u8>)], set: ByColour<u8>| {
            cases.iter().all(|(available, collected)| {
                *collected == set || Colour::ALL.into_iter().any(|colour| available[colour] < set[colour])
            })
        };
        let mut options = Vec::new();
        while let Some(&(_, set)) = cases.iter().find(|(_, set)| is_next(&cases, *set)) {
            options.push(set);
            cases.retain(|(_, collected)| *collected != set);
        }
        options
    }
}
