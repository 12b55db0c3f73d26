//! Slots of the type `boolean`. A phrase sets one by naming it: "recursively", "without headers", "draft: false".
//!
//! Slots are named by programmers, so the words here are English whatever the project's language.

use std::ops::Range;

use crate::config::Class;
use crate::language::Sentence;
use crate::text::{Span, are_one_word, fold, name_as_words};

/// Words of a name or a description that do not tell one switch from another.
const EMPTY_WORDS: &str = "a all allow also an and any are as be by default do enable enabled false flag for has \
    have if in include included including indicates is it not of on only optional or return set should show the \
    to too true use when whether will with";
const DENIALS_BEFORE: [&str; 7] = ["non", "exclude", "skip", "omit", "hide", "ignore", "disallow"];
const DENIALS_AFTER: [&str; 6] = ["false", "off", "no", "not", "disabled", "excluded"];
const LINKS: [&str; 7] = ["is", "are", "set", "to", "as", "turned", "switched"];
/// Set a slot such as `enabled`, whose name has nothing to look for.
const SWITCHES_ON: [&str; 4] = ["on", "enable", "activate", "true"];
const SWITCHES_OFF: [&str; 4] = ["off", "disable", "deactivate", "false"];
/// A description with more words of its own than this does not serve as a name.
const MAX_KEY_WORDS: usize = 3;
/// The other words that may stand among a switch's, and between them and a denial.
const SLACK: usize = 2;
const DENIAL_REACH: usize = 4;

pub struct Switch {
    /// Ways to name it. All the words of one must stand together.
    namings: Vec<Vec<String>>,
    is_only_a_state: bool,
    /// The words of the intent's name and description.
    topic: Vec<String>,
}

impl Switch {
    /// `topic` is what the intent is called and described as. Its words name the request, and not the switch.
    pub fn new(name: &str, description: &str, topic: &str) -> Self {
        let words = |text: &str| {
            let folded = fold(&name_as_words(text));
            let own =
                folded.split(' ').filter(|word| !word.is_empty() && !EMPTY_WORDS.split(' ').any(|it| it == *word));
            Vec::from_iter(own.map(str::to_owned))
        };
        let (named, topic) = (words(name), words(topic));
        let mut described = words(description.split(['.', ',', ';', '(']).next().unwrap_or_default());
        described.retain(|word| !topic.iter().any(|other| are_one_word(word, other)));
        let is_only_a_state =
            named.is_empty() && ["on", "enable", "enabled"].iter().any(|it| name_as_words(name).ends_with(it));
        let described = Some(described).filter(|words| words.len() <= MAX_KEY_WORDS);
        Self {
            namings: [named].into_iter().chain(described).filter(|it| !it.is_empty()).collect(),
            is_only_a_state,
            topic,
        }
    }

    /// Each place within `span` that sets it, with the value.
    pub fn find(&self, sentence: &Sentence, span: &Span) -> Vec<(Span, bool)> {
        let within = sentence.words_in(span);
        let mut found = Vec::new();
        let mut first = within.start;
        while first < within.end {
            let named = self.namings.iter().find_map(|naming| named_at(sentence, naming, first..within.end));
            let state = || {
                [(SWITCHES_ON, true), (SWITCHES_OFF, false)].into_iter().find(|it| it.0.contains(&sentence.text(first)))
            };
            match named {
                Some(words) => {
                    found.push((
                        sentence.span(words.clone()),
                        !is_denied(sentence, &words) && !self.is_ended(sentence, words.start),
                    ));
                    first = words.end;
                    continue;
                }
                // Only the first counts, since a later "on" is a preposition: "turn off the lamp on the desk".
                None if self.is_only_a_state && found.is_empty() => {
                    found.extend(state().map(|(_, value)| (sentence.span(first..first + 1), value)));
                }
                None => {}
            }
            first += 1;
        }
        found
    }

    /// "Disable the alerts" and "turn off alerts", but not the request's own verb: "stop it forcefully".
    fn is_ended(&self, sentence: &Sentence, first: usize) -> bool {
        let before = (0..first).rev().find(|&word| !sentence.is(word, &[Class::Determiner]));
        before.is_some_and(|word| {
            sentence.is(word, &[Class::Ending]) && !self.topic.iter().any(|it| are_one_word(it, sentence.text(word)))
        })
    }
}

/// The words that hold all of a naming, if those start with the first of `words`.
fn named_at(sentence: &Sentence, naming: &[String], words: Range<usize>) -> Option<Range<usize>> {
    let is = |word: usize, key: &String| are_one_word(sentence.text(word), key);
    naming.iter().find(|key| is(words.start, key))?;
    let near = words.start..words.end.min(words.start + naming.len() + SLACK);
    let places: Option<Vec<usize>> = naming.iter().map(|key| near.clone().find(|&word| is(word, key))).collect();
    Some(words.start..places?.into_iter().max()? + 1)
}

fn is_denied(sentence: &Sentence, words: &Range<usize>) -> bool {
    let denials = [Class::Excluder, Class::Negator, Class::Prohibition, Class::Avoider];
    let is_joined = |&word: &usize| {
        !sentence.gap(word + 1).contains([',', '.', ';', '!', '?']) && !sentence.is(word, &[Class::Connector])
    };
    let mut before = (words.start.saturating_sub(DENIAL_REACH)..words.start).rev().take_while(is_joined);
    let after = (words.end..sentence.words.len()).take_while(|&word| !sentence.gap(word).contains([',', '.', ';']));
    let next = after.map(|word| sentence.text(word)).find(|word| !LINKS.contains(word));
    before.any(|word| sentence.is(word, &denials) || DENIALS_BEFORE.contains(&sentence.text(word)))
        || next.is_some_and(|word| DENIALS_AFTER.contains(&word))
}
