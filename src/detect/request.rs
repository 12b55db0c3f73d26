//! What a caller may choose anew for each phrase.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::AddedValues;

const USUAL_CANDIDATES: usize = 3;

/// A phrase, and how to read it. Plain text converts into one, and it deserializes from the JSON that
/// `detect --input jsonl` reads.
///
/// ```
/// let request = intently::Request::new("go on then").only(["yes", "no"]).id(7);
/// ```
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
// A misspelt `only` would otherwise allow every intent.
#[serde(deny_unknown_fields, expecting = "an object with a `text`")]
#[schemars(description = "A phrase, and how to read it.")]
#[must_use]
pub struct Request {
    pub(crate) text: String,
    pub(crate) id: Option<serde_json::Value>,
    pub(crate) only: Option<Vec<String>>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub(crate) except: Vec<String>,
    pub(crate) profile: Option<String>,
    pub(crate) top: Option<usize>,
    pub(crate) shortlist: Option<usize>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub(crate) single: bool,
    pub(crate) choose: Option<bool>,
    pub(crate) now: Option<String>,
    pub(crate) answers: Option<Answers>,
    /// Makes the phrase a turn of a conversation: `{}`, or the last turn's `state`.
    pub(crate) state: Option<serde_json::Value>,
    #[serde(default)]
    pub(crate) values: AddedValues,
    #[serde(default, deserialize_with = "null_as_default")]
    pub(crate) explain: bool,
}

fn null_as_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    pub intent: String,
    pub slot: String,
}

impl Request {
    /// A request for any intent, with three candidates.
    pub fn new(text: impl Into<String>) -> Self {
        Self::default().text(text)
    }

    /// The same request for another phrase.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Gives the record an id.
    pub fn id(self, id: impl Into<serde_json::Value>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// Decides among these intents alone. An empty list allows none.
    pub fn only(self, intents: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { only: Some(intents.into_iter().map(Into::into).collect()), ..self }
    }

    /// Decides as if these intents could not match.
    pub fn except(self, intents: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { except: intents.into_iter().map(Into::into).collect(), ..self }
    }

    /// Uses this profile in place of the detector's.
    pub fn profile(self, name: impl Into<String>) -> Self {
        Self { profile: Some(name.into()), ..self }
    }

    /// Sets the number of candidates in the record.
    pub fn top(self, top: usize) -> Self {
        Self { top: Some(top), ..self }
    }

    /// Adds to the record the so many intents to hand to an LLM. They cover every clause.
    pub fn shortlist(self, size: usize) -> Self {
        Self { shortlist: Some(size), ..self }
    }

    /// Keeps at most one intent, the best.
    pub fn single(self, single: bool) -> Self {
        Self { single, ..self }
    }

    /// Says that the phrase is one of the allowed intents, as in a router or a follow-up question.
    /// The best then matches whatever its threshold, unless it is dangerous.
    pub fn choose(self, choose: bool) -> Self {
        Self { choose: Some(choose), ..self }
    }

    /// Counts "tomorrow" and its like from this moment, in RFC 3339, and not from the clock.
    pub fn now(self, now: impl Into<String>) -> Self {
        Self { now: Some(now.into()), ..self }
    }

    /// Says that the phrase replies to a question for this slot, so that a bare value fills it.
    pub fn answers(self, intent: impl Into<String>, slot: impl Into<String>) -> Self {
        Self { answers: Some(Answers { intent: intent.into(), slot: slot.into() }), ..self }
    }

    /// Makes the phrase a turn of a conversation. `{}` starts one, and each turn gives the next state.
    /// A [`Conversation`](super::Conversation) does this for you.
    pub fn state(self, state: serde_json::Value) -> Self {
        Self { state: Some(state), ..self }
    }

    /// Adds values to a listed slot for this request alone, such as this user's contacts.
    pub fn values(self, slot: &str, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        names.into_iter().fold(self, |request, name| request.value_with_words(slot, name, Vec::<String>::new()))
    }

    /// Adds one value to a listed slot for this request alone, with the words that stand for it.
    pub fn value_with_words(
        mut self,
        slot: &str,
        name: impl Into<String>,
        words: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let values = self.values.0.entry(slot.to_owned()).or_default();
        values.insert(name.into(), words.into_iter().map(Into::into).collect());
        self
    }

    /// Adds each stage's evidence to the record.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    pub(crate) fn candidates(&self) -> usize {
        self.top.unwrap_or(USUAL_CANDIDATES)
    }

    /// With the choices that hold for every request, which this one can narrow but not widen.
    pub(crate) fn within(mut self, common: &Self) -> Self {
        self.except.extend(common.except.iter().cloned());
        if let (Some(wanted), Some(allowed)) = (&self.only, &common.only) {
            self.except.extend(wanted.iter().filter(|name| !allowed.contains(name)).cloned());
        }
        Self {
            only: self.only.or_else(|| common.only.clone()),
            top: self.top.or(common.top),
            shortlist: self.shortlist.or(common.shortlist),
            single: self.single || common.single,
            explain: self.explain || common.explain,
            ..self
        }
    }
}

impl From<String> for Request {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl<T: AsRef<str> + ?Sized> From<&T> for Request {
    fn from(text: &T) -> Self {
        Self::new(text.as_ref())
    }
}
