//! Fixtures and scripting helpers. The games use real dice, so that each test specifies its rolls.

pub use pnakotic::{
    engine::{GameRules, Prompt},
    games::claustrophobia::rules::{
        Action::{
            AnswerQuestion, BuyDemon, ChooseFighter, Confirm, Continue, EndGame, FollowTrack, FreePossessed,
            LayTile, PlayCard, SetRealDice, SetScreenRotation, SetSolo, SetValue, UseGift,
        },
        *,
    },
};
pub use pnakotic_testing::{apply_actions, expect_rule_error, list_offered_actions};

pub const TROGLODYTES: Fighter = Fighter::Troglodytes;
pub const DEMON: Fighter = Fighter::Demon(0);
/// The Redeemer of The Survivors.
pub const REDEEMER: Fighter = Fighter::Warrior(0);
/// The Blade for Hire of The Survivors who has no item.
pub const BLADE: Fighter = Fighter::Warrior(2);
/// The Brute of The Survivors.
pub const BRUTE: Fighter = Fighter::Warrior(3);

/// Chainable steps. Each panics if an action is rejected.
pub trait GameScript {
    /// Applies `actions` in order.
    fn apply_actions(&mut self, actions: &[Action]) -> &mut Self;
    /// Applies a correction that makes `edit` to the table.
    fn correct_table(&mut self, edit: impl FnOnce(&mut Table)) -> &mut Self;
    /// Rolls `dice` for initiative and assigns them in the warriors' order.
    fn roll_initiative(&mut self, dice: &[u8]) -> &mut Self;
    /// Advances from the humans' action phase to the demons', with three dice that only add threat points.
    fn skip_to_demon_actions(&mut self) -> &mut Self;
}

impl GameScript for Game {
    #[track_caller]
    fn apply_actions(&mut self, actions: &[Action]) -> &mut Self {
        pnakotic_testing::apply_actions(self, actions);
        self
    }

    #[track_caller]
    fn correct_table(&mut self, edit: impl FnOnce(&mut Table)) -> &mut Self {
        self.apply_actions(&[create_correction(self, edit)])
    }

    #[track_caller]
    fn roll_initiative(&mut self, dice: &[u8]) -> &mut Self {
        self.apply_actions(&[roll_dice(dice)]);
        for (warrior_index, &die) in self.table.list_warriors_in_play().into_iter().zip(dice) {
            if self.stage == Stage::AssignDice {
                self.apply_actions(&[Action::AssignDie { warrior_index, die }]);
            }
        }
        self
    }

    #[track_caller]
    fn skip_to_demon_actions(&mut self) -> &mut Self {
        self.apply_actions(&[Continue, roll_dice(&[1; 3]), place_dice(Space::Deep, &[1; 3]), Continue])
    }
}

/// Creates a real game with the practice box's values, at the first initiative roll.
pub fn create_game_at_initiative(scenario: Scenario) -> Game {
    let mut game = Game::new(Setup::new(scenario), practice::create_values());
    game.apply_actions(&[SetRealDice(true), Continue]);
    game
}

/// Creates a game in the humans' first action phase, in which each warrior's die is 1.
pub fn create_game_at_human_actions(scenario: Scenario) -> Game {
    let mut game = create_game_at_initiative(scenario);
    game.roll_initiative(&[1; 4]);
    game
}

/// Creates The Survivors in the humans' action phase, with a demon in play and the Brute at CBT 3, DEF 4.
pub fn create_combat_game(troglodyte_count: u8) -> Game {
    let mut game = create_game_at_initiative(Scenario::Survivors);
    game.roll_initiative(&[2, 1, 2, 5])
        .correct_table(|table| (table.troglodyte_count, table.demon_wounds) = (troglodyte_count, vec![0]));
    game
}

/// Creates an advantage or event card of `side`.
pub fn create_deck_card(side: Side, effects: Vec<Effect>) -> Card {
    Card { title: "Test card".into(), effects, ..Card::new(CardId::Deck(side)) }
}

/// Returns the correction that makes `edit` to the table of `game`.
pub fn create_correction(game: &Game, edit: impl FnOnce(&mut Table)) -> Action {
    let mut table = game.table.clone();
    edit(&mut table);
    Action::CorrectTable(Box::new(table))
}

// Shorthand constructors of actions.

pub fn declare_attack(attacker: Fighter, target: Fighter) -> Action {
    declare_group_attack(attacker, target, 1)
}

pub fn declare_group_attack(attacker: Fighter, target: Fighter, figure_count: u8) -> Action {
    Action::Attack(Attack { attacker, target, figure_count })
}

pub fn roll_dice(dice: &[u8]) -> Action {
    Action::RollDice(dice.to_vec())
}

pub fn report_hits(hit_count: u8) -> Action {
    Action::ReportHits { hit_count }
}

pub fn choose_line(warrior_index: u8, line: u8) -> Action {
    Action::ChooseLine { warrior_index, line }
}

pub fn place_dice(space: Space, dice: &[u8]) -> Action {
    Action::PlaceDice { space, dice: dice.to_vec() }
}

pub fn buy_troglodytes(count: u8) -> Action {
    Action::BuyTroglodytes { count }
}

pub fn reach_goal(warrior_index: u8) -> Action {
    Action::ReachGoal { warrior_index }
}

pub fn take_seal() -> Action {
    Action::EnterPentacleRoom { takes_seal: true }
}

pub fn apply_effect(change: Change, target: EffectTarget, expiry: Expiry) -> Action {
    Action::ApplyEffect(Effect { change, target, expiry })
}
