//! The search of each game's reference. `cargo test --test search -- --nocapture` prints the measured ranks.

mod reference;

use std::{collections::BTreeMap, fs};

use reference::{GAME_IDS, LANGUAGES, Reference};

/// Returns the percentages of the queries in `file_name` whose answer is first, and among the first three.
fn measure_ranks(file_name: &str) -> (usize, usize) {
    let source = fs::read_to_string(format!("tests/search/{file_name}")).unwrap();
    let (mut references, mut ranks) = (BTreeMap::new(), Vec::new());
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        let [game_id, language, query, expected] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line:?} does not have 4 fields");
        };
        let reference =
            references.entry((game_id, language)).or_insert_with(|| Reference::load(game_id, language));
        let topics = reference.find_topics(query);
        let rank = topics.iter().position(|topic| expected.split(' ').any(|answer| answer == *topic));
        if rank != Some(0) {
            println!("{file_name}: {line}: index {rank:?} in {:?}", &topics[..topics.len().min(4)]);
        }
        ranks.push(rank);
    }
    let count_within = |limit| ranks.iter().flatten().filter(|rank| **rank < limit).count();
    let (first_count, top_count, query_count) = (count_within(1), count_within(3), ranks.len());
    println!("{file_name}: of {query_count} queries, {first_count} first, {top_count} among the first three");
    (first_count * 100 / query_count, top_count * 100 / query_count)
}

#[test]
fn each_reported_query_has_its_answer_first() {
    assert_eq!(measure_ranks("reported.txt"), (100, 100));
}

#[test]
fn most_queries_have_their_answer_first() {
    for file_name in ["tuning.txt", "held-out.txt"] {
        let (first_percent, top_percent) = measure_ranks(file_name);
        assert!(first_percent >= 85 && top_percent >= 95, "{file_name}: {first_percent}%, {top_percent}%");
    }
}

#[test]
fn each_title_finds_its_entry_in_either_language() {
    for game_id in GAME_IDS {
        let references = LANGUAGES.map(|language| Reference::load(game_id, language));
        for (reader, source) in
            references.iter().flat_map(|reader| references.iter().map(move |source| (reader, source)))
        {
            for (title, topic) in source.titles.iter().zip(&source.topics) {
                let topics = reader.find_topics(title);
                assert!(
                    topics.iter().take(3).any(|found| found == topic),
                    "{game_id}: {title:?} finds {topics:?}"
                );
            }
        }
    }
}

#[test]
fn case_diacritics_and_the_kind_of_apostrophe_do_not_matter() {
    let reference = Reference::load("tiny-epic-cthulhu", "en");
    assert_eq!(reference.find_topics("town's action"), reference.find_topics("TOWN’S Action?"));
    for query in ["kroczący", "KROCZACY", "krocza\u{328}cy", "kroczacych"] {
        assert_eq!(reference.find_topics(query)[0], "shamblers", "{query}");
    }
}

#[test]
fn an_incomplete_or_misspelled_word_matches() {
    let reference = Reference::load("tiny-epic-cthulhu", "en");
    for query in ["necr", "necronomikon", "necornomicon"] {
        assert_eq!(reference.find_topics(query)[0], "necronomicon", "{query}");
    }
    assert!(reference.find_topics("y").contains(&"yig"));
}

#[test]
fn an_unrelated_query_finds_nothing() {
    for language in LANGUAGES {
        let reference = Reference::load("mansions-of-madness", language);
        for query in ["", " ?! ", "xyzzy", "how do I refrigerate", "🐙", "日本語", "\u{328}"] {
            assert_eq!(reference.find_topics(query), [""; 0], "{query:?}");
        }
    }
}

#[test]
fn the_excerpt_is_the_matching_sentence_in_the_readers_language() {
    let get_excerpt = |language, query| {
        Reference::load("cthulhu-realms", language).index.find_entries(query)[0].excerpt.to_owned()
    };
    assert_eq!(
        get_excerpt("en", "double arrows"),
        "Of two abilities joined by a double arrow, you may use only one."
    );
    assert_eq!(get_excerpt("en", "remis"), "The last player with any sanity wins.");
}
