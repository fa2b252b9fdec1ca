//! The addresses of the app's screens. `app::Route` maps each to its component.

use std::fmt;

use percent_encoding::percent_decode_str;

use crate::device::get_site_url;

/// The segments of the path after a URL's `#`.
#[derive(Clone, Debug, PartialEq)]
pub struct Address(Vec<String>);

impl Address {
    /// The home screen.
    pub const HOME: Self = Self(Vec::new());

    fn from_segments(segments: &[&str]) -> Self {
        Self(
            segments
                .iter()
                .filter(|segment| !segment.is_empty())
                .map(|segment| (*segment).to_owned())
                .collect(),
        )
    }

    /// Parses the text after a URL's `#`. A query, which some sites add to links, is ignored.
    pub fn from_fragment(fragment: &str) -> Self {
        let path =
            percent_decode_str(fragment.split(['?', '#']).next().unwrap_or_default()).decode_utf8_lossy();
        Self::HOME.join_path(&path)
    }

    /// The settings page.
    pub fn for_settings() -> Self {
        Self::from_segments(&["settings"])
    }

    /// The list of saves.
    pub fn for_saves() -> Self {
        Self::from_segments(&["saves"])
    }

    /// The page that renames, exports and deletes a save.
    pub fn for_save_details(save_id: &str) -> Self {
        Self::from_segments(&["saves", save_id])
    }

    /// The export and import page.
    pub fn for_backup() -> Self {
        Self::from_segments(&["backup"])
    }

    /// The turn screen of a save. A sheet's address is this one joined with the sheet's path.
    pub fn for_session(save_id: &str) -> Self {
        Self::from_segments(&["play", save_id])
    }

    /// The page for looking back over a save.
    pub fn for_review(save_id: &str) -> Self {
        Self::from_segments(&["review", save_id])
    }

    /// The page at `path` below a game: its home, `new`, `box`, `rules`, `history`, or a `deal` or `gift` link.
    pub fn for_game(game_id: &str, path: &[&str]) -> Self {
        Self::from_segments(&[&[game_id], path].concat())
    }

    /// Returns this address followed by the slash-separated segments of `path`.
    pub fn join_path(&self, path: &str) -> Self {
        Self::from_segments(&self.to_segments().into_iter().chain(path.split('/')).collect::<Vec<_>>())
    }

    /// Returns the segments, none of which is empty.
    pub fn to_segments(&self) -> Vec<&str> {
        borrow_segments(&self.0)
    }

    /// Returns a link that opens this address on another device.
    pub fn to_url(&self) -> String {
        format!("{}#{self}", get_site_url())
    }

    /// Returns where Back leads when no earlier screen is known.
    pub fn get_parent(&self) -> Self {
        match self.to_segments()[..] {
            ["play", save_id, _, ..] => Self::for_session(save_id),
            ["play" | "review", _] => Self::HOME,
            [first, _, ..] => Self::from_segments(&[first]),
            _ => Self::HOME,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "/{}", self.0.join("/"))
    }
}

/// Returns the non-empty `segments` as slices, for matching against patterns.
pub fn borrow_segments(segments: &[String]) -> Vec<&str> {
    segments.iter().map(String::as_str).filter(|segment| !segment.is_empty()).collect()
}
