//! What a slot's name and its intent's examples say that it is for.

use rustc_hash::FxHashSet;

use crate::text::{are_one_word, fold, name_as_words, words_of};
use crate::values::{Clock, Cue, Reading, ValueType};

/// Bounds the work for an intent with very many examples.
const MAX_EXAMPLES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    From,
    To,
    /// How much to add or take away.
    Change,
}

/// Slots are named by programmers, so these are English whatever the project's language.
const IN_NAMES: [(Role, &[&str]); 3] = [
    (Role::From, &["from", "start", "begin", "origin", "source", "src", "since", "old", "checkin", "min"]),
    (Role::To, &["to", "end", "until", "destination", "dest", "new", "checkout", "return", "max"]),
    (Role::Change, &["by", "change", "delta", "step", "increment", "decrement", "increase", "decrease", "offset"]),
];

impl Role {
    /// Whether a slot's description speaks of a change: "how much to increase it by".
    pub fn is_change_in(description: &str) -> bool {
        name_as_words(description).split(' ').any(|word| Self::of_name(&[word.to_owned()]) == Some(Self::Change))
    }

    /// Whether a slot is named for the end of a period, and not merely for where something goes.
    pub fn is_end_in(words: &[String]) -> bool {
        words.iter().any(|word| ["end", "until", "checkout", "return"].contains(&word.as_str()))
    }

    pub(super) fn of_name(words: &[String]) -> Option<Self> {
        let joined = words.concat();
        let has = |name: &&str| {
            words.iter().any(|word| word == name) || (name.starts_with("check") && joined.starts_with(name))
        };
        IN_NAMES.iter().find(|(_, names)| names.iter().any(has)).map(|(role, _)| *role)
    }
}

/// How an intent's examples use the values of one type.
#[derive(Default)]
pub struct Taught {
    /// Whether an amount is a change, as in "turn it up by 2".
    pub has_change: bool,
    /// Whether they have values, and all of them say for how long and not how soon.
    pub has_only_lengths: bool,
    /// Whether a number stands before the slot's own name, as in "2 bags".
    pub has_counts: bool,
    /// The words that a number labels, such as "room".
    pub labels: FxHashSet<String>,
}

impl Taught {
    pub(super) fn new(kind: ValueType, name: &[String], examples: &[String], clock: &Clock) -> Self {
        let mut taught = Self::default();
        let mut are_delays = Vec::new();
        for example in examples.iter().take(MAX_EXAMPLES) {
            let reading = Reading::new(example, clock.locale);
            let (found, cues) = (reading.find(kind.into(), clock), reading.cues());
            taught.has_change |= found.iter().any(|it| {
                cues.precedes(Cue::Change, it.expression.start) || cues.follows(Cue::ChangeAfter, it.expression.end)
            });
            are_delays.extend(found.iter().map(|it| cues.precedes(Cue::Delay, it.span.start)));
            let mut next_words = found.iter().filter_map(|it| words_of(&example[it.span.end..]).into_iter().next());
            taught.has_counts |= next_words.any(|next| name.iter().any(|own| are_one_word(own, &next)));
            // "Bring 2 towels to room 12" shows that the slot is for the count.
            if found.iter().all(|it| it.is_label) {
                let nouns = found.iter().flat_map(|it| example[it.expression.start..it.span.start].split_whitespace());
                taught.labels.extend(nouns.map(fold));
            }
        }
        Self { has_only_lengths: !are_delays.is_empty() && !are_delays.contains(&true), ..taught }
    }
}
