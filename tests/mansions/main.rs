//! The rules of Mansions of Madness.

mod box_edits;
mod fixtures;
mod golden_puzzles;
mod harm;
mod lone_test;
mod monsters;
mod names;
mod packing;
mod physical_table;
mod prompts;
mod puzzles;
mod queries;
mod random_play;
mod reference;
mod renaming;
mod round;
mod skill_tests;
mod table;
