//! How an intent is asked for, going by its own examples and keywords.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::config::Class;
use crate::language::{Content, Prohibition, inflections};
use crate::record::Act;
use crate::rules::Phrase;

#[derive(Default)]
pub struct Usage {
    prohibitions: Vec<Prohibition>,
    content_openers: FxHashSet<String>,
    /// The main verbs, in every regular form.
    pub verbs: FxHashSet<String>,
    /// The last word of each main verb's object, with how often it is that.
    pub objects: FxHashMap<String, usize>,
    pub words: FxHashSet<String>,
    has_question: bool,
    makes: bool,
    /// How many more of its texts change how something stands than do not.
    switches: isize,
    undoes: bool,
    ends: bool,
}

impl Usage {
    pub fn of(phrases: impl Iterator<Item = Phrase>) -> Self {
        let mut usage = Self::default();
        for Phrase { sentence, clauses, .. } in phrases {
            let has = |class: Class| (0..sentence.words.len()).any(|word| sentence.is(word, &[class]));
            usage.undoes |= has(Class::Undoing);
            usage.ends |= has(Class::Ending);
            let switches = clauses.iter().any(|clause| {
                let head = clause.predicate.head;
                let has_particle = !sentence.is(head, &[Class::Verb]) && sentence.is(head + 1, &[Class::Particle]);
                // "Lights on" and "light up the hall", but not "news on cars".
                (has_particle && sentence.is_content(head) && !sentence.is_content(head + 2))
                    || clause
                        .predicate
                        .verb(&sentence)
                        .is_some_and(|it| sentence.is(it, &[Class::Switching, Class::Making]))
            });
            usage.switches += if switches { 1 } else { -1 };
            for clause in clauses {
                let verb = clause.predicate.verb(&sentence);
                usage.makes |= verb.is_some_and(|verb| sentence.is(verb, &[Class::Making]));
                usage.verbs.extend(verb.into_iter().flat_map(|verb| inflections(sentence.text(verb))));
                if let Some(noun) = clause.predicate.object(&sentence).last() {
                    *usage.objects.entry(sentence.text(noun).to_owned()).or_default() += 1;
                }
                usage.words.extend(clause.words.clone().flat_map(|word| inflections(sentence.text(word))));
                usage.has_question |= matches!(clause.act, Act::Question | Act::Explanation);
                usage.content_openers.extend(clause.content.map(|content| content.opener));
                usage.prohibitions.extend(clause.prohibition);
            }
        }
        usage
    }

    /// Whether forbidding this is how the intent is asked for, as "don't email me" is for `unsubscribe`.
    pub fn is_asked_by(&self, prohibition: &Prohibition, is_dangerous: bool) -> bool {
        // "Stop deleting" must not ask for a dangerous intent that happens to end something.
        (prohibition.is_stopping && self.ends && !is_dangerous)
            || self.prohibitions.iter().any(|own| own.is_like(prohibition))
    }

    /// Whether the intent is itself asked for with such content. To look a question up is to ask it.
    pub fn takes(&self, content: &Content) -> bool {
        self.content_openers.contains(&content.opener) || (content.is_lookup && self.has_question)
    }

    /// Whether it mostly changes how things stand, and is never asked for with a question.
    pub fn only_switches(&self) -> bool {
        self.switches > 0 && !self.has_question
    }

    /// Whether most of its texts act on the same thing, so that another noun is another thing.
    pub fn has_one_object(&self) -> bool {
        let most = self.objects.values().copied().max().unwrap_or(0);
        most >= 3 && 2 * most > self.objects.values().sum()
    }

    /// Whether it brings something about, and has nothing to do with undoing it.
    pub fn only_makes(&self) -> bool {
        self.makes && !self.undoes && !self.ends
    }
}
