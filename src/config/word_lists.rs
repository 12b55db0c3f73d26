//! The `language` key of `rules.yaml`. The built-in English lists have the same form.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Declares each list once: its help in the editor, its key in the file, and its [`Class`].
macro_rules! word_lists {
    ($($(#[$help:meta])* $key:ident: $class:ident,)*) => {
        /// Words to add to the built-in English lists.
        #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct WordLists {
            $($(#[$help])* pub $key: Vec<String>,)*
            /// Common slips in the words above, each with what was meant.
            pub respellings: IndexMap<String, String>,
            /// Words of opposite meaning, by a name for the contrast. A built-in name adds to that contrast.
            pub opposites: IndexMap<String, Contrast>,
            /// Verbs that a prefix reverses: "lock".
            pub reversible_verbs: Vec<String>,
            /// Reverse such a verb: "un".
            pub reversing_prefixes: Vec<String>,
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Class {
            $($(#[$help])* $class,)*
        }

        impl WordLists {
            pub fn by_class(&self) -> impl Iterator<Item = (Class, &Vec<String>)> {
                [$((Class::$class, &self.$key),)*].into_iter()
            }
        }
    };
}

word_lists! {
    /// Split a phrase if a new request follows: "and".
    connectors: Connector,
    /// Always split a phrase: "after that".
    sequencers: Sequencer,
    /// Join items of a list, over which a prohibition runs on: "or".
    alternatives: Alternative,
    /// Open a clause that cannot stand alone: "if".
    subordinators: Subordinator,
    /// End in a full stop that ends no sentence: "dr".
    abbreviations: Abbreviation,
    /// Skipped at the start of a clause: "anyway".
    fillers: Filler,
    /// Make a command of any clause that holds them: "please".
    courtesies: Courtesy,
    /// Open a polite command or a wish: "could you".
    requests: Request,
    /// Open a prohibition: "no need to".
    prohibitions: Prohibition,
    /// Undo the prohibition that they follow: "forget".
    not_prohibitions: NotProhibition,
    /// Put off what follows, so that its keywords are weak: "remind me to".
    deferrals: Deferral,
    /// Close what a deferral puts off: "tomorrow".
    times: Time,
    /// Open a question: "where".
    questions: Question,
    /// Open a request for a reason: "how come".
    explanations: Explanation,
    /// Agree or refuse: "go ahead".
    confirmations: Confirmation,
    /// Open a short remark that has no verb: "thanks for".
    compliments: Compliment,
    /// Open a command: "send".
    verbs: Verb,
    /// Open a question, and mark a statement after a subject: "is".
    auxiliaries: Auxiliary,
    /// Mark a statement, like any word in -ed: "sent".
    past_forms: Past,
    /// Open a statement: "we".
    subjects: Subject,
    /// Stand for a verb's object: "me".
    objects: Object,
    /// Open a noun phrase: "the".
    determiners: Determiner,
    /// Other words that a keyword need not explain: "of".
    stop_words: Stop,
    /// Stand for whoever is speaking: "me".
    speakers: Speaker,
    /// Point at something: "this".
    demonstratives: Demonstrative,
    /// Open a noun phrase that is wished for, not talked about: "another".
    indefinites: Indefinite,
    /// Make what follows a supposition: "if".
    hypotheticals: Hypothetical,
    /// Set one thing against another: "not".
    negators: Negator,
    /// Decline the thing that follows: "no".
    refusals: Refusal,
    /// Close such a refusal: "needed".
    necessities: Necessity,
    /// Offer something else after a prohibition: "just".
    restrictors: Restrictor,
    /// Stand between a prohibition and its verb: "even".
    emphases: Emphasis,
    /// Turn a prohibition into a plea: "forget".
    urgings: Urging,
    /// Forbid the verb in -ing that follows: "avoid".
    avoiders: Avoider,
    /// Lead on to another verb with "and": "go".
    serial_verbs: SerialVerb,
    /// Forbid the noun phrase that follows too: "instead of".
    replacers: Replacer,
    /// Forbid the verb in -ing that follows, unless an intent is for stopping it: "stop".
    stoppers: Stopper,
    /// Show that an intent is for stopping something: "pause".
    endings: Ending,
    /// May stand before a prohibition without weakening it: "I think".
    hedges: Hedge,
    /// Say what things do, so that "payments don't show" is no prohibition.
    intransitive_verbs: Intransitive,
}

/// Two sets of words, each the opposite of the other.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Contrast {
    pub these: Vec<String>,
    pub those: Vec<String>,
}
