//! The Keeper's turn screen: the map while the players act, and otherwise the open dialog.

use std::{cmp::Reverse, rc::Rc};

use dioxus::core::spawn_forever;

use super::{
    audio::ScenarioAudio,
    dialog_controls::{render_dialog_controls, render_starting_items},
    dialog_text::DialogText,
    encounter_text::format_instructions,
    loader::render_with_scenario,
    map::Map,
    map_model::MapModel,
    overlay::render_overlays,
    package_store::store_package,
    pieces::list_pieces,
    scenario::Scenario,
    sheet::KeeperSheet,
    table_host::localize_event,
};
use crate::{
    engine::GameRules,
    games::mansions::{
        rules::{
            Action, Game, Monster, Phase, Task,
            keeper::{
                Dialog, Keeper, KeeperAction, KeeperEvent, library::get_built_in_package,
                stock::find_encounter,
            },
        },
        ui::{
            box_sync::BoxSync,
            game_sheet::{GameSheet, SheetName},
            layout::{render_pending_report, render_stage},
            table_session::{TableHost, get_table_session},
            text::{format_monster_name, format_sprite_id},
            turn::{
                format_headline, render_face_up_prompt, render_investigator_counts, render_party,
                render_table_task,
            },
        },
    },
    ui::prelude::*,
};

/// Stores our own scenario with the save that uses it, so that the save outlasts an update of the app.
#[component]
fn BuiltInPackageWriter() -> Element {
    use_hook(|| {
        spawn_forever(async { store_package(&get_built_in_package()).await.unwrap_or_else(show_notice) })
    });
    VNode::empty()
}

/// Renders everything below the top bar.
pub(super) fn render_turn(session: SessionHandle<Keeper>) -> Element {
    let keeper = session.get_game();
    let render_screen = |scenario: &Scenario| {
        let (table, game) = (get_table_session::<Keeper>(), keeper.to_table_game());
        let screen = match game.task {
            Task::GameOver(_) => render_end_screen(session, render_all(render_pending_report(session))),
            _ => render_table_task(table, &game, &|| keeper.render_table())
                .unwrap_or_else(|| render_scene(session, scenario, &keeper, &game)),
        };
        rsx! {
            BoxSync { session: table }
            ScenarioAudio { session }
            if Rc::ptr_eq(&scenario.package, &get_built_in_package()) { BuiltInPackageWriter {} }
            div { class: "contents keeper", {screen} }
        }
    };
    render_with_scenario(&keeper, &render_screen)
}

/// Returns the sentence that tells the last step: the table's events, then what the players must apply.
fn format_step(session: SessionHandle<Keeper>, keeper: &Keeper, game: &Game) -> String {
    let (mut table_events, mut instructions) = (Vec::new(), Vec::new());
    for event in session.get_new_events() {
        match event {
            KeeperEvent::Table(event) => table_events.push(localize_event(keeper, &event)),
            KeeperEvent::Resolved { id, is_passed, .. } if keeper.dialog.is_none() => {
                instructions
                    .extend(find_encounter(&id).map(|encounter| format_instructions(encounter, is_passed)));
            }
            _ => {}
        }
    }
    let headline = (!table_events.is_empty()).then(|| format_headline(game, &table_events));
    headline.into_iter().chain(instructions).collect::<Vec<_>>().join(" ").trim().to_owned()
}

fn format_prompt(keeper: &Keeper) -> String {
    if keeper.game.table.phase == Phase::Horror {
        t!("mom-keeper-horror-prompt")
    } else {
        t!("mom-keeper-prompt")
    }
}

/// Returns the last step, its moves and the dialog for a screen reader.
pub(super) fn format_announcement(session: SessionHandle<Keeper>) -> String {
    let keeper = session.get_game();
    let text = Scenario::find(&keeper)
        .filter(|_| keeper.is_table_idle())
        .and_then(|scenario| DialogText::new(&scenario, &keeper));
    let step = format_step(session, &keeper, &keeper.to_table_game());
    [
        step,
        text.map(|text| text.to_plain_text()).unwrap_or_default(),
        format_moves(&session.build_move_rows()),
    ]
    .join(" ")
}

/// Renders each monster. In the horror step a tap starts the check, and the highest rating comes first.
fn render_monsters(session: SessionHandle<Keeper>, game: &Game) -> Element {
    let is_horror_step = game.table.phase == Phase::Horror;
    let mut monsters: Vec<_> = game.table.monsters.iter().collect();
    monsters.sort_by_key(|monster| is_horror_step.then_some(Reverse(monster.species.horror)));
    let render_monster = |monster: &Monster| {
        let (icon, value) = match game.table.compute_health(&monster.species) {
            _ if is_horror_step => ("mom-horror", monster.species.horror.to_string()),
            health => ("mom-monsters", format!("{}/{health}", monster.damage)),
        };
        let content = rsx! { {render_icon(icon)} span { {format_monster_name(monster)} " " b { {value} } } };
        let button = Button::new(String::new()).named_content(content);
        if is_horror_step {
            button.on_tap(session.bind_action(KeeperAction::CheckHorror { monster_id: monster.id }))
        } else {
            button.on_tap(session.bind_sheet(KeeperSheet::Monster { id: monster.id }))
        }
    };
    render_group("threats", monsters.into_iter().map(render_monster))
}

fn render_tools(session: SessionHandle<Keeper>, has_dialog: bool) -> Element {
    let render_tool =
        |label, sprite_id: &str, sheet| Button::new(label).icon(sprite_id).on_tap(session.bind_sheet(sheet));
    let render_table_tool =
        |label, name: SheetName| render_tool(label, &format_sprite_id(name), GameSheet::Named(name).into());
    let gain_clue = move || _ = session.amend_last_step(Action::AdjustClues { delta: 1 }.into());
    let tools = [
        if has_dialog {
            Button::new(t!("mom-keeper-gain-clue")).icon("mom-clue").on_tap(gain_clue)
        } else {
            render_tool(t!("mom-sheet-map"), "mom-keeper-tile", KeeperSheet::Map)
        },
        render_tool(t!("mom-sheet-test"), "mom-die", KeeperSheet::Test),
        render_table_tool(t!("mom-sheet-damage"), SheetName::Damage),
        render_table_tool(t!("mom-sheet-horror"), SheetName::Horror),
        render_table_tool(t!("mom-sheet-cards"), SheetName::Cards),
        render_table_tool(t!("mom-sheet-monsters"), SheetName::Monsters),
        render_table_tool(t!("mom-sheet-actions"), SheetName::MoreActions),
    ];
    render_group("tools", tools)
}

fn render_scene(
    session: SessionHandle<Keeper>,
    scenario: &Scenario,
    keeper: &Keeper,
    game: &Game,
) -> Element {
    let (table, text) = (get_table_session::<Keeper>(), DialogText::new(scenario, keeper));
    let (suggestion, previous) = (keeper.suggest_action(), session.get_table_states().0);
    let new_names = keeper.list_pieces_absent_from(&previous);
    let is_new = |name: &String| new_names.contains(&name);
    let model = MapModel::new(scenario, keeper, &list_pieces(scenario, keeper), &is_new);
    let is_placing = model.as_ref().is_some_and(|model| {
        model.marker.is_some()
            || model
                .items
                .iter()
                .any(|item| item.is_highlighted && item.target_name.as_ref().is_none_or(is_new))
    });
    let overlays = render_overlays(session, scenario, keeper, suggestion.as_ref());
    let map = model.filter(|_| overlays.is_none() || is_placing || text.is_none()).map(|model| {
        let (model, activate) =
            (Rc::new(model), move |name| _ = session.dispatch_action(KeeperAction::Activate { name }));
        rsx! { if text.is_none() { Map { model, on_tap: activate } } else { Map { model } } }
    });
    let (rows, step) = (session.build_move_rows(), format_step(session, keeper, game));
    let is_setup = keeper.dialog == Some(Dialog::Setup) && keeper.error.is_none();
    let is_preparing = is_setup || !keeper.has_begun;
    let report = match text {
        Some(_) if rows.is_empty() || is_setup => None,
        None if rows.is_empty() && overlays.is_some() => None,
        None if game.table.phase == Phase::Horror && rows.is_empty() => Some(format_prompt(keeper)),
        _ if step.is_empty() => {
            Some(if rows.is_empty() { format_prompt(keeper) } else { t!("mom-keeper-update-table") })
        }
        _ => Some(step),
    };
    let report =
        report.map(|sentence| session.render_paged_report(sentence, rows, if is_placing { 2 } else { 1 }));
    let extra_content = if is_setup {
        render_starting_items(session, scenario, keeper)
    } else {
        render_all(scenario.render_portrait(scenario.create_context(keeper).monster))
    };
    let has_picture = map.is_some() || overlays.is_some();
    let scene = rsx! {
        if !is_preparing {
            div { class: "dossier", {render_party(table, game)} if text.is_none() { {render_investigator_counts(table, game)} } }
        }
        {overlays}
        {map}
        if !has_picture { div { class: "frontispiece", {render_icon("mom-facade")} } }
        {text.as_ref().map(|text| render_keyed(session.get_revision(), text.render(extra_content)))}
        if text.is_none() { {render_monsters(session, game)} }
        {report}
    };
    let controls = match (&game.task, suggestion) {
        (&Task::GainCondition { seat, harm }, _) => render_face_up_prompt(table, game, seat, harm),
        (_, None) => VNode::empty(),
        (_, Some(suggestion)) => rsx! {
            if !is_preparing { {render_tools(session, text.is_some())} }
            if text.is_some() {
                {render_dialog_controls(session, scenario, keeper, suggestion)}
            } else {
                {render_free_controls(session, keeper, suggestion)}
            }
        },
    };
    let mode = if text.is_none() {
        "acting"
    } else if is_placing {
        "placing"
    } else {
        "reading"
    };
    rsx! { div { class: "contents {mode}", {render_stage(scene, controls)} } }
}

fn render_free_controls(
    session: SessionHandle<Keeper>,
    keeper: &Keeper,
    suggestion: KeeperAction,
) -> Element {
    if matches!(suggestion, KeeperAction::Table(Action::EndGame { .. })) {
        // The scenario allows nothing more, which is how some show their ending.
        let win = KeeperAction::from(Action::EndGame { is_won: true });
        let button = Button::new(keeper.format_action(&win)).on_tap(session.bind_action(win));
        return render_footer(vec![button], session.render_primary(suggestion));
    }
    let end_phase = KeeperAction::from(Action::AdvancePhase);
    let is_alternative = suggestion != end_phase && keeper.validate_action(&end_phase).is_ok();
    let button =
        is_alternative.then(|| Button::new(t!("mom-end-phase")).on_tap(session.bind_action(end_phase)));
    render_footer(Vec::from_iter(button), session.render_primary(suggestion))
}
