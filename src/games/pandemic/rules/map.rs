//! The four towns, their 24 locations and the roads between them.

use Location::*;

use crate::engine::named_enum;

const LOCATIONS_PER_TOWN: usize = 6;

/// One `T` for each location, indexed by `Location as usize`.
pub(super) type PerLocation<T> = [T; Location::ALL.len()];

named_enum! {
    /// A town. The towns form a ring in declaration order.
    Town { Arkham, Innsmouth, Kingsport, Dunwich }
}

named_enum! {
    /// A location on the board. Each town has six consecutive variants, in the order of [`Town`].
    Location {
        TrainStation, University, PoliceStation, Park, SecretLodge, Diner,
        Junkyard, PawnShop, Hospital, Factory, Boardwalk, Docks,
        Woods, GreatHall, Market, Theater, Wharf, Graveyard,
        Cafe, Church, OldMill, HistoricInn, Farmstead, Swamp,
    }
}

/// The undirected edges of the map. Their order determines the order of [`Location::iter_neighbours`].
#[rustfmt::skip]
pub const ROADS: [(Location, Location); 29] = [
    (TrainStation, University), (University, PoliceStation), (University, Park), (PoliceStation, Park),
    (PoliceStation, SecretLodge), (Park, SecretLodge), (SecretLodge, Diner), (Diner, Junkyard),
    (Junkyard, PawnShop), (PawnShop, Hospital), (PawnShop, Factory), (Hospital, Factory),
    (Factory, Boardwalk), (Boardwalk, Docks), (Docks, Woods),
    (Woods, GreatHall), (Woods, Market), (GreatHall, Market), (Market, Theater), (Market, Wharf),
    (Wharf, Graveyard), (GreatHall, Swamp),
    (Swamp, Farmstead), (Farmstead, HistoricInn), (Farmstead, Church), (HistoricInn, Church),
    (Church, OldMill), (Church, Cafe), (Cafe, TrainStation),
];

impl Town {
    /// Returns the location of this town's gate.
    pub fn get_gate_location(self) -> Location {
        [Park, Hospital, Graveyard, OldMill][self as usize]
    }

    /// Returns this town's six locations.
    pub fn get_locations(self) -> &'static [Location] {
        &Location::ALL[self as usize * LOCATIONS_PER_TOWN..][..LOCATIONS_PER_TOWN]
    }

    /// Returns the next and the previous town in the ring.
    pub fn get_neighbours(self) -> [Self; 2] {
        [1, Self::ALL.len() - 1].map(|offset| Self::ALL[(self as usize + offset) % Self::ALL.len()])
    }
}

impl Location {
    /// Returns the town that contains this location.
    pub fn get_town(self) -> Town {
        Town::ALL[self as usize / LOCATIONS_PER_TOWN]
    }

    /// Returns whether this location has a gate, open or sealed.
    pub fn has_gate(self) -> bool {
        self.get_town().get_gate_location() == self
    }

    /// Returns whether a bus ride can start here.
    pub fn has_bus_stop(self) -> bool {
        matches!(self, TrainStation | Diner | Factory | Market | HistoricInn)
    }

    /// Returns whether this location's summoning card has the icon that moves the shoggoths.
    pub fn has_shoggoth_icon(self) -> bool {
        matches!(self, University | SecretLodge | PawnShop | Docks | Woods | GreatHall | HistoricInn | Swamp)
    }

    /// Iterates over the locations that are one road away.
    pub fn iter_neighbours(self) -> impl Iterator<Item = Self> {
        ROADS.iter().filter_map(move |&(first, second)| {
            (first == self).then_some(second).or((second == self).then_some(first))
        })
    }

    /// Returns the locations that satisfy `predicate`, in declaration order.
    pub(super) fn list_matching(predicate: &dyn Fn(Self) -> bool) -> Vec<Self> {
        Self::ALL.into_iter().filter(|location| predicate(*location)).collect()
    }
}

/// Returns the number of roads from each location to the nearest of `targets`, or `u8::MAX` if there is none.
pub(super) fn compute_distances(targets: &[Location]) -> PerLocation<u8> {
    let mut distances = [u8::MAX; _];
    targets.iter().for_each(|target| distances[*target as usize] = 0);
    let (mut queue, mut queue_index) = (targets.to_vec(), 0);
    while let Some(&location) = queue.get(queue_index) {
        for neighbour in location.iter_neighbours() {
            if distances[neighbour as usize] == u8::MAX {
                distances[neighbour as usize] = distances[location as usize] + 1;
                queue.push(neighbour);
            }
        }
        queue_index += 1;
    }
    distances
}
