//! The pages, the frame around a game, the shared widgets and localization. It names no game.

#[macro_use]
pub mod localization;
#[macro_use]
pub mod lazy;

pub mod address;
pub mod crash;
pub mod data;
mod feedback;
pub mod frame;
mod game_adapter;
pub mod game_assets;
mod game_module;
mod game_ui;
pub mod navigation;
pub mod notice;
pub mod pages;
pub mod prelude;
pub mod registry;
mod voice;
pub mod widgets;

pub use self::{
    feedback::Feedback,
    game_adapter::create_game_module,
    game_module::GameModule,
    game_ui::{BoxUi, ChartPoint, GameAnalysis, GameUi, MomentSummary},
};
