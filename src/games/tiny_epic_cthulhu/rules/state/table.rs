//! The pieces on the table.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{
    engine::named_enum,
    games::tiny_epic_cthulhu::rules::{
        ByColour, Colour, Location, NECRONOMICON_SIZE, Page, Phase, Pile, Seat, Tentacle, TownId, TownSide,
    },
};

/// The page under a town.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageSlot {
    #[default]
    Empty,
    Hidden,
    Open(Page),
}

impl PageSlot {
    /// Returns the page if it is face up.
    pub fn get_open_page(self) -> Option<Page> {
        if let Self::Open(page) = self { Some(page) } else { None }
    }
}

/// The pieces on a town.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Town {
    pub tentacles: Pile,
    /// The shambler track from the bottom space up. Removing a shambler leaves a gap.
    pub shamblers: [Option<Colour>; TownSide::MAX_CAPACITY as usize],
    pub page: PageSlot,
    /// The number of pages dealt here, which distinguishes one face-down page from the next.
    #[serde(rename = "dealt")]
    pub pages_dealt: u8,
}

impl Town {
    /// The number of spaces for eldritch tentacles.
    pub const ELDRITCH_CAPACITY: u8 = 3;

    /// Yields the space index and colour of each shambler, from the top space down.
    pub fn iter_shamblers(&self) -> impl Iterator<Item = (u8, Colour)> + use<> {
        (0..TownSide::MAX_CAPACITY)
            .zip(self.shamblers)
            .rev()
            .filter_map(|(space, colour)| Some((space, colour?)))
    }

    /// Returns the number of shamblers.
    pub fn count_shamblers(&self) -> u8 {
        self.iter_shamblers().count() as u8
    }

    /// Returns whether a shambler of `colour` is here.
    pub fn has_shambler(&self, colour: Colour) -> bool {
        self.shamblers.contains(&Some(colour))
    }
}

/// A character's town and the pieces on its mat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Character {
    pub town: TownId,
    pub tentacles: Pile,
    pub delirium: u8,
    pub runes: ByColour<u8>,
}

/// Every piece of a game. Index it by [`TownId`] or [`Seat`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Table {
    pub phase: Phase,
    /// The Great Old One's town.
    pub old_one: TownId,
    /// The number of advances of the strength marker in this phase.
    pub strength: u8,
    pub energy: Pile,
    pub bag: Pile,
    pub discard: Pile,
    pub supply: Pile,
    /// The tentacles on the shambler mat. Its shamblers are those that are in no town.
    pub shambler_mat: Pile,
    pub towns: [Town; TownId::COUNT],
    pub characters: Vec<Character>,
    /// The number of pages in the deck, excluding those under towns.
    #[serde(rename = "deck")]
    pub deck_size: u8,
    /// The token count of each row.
    pub necronomicon: [u8; NECRONOMICON_SIZE as usize],
    /// The tentacle that seals each slot of each portal.
    pub portals: ByColour<[Option<Tentacle>; 2]>,
}

impl Table {
    /// The number of page tokens that complete the Necronomicon.
    pub const PAGE_TOKEN_COUNT: u32 = (NECRONOMICON_SIZE * NECRONOMICON_SIZE) as u32;

    /// Returns the tentacles at `location`, or an empty pile if it stores none.
    pub fn get_pile(&self, location: Location) -> Pile {
        match location {
            Location::Town(town) => self[town].tentacles,
            Location::Character(seat) => self[seat].tentacles,
            Location::OldOne => self.energy,
            Location::ShamblerMat => self.shambler_mat,
            Location::Discard => self.discard,
            Location::Supply => self.supply,
            Location::Bag => self.bag,
            Location::Portal { .. } | Location::Necronomicon | Location::Deck | Location::OutOfPlay => {
                Pile::default()
            }
        }
    }

    /// Returns the tentacles at `location`, or `None` if it stores no pile.
    pub fn get_pile_mut(&mut self, location: Location) -> Option<&mut Pile> {
        Some(match location {
            Location::Town(town) => &mut self[town].tentacles,
            Location::Character(seat) => &mut self[seat].tentacles,
            Location::OldOne => &mut self.energy,
            Location::ShamblerMat => &mut self.shambler_mat,
            Location::Discard => &mut self.discard,
            Location::Supply => &mut self.supply,
            Location::Bag => &mut self.bag,
            Location::Portal { .. } | Location::Necronomicon | Location::Deck | Location::OutOfPlay => {
                return None;
            }
        })
    }

    /// Returns the number of shamblers of each colour in all towns.
    pub fn count_shamblers_in_towns(&self) -> ByColour<u8> {
        // Plain loops: probability queries call this after every task, thousands of times.
        let mut counts = ByColour::default();
        for town in &self.towns {
            for colour in town.shamblers.iter().flatten() {
                counts[*colour] += 1;
            }
        }
        counts
    }

    /// Returns the number of tokens in the Necronomicon.
    pub fn count_page_tokens(&self) -> u32 {
        self.necronomicon.into_iter().map(u32::from).sum()
    }

    /// Returns whether every row of the Necronomicon is full.
    pub fn is_necronomicon_complete(&self) -> bool {
        self.count_page_tokens() == Self::PAGE_TOKEN_COUNT
    }

    /// Returns the number of chaos tentacles on the Necronomicon: one for each incomplete row and column.
    pub fn count_necronomicon_chaos(&self) -> u8 {
        let full_rows = self.necronomicon.iter().filter(|count| **count >= NECRONOMICON_SIZE).count() as u8;
        let full_columns = self.necronomicon.into_iter().fold(NECRONOMICON_SIZE, u8::min);
        2 * NECRONOMICON_SIZE - full_rows - full_columns
    }

    /// Returns whether both slots of the portal of `colour` are sealed.
    pub fn is_portal_closed(&self, colour: Colour) -> bool {
        self.portals[colour].iter().all(Option::is_some)
    }

    /// Returns whether all three portals are closed.
    pub fn are_all_portals_closed(&self) -> bool {
        Colour::ALL.into_iter().all(|colour| self.is_portal_closed(colour))
    }

    /// Returns the number of page cards that are out of play, as Yog-Sothoth's power leaves them.
    pub fn count_lost_pages(&self) -> u32 {
        u32::from(Page::COUNT_IN_BOX).saturating_sub(self.count_pages_in_play())
    }

    /// Sets the bag and the deck to every piece that is nowhere else, with `lost_page_count` pages out of play.
    pub fn recompute_bag_and_deck(&mut self, lost_page_count: u32) {
        for tentacle in Tentacle::ALL {
            self.bag[tentacle] =
                u32::from(tentacle.count_in_box()).saturating_sub(self.count_outside_bag(tentacle)) as u8;
        }
        self.deck_size = 0;
        self.deck_size =
            u32::from(Page::COUNT_IN_BOX).saturating_sub(self.count_pages_in_play() + lost_page_count) as u8;
    }

    /// Sets `phase`, and adjusts the Necronomicon and the portals to be consistent with it.
    pub fn set_phase(&mut self, phase: Phase) {
        if phase == Phase::Sealing {
            self.necronomicon.fill(NECRONOMICON_SIZE);
        } else if self.phase != phase {
            self.set_necronomicon_row(0, NECRONOMICON_SIZE - 1);
        }
        self.phase = phase;
    }

    /// Sets the token count of one row, and adjusts the phase and the portals to be consistent with it.
    pub fn set_necronomicon_row(&mut self, row_index: usize, token_count: u8) {
        self.necronomicon[row_index] = token_count;
        self.phase = if self.is_necronomicon_complete() { Phase::Sealing } else { Phase::Translating };
        if self.phase == Phase::Translating {
            self.portals = ByColour::default();
        }
    }

    pub(super) fn iter_seals(&self) -> impl Iterator<Item = Tentacle> {
        self.portals.0.into_iter().flatten().flatten()
    }

    pub(super) fn count_outside_bag(&self, tentacle: Tentacle) -> u32 {
        let piles = [self.energy, self.discard, self.supply, self.shambler_mat]
            .into_iter()
            .chain(self.towns.iter().map(|town| town.tentacles))
            .chain(self.characters.iter().map(|character| character.tentacles));
        let necronomicon_count =
            if tentacle == Tentacle::Chaos { self.count_necronomicon_chaos() } else { 0 };
        piles.map(|pile| u32::from(pile[tentacle])).sum::<u32>()
            + u32::from(necronomicon_count)
            + self.iter_seals().filter(|seal| *seal == tentacle).count() as u32
    }

    /// Counts the page cards in the deck, under towns, and held as runes.
    pub(super) fn count_pages_in_play(&self) -> u32 {
        u32::from(self.deck_size)
            + self.towns.iter().filter(|town| town.page != PageSlot::Empty).count() as u32
            + self.characters.iter().map(|character| character.runes.count_all()).sum::<u32>()
    }
}

impl Index<TownId> for Table {
    type Output = Town;

    fn index(&self, town: TownId) -> &Town {
        &self.towns[town.index()]
    }
}

impl IndexMut<TownId> for Table {
    fn index_mut(&mut self, town: TownId) -> &mut Town {
        &mut self.towns[town.index()]
    }
}

impl Index<Seat> for Table {
    type Output = Character;

    fn index(&self, seat: Seat) -> &Character {
        &self.characters[seat.index()]
    }
}

impl IndexMut<Seat> for Table {
    fn index_mut(&mut self, seat: Seat) -> &mut Character {
        &mut self.characters[seat.index()]
    }
}

named_enum! {
    /// How a game ended. Its name is stored as the cause in the game's summary.
    Outcome { Won, LostStrength, LostShamblers, LostDelirium }
}
