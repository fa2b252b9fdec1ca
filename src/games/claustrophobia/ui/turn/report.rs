//! The sentence that tells the last step, its dice, and the pieces to move for it.

use crate::{
    games::claustrophobia::{
        rules::{Event, EventKind, Fighter, Game, Modifier, Remark, Rule, Stage},
        ui::{
            descriptions::{describe_change, describe_event, describe_prompt},
            labels::{format_dice, format_fighter_name},
            pictures::render_roll,
        },
    },
    ui::prelude::*,
};

/// The length of the report, in characters, beyond which its earlier sentences are left to "Why?".
const MAX_REPORT_LENGTH: usize = 80;

/// Returns the last step's events. Once the game is over, only those that explain its ending remain.
fn list_reported_events(session: SessionHandle<Game>, game: &Game) -> Vec<Event> {
    let mut events = session.get_new_events();
    events.retain(|event| game.ending.is_none() || event.kind.can_explain_ending());
    events
}

/// Returns a sentence for each of `events` that the rest of the screen does not show.
fn list_sentences(game: &Game, events: &[Event]) -> Vec<String> {
    let (mut sentences, mut current_attack) = (Vec::new(), None);
    let format_fighter = |fighter| format_fighter_name(game, fighter);
    for Event { rule, kind } in events {
        match *kind {
            EventKind::Attacked { attack, .. } => {
                current_attack = Some(attack);
                sentences.extend(
                    (game.count_pending_dice() > 0 && game.has_real_dice).then(|| describe_event(game, kind)),
                );
            }
            EventKind::HitsScored { hit_count } if let Some(attack) = current_attack => sentences.push(t!(
                "cla-attack-result",
                name = format_fighter(attack.attacker),
                target = format_fighter(attack.target),
                count = hit_count
            )),
            EventKind::Rolled { ref dice } if matches!(rule, Rule::Tiles | Rule::Ritual) => {
                sentences.push(t!("cla-rolled", dice = format_dice(dice)) + ".");
            }
            EventKind::ModifierAdded(Modifier { holder, change, .. }) => {
                sentences.push(format!("{}: {}.", format_fighter(holder), describe_change(change)));
            }
            EventKind::Spawned { fighter: Fighter::Troglodytes, figure_count }
                if *rule == Rule::Reinforcements && game.stage == Stage::HumanActions =>
            {
                sentences.push(t!("cla-new-tile-troglodytes", count = figure_count));
            }
            EventKind::DicePlaced { space, .. } if game.stage == Stage::PlaceDice => {
                sentences.push(format!("{}: {}.", t!("cla-space" / space), t!("cla-space-effect" / space)));
            }
            EventKind::ThreatChanged { .. } if *rule == Rule::Reinforcements => {}
            EventKind::Rolled { .. }
            | EventKind::Rerolled { .. }
            | EventKind::DieAssigned { .. }
            | EventKind::DicePlaced { .. }
            | EventKind::TrackAdvanced { .. }
            | EventKind::ModifierExpired(_)
            | EventKind::Remark(Remark::SoloPlaced | Remark::DiceSetAside) => {}
            _ => sentences.push(describe_event(game, kind)),
        }
    }
    sentences
}

/// Joins the last of `sentences` that fit in [`MAX_REPORT_LENGTH`], and at least one.
fn join_last_sentences(mut sentences: &[String]) -> String {
    while let [_, rest @ ..] = sentences
        && !rest.is_empty()
        && sentences.iter().map(|sentence| sentence.chars().count() + 1).sum::<usize>() > MAX_REPORT_LENGTH
    {
        sentences = rest;
    }
    sentences.join(" ")
}

/// Renders the report with `page_size` rows a page. If the step has nothing to tell, it shows `default_sentence`.
pub(super) fn render_report(
    session: SessionHandle<Game>,
    game: &Game,
    default_sentence: String,
    page_size: usize,
) -> Element {
    let sentence = join_last_sentences(&list_sentences(game, &list_reported_events(session, game)));
    let sentence = if sentence.is_empty() { default_sentence } else { sentence };
    session.render_paged_report(sentence, session.build_move_rows(), page_size)
}

/// Renders the dice of the last step's attack, with the misses dimmed. Empty if the app rolled none.
pub(super) fn render_attack_dice(session: SessionHandle<Game>) -> Element {
    let (mut rolls, mut target_defence) = (Vec::new(), None);
    for event in session.get_new_events() {
        match (event.kind, target_defence) {
            (EventKind::Attacked { defence, .. }, _) => target_defence = Some(defence),
            (EventKind::Rolled { dice } | EventKind::Rerolled { dice }, Some(defence)) => {
                rolls.push(render_roll(&dice, defence))
            }
            _ => {}
        }
    }
    rsx! { if !rolls.is_empty() { p { class: "rolls", for roll in rolls { span { {roll} } } } } }
}

/// Returns the last step's events, its moves, the stage and the prompt, for a screen reader.
pub fn format_turn_announcement(session: SessionHandle<Game>) -> String {
    let game = session.get_game();
    let events: String =
        list_reported_events(session, &game).iter().map(|event| game.format_event(event) + " ").collect();
    let next_step = match game.ending {
        Some(ending) => describe_event(&game, &EventKind::GameEnded(ending)),
        None => format!("{}. {}", game.format_status().0, describe_prompt(&game)),
    };
    format!("{events}{}{next_step}", format_moves(&session.build_move_rows()))
}
