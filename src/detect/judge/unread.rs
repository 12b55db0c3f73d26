//! The words that narrow a request, and that nothing took: "at six", "in the attic", "the shed door".

use std::ops::Range;

use super::case::Case;
use crate::config::Class::*;
use crate::language::Clause;
use crate::record::Act;
use crate::text::{Span, overlaps};
use crate::values::{Clock, Reading, ValueType};

/// A bare number with this many digits names something.
const ID_DIGITS: usize = 4;
/// Bounds the work on a long phrase. Further clauses count as unread.
const MAX_CLAUSES: usize = 8;
/// The examples that are searched for values.
const SEARCHED_EXAMPLES: usize = 32;

impl Case<'_> {
    /// In order. `taken` holds the spans of the intent's values and of its rule's words.
    pub fn unread<'c>(&self, clauses: impl Iterator<Item = &'c Clause>, taken: &[Span], clock: &Clock) -> Vec<Span> {
        let mut found = Vec::new();
        let mut clauses = clauses.filter(|clause| !clause.words.is_empty());
        for clause in clauses.by_ref().take(MAX_CLAUSES) {
            let own = self.main_part(clause);
            let values = self.unread_values(own.clone(), taken, clock);
            let is_taken =
                |word: usize| taken.iter().chain(&values).any(|it| overlaps(it, &self.sentence.words[word].span));
            let words =
                self.unread_kinds(clause, &is_taken).into_iter().chain(self.unread_places(clause, own, &is_taken));
            found.extend(Vec::from_iter(words.map(|words| self.sentence.span(words))));
            found.extend(values);
            found.extend(self.afterthought(clause).map(|it| self.unread_values(it, taken, clock)).unwrap_or_default());
        }
        found.extend(clauses.map(|clause| clause.span.clone()).reduce(|first, last| first.start..last.end));
        found.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
        found.dedup_by(|later, earlier| overlaps(later, earlier));
        found
    }

    /// The clause without its content, and without a reason or a remark that it runs on into.
    fn main_part(&self, clause: &Clause) -> Range<usize> {
        let sentence = self.sentence;
        let content = clause.content.as_ref().map_or(clause.words.end, |it| sentence.word_at(it.span.start));
        let runs_on = |&word: &usize| {
            sentence.is_free(word, &[Reason]) || sentence.is(word, &[Subject]) && sentence.follows_pause(word)
        };
        clause.words.start
            ..(clause.predicate.head + 1..content).find(runs_on).unwrap_or(content).max(clause.words.start)
    }

    /// The next clause, if it is a mere fragment: "Open it. At six".
    fn afterthought(&self, clause: &Clause) -> Option<Range<usize>> {
        let clauses = &self.phrase.clauses;
        let next = clauses.get(clauses.partition_point(|it| it.words.start <= clause.words.start))?;
        (next.act == Act::Command && next.predicate.action(self.sentence).is_none()).then(|| next.words.clone())
    }

    fn unread_values(&self, words: Range<usize>, taken: &[Span], clock: &Clock) -> Vec<Span> {
        if words.is_empty() {
            return Vec::new();
        }
        let sentence = self.sentence;
        let start = sentence.gap_span(words.start).start;
        let text = &sentence.typed[start..sentence.gap_span(words.end).end];
        let narrows = |span: &Span, kind: ValueType| {
            let words = sentence.words_in(span);
            let is_id = kind == ValueType::Number && words.len() == 1 && sentence.text(words.start).len() >= ID_DIGITS;
            // "At once" and "de una vez" hold no time and no number.
            let is_now = words.clone().all(|word| {
                (word.saturating_sub(2)..=word).any(|it| sentence.after(it, &[Present, Manner]) > Some(word))
            });
            let is_in_name = kind == ValueType::Number && words.clone().all(|word| sentence.is_in_name(word));
            let is_label = kind == ValueType::Number && self.is_label(&words, taken);
            !(is_id
                || is_label
                || is_now
                || is_in_name
                || taken.iter().any(|it| overlaps(it, span))
                || self.is_left_to_the_caller(kind, clock))
        };
        let found = Reading::new(text, clock.locale).expressions().into_iter();
        let found = found.map(|it| (start + it.span.start..start + it.span.end, it.kind));
        found.filter(|(span, kind)| narrows(span, *kind)).map(|(span, _)| span).collect()
    }

    /// The numbers in "disk 2" and "id = 4" count nothing.
    fn is_label(&self, number: &Range<usize>, taken: &[Span]) -> bool {
        let sentence = self.sentence;
        let Some(before) = number.start.checked_sub(1).filter(|_| !number.is_empty()) else { return false };
        let is_known = self.knows(before) || taken.iter().any(|it| overlaps(it, &sentence.words[before].span));
        let follows_thing =
            is_known && !self.usage().has_verb(sentence, before) && !sentence.is(before, &[Verb, Plain]);
        sentence.gap(number.start).contains(['=', '<', '>']) || follows_thing && !sentence.is_content(number.end)
    }

    /// Examples that hold an amount or a day, with no slot for it, show that the caller reads those itself.
    fn is_left_to_the_caller(&self, kind: ValueType, clock: &Clock) -> bool {
        let kinds = self.usage().value_kinds.get_or_init(|| {
            let slots = self.judge.rulebook.slots.of(self.id);
            let examples = self.intent.examples.iter().filter(|_| slots.iter().all(|slot| slot.kind().is_none()));
            let found =
                examples.take(SEARCHED_EXAMPLES).flat_map(|text| Reading::new(text, clock.locale).expressions());
            found.map(|it| it.kind).collect()
        });
        kinds.contains(&kind)
    }

    /// "Shed" in "the shed door", where the intent knows doors.
    fn unread_kinds(&self, clause: &Clause, is_taken: &dyn Fn(usize) -> bool) -> Vec<Range<usize>> {
        let sentence = self.sentence;
        let object = clause.predicate.action(sentence).map(|action| action.object);
        let Some(object) = object.or_else(|| clause.predicate.wished_for(sentence)) else { return Vec::new() };
        let is_known = |&word: &usize| self.knows(word) || is_taken(word);
        let Some(last_known) = self.content(object.clone()).rfind(is_known) else { return Vec::new() };
        // What follows a rule's own words is its argument: "drop table users".
        let has_argument = self.intent.examples.is_empty() || self.judge.rulebook.keywords.of(self.id).next().is_some();
        let words = object.start..if has_argument { last_known } else { object.end };
        let unknown =
            words.filter(|&word| self.is_unknown(word) && !is_taken(word) && !sentence.looks_like_a_name(word));
        runs(unknown)
    }

    /// "In the attic", and what the request excepts: "but the attic".
    fn unread_places(
        &self,
        clause: &Clause,
        words: Range<usize>,
        is_taken: &dyn Fn(usize) -> bool,
    ) -> Vec<Range<usize>> {
        let sentence = self.sentence;
        let place = |word: usize| {
            let is_particle = sentence.is(word, &[Particle]) && sentence.is(word - 1, &[Verb]);
            let next = sentence
                .after(word, &[Place, Excluder])
                .filter(|_| sentence.is_free(word, &[Place, Excluder]) && !is_particle)?;
            let nouns = clause.predicate.noun_phrase(sentence, next, &|_| false);
            let is_exception = sentence.is(word, &[Excluder]) && !sentence.is(word, &[Refusal]);
            let is_unread = |word: usize| {
                let narrows =
                    self.is_unknown(word) && !sentence.is_identifier(word) || is_exception && sentence.is_content(word);
                narrows && !is_taken(word)
            };
            (nouns.end <= words.end && nouns.clone().any(is_unread)).then_some(word..nouns.end)
        };
        (clause.words.start.max(1)..words.end).filter(|&word| !is_taken(word)).filter_map(place).collect()
    }

    fn is_unknown(&self, word: usize) -> bool {
        self.sentence.is_content(word)
            && !self.knows(word)
            && !self.sentence.is(word, &[Plain, Filler, Manner, Present, Particle])
    }
}

/// Groups consecutive words into ranges.
fn runs(words: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for word in words {
        match runs.last_mut() {
            Some(run) if run.end == word => run.end += 1,
            _ => runs.push(word..word + 1),
        }
    }
    runs
}
