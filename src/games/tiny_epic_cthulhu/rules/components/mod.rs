//! The game's components and the values printed on them. Nothing here depends on the state of a game.

pub mod assistant_step;
pub mod character_mat;
pub mod component_key;
pub mod die;
pub mod old_one;
pub mod page;
pub mod ring;
pub mod seating;
pub mod tentacles;
pub mod town_side;
pub mod town_step;
pub mod values;
pub mod wheel;
