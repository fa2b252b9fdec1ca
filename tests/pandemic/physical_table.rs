//! A physical table that changes only by the listed moves always equals the app's table.

use std::collections::BTreeMap;

use pnakotic_testing::{TableModel, TestRng, apply_actions};

use crate::{
    random_play::{create_game, create_player, create_summoning_only_game},
    scenario::*,
};

/// The summoning cards in one concrete order.
#[derive(Clone, Debug, Default)]
struct SummoningCards {
    /// From the bottom up.
    deck: Vec<Location>,
    discards: Vec<Location>,
    /// The sizes of the groups in `deck` whose order is unknown, from the bottom up.
    layer_sizes: Vec<usize>,
}

impl SummoningCards {
    /// Returns the discards, then each group of `layer_sizes` cards, each sorted.
    fn list_groups(&self, layer_sizes: &[usize]) -> Vec<Vec<usize>> {
        let mut cards = self.discards.iter().chain(&self.deck).map(|card| *card as usize);
        let take_group = |size: &usize| {
            let mut group: Vec<_> = cards.by_ref().take(*size).collect();
            group.sort_unstable();
            group
        };
        [self.discards.len()].iter().chain(layer_sizes).map(take_group).collect()
    }

    fn discard_card(&mut self, card: Location) {
        self.deck.remove(self.deck.iter().position(|other| *other == card).expect("a card in the deck"));
        self.discards.push(card);
    }

    fn return_card(&mut self, card: Location, deck_index: usize) {
        self.discards
            .remove(self.discards.iter().position(|other| *other == card).expect("a discarded card"));
        self.deck.insert(deck_index, card);
    }
}

/// Two orders are equal if they agree in all that `other`, the app's, knows.
impl PartialEq for SummoningCards {
    fn eq(&self, other: &Self) -> bool {
        self.list_groups(&other.layer_sizes) == other.list_groups(&other.layer_sizes)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct PhysicalTable {
    /// The non-zero counts, by the debug text of the area and the piece.
    piece_counts: BTreeMap<String, i32>,
    /// The area of each figure, and the side of each investigator card, by the debug text of its owner.
    positions: BTreeMap<String, String>,
    summoning_cards: SummoningCards,
    /// The number of player cards and of Evil Stirs in the deck, or `None` if the game has no counted, physical deck.
    player_deck: Option<(i32, i32)>,
}

impl PhysicalTable {
    fn add_pieces(&mut self, area: Area, piece: Piece, delta: impl Into<i32>) {
        match piece {
            Piece::Figure(_) => _ = self.positions.insert(format!("{piece:?}"), format!("{area:?}")),
            Piece::CardSide { .. } => _ = self.positions.insert(format!("{area:?}"), format!("{piece:?}")),
            _ => *self.piece_counts.entry(format!("{area:?} {piece:?}")).or_default() += delta.into(),
        }
        self.piece_counts.retain(|_, count| *count != 0);
    }

    fn apply_logged_move(&mut self, logged_move: LoggedMove, is_reversed: bool) {
        let cards = &mut self.summoning_cards;
        match (logged_move, is_reversed) {
            (LoggedMove::TopCard(card) | LoggedMove::BottomCard(card), false) => cards.discard_card(card),
            (LoggedMove::TopCard(card), true) => cards.return_card(card, cards.deck.len()),
            (LoggedMove::BottomCard(card), true) => cards.return_card(card, 0),
            (LoggedMove::Shuffle(count), false) => {
                cards.deck.extend(cards.discards.drain(..usize::from(count)).rev())
            }
            (LoggedMove::Shuffle(count), true) => {
                let top_cards = cards.deck.split_off(cards.deck.len() - usize::from(count));
                cards.discards.splice(..0, top_cards);
            }
            (LoggedMove::Draw(_, drawn_evil_stirs_count), _) => {
                if let Some((card_count, evil_stirs_count)) = &mut self.player_deck {
                    let sign = if is_reversed { 1 } else { -1 };
                    *card_count += 2 * sign;
                    *evil_stirs_count += i32::from(drawn_evil_stirs_count) * sign;
                }
            }
            // The state has no hands to compare with.
            _ => {}
        }
    }
}

fn read_table(game: &Game) -> PhysicalTable {
    let (table, mut model) = (&game.table, PhysicalTable::default());
    if !game.setup.is_summoning_only {
        for location in Location::ALL {
            model.add_pieces(Area::Location(location), Piece::Cultist, table.count_cultists_at(location));
        }
        for &Player { investigator, location, sanity } in &table.players {
            model.add_pieces(Area::Location(location), Piece::Figure(investigator), 1);
            model.add_pieces(Area::InvestigatorCard(investigator), Piece::Sanity, sanity);
            model.add_pieces(
                Area::InvestigatorCard(investigator),
                Piece::CardSide { is_sane: sanity > 0 },
                1,
            );
        }
        let deck = &table.player_deck;
        model.player_deck =
            (!game.setup.is_practice).then(|| (deck.count_cards().into(), deck.count_evil_stirs().into()));
    }
    table
        .shoggoths
        .iter()
        .for_each(|location| model.add_pieces(Area::Location(*location), Piece::Shoggoth, 1));
    for (town, gate) in Town::ALL.into_iter().zip(table.gates).filter(|(_, gate)| *gate != Gate::Open) {
        let token = if gate == Gate::Sealed { Piece::Seal } else { Piece::ElderSign };
        model.add_pieces(Area::Location(town.get_gate_location()), token, 1);
    }
    table
        .awakened_old_ones
        .iter()
        .for_each(|old_one| model.add_pieces(Area::OldOneRow, Piece::OldOne(*old_one), 1));
    for &relic in &table.played_relics {
        let old_one = table.cancelled_old_one.filter(|_| relic == Relic::SealOfLeng);
        model.add_pieces(old_one.map_or(Area::PlayedRelics, Area::OldOneCard), Piece::Relic(relic), 1);
    }
    model.add_pieces(Area::OutOfGame, Piece::Cultist, 26 - table.count_cultists_in_game());
    if game.is_physical(ChanceSource::Summoning) {
        let SummoningDeck { layers, discards } = table.summoning_deck.clone();
        model.summoning_cards = SummoningCards {
            deck: layers.concat(),
            discards,
            layer_sizes: layers.iter().map(Vec::len).collect(),
        };
    }
    model
}

fn apply_moves(model: &mut PhysicalTable, before: &Game, after: &Game) {
    let difference = after.compute_difference_from(before);
    for (area, pieces) in difference.piece_moves {
        for (piece, delta) in pieces {
            // A summoning-only state has no such counts. `mode_equivalence` checks its cultists.
            let is_untracked =
                matches!((area, piece), (Area::Location(_), Piece::Cultist) | (_, Piece::Sanity));
            if !(after.setup.is_summoning_only && is_untracked) {
                model.add_pieces(area, piece, delta);
            }
        }
    }
    for (logged_move, is_reversed) in difference.logged_moves {
        model.apply_logged_move(logged_move, is_reversed);
    }
}

fn create_correction(game: &Game, rng: &mut TestRng) -> Option<Action> {
    let (mut table, location) = (game.table.clone(), rng.pick_item(&Location::ALL));
    let investigator = rng.pick_item(&game.setup.team);
    match rng.pick_item(&[0, 1, 2, 3, 4, 5, 6]) {
        0 => table.cultist_counts[location as usize] = rng.pick_item(&[0, 1, 2, 3]),
        1 => table
            .set_shoggoths_at(table.shoggoths.first().copied().unwrap_or(location), rng.pick_item(&[0, 1])),
        2 => table.get_player_mut(investigator).sanity = rng.pick_item(&[0, 2, 4]),
        3 => table.get_player_mut(investigator).location = location,
        4 => table.gates[location.get_town() as usize] = rng.pick_item(&Gate::ALL),
        5 => table.warded_turn_count = rng.pick_item(&[0, 1]),
        _ => table.summoning_deck.move_card(rng.pick_item(game.table.summoning_deck.layers.last()?), true),
    }
    Some(Action::CorrectTable(Box::new(table)))
}

fn play_games(create_mode: fn(usize) -> Game) {
    let model = TableModel {
        read_table: &read_table,
        apply_moves: &apply_moves,
        create_correction: &create_correction,
    };
    for seed in 0..32 {
        let (player, mut game, mut rng) = (create_player(75), create_mode(seed), TestRng::new(seed as u64));
        game.physical_sources = [0, 1, 2].map(|bit| (seed / 4) >> bit & 1 == 1);
        // The set-up is laid out as a whole, so the model starts at the first turn.
        while game.is_setting_up() {
            let action = player.choose_action(&game, &mut rng).expect("a set-up action");
            apply_actions(&mut game, [action]);
        }
        model.play_game(&player, game, seed as u64, 200);
    }
}

#[test]
fn listed_moves_reproduce_a_tracked_table() {
    play_games(create_game);
}

#[test]
fn listed_moves_reproduce_a_summoning_only_table() {
    play_games(create_summoning_only_game);
}
