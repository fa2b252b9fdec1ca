//! The text of a game's reference in one language, as lists of word indices.

use frostem::Stemmer;
use rustc_hash::FxHashMap;

use super::word::{Word, remove_diacritics, split_tokens};

/// Returns the message or attribute with the id in the second argument, in the language in the first.
pub type MessageLookup<'a> = &'a dyn Fn(&str, &str) -> Option<String>;

/// A title, a list of search terms or a sentence.
pub(super) struct Passage {
    pub text: String,
    /// Indices into [`Corpus::vocabulary`], in reading order and without stop words.
    pub word_indices: Vec<usize>,
}

/// One entry of the reference.
pub(super) struct Document {
    pub title: Passage,
    pub terms: Passage,
    pub sentences: Vec<Passage>,
}

/// Every entry in one language.
pub(super) struct Corpus {
    pub stemmer: Option<Stemmer>,
    /// The words that carry no meaning in a question, without diacritics.
    pub stop_words: Vec<String>,
    pub vocabulary: Vec<Word>,
    /// One for each topic.
    pub documents: Vec<Document>,
}

impl Corpus {
    /// Reads `topics` of the game whose message ids start with `prefix`. A missing message counts as empty.
    pub fn new(language: &str, prefix: &str, topics: &[&str], find_message: MessageLookup) -> Self {
        let get_text = |id: &str| find_message(language, id).unwrap_or_default();
        let stemmer = Stemmer::try_from_name(language).ok();
        let stop_words = split_tokens(&remove_diacritics(&get_text("search-stop-words")));
        let (mut vocabulary, mut indices) = (Vec::new(), FxHashMap::default());
        let mut create_passage = |text: &str| {
            let find_index = |token: String| {
                *indices.entry(token).or_insert_with_key(|token| {
                    let word = Word::new(token, stemmer);
                    let index = (!stop_words.contains(&word.text)).then_some(vocabulary.len());
                    vocabulary.extend(index.map(|_| word));
                    index
                })
            };
            let word_indices = split_tokens(text).into_iter().filter_map(find_index).collect();
            Passage { text: text.trim().to_owned(), word_indices }
        };
        let create_document = |topic: &&str| {
            let (title_id, text_id) = (format!("{prefix}-rule-{topic}"), format!("{prefix}-ref-{topic}"));
            let text = get_text(&text_id) + "\n" + &get_text(&format!("{text_id}.ruling"));
            Document {
                title: create_passage(&get_text(&title_id)),
                terms: create_passage(&get_text(&format!("{title_id}.terms"))),
                sentences: text.lines().flat_map(split_sentences).map(&mut create_passage).collect(),
            }
        };
        let documents = topics.iter().map(create_document).collect();
        Self { stemmer, stop_words, vocabulary, documents }
    }
}

/// Splits `paragraph` at each full stop that a space and a capital letter follow, so not within "p. 12".
fn split_sentences(paragraph: &str) -> Vec<&str> {
    let ends = paragraph.match_indices(". ").map(|(offset, separator)| offset + separator.len());
    let ends = ends.filter(|end| paragraph[*end..].starts_with(char::is_uppercase)).chain([paragraph.len()]);
    let mut start = 0;
    ends.map(|end| &paragraph[std::mem::replace(&mut start, end)..end]).collect()
}
