//! The number of games that each player has won against the same opponents.
//!
//! It is computed from the saved games, so it reflects Undo, deletion and import.

use super::{Game, Player, Seat};
use crate::engine::{GameMetadata, Seed, Session, get_player_identities};

/// The net change that corrections made to the win counts in one saved game.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreCorrection {
    /// A copy of a save has the same seed, and may repeat its correction.
    seed: Seed,
    /// The identity of each player, with the change.
    deltas: Vec<(String, i64)>,
}

impl ScoreCorrection {
    /// Compares the current win counts of `session` with its initial ones. Returns `None` if they are equal.
    pub fn from_session(session: &Session<Game>) -> Option<Self> {
        let (initial, table) = (session.get_game_at(0).ok()?.table, &session.game().table);
        let players = table.players.iter().zip(&initial.players);
        let deltas =
            players.map(|(player, initial)| i64::from(player.win_count) - i64::from(initial.win_count));
        let deltas: Vec<_> = get_player_identities(&table.list_names()).into_iter().zip(deltas).collect();
        deltas.iter().any(|(_, delta)| *delta != 0).then(|| Self { seed: session.seed().clone(), deltas })
    }
}

/// Returns whether `metadata` is of a real game between exactly `names`, in any seats.
pub fn is_scored_game(names: &[String], metadata: &GameMetadata) -> bool {
    let (identities, participants) = (get_player_identities(names), get_player_identities(&metadata.players));
    !metadata.is_practice
        && participants.len() == identities.len()
        && participants.iter().all(|participant| identities.contains(participant))
}

/// Returns the wins of each of `names` in the games of `history` that pass [`is_scored_game`].
///
/// `corrections` are those of the same games, the most recent first. Only the first with each seed counts.
pub fn count_wins(names: &[String], history: &[GameMetadata], corrections: &[ScoreCorrection]) -> Vec<u32> {
    let find_winner = |metadata: &GameMetadata| {
        get_player_identities(&metadata.players).get(usize::from(metadata.result.as_ref()?.winner?)).cloned()
    };
    let winners = history.iter().filter(|metadata| is_scored_game(names, metadata)).filter_map(find_winner);
    let mut deltas: Vec<_> = winners.map(|winner| (winner, 1)).collect();
    for (index, correction) in corrections.iter().enumerate() {
        if corrections[..index].iter().all(|other| other.seed != correction.seed) {
            deltas.extend_from_slice(&correction.deltas);
        }
    }
    let sum_deltas = |identity: &String| {
        let sum: i64 = deltas.iter().filter(|(other, _)| other == identity).map(|(_, delta)| delta).sum();
        sum.clamp(0, u32::MAX.into()) as u32
    };
    get_player_identities(names).iter().map(sum_deltas).collect()
}

/// Creates a player for each of `names`, with the wins that [`count_wins`] finds.
pub fn create_players(
    names: &[String],
    history: &[GameMetadata],
    corrections: &[ScoreCorrection],
) -> Vec<Player> {
    let win_counts = count_wins(names, history, corrections);
    names.iter().zip(win_counts).map(|(name, win_count)| Player::new(name, win_count)).collect()
}

impl Game {
    /// Returns the wins of `seat`, this game included once it is over.
    pub fn count_wins(&self, seat: Seat) -> u32 {
        self.table[seat].win_count.saturating_add((self.get_winner() == Some(seat)).into())
    }

    /// Creates a game with the same players and options, whose win counts include this game.
    pub fn create_rematch(&self) -> Self {
        self.create_with_same_players(|seat| self.count_wins(seat))
    }
}
