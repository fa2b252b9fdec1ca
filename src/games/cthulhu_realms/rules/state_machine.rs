//! The implementation of [`GameRules`]: the prompt of each stage, and the dispatch of actions.

use super::{Action, Event, Game, Outcome, RuleError, Seat, Stage, practice};
use crate::engine::{GameMetadata, GameResult, GameRules, Prompt};

/// A value that only the players can see.
#[derive(Clone, Debug, PartialEq)]
pub enum ComponentKey {
    /// The number of cards that each of `seats` owns, for [`Action::EnterCardCounts`].
    CardCounts { seats: Vec<Seat> },
}

impl GameRules for Game {
    const ID: &'static str = "cthulhu-realms";

    type Action = Action;
    type Event = Event;
    type Error = RuleError;
    type BoxValue = ();
    type ComponentKey = ComponentKey;

    fn current_prompt(&self) -> Prompt<Action, ComponentKey> {
        match self.stage {
            Stage::ChoosingFirstPlayer => Prompt::Chance {
                stream: "first",
                is_physical: self.is_first_player_manual,
                outcomes: self
                    .table
                    .iter_seats()
                    .map(|seat| (Action::ChooseFirstPlayer { seat }, 1))
                    .collect(),
            },
            Stage::DrawingHand => Prompt::Chance {
                stream: "hands",
                is_physical: false,
                outcomes: practice::list_hand_outcomes(),
            },
            Stage::SettingUp | Stage::Playing => {
                Prompt::Choice { player: self.is_in_turn().then_some(self.table.active_seat) }
            }
            Stage::CountingCards => {
                Prompt::ComponentValue(ComponentKey::CardCounts { seats: self.table.list_leaders() })
            }
            Stage::Over(outcome) => Prompt::GameOver(build_result(outcome)),
        }
    }

    fn legal_actions(&self) -> Vec<Action> {
        match self.stage {
            Stage::SettingUp => vec![Action::ConfirmLayout],
            Stage::Playing if self.is_in_turn() => self.list_turn_actions(),
            Stage::Playing => vec![Action::ConfirmLayout, Action::DeclareEmptyDeck],
            _ => Vec::new(),
        }
    }

    fn suggest_action(&self) -> Option<Action> {
        match self.stage {
            Stage::Playing if self.is_in_turn() => Some(Action::EndTurn),
            Stage::SettingUp | Stage::Playing => Some(Action::ConfirmLayout),
            _ => None,
        }
    }

    fn validate_action(&self, action: &Action) -> Result<(), RuleError> {
        match (self.stage, action) {
            (_, Action::CorrectTable(table)) => self.validate_correction(table),
            (_, Action::ToggleFacing) => Ok(()),
            (Stage::ChoosingFirstPlayer, Action::ChooseFirstPlayer { seat }) => {
                self.table.iter_seats().contains(seat).ok_or(RuleError::InvalidValue)
            }
            (Stage::SettingUp, Action::ConfirmLayout) | (Stage::Playing, Action::DeclareEmptyDeck) => Ok(()),
            (Stage::DrawingHand, Action::PlayPracticeHand { index }) => practice::validate_hand_index(*index),
            (Stage::CountingCards, Action::EnterCardCounts { counts }) => {
                (counts.len() == self.table.list_leaders().len()).ok_or(RuleError::InvalidValue)
            }
            _ if self.is_in_turn() => self.validate_turn_action(action),
            (Stage::Playing, Action::ConfirmLayout) => Ok(()),
            _ => Err(RuleError::WrongStage),
        }
    }

    fn apply_action_unchecked(&mut self, action: &Action, events: &mut Vec<Event>) {
        match *action {
            Action::CorrectTable(ref table) => self.apply_correction(table, events),
            Action::ToggleFacing => self.is_facing_fixed = !self.is_facing_fixed,
            Action::ChooseFirstPlayer { seat } => {
                (self.table.active_seat, self.stage) = (seat, Stage::SettingUp);
                events.push(Event::FirstPlayerChosen { seat });
            }
            Action::ConfirmLayout if self.stage == Stage::SettingUp => {
                self.start_turn(self.table.active_seat, events);
            }
            Action::ConfirmLayout => self.newly_eliminated.clear(),
            Action::PlayPracticeHand { index } => self.play_practice_hand(index, events),
            Action::DeclareEmptyDeck => self.resolve_empty_deck(events),
            Action::EnterCardCounts { ref counts } => self.break_tie(counts, events),
            _ => self.apply_turn_action(action, events),
        }
    }

    fn validate_state(&self) -> Result<(), RuleError> {
        self.validate_invariants()
    }

    fn build_metadata(&self) -> GameMetadata {
        let player_count_tag = match self.table.players.len() {
            ..=2 => "cr-players-two",
            3 => "cr-players-three",
            _ => "cr-players-four",
        };
        GameMetadata {
            is_practice: self.is_practice,
            turn_count: self.turn_count,
            tags: vec![player_count_tag.to_owned()],
            sides: Vec::new(),
            players: self.table.list_names(),
            result: self.get_outcome().map(build_result),
        }
    }

    fn is_correction(action: &Action) -> bool {
        matches!(action, Action::CorrectTable(_))
    }

    fn merge_actions(earlier: &Action, later: &Action) -> Option<Action> {
        match (earlier, later) {
            (
                &Action::ChangeSanity { seat, delta },
                &Action::ChangeSanity { seat: later_seat, delta: later_delta },
            ) if seat == later_seat => {
                Some(Action::ChangeSanity { seat, delta: delta.checked_add(later_delta)? })
            }
            _ => None,
        }
    }

    fn create_initial_state(&self) -> Self {
        self.create_with_same_players(|_| 0)
    }

    fn get_topic(event: &Event) -> Option<&'static str> {
        event.get_topic()
    }
}

fn build_result(outcome: Outcome) -> GameResult {
    GameResult { winner: outcome.get_winner(), cause: format!("cr-ending-{}", <&str>::from(outcome)) }
}
