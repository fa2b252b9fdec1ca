//! The report of a step: a sentence, and the moves that bring the physical table up to date.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{CommonSheet, InputLock, SessionHandle};
use crate::{
    engine::Session,
    ui::{
        GameUi,
        address::Address,
        navigation::navigate_to,
        widgets::{
            Button, MoveRow, render_chips, render_icon, render_instruction, render_keyed, render_piece_list,
            toggle_item,
        },
    },
};

/// The number of rows on one page of [`SessionHandle::render_report`].
const DEFAULT_PAGE_SIZE: usize = 4;

impl<G: GameUi> SessionHandle<G> {
    /// Returns the moves from the table as the players last left it.
    pub fn build_move_rows(self) -> Vec<MoveRow> {
        let (before, after) = self.get_table_states();
        let (mut rows, is_rewound) = (after.build_move_rows(&before), self.format_confirmation().is_some());
        rows.retain(|row| is_rewound || !row.is_already_made);
        rows
    }

    /// Renders `sentence`, which opens "Why?", above `#moves`. After Undo, the sentence names the undone steps instead.
    pub fn render_report(self, sentence: String) -> Element {
        self.render_paged_report(sentence, self.build_move_rows(), DEFAULT_PAGE_SIZE)
    }

    /// Like [`Self::render_report`], with the `rows` of [`Self::build_move_rows`] on pages of `page_size`.
    pub fn render_paged_report(self, sentence: String, rows: Vec<MoveRow>, page_size: usize) -> Element {
        let sentence = self.format_rewind_intro_for(&rows).unwrap_or(sentence);
        let confirm_button = self.render_confirm_button().filter(|_| !rows.is_empty());
        render_keyed_report(self.get_revision(), sentence, rows, page_size, confirm_button)
    }

    /// Renders the button that confirms the moves of Undo or Redo, or returns `None` after any other record.
    pub fn render_confirm_button(self) -> Option<Element> {
        let confirm = move || self.record_table_update(Session::confirm_table);
        Some(Button::new(self.format_confirmation()?).class("confirm-moves").on_tap(confirm))
    }

    /// Renders the moves that must precede a correction, in mid-turn or after Undo. Empty if there are none.
    pub fn render_pending_moves(self) -> Element {
        let rows = self.with_session(|session| {
            session.find_outdated_table().map(|outdated| session.game().build_move_rows(&outdated))
        });
        let button =
            Button::new(t!("moves-made")).on_tap(move || self.record_table_update(Session::sync_table));
        render_pending_card(&rows.unwrap_or_default(), button)
    }
}

fn render_pending_card(rows: &[MoveRow], confirm_button: Element) -> Element {
    rsx! {
        if !rows.is_empty() {
            div { class: "card pending-moves", p { {t!("moves-pending")} } {render_piece_list(rows)} {confirm_button} }
        }
    }
}

fn render_keyed_report(
    revision: usize,
    sentence: String,
    rows: Vec<MoveRow>,
    page_size: usize,
    confirm_button: Option<Element>,
) -> Element {
    let (rows, page_size) = (Rc::<[MoveRow]>::from(rows), page_size.max(1));
    render_keyed(revision, rsx! { Report { sentence, rows, page_size, {confirm_button} } })
}

/// The ticks and the page are local state, which is not saved. Every row is in the DOM on every page.
#[component]
fn Report(sentence: String, rows: Rc<[MoveRow]>, page_size: usize, children: Element) -> Element {
    let save_id = use_context::<InputLock>().save_id;
    let mut ticked_indices = use_signal(Vec::<usize>::new);
    let mut page_index = use_signal(|| 0);
    let (row_count, page_count) = (rows.len(), rows.len().div_ceil(page_size));
    let mut toggle_tick = move |index: usize| {
        toggle_item(&mut ticked_indices.write(), index);
        let page_end = (index / page_size + 1) * page_size;
        if page_end < row_count
            && (page_end - page_size..page_end).all(|index| ticked_indices.read().contains(&index))
        {
            page_index.set(page_end / page_size);
        }
    };
    let render_row = |(index, row): (usize, &MoveRow)| {
        let is_ticked = ticked_indices.read().contains(&index);
        let tick_button = Button::new(String::new()).class("move").pressed(is_ticked);
        let totals = match row.correction_sheet.clone() {
            _ if row.totals.is_empty() => VNode::empty(),
            Some(sheet) => Button::new(t!("move-totals", place = row.place.as_str()))
                .class("totals")
                .named_content(render_chips(&row.totals))
                .on_tap(move || navigate_to(Address::for_session(&save_id.read()).join_path(&sheet))),
            None => rsx! {
                span { class: "totals", role: "group", aria_label: t!("move-totals", place = row.place.as_str()), {render_chips(&row.totals)} }
            },
        };
        rsx! {
            li { class: if index / page_size != page_index() { "other-page" },
                {tick_button.named_content(render_instruction(row)).on_tap(move || toggle_tick(index))}
                {totals}
            }
        }
    };
    let open_why = move || navigate_to(CommonSheet::Why.to_address(&save_id.read()));
    let page_label = rsx! { "{page_index() + 1}/{page_count}" {render_icon("forward")} };
    rsx! {
        div { class: if row_count == page_size + 1 { "report one-extra-row" } else { "report" },
            div { class: "report-header",
                p { class: "headline",
                    if sentence.is_empty() && rows.is_empty() { {t!("nothing-to-move")} "." } else { "{sentence}" }
                    " "
                    u { aria_hidden: true, {t!("why")} }
                    {Button::new(t!("why")).class("cover").content(VNode::empty()).on_tap(open_why)}
                }
                {children}
                if page_count > 1 {
                    {Button::new(t!("moves-next-page")).class("pager").named_content(page_label).on_tap(move || page_index.set((page_index() + 1) % page_count))}
                }
            }
            ul { id: "moves", class: "move-list", {rows.iter().enumerate().map(render_row)} }
        }
    }
}
