//! Ranked full-text search of a game's reference in every language, with no Dioxus and no I/O.

mod document;
mod index;
mod similarity;
mod word;

pub use self::{
    document::MessageLookup,
    index::{SearchHit, SearchIndex},
};
