//! Which option of a choice a reply picks.

use super::Listener;
use super::stance::Stance;
use crate::config::{Class, ReplyClass};
use crate::dialogue::{Change, Heard, Reply, Task};
use crate::record::Match;
use crate::rules::Phrasing;

impl Listener<'_> {
    pub(super) fn pick(&self, options: &[Match], mut requests: Vec<Task>) -> Heard {
        let picked =
            |place: usize, change: Change| Heard { reply: Some(Reply::Pick(place, change)), ..Heard::default() };
        if let Some(place) = self.position(options.len()) {
            return picked(place, Change::default());
        }
        let is_elsewhere = |task: &Task| matches!(task, Task::Request(other) if self.is_sure(other) && options.iter().all(|it| it.name != other.name));
        let is_reserved = self.wording.has(&[ReplyClass::No, ReplyClass::Stall]) || !self.decision.negated.is_empty();
        if let Some(place) = self.told_apart(options).filter(|_| !is_reserved && !requests.iter().any(is_elsewhere)) {
            let mut values = self.values_for(&options[place], None);
            values.retain(|it| !it.is_any_text);
            return picked(place, self.change(&values));
        }
        let words = Vec::from_iter(self.wording.words());
        let stance =
            Stance { wording: &self.wording, words: &words, echoes: &[], own: &[], verbs: &[], is_dangerous: false };
        let is_frames =
            words.iter().all(|&word| self.wording.is_frame(word) && self.position_at(word, options.len()).is_none());
        // A stray word looks like the options themselves, and is no reason to offer them anew.
        requests.retain(|task| match task {
            Task::Request(_) => true,
            Task::Options(_) => words.len() > 1,
            Task::Suggestion(other) => words.len() > 1 && options.iter().all(|it| it.name != other.name),
        });
        let reply = if is_frames { stance.to_yes_or_no() } else { stance.to_any() };
        Heard { reply, requests, ..Heard::default() }
    }

    /// "The second one, please"
    fn position(&self, count: usize) -> Option<usize> {
        let wording = &self.wording;
        let is_reserved = |word: usize| wording.is(word, &[ReplyClass::No, ReplyClass::Stall, ReplyClass::Cancel]);
        let is_understood =
            |word: usize| self.position_at(word, count).is_some() || (wording.is_frame(word) && !is_reserved(word));
        // The "one" of "that one" is no position.
        let is_pronoun = |word: usize| word > 0 && wording.is(word, &[ReplyClass::Frame]);
        let mut places =
            wording.words().filter(|&word| !is_pronoun(word)).filter_map(|word| self.position_at(word, count));
        let place = places.next()?;
        (wording.words().all(is_understood) && places.all(|other| other == place)).then_some(place)
    }

    fn position_at(&self, word: usize, count: usize) -> Option<usize> {
        let place = ReplyClass::POSITIONS.iter().position(|&class| self.wording.is(word, &[class]));
        let number = self.wording.sentence.text(word).parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        place.or(number).or_else(|| self.wording.is(word, &[ReplyClass::Last]).then(|| count - 1))
    }

    /// The one option that has a word of the reply which the others lack: in its name, else its description, else an example.
    fn told_apart(&self, options: &[Match]) -> Option<usize> {
        let sentence = self.wording.sentence;
        let phrasings: Vec<&Phrasing> = options.iter().map(|it| self.phrasing(it)).collect();
        let is_foreign =
            |word: usize| !self.wording.is_frame(word) && !phrasings.iter().any(|it| it.has(sentence.text(word)));
        let is_question = sentence.is(sentence.head(0), &[Class::Question, Class::Auxiliary]);
        // A sentence about something else may have such a word by chance.
        if self.wording.words().filter(|&word| is_foreign(word)).count() > 1
            || (is_question && !self.wording.sentence.is(sentence.head(0), &[Class::Request]))
        {
            return None;
        }
        let sources: [fn(&Phrasing, &str) -> bool; 3] = [
            |it, word| it.name.iter().any(|own| own == word),
            |it, word| it.description.iter().any(|own| own == word),
            Phrasing::has,
        ];
        for has in sources {
            let owner = |word: usize| {
                let mut owners = (0..options.len()).filter(|&place| has(phrasings[place], sentence.text(word)));
                owners.next().filter(|_| owners.next().is_none())
            };
            let mut owners = self.wording.words().filter(|&word| !self.wording.is_stock(word)).filter_map(owner);
            if let Some(first) = owners.next() {
                return owners.all(|other| other == first).then_some(first);
            }
        }
        None
    }
}
