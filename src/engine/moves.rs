//! Net moves: the difference between two tables, grouped by location.

/// For each location, each piece with the change in its count.
pub type Moves<Location, Piece> = Vec<(Location, Vec<(Piece, i32)>)>;

/// The count of every piece on a table. Moves keep the order in which locations and pieces were first added.
///
/// ```
/// use pnakotic::engine::Inventory;
/// let (mut before, mut after) = (Inventory::default(), Inventory::default());
/// before.add_pieces("library", "red", 1);
/// after.add_pieces("library", "red", 3);
/// assert_eq!(after.compute_moves_from(&before), [("library", vec![("red", 2)])]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Inventory<Location, Piece>(Moves<Location, Piece>);

impl<Location, Piece> Default for Inventory<Location, Piece> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Location: Copy + PartialEq, Piece: Copy + PartialEq> Inventory<Location, Piece> {
    /// Adds `count` of `piece` at `location`.
    pub fn add_pieces(&mut self, location: Location, piece: Piece, count: impl Into<i32>) {
        *get_or_insert(get_or_insert(&mut self.0, location), piece) += count.into();
    }

    /// Removes the locations for which `keep` returns `false`.
    pub fn retain_locations(mut self, keep: impl Fn(Location) -> bool) -> Self {
        self.0.retain(|(location, _)| keep(*location));
        self
    }

    /// Returns each piece at `location` with its count, including counts of zero.
    pub fn get_pieces(&self, location: Location) -> &[(Piece, i32)] {
        self.0.iter().find(|(other, _)| *other == location).map_or(&[], |(_, pieces)| pieces)
    }

    /// Returns the non-zero differences from `before` to this inventory.
    pub fn compute_moves_from(mut self, before: &Self) -> Moves<Location, Piece> {
        for (location, pieces) in &before.0 {
            for (piece, count) in pieces {
                self.add_pieces(*location, *piece, -count);
            }
        }
        self.0.retain_mut(|(_, pieces)| {
            pieces.retain(|(_, count)| *count != 0);
            !pieces.is_empty()
        });
        self.0
    }
}

fn get_or_insert<K: PartialEq, V: Default>(entries: &mut Vec<(K, V)>, key: K) -> &mut V {
    let index = entries.iter().position(|(other, _)| *other == key).unwrap_or(entries.len());
    if index == entries.len() {
        entries.push((key, V::default()));
    }
    &mut entries[index].1
}
