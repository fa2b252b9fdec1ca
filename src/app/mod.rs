//! The root component, the routes and the game registry: the only module that names every game.

#[cfg(feature = "prerender")]
mod prerender;
mod registry;
mod root;
mod routes;
mod shell;

#[cfg(feature = "prerender")]
pub use prerender::{list_initial_assets, prepare_home_screen};
pub use root::App;
