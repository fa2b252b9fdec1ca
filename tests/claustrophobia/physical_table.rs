//! A physical table that changes only by the listed moves always equals the app's.

use std::collections::BTreeMap;

use pnakotic::engine::GameMetadata;
use pnakotic_testing::{RandomPlayer, TableModel, TestRng};

use crate::support::*;

/// The non-zero count of each thing that a player can see, by its description.
type PhysicalTable = BTreeMap<String, i32>;

fn add_pieces(table: &mut PhysicalTable, description: String, count: impl Into<i32>) {
    *table.entry(description).or_default() += count.into();
    table.retain(|_, count| *count != 0);
}

fn describe_warrior(game: &Game, index: u8) -> String {
    format!("warrior {index}, {:?}", game.table.warriors[usize::from(index)].kind)
}

fn describe_discard(card: &PlayedCard) -> String {
    format!("discarded {card:?}")
}

fn read_table(GameWithCards(game): &GameWithCards) -> PhysicalTable {
    let (table, mut physical) = (&game.table, PhysicalTable::new());
    for (index, warrior) in (0..).zip(&table.warriors) {
        let is_present = warrior.cancelled_lines.len() < 6 && !warrior.has_escaped;
        add_pieces(&mut physical, describe_warrior(game, index), is_present);
    }
    for index in 0..table.demon_wounds.len() as u8 {
        add_pieces(&mut physical, format!("Demon({index})"), game.get_health(Fighter::Demon(index)) > 0);
    }
    add_pieces(&mut physical, "Troglodytes".into(), table.troglodyte_count);
    add_pieces(&mut physical, "ToughTroglodytes".into(), table.tough_count);
    match game.setup.scenario {
        Scenario::Ritual => add_pieces(&mut physical, "seals".into(), 3 - table.seal_count),
        Scenario::Survivors | Scenario::Hurts => {
            add_pieces(&mut physical, "ten-sided die".into(), table.track);
            add_pieces(&mut physical, "goal tile".into(), table.is_goal_tile_found);
        }
        _ => {}
    }
    for (side, count) in Side::ALL.into_iter().zip(table.drawn_card_counts) {
        add_pieces(&mut physical, format!("drawn by {side:?}"), count);
    }
    game.played_cards.iter().for_each(|card| add_pieces(&mut physical, describe_discard(card), 1));
    physical
}

fn apply_moves(
    table: &mut PhysicalTable,
    GameWithCards(before): &GameWithCards,
    GameWithCards(after): &GameWithCards,
) {
    for (location, pieces) in after.compute_moves_from(before) {
        for (piece, delta) in pieces {
            // As on the screen, a piece is named by the state that holds it.
            let game = if delta < 0 { before } else { after };
            let description = match (location, piece) {
                (Location::Tunnels, Piece::Figure(Fighter::Warrior(index))) => describe_warrior(game, index),
                (Location::Tunnels, Piece::Figure(fighter)) => format!("{fighter:?}"),
                (Location::Tunnels, Piece::Seal) => "seals".into(),
                (Location::Tunnels, Piece::GoalTile) => "goal tile".into(),
                (Location::TrackDie, Piece::TrackPoint) => "ten-sided die".into(),
                (Location::Hand(owner), Piece::Card(side)) if owner == side => format!("drawn by {side:?}"),
                (Location::Discards, Piece::PlayedCard(index)) => {
                    describe_discard(game.get_played_card(index).unwrap())
                }
                _ => panic!("{piece:?} cannot be at {location:?}"),
            };
            add_pieces(table, description, delta);
        }
    }
    assert!(table.values().all(|count| *count > 0), "a missing piece was taken: {table:?}");
}

fn create_correction(GameWithCards(game): &GameWithCards, rng: &mut TestRng) -> Option<Action> {
    let (field_index, value) = (rng.pick_item(&[0, 1, 2, 3, 4]), rng.pick_item(&[0, 1, 2, 3]));
    game.build_correction(|table| match field_index {
        0 => table.troglodyte_count = value,
        1 => table.track = value,
        2 => table.seal_count = value,
        3 => table.demon_wounds = vec![value],
        _ => table.warriors[0].toggle_line(value + 1),
    })
}

/// A game that also lists some cards as legal actions, so that random play uses them.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct GameWithCards(Game);

impl GameRules for GameWithCards {
    const ID: &'static str = Game::ID;

    type Action = Action;
    type Event = Event;
    type Error = RuleError;
    type BoxValue = ComponentValue;
    type ComponentKey = ComponentKey;

    fn legal_actions(&self) -> Vec<Action> {
        let create_card = |(title, side, change, target): (&str, _, _, _)| {
            PlayCard(Card {
                title: title.into(),
                ..create_deck_card(side, vec![Effect::new(change, target, Expiry::Never)])
            })
        };
        let cards = [
            ("Grenade", Side::Humans, Change::Hit(4), EffectTarget::Foe),
            ("Fumes", Side::Demons, Change::Hit(3), EffectTarget::Warrior),
            ("Tough", Side::Demons, Change::Toughen, EffectTarget::Troglodytes),
        ];
        let mut actions = self.0.legal_actions();
        actions.extend(cards.map(create_card).into_iter().filter(|card| self.validate_action(card).is_ok()));
        actions
    }

    fn current_prompt(&self) -> Prompt<Action, ComponentKey> {
        self.0.current_prompt()
    }

    fn suggest_action(&self) -> Option<Action> {
        self.0.suggest_action()
    }

    fn validate_action(&self, action: &Action) -> Result<(), RuleError> {
        self.0.validate_action(action)
    }

    fn apply_action_unchecked(&mut self, action: &Action, events: &mut Vec<Event>) {
        self.0.apply_action_unchecked(action, events);
    }

    fn validate_state(&self) -> Result<(), RuleError> {
        self.0.validate_state()
    }

    fn build_metadata(&self) -> GameMetadata {
        self.0.build_metadata()
    }

    fn is_settled(&self) -> bool {
        self.0.is_settled()
    }

    fn is_correction(action: &Action) -> bool {
        Game::is_correction(action)
    }

    fn create_initial_state(&self) -> Self {
        Self(self.0.create_initial_state())
    }

    fn get_topic(event: &Event) -> Option<&'static str> {
        Game::get_topic(event)
    }
}

#[test]
fn the_listed_moves_keep_the_table_equal_through_undo_redo_and_corrections() {
    let supply_value = |GameWithCards(game): &GameWithCards, _: &mut TestRng| {
        SetValue(practice::create_value(game.find_missing_component().unwrap()))
    };
    let player = RandomPlayer { suggestion_percent: 50, supply_value: &supply_value, max_steps: 0 };
    let model = TableModel {
        read_table: &read_table,
        apply_moves: &apply_moves,
        create_correction: &create_correction,
    };
    for scenario in Scenario::ALL {
        for seed in 0..8 {
            // An empty box makes the game stop for values in mid-step.
            let mut game = if seed & 1 == 0 {
                practice::create_game(scenario)
            } else {
                Game::new(Setup::new(scenario), Vec::new())
            };
            game.apply_actions(&[SetSolo(seed & 2 > 0), SetRealDice(seed & 4 > 0)]);
            model.play_game(&player, GameWithCards(game), seed, 300);
        }
    }
}
