//! The game's sprites, and the small controls that show one.

use super::names::format_investigator;
use crate::{
    games::pandemic::rules::{Investigator, OldOne},
    ui::prelude::*,
};

/// Returns the id of the sprite `name` in this game's sprite sheet.
pub(super) fn format_sprite_id(name: &str) -> String {
    format!("pan-{name}")
}

/// Returns the sprite id of the emblem of `old_one`. It is static so that it can be a [`Feedback::moment`].
pub(super) fn get_old_one_sprite_id(old_one: OldOne) -> &'static str {
    [
        "pan-atlach-nacha",
        "pan-azathoth",
        "pan-dagon",
        "pan-hastur",
        "pan-ithaqua",
        "pan-nyarlathotep",
        "pan-shub-niggurath",
        "pan-shudde-mell",
        "pan-tsathoggua",
        "pan-yig",
        "pan-yog-sothoth",
        "pan-cthulhu",
    ][old_one as usize]
}

pub(super) fn create_investigator_button(investigator: &Investigator) -> Button {
    Button::new(format_investigator(*investigator)).icon(&format_sprite_id(investigator.into()))
}
