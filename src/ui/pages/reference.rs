//! A game's rules reference: one entry, or the searchable index.

use std::{cell::OnceCell, rc::Rc};

use dioxus::prelude::*;
use futures_util::future::{join, join3};

use crate::{
    search::SearchIndex,
    ui::{
        address::Address,
        data::{discard_mounted_drafts, use_draft},
        localization::{find_message, format_message, get_language, list_languages, load_resource},
        navigation::{count_reference_entries, go_back_one_entry, navigate_to},
        widgets::{Binding, Button, render_keyed, render_link, render_text_field},
    },
};

const MAX_QUERY_LENGTH: usize = 80;
/// The resource with a language's stop words.
const SEARCH_RESOURCE: &str = "search";

/// The entry `topic` if it is one of `topics`, or else the index. An entry's address is `index_address` and its id.
#[component]
pub fn Reference(
    game_id: &'static str,
    prefix: &'static str,
    topics: Vec<&'static str>,
    topic: Option<String>,
    index_address: Address,
) -> Element {
    let query = use_draft("rules-query", String::new);
    let mut rules_text = use_resource(move || async move {
        let (language, name) = (get_language(), format!("{game_id}.rules"));
        join(load_resource(language, &name), load_resource(language, SEARCH_RESOURCE)).await.0
    });
    match rules_text() {
        Some(Some(())) => {}
        Some(None) => {
            return rsx! { p { class: "error", {t!("offline")} } {Button::new(t!("try-again")).on_tap(move || rules_text.restart())} };
        }
        None => return VNode::empty(),
    }
    match topic.filter(|topic| topics.contains(&topic.as_str())) {
        Some(topic) => render_entry(prefix, &topic, index_address),
        None => rsx! { TopicIndex { game_id, prefix, topics, index_address, query } },
    }
}

fn render_entry(prefix: &str, topic: &str, index_address: Address) -> Element {
    let find_attribute =
        |name: &str| find_message(get_language(), &format!("{prefix}-ref-{topic}{name}"), &[]);
    let related_topics = find_attribute(".see").unwrap_or_default();
    let related_rows =
        related_topics.split_whitespace().map(|topic| render_row(prefix, topic, &index_address, None));
    let open_unfiltered_index = {
        let index_address = index_address.clone();
        move || {
            discard_mounted_drafts();
            navigate_to(index_address.clone());
        }
    };
    rsx! {
        // The sheet's own button closes it. Android's Back taps the last `.back` element, which is this one.
        if count_reference_entries() > 1 {
            {Button::new(t!("back")).icon("back").class("back reference-back").on_tap(go_back_one_entry)}
        }
        article { class: "reference",
            h2 { {format_title(prefix, topic)} }
            for paragraph in format_message(&format!("{prefix}-ref-{topic}"), &[]).lines() { p { {paragraph} } }
            for ruling in find_attribute(".ruling").iter().flat_map(|rulings| rulings.lines()) {
                p { class: "ruling", b { {t!("rules-ruling")} } " " {ruling} }
            }
            if let Some(pages) = find_attribute(".pages") { p { class: "muted", {t!("rules-pages", pages = pages)} } }
        }
        if !related_topics.is_empty() { ul { class: "list", {related_rows} } }
        {Button::new(t!("rules-all")).on_tap(open_unfiltered_index)}
    }
}

/// The search field, above the entries that match `query`, or above all `topics` while it is blank.
#[component]
fn TopicIndex(
    game_id: &'static str,
    prefix: &'static str,
    topics: Vec<&'static str>,
    index_address: Address,
    query: Signal<String>,
) -> Element {
    let search_index = use_search_index(game_id, prefix, &topics, query);
    // The field shows its value only as it mounts, so clearing it takes a new key.
    let mut clear_count = use_signal(|| 0_u32);
    let clear_query = move || {
        query.set(String::new());
        clear_count += 1;
    };
    let render_topic = |topic: &str, excerpt| render_row(prefix, topic, &index_address, excerpt);
    let rows: Vec<_> = match &search_index {
        Some(index) => {
            let hits = index.find_entries(&query.read());
            hits.iter()
                .map(|hit| render_topic(topics[hit.topic_index], Some(hit.excerpt.to_owned())))
                .collect()
        }
        None => topics.iter().map(|topic| render_topic(topic, None)).collect(),
    };
    rsx! {
        {render_keyed(clear_count(), render_text_field(&t!("rules-search"), Binding::from_signal(query), MAX_QUERY_LENGTH))}
        div { class: "search-status",
            p { class: "muted", role: "status", {t!("rules-found", count = rows.len())} }
            if search_index.is_some() { {Button::new(t!("rules-all")).on_tap(clear_query)} }
        }
        ul { class: "list", {rows.into_iter()} }
    }
}

/// Returns the index of every language that has loaded so far, or `None` while `query` is blank.
fn use_search_index(
    game_id: &'static str,
    prefix: &str,
    topics: &[&str],
    query: Signal<String>,
) -> Option<Rc<SearchIndex>> {
    let other_languages = || list_languages().filter(|language| *language != get_language());
    let translations = use_resource(move || async move {
        for language in other_languages() {
            let name = format!("{game_id}.rules");
            let load = |name| load_resource(language, name);
            join3(load(game_id), load(&name), load(SEARCH_RESOURCE)).await;
        }
    });
    // One index from before the other languages have loaded, and one from after.
    let cache = use_hook(|| Rc::new([OnceCell::new(), OnceCell::new()]));
    let build_index = || {
        let languages: Vec<_> = [get_language()].into_iter().chain(other_languages()).collect();
        Rc::new(SearchIndex::new(&languages, prefix, topics, &|language, id| find_message(language, id, &[])))
    };
    (!query.read().trim().is_empty())
        .then(|| cache[usize::from(translations().is_some())].get_or_init(build_index).clone())
}

fn render_row(prefix: &str, topic: &str, index_address: &Address, excerpt: Option<String>) -> Element {
    rsx! {
        li { class: if excerpt.is_some() { "search-hit" },
            {render_link("button", index_address.join_path(topic), rsx! { {format_title(prefix, topic)} })}
            if let Some(excerpt) = &excerpt { p { "{excerpt}" } }
        }
    }
}

fn format_title(prefix: &str, topic: &str) -> String {
    format_message(&format!("{prefix}-rule-{topic}"), &[])
}
