//! `settings.prompts`, and an intent's `confirm`. A language's built-in prompts have the same form.

use schemars::JsonSchema;
use serde::Deserialize;

use super::intents::reply_slots;
use super::project::Project;
use crate::error::Problem;
use crate::packs::{ENGLISH, Pack};
use crate::text::did_you_mean;
use crate::yaml::{Document, Step, path};

/// Declares each prompt once: its help in the editor, its key, and the places that it may have.
macro_rules! prompts {
    ($($(#[$help:meta])* $key:ident: [$($place:literal),*],)*) => {
        /// What a conversation says, in place of the built-in texts.
        #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct Prompts {
            $($(#[$help])* pub $key: Option<String>,)*
        }

        impl Prompts {
            /// With the texts of `other` where it has none.
            fn or(&self, other: &Self) -> Self {
                Self { $($key: self.$key.clone().or_else(|| other.$key.clone()),)* }
            }

            /// Each key with its text, and the places that the text may have.
            fn by_key(&self) -> Vec<(&'static str, Option<&str>, &'static [&'static str])> {
                vec![$((stringify!($key), self.$key.as_deref(), &[$($place),*]),)*]
            }
        }
    };
}

prompts! {
    /// Asks for a slot that has no `ask`. {slot} is its name, as words.
    slot: ["slot"],
    /// Asks for the time of a `datetime` slot that has only its day.
    time: ["slot"],
    /// Asks whether to run a request. {request} is the intent with its values.
    confirm: ["request"],
    /// Asks whether a suggestion is what was meant.
    suggestion: ["request"],
    /// Asks which intent was meant. {options} lists all but the {last}.
    choice: ["options", "last"],
    /// Comes before a suggestion that leaves these {words} unread.
    unread: ["words"],
    /// Comes before a question that is asked again.
    not_understood: [],
    /// Comes before a confirmation that was called wrong, with no new value.
    what_to_change: [],
    /// Says that a request was dropped, as the user wished.
    dropped: [],
    /// Says that a request was dropped after three replies that did not help.
    gave_up: [],
}

/// The keys of the questions. The other prompts may be empty.
const QUESTIONS: [&str; 5] = ["slot", "time", "confirm", "suggestion", "choice"];

impl Prompts {
    /// The project's, then those of its first language, and English for the rest.
    pub fn of(project: &Project) -> Self {
        let first = project.packs.first().map(Pack::language);
        // A later pack of that language changes the earlier one.
        let packs = project.packs.iter().rev().filter(|pack| Some(pack.language()) == first);
        let english = Pack::built_in(ENGLISH);
        let parts = packs.chain(&english).filter_map(|pack| pack.part("prompts"));
        parts.fold(project.intents.settings.prompts.clone(), |own, part| own.or(&part.decode(&mut Vec::new())))
    }

    /// `at` leads to the prompts in their document.
    pub(super) fn problems(&self, document: &Document, at: &[Step<'_>]) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (key, text, places) in self.by_key() {
            let Some(text) = text else { continue };
            let problem = |message: String| document.problem(&[at, path![key]].concat(), message);
            if text.trim().is_empty() && QUESTIONS.contains(&key) {
                problems.push(problem(format!("the prompt `{key}` is empty")).help("give it a question, or remove it"));
            }
            reply_slots(text, |place| {
                if !places.contains(&place) {
                    let help = did_you_mean(place, places.iter().copied());
                    let problem = problem(format!("the prompt `{key}` has no place `{place}`"));
                    problems.push(problem.help(format!("{help} (write {{{{ and }}}} for plain braces)")));
                }
                ""
            });
        }
        problems
    }
}

/// An intent's `confirm`, as it is written.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline, extend("type" = ["boolean", "string", "null"]))]
pub struct Confirm(Option<String>);

impl Confirm {
    pub fn is_on(&self) -> bool {
        self.0.is_some() && !self.is_any_of(&["", "false", "no", "off"])
    }

    /// The project's own question.
    pub fn text(&self) -> Option<&str> {
        self.0.as_deref().filter(|_| self.is_on() && !self.is_any_of(&["true", "yes", "on"]))
    }

    fn is_any_of(&self, words: &[&str]) -> bool {
        self.0.as_ref().is_some_and(|text| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word)))
    }
}
