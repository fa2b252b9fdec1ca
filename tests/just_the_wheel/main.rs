//! The rules of "Just the wheel" and its guide.

mod assistants;
mod bare;
mod fixtures;
mod player_turn;
mod random_play;
mod tracked_game;
mod wheel_steps;
