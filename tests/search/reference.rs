//! A game's reference, indexed from the locale files that the app ships.

use std::fs;

use fluent_bundle::{FluentBundle, FluentResource};
use pnakotic::search::SearchIndex;

pub const GAME_IDS: [&str; 5] = [
    "tiny-epic-cthulhu",
    "pandemic-reign-of-cthulhu",
    "claustrophobia",
    "mansions-of-madness",
    "cthulhu-realms",
];
pub const LANGUAGES: [&str; 2] = ["en", "pl"];

pub struct Reference {
    pub index: SearchIndex,
    pub topics: Vec<String>,
    /// The title of each of `topics`, in the reader's language.
    pub titles: Vec<String>,
}

fn read_resource(language: &str, name: &str) -> String {
    fs::read_to_string(format!("assets/locales/{language}/{name}.ftl")).unwrap()
}

fn load_bundle(language: &str, game_id: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.parse().unwrap()]);
    bundle.set_use_isolating(false);
    for name in ["search", game_id, &format!("{game_id}.rules")] {
        bundle.add_resource(FluentResource::try_new(read_resource(language, name)).unwrap()).unwrap();
    }
    bundle
}

impl Reference {
    /// Indexes the reference of `game_id` for a reader of `language`.
    pub fn load(game_id: &str, language: &str) -> Self {
        let mut languages = LANGUAGES;
        languages.sort_by_key(|other| *other != language);
        let bundles = languages.map(|language| load_bundle(language, game_id));
        let find_message = |language: &str, id: &str| {
            let bundle = &bundles[languages.iter().position(|other| *other == language)?];
            let pattern = match id.split_once('.') {
                Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
                None => bundle.get_message(id)?.value()?,
            };
            Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned())
        };
        let source = read_resource("en", &format!("{game_id}.rules"));
        let ids = source.lines().filter_map(|line| line.split(' ').next()?.split_once("-ref-"));
        let (prefixes, topics): (Vec<_>, Vec<_>) = ids.unzip();
        let get_title = |topic| find_message(language, &format!("{}-rule-{topic}", prefixes[0])).unwrap();
        Self {
            index: SearchIndex::new(&languages, prefixes[0], &topics, &find_message),
            titles: topics.iter().map(get_title).collect(),
            topics: topics.into_iter().map(str::to_owned).collect(),
        }
    }

    /// Returns the topics that match `query`, the best first.
    pub fn find_topics(&self, query: &str) -> Vec<&str> {
        self.index.find_entries(query).iter().map(|hit| self.topics[hit.topic_index].as_str()).collect()
    }
}
