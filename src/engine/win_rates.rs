//! Win rates over finished games.

use super::{GameMetadata, get_player_identities};

/// Whose wins a [`WinRate`] counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WinRateSubject<'a> {
    /// The players together, in games with this tag.
    Team(&'a str),
    /// A tag, and a side in the games with that tag.
    Side(&'a str, &'a str),
    /// A player's name and seat, as in the first of their games.
    Player(&'a str, u8),
}

/// The wins of one subject.
#[derive(Clone, Debug, PartialEq)]
pub struct WinRate<'a> {
    pub subject: WinRateSubject<'a>,
    pub win_count: u32,
    pub game_count: u32,
    sort_key: String,
}

/// Returns one group of players if the games have named players, or else one group for each index of
/// [`GameMetadata::tags`]. Unfinished games are ignored.
pub fn compute_win_rates<'a>(games: &[&'a GameMetadata]) -> Vec<Vec<WinRate<'a>>> {
    let mut groups: Vec<Vec<WinRate>> = Vec::new();
    for game in games {
        let Some(result) = &game.result else { continue };
        let mut count_game = |group_index: usize, sort_key: String, subject, winner_index: u8| {
            groups.resize(groups.len().max(group_index + 1), Vec::new());
            let group = &mut groups[group_index];
            let index = group.binary_search_by(|rate| rate.sort_key.cmp(&sort_key)).unwrap_or_else(|index| {
                group.insert(index, WinRate { subject, win_count: 0, game_count: 0, sort_key });
                index
            });
            group[index].win_count += u32::from(result.winner == Some(winner_index));
            group[index].game_count += 1;
        };
        let identities = get_player_identities(&game.players);
        for ((name, identity), seat) in game.players.iter().zip(identities).zip(0..=u8::MAX) {
            count_game(0, identity, WinRateSubject::Player(name, seat), seat);
        }
        for (tag_index, tag) in game.tags.iter().enumerate().filter(|_| game.players.is_empty()) {
            if game.sides.is_empty() {
                count_game(tag_index, tag.clone(), WinRateSubject::Team(tag), 0);
            }
            for (side, side_index) in game.sides.iter().zip(0..=u8::MAX) {
                count_game(
                    tag_index,
                    format!("{tag} {side_index}"),
                    WinRateSubject::Side(tag, side),
                    side_index,
                );
            }
        }
    }
    groups
}
