//! The rule stages. Each returns evidence, and decides nothing. `table` lists them.

mod added;
mod by_term;
mod exact;
mod fitting;
mod flags;
mod formats;
mod frames;
mod fuzzy;
mod grammar;
mod hit;
mod keywords;
mod names;
mod passage;
mod phrase;
mod phrasing;
mod replies;
mod roles;
mod slots;
mod stage;
mod summary;
mod switches;
mod table;
mod typos;
mod units;
mod word_vectors;

use std::sync::{Arc, OnceLock};

pub use added::AddedValues;
pub use exact::Listing;
pub use fitting::DistinctiveValues;
pub use flags::FlagValues;
pub use hit::{Finding, Hit};
pub use names::{FreeText, Name};
pub use passage::Passage;
pub use phrase::Phrase;
pub use phrasing::{Phrasing, Style};
pub use replies::Wording;
pub use roles::{Role, Taught};
pub use slots::{Slot, SlotValue, Source};
pub use stage::{Context, Searcher, Trust};
pub use summary::summarise;
pub use units::Unit;

use crate::config::{Catalogue, IntentId, KeywordMatch, Project};
use crate::error::{Problem, Result};
use crate::language::{self, Lexicon, Sentence};
use crate::packs::Pack;
use crate::record::Stage;
use crate::text::{Matcher, MatcherBuilder, Replacer, Span, Term};
use by_term::ByTerm;
use replies::ReplyLexicon;

/// A project's rules, compiled around one matcher.
pub struct Rulebook {
    pub exact: exact::Exact,
    pub flags: Arc<flags::Flags>,
    pub keywords: Arc<keywords::Keywords>,
    /// In the order in which they run.
    pub stages: Vec<table::Entry>,
    pub slots: slots::Slots,
    anchors: ByTerm<IntentId>,
    matcher: Matcher,
    replacer: Replacer,
    pub lexicon: Arc<Lexicon>,
    packs: Vec<Pack>,
    /// These are built when a reply first needs them.
    replies: OnceLock<ReplyLexicon>,
    phrasings: Vec<OnceLock<Phrasing>>,
}

impl Rulebook {
    pub fn new(project: &Project, catalogue: &Catalogue) -> Result<Self> {
        let file = &project.rules;
        let lexicon = Lexicon::of(project);
        let mut terms = MatcherBuilder::default();
        let too_large = |error| Problem::new(&project.rules_document.file.path, format!("too many keywords: {error}"));
        let mut anchors = ByTerm::new();
        for (id, intent) in catalogue.iter().enumerate() {
            terms.add_all(&intent.entry.anchors.phrases).into_iter().for_each(|term| anchors.add(term, id));
        }
        let flags = Arc::new(flags::Flags::new(file, catalogue, &mut terms));
        let keywords = Arc::new(keywords::Keywords::new(project, catalogue, &mut terms));
        let stages = table::compile(project, catalogue, &lexicon, &flags, &keywords, &mut terms);
        let slots = slots::Slots::new(project, catalogue, &mut terms);

        let whole_words = file.settings.keyword_match == KeywordMatch::Word;
        let matcher = terms.build(whole_words, file.settings.stemmer()).map_err(too_large)?;

        Ok(Self {
            exact: exact::Exact::new(catalogue),

            replacer: Replacer::new(lexicon.respellings().chain(&file.replace)).map_err(too_large)?,
            lexicon,
            flags,
            keywords,
            stages,
            slots,
            anchors,
            matcher,
            packs: project.packs.clone(),
            replies: OnceLock::new(),
            phrasings: catalogue.iter().map(|_| OnceLock::new()).collect(),
        })
    }

    pub fn replies(&self, catalogue: &Catalogue) -> &ReplyLexicon {
        self.replies.get_or_init(|| ReplyLexicon::new(&self.packs, catalogue))
    }

    pub fn phrasing(&self, intent: IntentId, catalogue: &Catalogue) -> &Phrasing {
        let build = || Phrasing::new(intent, catalogue, self.slots.of(intent), self.replies(catalogue));
        self.phrasings[intent].get_or_init(build)
    }

    /// Whether a rule stage has anything to look for.
    pub fn has(&self, stage: Stage) -> bool {
        self.stages.iter().any(|entry| entry.stage == stage && !entry.rules.is_empty())
    }

    /// Sets a phrase's pastes aside, finds all its keywords and reads its clauses.
    pub fn scan(&self, typed: &str) -> Phrase {
        let phrase = self.scan_around(typed, language::pastes(typed, &|text| self.read(text)));
        let is_blank = phrase.sentence.folded.text.is_empty() && phrase.pastes.is_empty();
        Phrase { clauses: if is_blank { Vec::new() } else { language::clauses(&phrase.sentence) }, ..phrase }
    }

    /// Tags a text's words, and looks for no keyword.
    pub fn read(&self, text: &str) -> Sentence {
        self.lexicon.read(text, self.replacer.fold(text), &|_| false)
    }

    /// The keywords of all the text, pastes included, with no clauses.
    pub fn scan_with_pastes(&self, typed: &str) -> Phrase {
        self.scan_around(typed, Vec::new())
    }

    fn scan_around(&self, typed: &str, pastes: Vec<Span>) -> Phrase {
        // A line break in its place ends the sentence before a paste.
        let text = language::blanked(typed, &pastes, '\n');
        let folded = self.replacer.fold(&text);
        let found = self.matcher.find(&folded);
        let opens = |term: Term| self.stages.iter().any(|entry| entry.rules.opens_request(term));
        let openings: Vec<usize> = found.iter().filter(|found| opens(found.term)).map(|it| it.span.start).collect();
        let sentence = self.lexicon.read(&text, folded, &|byte| openings.binary_search(&byte).is_ok());

        Phrase { typed: typed.to_owned(), pastes, sentence, clauses: Vec::new(), found }
    }

    /// The intents that have an anchor within `span`.
    pub fn anchored(&self, phrase: &Phrase, span: &Span) -> Vec<IntentId> {
        let mut intents: Vec<IntentId> = self.anchors.among(phrase.found_in(span)).map(|(_, &id)| id).collect();
        intents.sort_unstable();
        intents.dedup();
        intents
    }

    pub fn context<'a, 'b>(
        &'a self,
        phrase: &'a Phrase,
        scope: Span,
        asks: &'b dyn Fn(&Span) -> bool,
    ) -> Context<'a, 'b> {
        Context { matcher: &self.matcher, phrase, scope, asks }
    }
}
