//! The short names of investigators.

use super::Table;

/// The words of a card's name that never stand for the investigator.
const TITLES: [&str; 4] = ["Father", "Sister", "Ojciec", "Siostra"];

impl Table {
    /// Returns the first word of the name at `seat` that is not a title and is in no other investigator's
    /// name, ignoring case. If there is none, returns the whole name. It is empty if `seat` is out of range.
    pub fn get_short_name(&self, seat: u8) -> &str {
        let Some(investigator) = self.get_investigator(seat) else { return "" };
        let other_words: Vec<_> = self
            .iter_seats()
            .filter(|(other_seat, _)| *other_seat != seat)
            .flat_map(|(_, other)| other.card.name.split_whitespace().map(str::to_lowercase))
            .collect();
        let is_distinctive =
            |word: &&str| !TITLES.contains(word) && !other_words.contains(&word.to_lowercase());
        investigator.card.name.split_whitespace().find(is_distinctive).unwrap_or(&investigator.card.name)
    }

    /// Returns whether an investigator's card has `name`.
    pub fn has_investigator_named(&self, name: &str) -> bool {
        self.find_seat(|investigator| investigator.card.name == name).is_some()
    }
}
