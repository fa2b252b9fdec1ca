//! The initial state, and the cards to lay out for each number of players.

use super::{Game, Player, Seat, Stage, Table};

/// The fewest players in a game.
pub const MIN_PLAYERS: u8 = 2;
/// The most players in a game.
pub const MAX_PLAYERS: u8 = 4;
/// Every valid number of players, in ascending order.
pub const PLAYER_COUNTS: [u8; 3] = [MIN_PLAYERS, 3, MAX_PLAYERS];
/// The number of Followers in each starting deck.
pub const FOLLOWER_COUNT: u8 = 6;
/// The number of Goons in each starting deck.
pub const GOON_COUNT: u8 = 2;
/// The number of Initiates in each starting deck.
pub const INITIATE_COUNT: u8 = 2;
/// The number of cards in each starting deck.
pub const STARTING_DECK_SIZE: u8 = FOLLOWER_COUNT + GOON_COUNT + INITIATE_COUNT;
pub(super) const CARDS_PER_ROW: u8 = 3;
const CARDS_IN_TWO_PLAYER_ROW: u8 = 5;
const INITIATES_IN_BOX: u8 = 10;

/// The rows of available cards at set-up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowLayout {
    /// 1 for two players, or else one between each pair of neighbours.
    pub row_count: u8,
    /// The number of cards in each row.
    pub cards_per_row: u8,
}

/// Returns the valid number of players that is nearest to `count`.
pub fn clamp_player_count(count: usize) -> u8 {
    count.clamp(MIN_PLAYERS.into(), MAX_PLAYERS.into()) as u8
}

impl Game {
    /// Creates a real game, which is not validated. Unless `is_first_player_manual`, the seed picks who starts.
    pub fn new(players: Vec<Player>, is_first_player_manual: bool) -> Self {
        Self {
            is_practice: false,
            is_first_player_manual,
            is_facing_fixed: false,
            stage: Stage::ChoosingFirstPlayer,
            turn_count: 0,
            newly_eliminated: Vec::new(),
            table: Table { players, active_seat: 0, power: 0, mark_counts: Default::default() },
        }
    }

    /// Creates an initial state with the same names and options, and win counts from `get_win_count`.
    pub(super) fn create_with_same_players(&self, get_win_count: impl Fn(Seat) -> u32) -> Self {
        let players =
            self.table.iter_seats().map(|seat| Player::new(&self.table[seat].name, get_win_count(seat)));
        Self {
            is_practice: self.is_practice,
            is_facing_fixed: self.is_facing_fixed,
            ..Self::new(players.collect(), self.is_first_player_manual)
        }
    }

    /// Returns the rows of available cards to lay out at set-up.
    pub fn get_row_layout(&self) -> RowLayout {
        match self.table.count_players() {
            2 => RowLayout { row_count: 1, cards_per_row: CARDS_IN_TWO_PLAYER_ROW },
            row_count => RowLayout { row_count, cards_per_row: CARDS_PER_ROW },
        }
    }

    /// Returns the number of Initiates that are in no starting deck.
    pub fn count_spare_initiates(&self) -> u8 {
        INITIATES_IN_BOX - INITIATE_COUNT * self.table.count_players()
    }

    /// Returns each seat with the size of its opening hand, in turn order from the active player.
    pub fn list_opening_hands(&self) -> Vec<(Seat, u8)> {
        let player_count = self.table.count_players();
        let get_hand_size = |turn_index| match turn_index {
            0 => 3,
            _ if turn_index + 1 == player_count => 5,
            _ => 4,
        };
        (0..player_count)
            .map(|turn_index| {
                ((self.table.active_seat + turn_index) % player_count, get_hand_size(turn_index))
            })
            .collect()
    }
}
