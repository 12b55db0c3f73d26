//! The `language` key of `rules.yaml`. The grammar of a language pack has the same form.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Declares each list once: its help in the editor, its key in the file, and its [`Class`].
macro_rules! word_lists {
    ($($(#[$help:meta])* $key:ident: $class:ident,)*) => {
        /// Words to add to the lists of the project's languages.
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
            /// Groups of words that stand for each other in a request: [restart, reboot].
            pub synonyms: Vec<Vec<String>>,
            /// The regular endings of words.
            pub word_forms: WordForms,
            /// Where the parts of a request stand.
            pub word_order: WordOrder,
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
    /// Stand for the speaker or the listener after a command, and are not its object: "me".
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
    /// Join two objects of one verb: "and".
    conjunctions: Conjunction,
    /// Belong to a verb, before or after its object: "off".
    particles: Particle,
    /// End a verb's object: "of".
    prepositions: Preposition,
    /// Open a description of the noun before them: "which".
    relatives: Relative,
    /// Stand for a thing that was named before: "them".
    pronouns: Pronoun,
    /// Stand before a verb that another verb introduces: "to".
    infinitives: Infinitive,
    /// Stand before what is to be said or noted: "saying".
    complementisers: Complementiser,
    /// Pass words on to somebody else, so that those words are content: "tell".
    relay_verbs: RelayVerb,
    /// Introduce content wherever they stand: "reminder".
    relays: Relay,
    /// Are followed by content at once: "remember that".
    notings: Noting,
    /// Make content of the question that follows: "search for".
    lookups: Lookup,
    /// Open such a question: "how to".
    how_tos: HowTo,
    /// Make pasted material of what follows a colon: "proofread".
    text_verbs: TextVerb,
    /// Do the same in a command with any verb: "paragraph".
    text_nouns: TextNoun,
    /// Point at pasted material: "the following".
    pointers: Pointer,
    /// Take back the request before them, with or without commas: "no wait".
    retractions: Retraction,
    /// Undo their object: "cancel".
    undoing_verbs: Undoing,
    /// Bring their object about, so that it can be undone: "book".
    making_verbs: Making,
    /// May stand before the verb of a direct request: "could you".
    direct_requests: DirectRequest,
    /// May stand before that verb too: "permanently".
    manners: Manner,
    /// Ask for the action that they name: "run".
    light_verbs: LightVerb,
    /// Ask for words about an action, or for its absence: "explain".
    informing_verbs: Informing,
    /// Make a request depend on something: "unless".
    conditions: Condition,
    /// Do so when a clause follows them: "once".
    time_conditions: TimeCondition,
    /// Look like conditions, but are only polite: "if you can".
    politenesses: Politeness,
    /// Show that words are quoted: "said".
    reports: Report,
    /// Make all that follows imaginary: "suppose".
    suppositions: Supposition,
    /// Cast doubt on the clause that they stand in: "maybe".
    doubts: Doubt,
    /// Name a part of a thing, and so not the thing: "header". Plurals count too.
    aspects: Aspect,
    /// Stand before an object and leave it the thing itself: "all of".
    quantifiers: Quantifier,
    /// Make the noun before them a part of the one after: "of".
    partitives: Partitive,
    /// May only take a thing out of a place: "remove".
    separating_verbs: Separating,
    /// Name that place: "from".
    sources: Source,
    /// Ask how things stand, or what was done: "are the".
    state_questions: StateQuestion,
    /// Change how a thing stands: "lock".
    switching_verbs: Switching,
    /// Open a phrase, and say nothing of what it asks for: "good morning".
    greetings: Greeting,
    /// Only make a command polite, so that the model reads it without them: "could you".
    polite_openers: PoliteOpener,
    /// Do the same at its end: "thank you".
    polite_endings: PoliteEnding,
    /// Refuse the value that follows: "except".
    excluders: Excluder,
    /// Ask whether or how the speaker can do something, which is probably a request: "can I".
    permissions: Permission,
    /// Open a wish for a thing, or for a thing to be done: "I'd like".
    wishes: Wish,
    /// Stand between a thing and what is to be done to it: "needs to be".
    passives: Passive,
    /// Say that the words before them were a slip: "I meant".
    amendments: Amendment,
    /// Open a reason, in which nothing narrows the request: "because".
    reasons: Reason,
    /// Name a place that narrows a request: "in".
    places: Place,
    /// Narrow nothing, whatever the request: "current".
    plain_words: Plain,
    /// Name the present, which is no later time: "today".
    presents: Present,
    /// Put a statement in the past: "yesterday".
    past_times: PastTime,
    /// Deny a statement: "isn't".
    denials: Denial,
    /// Stand before their verb: Spanish "me".
    clitics: Clitic,
    /// Forbid only if a command follows, and otherwise deny: Spanish "no".
    verb_negators: VerbNegator,
    /// Make a prohibition of a command, wherever they stand in it: German "nicht".
    late_negators: LateNegator,
}

/// How a language's words change.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WordForms {
    /// Taken off, the longest first, to tell that two words are forms of one: "ing".
    pub endings: Vec<String>,
    /// Mark a past form: "ed". One with an accent counts only if the accent is typed.
    pub past_endings: Vec<String>,
    /// If there are any, a past form needs one of these too: German "ge".
    pub past_prefixes: Vec<String>,
    /// Mark a gerund: "ing".
    pub gerund_endings: Vec<String>,
    /// Mark a plural: "s".
    pub plural_endings: Vec<String>,
    /// Look like the endings of a past form or a gerund, but are not: "eed".
    pub false_endings: Vec<String>,
    /// By the ending of an infinitive, the endings of its commands. Listed verbs count in all these forms.
    pub conjugations: IndexMap<String, Vec<String>>,
    /// By an infinitive, the commands that those endings do not give: "cierra" for "cerrar".
    pub irregular_commands: IndexMap<String, Vec<String>>,
    /// By the ending of an infinitive, the endings of the commands that after a verb negator only state something.
    pub statement_endings: IndexMap<String, Vec<String>>,
    /// After a verb negator, mark a command whose verb is not listed: Spanish "es".
    pub prohibitive_endings: Vec<String>,
    /// Pronouns that are written as a part of their verb: Spanish "lo".
    pub attached_pronouns: Vec<String>,
    /// Words that an apostrophe ties to the next: French "l".
    pub elisions: Vec<String>,
    /// Leave their verb for the end of a command: German "auf".
    pub separable_prefixes: Vec<String>,
    /// Stand between such a prefix and its verb: German "zu".
    pub infixes: Vec<String>,
    /// How else letters are typed: "ü" as "ue".
    pub other_spellings: IndexMap<String, String>,
    /// Whether every noun has a capital, so that a capital shows no name.
    pub capital_nouns: bool,
}

/// Where a language puts the parts of a request.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WordOrder {
    /// Whether a request may end in its verb: German "Konto kündigen".
    pub verb_last: bool,
    /// Whether a noun comes before the words that describe it: Spanish "la puerta trasera".
    pub noun_first: bool,
}

impl WordForms {
    pub fn extend(&mut self, more: Self) {
        self.endings.extend(more.endings);
        self.past_endings.extend(more.past_endings);
        self.past_prefixes.extend(more.past_prefixes);
        self.gerund_endings.extend(more.gerund_endings);
        self.plural_endings.extend(more.plural_endings);
        self.false_endings.extend(more.false_endings);
        self.conjugations.extend(more.conjugations);
        self.irregular_commands.extend(more.irregular_commands);
        self.statement_endings.extend(more.statement_endings);
        self.prohibitive_endings.extend(more.prohibitive_endings);
        self.attached_pronouns.extend(more.attached_pronouns);
        self.elisions.extend(more.elisions);
        self.separable_prefixes.extend(more.separable_prefixes);
        self.infixes.extend(more.infixes);
        self.other_spellings.extend(more.other_spellings);
        self.capital_nouns |= more.capital_nouns;
    }
}

/// Two sets of words, each the opposite of the other.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Contrast {
    pub these: Vec<String>,
    pub those: Vec<String>,
}
