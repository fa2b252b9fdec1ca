//! The rules of Cthulhu Realms.

mod eliminations;
mod endings;
mod physical_table;
mod random_play;
mod score;
mod set_up;
mod shields;
mod support;
mod tampered_saves;
mod turns;
