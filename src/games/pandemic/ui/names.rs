//! Localized names and descriptions of components.

use crate::games::pandemic::rules::{
    Game, Investigator, Location, OldOne, Player, SealCost, Town, does_tsathoggua_take_only_clues,
};

pub(super) fn format_location(location: Location) -> String {
    t!("pan-location" / location)
}

/// Returns the abbreviated name of `location`, which fits a cell of the map.
pub(super) fn format_short_location(location: Location) -> String {
    t!("pan-location" / format!("{}.short", <&str>::from(location)).as_str())
}

pub(super) fn format_town(town: Town) -> String {
    t!("pan-town" / town)
}

pub(super) fn format_investigator(investigator: Investigator) -> String {
    t!("pan-investigator" / investigator)
}

pub(super) fn format_old_one(old_one: OldOne) -> String {
    t!("pan-old-one" / old_one)
}

/// Returns the name of a location's cultist count, which is an upper bound in a summoning-only game.
pub(super) fn format_cultist_count_name(game: &Game) -> String {
    if game.setup.is_summoning_only { t!("pan-cultists-at-most") } else { t!("pan-cultists") }
}

/// Returns the ability on the side of the investigator card that is up.
pub(super) fn format_ability(player: Player) -> String {
    if player.is_sane() {
        t!("pan-sane" / player.investigator)
    } else {
        t!("pan-insane" / player.investigator)
    }
}

/// Returns the effect of the awakened `old_one`, or that the Seal of Leng cancels it.
pub(super) fn format_effect(game: &Game, old_one: OldOne) -> String {
    if game.table.cancelled_old_one == Some(old_one) {
        t!("pan-cancelled")
    } else {
        t!("pan-effect" / old_one)
    }
}

/// Returns `card_count` cards of the kind that Tsathoggua takes in the edition of `game`.
pub(super) fn format_tribute(game: &Game, card_count: u8) -> String {
    if game.tsathoggua_discard_count.is_some_and(does_tsathoggua_take_only_clues) {
        t!("pan-tribute-clues", count = card_count)
    } else {
        t!("pan-tribute-cards", count = card_count)
    }
}

/// Returns the cards that `cost` requires to seal the gate of `town`.
pub(super) fn format_seal_cost(town: Town, cost: SealCost) -> String {
    let [left, right] = town.get_neighbours().map(format_town);
    let variant = match (cost.has_yig_clue, cost.has_mi_go_eye_discount) {
        (false, false) => "plain",
        (true, true) => "both",
        _ => "yig",
    };
    t!("pan-price" / variant, count = cost.clue_count, town = format_town(town), left = left, right = right)
}
