//! Storage back ends, the wake lock, haptics, speech and sharing: the only module that tells web from native.

#[cfg(has_ui)]
pub mod bridge;
#[cfg(has_ui)]
mod message;
#[cfg(all(has_ui, not(target_arch = "wasm32")))]
mod native;
pub mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(all(has_ui, not(target_arch = "wasm32")))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;
