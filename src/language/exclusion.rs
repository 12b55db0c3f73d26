//! Values that a phrase refuses: "not large", "except the kitchen or the hall".

use super::sentence::Sentence;
use crate::config::Class::*;
use crate::text::Span;

/// Determiners and their like between "except" and its value.
const REACH: usize = 3;

/// `last_refused` is the value before this one, if that was refused: a list is refused as a whole.
pub fn is_refused(sentence: &Sentence, value: &Span, last_refused: Option<&Span>) -> bool {
    let mut first = sentence.word_at(value.start);
    for _ in 0..=REACH {
        if first == 0 || sentence.follows_pause(first) {
            return false;
        }
        let excludes = |word: usize| sentence.after(word, &[Excluder]) == Some(first);
        // In "it is not Monday yet" the word belongs to the verb.
        if let Some(word) = (first.saturating_sub(2)..first).find(|&word| excludes(word)) {
            return !(word > 0 && sentence.is(word - 1, &[Auxiliary, Question]));
        }
        if sentence.is(first - 1, &[Conjunction, Alternative]) {
            return last_refused
                .is_some_and(|last| sentence.words_in(last).end + 2 >= first && sentence.words_in(last).end < first);
        }
        if !sentence.is(first - 1, &[Determiner, Preposition]) {
            return false;
        }
        first -= 1;
    }
    false
}
