//! The Keeper, on packages that these tests build and on our own scenario.

mod archives;
mod backups;
mod encounters;
mod execution;
mod fuzz;
mod geometry;
mod monsters;
mod parsers;
mod puzzles;
mod random_play;
mod rounds;
mod support;
mod text;
