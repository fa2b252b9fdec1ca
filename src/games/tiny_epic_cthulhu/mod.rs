//! Tiny Epic Cthulhu.

pub mod rules;
#[cfg(screens)]
mod screens;

#[cfg(screens)]
pub static LISTINGS: [crate::ui::Listing; 2] =
    [listing!(pages, rules::Game).first::<rules::Game>(), listing!(pages, rules::spinner::Spinner)];
