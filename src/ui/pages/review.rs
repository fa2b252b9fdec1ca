//! Looking back over a game: its chart, each step's table, and playing on from there.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{chart::render_charts, open_error::render_open_error};
use crate::{
    engine::Journal,
    storage::OpenError,
    ui::{
        ChartPoint, GameAnalysis, GameModule, MomentSummary,
        address::Address,
        data::{create_save, get_repository},
        game_module::ChartStep,
        localization::format_load_error,
        navigation::replace_address,
        notice::show_notice,
        registry::find_game,
        widgets::{Button, render_icon, render_keyed, render_link, render_page, render_primary_button},
    },
};

struct Replay {
    prefix: &'static str,
    module: &'static dyn GameModule,
    journal: Journal,
    chart: Vec<ChartStep>,
    /// `None` unless the game has a coach, whose estimate is then the first series of `chart`.
    moments: Option<Vec<MomentSummary>>,
}

async fn load_replay(save_id: String) -> Result<Rc<Replay>, OpenError> {
    let journal = get_repository().load_journal(&save_id).await?;
    let game = find_game(journal.game_id())?;
    let module = game.load_module().await?;
    let mut chart = module.build_chart(journal.clone())?;
    let moments =
        module.analyze_game(journal.clone())?.map(|GameAnalysis { label_id, percentages, moments }| {
            for (step, value) in chart.iter_mut().zip(percentages) {
                step.points.insert(0, ChartPoint { label_id, value, max: 100 });
            }
            moments
        });
    Ok(Rc::new(Replay { prefix: game.prefix, module, journal, chart, moments }))
}

/// Returns a tap handler that opens a copy of the game as it was after step `index`.
fn bind_branch(replay: Rc<Replay>, index: usize) -> impl Fn() {
    move || {
        let branch = replay.journal.copy_until(index);
        match replay.module.validate_journal(branch.clone()) {
            Ok(summary) => replace_address(create_save(branch, summary, String::new())),
            Err(error) => show_notice(format_load_error(&error)),
        }
    }
}

/// Renders the key moments. They collapse once a step is selected, so that its table shows.
fn render_moments(replay: &Rc<Replay>, mut selected_index: Signal<usize>) -> Element {
    let Some(moments) = replay.moments.as_ref().filter(|moments| !moments.is_empty()) else {
        return VNode::empty();
    };
    let render_moment = |moment: &MomentSummary| {
        let end_index = moment.end_index;
        rsx! {
            li { class: "card",
                b { class: "title", "{moment.title}" }
                p { "{moment.text}" }
                div { class: "footer",
                    {Button::new(t!("review-moment-show")).on_tap(move || selected_index.set(end_index))}
                    {Button::new(t!("review-moment-branch")).on_tap(bind_branch(replay.clone(), moment.start_index))}
                }
            }
        }
    };
    let list = rsx! {
        details { id: "moments", open: selected_index() == usize::MAX,
            summary { {t!("review-moments")} }
            ol { class: "cards", {moments.iter().map(render_moment)} }
        }
    };
    render_keyed(selected_index(), list)
}

/// The review page of the save `save_id`.
#[component]
pub fn ReviewPage(save_id: ReadSignal<String>) -> Element {
    let mut selected_index = use_signal(|| usize::MAX);
    let replay = use_resource(move || load_replay(save_id()));
    let replay = match replay() {
        Some(Ok(replay)) => replay,
        Some(Err(error)) => return render_open_error(save_id(), error),
        None => return VNode::empty(),
    };
    let last_index = replay.journal.current_index();
    let index = selected_index().min(last_index);
    let snapshot = match replay.module.build_snapshot(replay.journal.copy_until(index), index) {
        Ok(snapshot) => snapshot,
        Err(error) => return render_open_error(save_id(), error.into()),
    };
    let (chart, prefix) = (render_charts(&replay.chart, index, replay.moments.is_some()), replay.prefix);
    let open_branch = bind_branch(replay.clone(), index);
    render_page(
        t!("review"),
        rsx! {
            div { class: "review",
                {chart}
                div { class: "timeline",
                    {Button::new(t!("review-earlier")).content(render_icon("back")).disabled(index == 0).on_tap(move || selected_index.set(index - 1))}
                    input {
                        r#type: "range", min: 0, max: last_index, value: index, aria_label: t!("review-step"),
                        oninput: move |event| selected_index.set(event.parsed().unwrap_or(index)),
                    }
                    {Button::new(t!("review-later")).content(render_icon("forward")).disabled(index == last_index).on_tap(move || selected_index.set(index + 1))}
                    p { role: "status", b { "{index}. {snapshot.step_name}" } br {} span { class: "muted", "{snapshot.status.0} · {snapshot.status.1}" } }
                }
                section { class: "review-table {prefix}", tabindex: 0, aria_label: t!("table"), {render_moments(&replay, selected_index)} {snapshot.table} }
                div { class: "footer",
                    {render_link("button", Address::for_save_details(&save_id()), rsx! { {t!("save-manage")} })}
                    // A copy of a finished game would count twice in the history.
                    {render_primary_button(t!("review-branch"), !snapshot.is_finished, open_branch)}
                }
            }
        },
    )
}
