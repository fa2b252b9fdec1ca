//! Tiny Epic Cthulhu's coach: its advice, what it may know, its strength and its review of a game.

mod advice;
#[expect(dead_code, unused_imports, reason = "this suite uses a part of the rules' fixtures")]
#[path = "../tiny_epic_cthulhu/fixtures.rs"]
mod fixtures;
mod information;
mod play;
#[path = "../../examples/self_play/random_box.rs"]
mod random_box;
mod review;
#[path = "../../examples/self_play/simulation.rs"]
mod simulation;
mod support;
