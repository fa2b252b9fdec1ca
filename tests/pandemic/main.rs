//! Tests of the rules of Pandemic: Reign of Cthulhu.

mod corrections;
mod decks;
mod endings;
mod investigators;
mod mode_equivalence;
mod moves;
mod old_ones;
mod physical_table;
mod queries;
mod random_play;
mod relics;
mod rulebook;
mod scenario;
mod summoning_only;
