//! A phrase as a reply to the open question, as another request, or as both.

use std::ops::Range;

use super::Listener;
use super::stance::Stance;
use super::values::Given;
use crate::config::{Class, Preset, ReplyClass};
use crate::dialogue::{Change, Heard, OpenQuestion, Reply, Task};
use crate::record::{Act, Match, Stage};
use crate::rules::Style;
use crate::text::{are_one_word, overlaps, words_of};

impl Listener<'_> {
    /// `requests` is what the phrase would ask for on its own.
    pub(super) fn reply(&self, task: &Task, asked: &OpenQuestion, mut requests: Vec<Task>) -> Heard {
        requests.retain(|it| !self.is_only_a_stance(it));
        let found = match task {
            Task::Options(options) => return self.pick(options, requests),
            Task::Request(found) | Task::Suggestion(found) => found,
        };
        let slot = if let OpenQuestion::Slot(slot) = asked { Some(slot.as_str()) } else { None };
        let mut values = self.values_for(found, slot);
        let is_guess = matches!(task, Task::Suggestion(_));
        let (mut others, rest): (Vec<Task>, Vec<Task>) = requests.into_iter().partition(|it| match it {
            Task::Request(other) => other.name != found.name && self.is_another(other, found, asked, &values, is_guess),
            _ => false,
        });
        let asking: Vec<Range<usize>> = others.iter().map(|it| self.asking_words(&it.matches()[0])).collect();
        values.retain(|value| !asking.iter().any(|words| overlaps(words, &value.words)));
        let words: Vec<usize> =
            self.wording.words().filter(|word| !asking.iter().any(|it| it.contains(word))).collect();

        let mut reply = self.reply_in(&words, found, slot, &values, !others.is_empty());
        if let Some(Reply::Change(change)) = &reply
            && let Some(more) = self.one_more(found, change)
        {
            others.push(Task::Request(more));
            reply = None;
        }
        let restates =
            |it: &Task| matches!(it, Task::Request(other) if other.name == found.name && self.is_sure(other));
        if is_guess && matches!(reply, None | Some(Reply::Change(_))) && rest.iter().any(restates) {
            // The user has put it more clearly.
            return Heard { requests: others.into_iter().chain(rest).collect(), ..Heard::default() };
        }
        if reply.is_none() {
            // "Can I close my account?" changes the subject, unless it may be a question about a confirmation.
            let digresses = |it: &Task| {
                let is_likely = |other: &Match| {
                    other.name != found.name && other.confidence >= self.evidence.query.policy.scale.probably_another
                };
                slot.is_some() && matches!(it, Task::Suggestion(other) if is_likely(other))
            };
            let is_new_guess = |it: &Task| is_guess && it.matches()[0].name != found.name;
            others.extend(rest.into_iter().filter(|it| is_new_guess(it) || digresses(it)));
        }
        // "Thanks" is served only if it is all that is said.
        others.retain(|it| reply.is_none() || !self.is_courtesy(&it.matches()[0]));
        Heard { reply, requests: others, ..Heard::default() }
    }

    /// What these words say about the open request.
    fn reply_in(
        &self,
        words: &[usize],
        found: &Match,
        slot: Option<&str>,
        values: &[Given],
        has_others: bool,
    ) -> Option<Reply> {
        let wording = &self.wording;
        let is_echo = |it: &&Given| !it.is_refused && it.is_in(found);
        let echoes: Vec<usize> = values.iter().filter(is_echo).flat_map(|it| it.words.clone()).collect();
        let (own, verbs) = self.own_words(found);
        let stance =
            Stance { wording, words, echoes: &echoes, own: &own, verbs: &verbs, is_dangerous: found.dangerous };
        let said = if slot.is_some() { stance.to_any() } else { stance.to_yes_or_no() };
        let has = |classes: &[ReplyClass]| words.iter().any(|&word| wording.is(word, classes));

        let is_news = |it: &&Given| if it.is_refused { it.is_in(found) } else { !it.is_in(found) };
        let is_yes = said == Some(Reply::Yes);
        // A clear yes holds only stock words, so any free text that the tagger finds in it is no value.
        let mut news = values.iter().filter(is_news).filter(|it| !(is_yes && it.is_any_text));
        let is_in_a_value = |word: usize| values.iter().any(|it| it.words.contains(&word));
        let cancels_outright = |&word: &usize| {
            wording.is(word, &[ReplyClass::Cancel]) && !wording.is(word, &[ReplyClass::Change]) && !is_in_a_value(word)
        };
        // In "forget that and book it for Friday" only the old values are given up.
        let asks_anew = |cancel: usize| {
            let is_action = |&word: &usize| verbs.iter().any(|verb| verb == wording.sentence.text(word));
            let is_its_own = |&word: &usize| {
                wording.sentence.is_content(word) && self.phrasing(found).is_typical(wording.sentence.text(word))
            };
            let mut later = words.iter().filter(|&&word| word > cancel && !wording.is_stock(word));
            self.engine.catalogue[self.id(found)].needs_confirming() && later.any(|it| is_action(it) || is_its_own(it))
        };
        let is_cancelled =
            said == Some(Reply::Cancel) && words.iter().any(|word| cancels_outright(word) && !asks_anew(*word));
        let is_negated = self.decision.negated.contains(&self.id(found));
        let wants_any = values.iter().any(|it| !it.is_refused);
        if is_negated && !wants_any && slot.is_none() && values.len() == found.entities.len() {
            // "Don't cancel order 48213" refuses the whole request, and not just its values.
            return Some(Reply::No);
        }
        // "No, I said Friday", when it is Friday already, is no refusal.
        let insists = !echoes.is_empty()
            && !is_negated
            && matches!(said, Some(Reply::No | Reply::Cancel | Reply::Wrong(_)))
            && words.iter().filter(|&&word| wording.is(word, &[ReplyClass::No])).count() <= 1
            && self.named_slot(found, words).is_none_or(|_| !has(&[ReplyClass::Change]));
        if (news.next().is_some() || insists) && !is_cancelled {
            return Some(Reply::Change(self.change(values)));
        }
        match said {
            // In "yes, cancel my plan" the yes is for what follows it, and in "ok, where is it?" there is none.
            Some(Reply::Yes) if has_others && !(has(&[ReplyClass::Yes]) && has(&[ReplyClass::Addition])) => None,
            Some(Reply::Stall) if has_others => None,
            None | Some(Reply::Wrong(_)) if has_others && self.replaces() => Some(Reply::Cancel),
            None | Some(Reply::No | Reply::Wrong(_))
                if !is_negated && !has_others && has(&[ReplyClass::Change, ReplyClass::No]) =>
            {
                let named = self.named_slot(found, words).filter(|_| has(&[ReplyClass::Change]) || values.is_empty());
                named.map(|slot| Reply::Wrong(Some(slot))).or(said)
            }
            None | Some(Reply::Wrong(_)) if is_negated => Some(Reply::No),
            // "Not Monday" gives no day, but it is understood.
            None if !values.is_empty() && slot.is_some() => Some(Reply::Change(self.change(values))),
            other => other,
        }
    }

    /// "And order 55875 too" is a second request, and no correction of the first.
    fn one_more(&self, found: &Match, change: &Change) -> Option<Match> {
        let slots = self.engine.rulebook.slots.of(self.id(found));
        let is_single = |name: &String| slots.iter().any(|slot| slot.name == *name && !slot.is_many);
        let doubles = change.wanted.iter().all(|it| is_single(&it.slot) && found.slots.contains_key(&it.slot));
        // "And make it Friday" and "what about Friday?" correct.
        let means_too = |word: usize| {
            let sentence = self.wording.sentence;
            let is_last = self.wording.entry(word).end == self.wording.words().end;
            self.wording.is(word, &[ReplyClass::Addition]) && (is_last || sentence.is(word, &[Class::Sequencer]))
        };
        let is_more = change.adds && doubles && change.refused.is_empty() && !self.wording.has(&[ReplyClass::No]);
        (is_more && self.wording.words().any(means_too)).then(|| self.again_with(found, change))
    }

    /// Whether a match of another intent is meant as a request. Replies are short, and look like many things.
    fn is_another(&self, other: &Match, found: &Match, asked: &OpenQuestion, values: &[Given], is_guess: bool) -> bool {
        let words = self.words_in(other.span);
        let within: Vec<&Given> = values.iter().filter(|it| overlaps(&it.words, &words)).collect();
        let is_in_a_value = |word: usize| within.iter().any(|it| !it.is_any_text && it.words.contains(&word));
        let is_its_own = |word: usize| {
            let text = self.wording.sentence.text(word);
            let is_telling = !self.wording.is_frame(word) || self.wording.sentence.is(word, &[Class::Question]);
            let is_in_name = self.phrasing(other).name.iter().any(|own| own == text)
                && !self.wording.is(word, &[ReplyClass::Frame, ReplyClass::Padding]);
            (is_telling || is_in_name)
                && !is_in_a_value(word)
                && self.phrasing(other).is_typical(text)
                && !self.phrasing(found).has(text)
        };
        let has_own_word = words.clone().any(is_its_own);
        if words.clone().all(|word| is_in_a_value(word) || self.wording.is_stock(word)) && !within.is_empty() {
            return false;
        }
        // "Will I get a refund?" asks about the request that is to be confirmed.
        let mut clauses = self.evidence.phrase.clauses.iter().filter(|it| overlaps(&it.words, &words));
        let asks_whether = clauses.any(|it| {
            it.act == Act::Question
                && self.wording.sentence.is(self.wording.sentence.head(it.words.start), &[Class::Auxiliary])
        });
        if *asked == OpenQuestion::Confirmation && asks_whether && !self.replaces() {
            return other.stage != Stage::Semantic;
        }
        match within[..] {
            [] => is_guess || has_own_word || self.is_sure(other),
            _ if within.iter().all(|it| it.is_any_text) => {
                self.is_sure(other) || (has_own_word && !self.takes_any_text(found, asked))
            }
            _ => {
                (has_own_word && other.confidence >= self.evidence.query.policy.scale.probably_another)
                    || other.stage == Stage::Exact
            }
        }
    }

    pub(super) fn is_sure(&self, found: &Match) -> bool {
        self.evidence.query.outweighs_a_reply(found.confidence)
            || !matches!(found.stage, Stage::Semantic | Stage::Fuzzy | Stage::Llm)
    }

    fn takes_any_text(&self, found: &Match, asked: &OpenQuestion) -> bool {
        let slots = self.engine.rulebook.slots.of(self.id(found));
        let place = slots.iter().position(|slot| *asked == OpenQuestion::Slot(slot.name.clone()));
        place.is_some_and(|slot| self.phrasing(found).slots[slot].style == Style::Text)
    }

    /// "Yes" is a reply, even in a project that has an intent for it.
    fn is_only_a_stance(&self, task: &Task) -> bool {
        let is_stance = |found: &Match| {
            let preset = self.engine.catalogue[self.id(found)].entry.preset;
            let mut words = self.words_in(found.span);
            let takes_a_stance = words.clone().any(|word| self.wording.is(word, &ReplyClass::STANCES));
            matches!(preset, Some(Preset::Yes | Preset::No | Preset::Cancel))
                || ((takes_a_stance || words.is_empty()) && words.all(|word| self.wording.is_stock(word)))
        };
        task.matches().iter().any(is_stance)
    }

    fn is_courtesy(&self, found: &Match) -> bool {
        matches!(self.engine.catalogue[self.id(found)].entry.preset, Some(Preset::Greet | Preset::Thanks))
    }

    /// A request's words, without a "no," or a "never mind, and" that leads into it.
    fn asking_words(&self, found: &Match) -> Range<usize> {
        let mut words = self.words_in(found.span);
        while words.start < words.end {
            let piece = self.wording.piece(words.start);
            if piece.end >= words.end || !(words.start..piece.end).all(|word| self.wording.is_stock(word)) {
                break;
            }
            words.start = piece.end;
        }
        let leads_in = |word: usize| {
            self.wording.is(word, &[ReplyClass::Addition]) && self.wording.sentence.is(word, &[Class::Connector])
        };
        words.clone().find(|&word| !leads_in(word)).unwrap_or(words.start)..words.end
    }

    /// Whether the phrase puts its request in the place of the open one: "... instead".
    fn replaces(&self) -> bool {
        let sentence = self.wording.sentence;
        self.wording
            .words()
            .any(|word| self.wording.is(word, &[ReplyClass::Change]) && sentence.is(word, &[Class::Connector]))
    }

    /// "The date is wrong."
    fn named_slot(&self, found: &Match, words: &[usize]) -> Option<String> {
        let is_said = |own: &String| {
            let is_of_intent = self.phrasing(found).name.contains(own) && !self.wording.has(&[ReplyClass::Change]);
            let says =
                |&word: &usize| !self.wording.is_stock(word) && are_one_word(own, self.wording.sentence.text(word));
            own.len() > 2 && !is_of_intent && words.iter().any(says)
        };
        let slots = self.engine.rulebook.slots.of(self.id(found));
        let counts = slots.iter().map(|slot| (slot.name_words.iter().filter(|own| is_said(own)).count(), slot));
        let mut counts: Vec<_> = counts.filter(|(count, _)| *count > 0).collect();
        counts.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
        let (most, slot) = counts.first()?;
        counts.get(1).is_none_or(|(next, _)| next < most).then(|| slot.name.clone())
    }

    /// The words that a reply may repeat, and those of them that name the action.
    pub(super) fn own_words(&self, found: &Match) -> (Vec<String>, Vec<String>) {
        /// A long request's later words are not what a reply repeats.
        const CLAUSE_BYTES: usize = 200;
        let phrasing = self.phrasing(found);
        let asking = self.engine.rulebook.scan(&found.clause[..found.clause.floor_char_boundary(CLAUSE_BYTES)]);
        let slots = self.engine.rulebook.slots.of(self.id(found)).iter().flat_map(|slot| &slot.name_words);
        let mut own: Vec<String> = phrasing.name.iter().chain(&phrasing.description).chain(slots).cloned().collect();
        // A value that has since been corrected is no longer the request's.
        let values = found.entities.iter().chain(&found.excluded).flat_map(|it| words_of(&it.text));
        let values: Vec<String> = values.collect();
        own.extend(words_of(&asking.typed).into_iter().filter(|word| !values.contains(word) && phrasing.has(word)));

        let commands = asking.clauses.iter().filter(|it| it.prohibition.is_none());
        let said = commands.filter_map(|it| it.predicate.verb(&asking.sentence)).map(|verb| asking.sentence.text(verb));
        let mut verbs: Vec<String> = said.filter(|verb| phrasing.has(verb)).map(str::to_owned).collect();
        let name = self.engine.rulebook.scan(&phrasing.name.join(" ")).sentence;
        let named = (0..name.words.len()).find(|&word| name.is(word, &[Class::Verb]));
        verbs.extend(named.map(|word| name.text(word).to_owned()));
        (own, verbs)
    }
}
