//! Ranks the entries of a reference by BM25F over their title, search terms and text.

use super::{
    document::{Corpus, Document, MessageLookup, Passage},
    similarity::{SAME_STEM, compare_misspelled_words, compare_words},
    word::{Word, remove_diacritics, split_tokens},
};

/// The weight of a title that is only the query word. A word of the text weighs 1.
const TITLE_WEIGHT: f32 = 16.0;
const TERM_WEIGHT: f32 = 7.0;
/// BM25's `k1`: the weighted frequency at which a word has half of its maximum score.
const SATURATION: f32 = 5.0;
/// The factor of a match in a language other than the first.
const OTHER_LANGUAGE_FACTOR: f32 = 0.85;
/// The factor for each two query words that are adjacent in an entry.
const PHRASE_FACTOR: f32 = 1.25;
/// An entry whose score is below this fraction of the best is omitted.
const MIN_RELATIVE_SCORE: f32 = 0.12;

/// An entry that matches a query.
#[derive(Debug, PartialEq)]
pub struct SearchHit<'a> {
    /// The index into the `topics` of [`SearchIndex::new`].
    pub topic_index: usize,
    /// The sentence in the first language that matches best, or else the entry's first.
    pub excerpt: &'a str,
}

/// The searchable text of one game's reference.
pub struct SearchIndex {
    corpora: Vec<Corpus>,
}

/// One word of a query, compared with the whole index.
struct QueryWord {
    /// By corpus, the similarity to each word of its vocabulary.
    similarities: Vec<Vec<f32>>,
    /// By topic, the saturated frequency, from 0 to 1.
    frequencies: Vec<f32>,
    /// The inverse document frequency, or 0 if no entry matches.
    weight: f32,
}

impl SearchIndex {
    /// Indexes `topics` of the game with the message `prefix`. The first of `languages` is the reader's.
    pub fn new(languages: &[&str], prefix: &str, topics: &[&str], find_message: MessageLookup) -> Self {
        let create_corpus = |language: &&str| Corpus::new(language, prefix, topics, find_message);
        Self { corpora: languages.iter().map(create_corpus).collect() }
    }

    /// Returns the entries that match `query`, the best first, and otherwise in the order of the topics.
    pub fn find_entries(&self, query: &str) -> Vec<SearchHit<'_>> {
        let tokens = self.select_keywords(query);
        let words: Vec<_> = tokens.iter().map(|token| self.compare_token(token, tokens.len() == 1)).collect();
        let scores: Vec<_> = (0..self.count_topics()).map(|index| self.score_topic(&words, index)).collect();
        let min_score = scores.iter().copied().fold(0.0, f32::max) * MIN_RELATIVE_SCORE;
        let mut indices: Vec<_> = (0..scores.len()).filter(|index| scores[*index] > min_score).collect();
        indices.sort_by(|left, right| scores[*right].total_cmp(&scores[*left]));
        let create_hit = |topic_index| SearchHit {
            topic_index,
            excerpt: select_excerpt(&self.corpora[0].documents[topic_index], &words),
        };
        indices.into_iter().map(create_hit).collect()
    }

    fn count_topics(&self) -> usize {
        self.corpora.first().map_or(0, |corpus| corpus.documents.len())
    }

    /// Returns the words of `query` without stop words. If it has no others, they may be incomplete, and are kept.
    fn select_keywords(&self, query: &str) -> Vec<String> {
        let is_keyword = |token: &String| {
            let text = remove_diacritics(token);
            self.corpora.iter().all(|corpus| !corpus.stop_words.contains(&text))
        };
        let mut tokens = split_tokens(query);
        if tokens.iter().any(is_keyword) {
            tokens.retain(is_keyword);
        }
        tokens
    }

    fn compare_token(&self, token: &str, is_only_word: bool) -> QueryWord {
        let compare_with_vocabularies = |compare: &dyn Fn(&Word, &Word) -> f32| -> Vec<Vec<f32>> {
            let compare_with_vocabulary = |corpus: &Corpus| {
                let query = Word::new(token, corpus.stemmer);
                corpus.vocabulary.iter().map(|word| compare(&query, word)).collect()
            };
            self.corpora.iter().map(compare_with_vocabulary).collect()
        };
        let mut similarities =
            compare_with_vocabularies(&|query, word| compare_words(query, word, is_only_word));
        if similarities.iter().flatten().all(|similarity| *similarity < SAME_STEM) {
            similarities = compare_with_vocabularies(&|query, word| {
                compare_words(query, word, is_only_word).max(compare_misspelled_words(query, word))
            });
        }
        let mut frequencies = vec![0.0; self.count_topics()];
        for (corpus_index, (corpus, similarities)) in self.corpora.iter().zip(&similarities).enumerate() {
            let factor = if corpus_index == 0 { 1.0 } else { OTHER_LANGUAGE_FACTOR };
            for (frequency, document) in frequencies.iter_mut().zip(&corpus.documents) {
                *frequency = f32::max(*frequency, factor * compute_frequency(document, similarities));
            }
        }
        let match_count = frequencies.iter().filter(|frequency| **frequency > 0.0).count() as f32;
        let weight =
            if match_count > 0.0 { (frequencies.len() as f32 / match_count).ln() + 1.0 } else { 0.0 };
        QueryWord { similarities, frequencies, weight }
    }

    /// Returns the BM25F score, scaled by the share of the query that the entry matches and by its phrases.
    fn score_topic(&self, words: &[QueryWord], topic_index: usize) -> f32 {
        let sum_weights = |get_factor: &dyn Fn(f32) -> f32| -> f32 {
            words.iter().map(|word| word.weight * get_factor(word.frequencies[topic_index])).sum()
        };
        let matched_weight = sum_weights(&|frequency| if frequency > 0.0 { 1.0 } else { 0.0 });
        let phrase_count = words.array_windows().filter(|pair| self.has_phrase(pair, topic_index)).count();
        sum_weights(&|frequency| frequency) * matched_weight * PHRASE_FACTOR.powi(phrase_count as i32)
    }

    fn has_phrase(&self, [first, second]: &[QueryWord; 2], topic_index: usize) -> bool {
        self.corpora.iter().enumerate().any(|(corpus_index, corpus)| {
            let document = &corpus.documents[topic_index];
            let passages = [&document.title, &document.terms].into_iter().chain(&document.sentences);
            passages.flat_map(|passage| passage.word_indices.array_windows()).any(|&[left, right]| {
                first.similarities[corpus_index][left] > 0.0 && second.similarities[corpus_index][right] > 0.0
            })
        })
    }
}

/// Returns the highest of `similarities` among the words of `passage`.
fn find_best_similarity(passage: &Passage, similarities: &[f32]) -> f32 {
    passage.word_indices.iter().map(|index| similarities[*index]).fold(0.0, f32::max)
}

/// Returns how often `document` has a word with these `similarities`, weighted by field and saturated at 1.
fn compute_frequency(document: &Document, similarities: &[f32]) -> f32 {
    let weigh_passage = |passage| find_best_similarity(passage, similarities).powi(2);
    let title_length = document.title.word_indices.len().max(1) as f32;
    let frequency = TITLE_WEIGHT * weigh_passage(&document.title) / title_length.sqrt()
        + TERM_WEIGHT * weigh_passage(&document.terms)
        + document.sentences.iter().map(weigh_passage).sum::<f32>().sqrt();
    frequency / (frequency + SATURATION)
}

fn select_excerpt<'a>(document: &'a Document, words: &[QueryWord]) -> &'a str {
    let score_sentence = |sentence| -> f32 {
        words.iter().map(|word| word.weight * find_best_similarity(sentence, &word.similarities[0])).sum()
    };
    // `max_by` returns the last of equal elements.
    let sentences = document.sentences.iter().rev();
    let best = sentences.max_by(|left, right| score_sentence(left).total_cmp(&score_sentence(right)));
    best.map_or("", |sentence| &sentence.text)
}
