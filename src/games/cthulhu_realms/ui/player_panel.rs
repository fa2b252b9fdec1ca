//! A player's panel: their sanity, its change since the previous table state, and their Locations.

use dioxus::core::Task;

use super::{facing::get_facing_class, locations, sheet::GameSheet, text};
use crate::{
    device::sleep,
    games::cthulhu_realms::rules::{Action, Game, LossSplit, Player, Seat},
    ui::prelude::*,
};

const REPEAT_DELAY_MS: u32 = 450;
const REPEAT_INTERVAL_MS: u32 = 130;
/// The badges that fit on a panel of half the screen's width. Beyond this, the last one gives way to a count.
const MAX_BADGE_COUNT: usize = 4;

/// Renders the panel of `seat`. `before` is the state that the sanity change is relative to.
pub(super) fn render_player_panel(
    session: SessionHandle<Game>,
    game: &Game,
    before: &Game,
    seat: Seat,
) -> Element {
    let (player, name) = (&game.table[seat], text::format_player(game, seat));
    let sanity_delta = game.table.compute_sanity_delta(&before.table, seat);
    let split = player.find_best_split();
    let state_class = if !player.is_sane() {
        "mad"
    } else if seat == game.table.active_seat {
        "active"
    } else {
        ""
    };
    let (sanity, pending_sanity) = (player.sanity, player.compute_sanity_after(&split));
    let get_percent = |sanity: u32| sanity.min(Player::INITIAL_SANITY) * 100 / Player::INITIAL_SANITY;
    let sanity_count = session.render_count(
        t!("cr-sanity-of", name = &name),
        rsx! { b { "{sanity}" } if pending_sanity < sanity { small { "→{pending_sanity}" } } },
        move |game| game.table[seat].sanity.try_into().unwrap_or(i32::MAX),
        move |game, delta| game.build_sanity_correction(seat, delta.into()),
    );
    rsx! {
        div {
            class: "seat seat-{seat} {state_class} {get_facing_class(game, seat)}", role: "group", aria_label: "{name}",
            style: "--sanity: {get_percent(sanity)}%; --pending: {get_percent(pending_sanity)}%",
            p { class: "seat-heading",
                span { class: "title", {name.clone()} }
                if sanity_delta != 0 {
                    b { class: if sanity_delta < 0 { "change negative" } else { "change" }, {format_signed(sanity_delta)} }
                }
            }
            if player.is_sane() {
                {create_locations_button(&name, player, &split).on_tap(session.bind_sheet(GameSheet::Locations { seat }))}
                div { class: "sanity-controls",
                    SanityButton { session, seat, delta: -1 }
                    div { class: if sanity > 99 { "sanity compact" } else { "sanity" }, {sanity_count} }
                    SanityButton { session, seat, delta: 1 }
                }
            } else {
                p { class: "eliminated", {render_icon("cr-mad")} {t!("cr-mad")} }
            }
        }
    }
}

/// Creates the button that shows the Locations of `player`, shields first, and marks those that `split` destroys.
fn create_locations_button(name: &str, player: &Player, split: &LossSplit) -> Button {
    let iter_locations = |is_shield| {
        player.locations.iter().zip(0..).filter(move |(location, _)| location.is_shield() == is_shield)
    };
    let badges = iter_locations(true).chain(iter_locations(false));
    let badges = badges.map(|(location, index)| {
        locations::render_badge(*location, split.destroyed_indices.contains(&index))
    });
    let location_count = player.locations.len();
    let content = rsx! {
        {badges}
        if location_count == 0 { {t!("cr-add-short")} }
        if location_count > MAX_BADGE_COUNT { span { class: "overflow-count", aria_hidden: true, "+{location_count + 1 - MAX_BADGE_COUNT}" } }
    };
    Button::new(t!("cr-locations-of", name = name, count = location_count))
        .class("locations")
        .named_content(content)
}

/// Changes the sanity of `seat` by `delta` on a tap, and repeatedly during a long press.
#[component]
fn SanityButton(session: SessionHandle<Game>, seat: Seat, delta: i32) -> Element {
    let (mut timer, mut is_repeating) = use_hook(|| (CopyValue::new(None::<Task>), CopyValue::new(false)));
    let mut replace_timer =
        move |task| timer.replace(Some(task)).iter().for_each(|previous| previous.cancel());
    let change_sanity = move || session.amend_last_step(Action::ChangeSanity { seat, delta });
    let handle_press = move |_| {
        is_repeating.set(false);
        replace_timer(spawn(async move {
            sleep(REPEAT_DELAY_MS).await;
            is_repeating.set(true);
            // Repetition stops at 1 sanity, so that an elimination always takes a separate tap.
            while session.with_session(|session| session.game().table[seat].is_sane_after(delta))
                && change_sanity()
            {
                sleep(REPEAT_INTERVAL_MS).await;
            }
        }));
    };
    // A click event may follow the end of a long press. `is_repeating` stays set long enough to ignore it.
    let handle_release = move |_| {
        replace_timer(spawn(async move {
            sleep(REPEAT_INTERVAL_MS).await;
            is_repeating.set(false);
        }));
    };
    let game = session.get_game();
    rsx! {
        button {
            r#type: "button",
            aria_label: game.format_action(&Action::ChangeSanity { seat, delta }),
            aria_disabled: game.table.validate_sanity_change(seat, delta).is_err().then_some("true"),
            onpointerdown: handle_press,
            onpointerup: handle_release,
            onpointerleave: handle_release,
            onclick: move |_| _ = !is_repeating.replace(false) && change_sanity(),
            {render_icon(if delta < 0 { "minus" } else { "plus" })}
        }
    }
}
