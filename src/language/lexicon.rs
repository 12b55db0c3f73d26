//! The word lists of all of a project's languages, and the choice among them for a text.

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;

use super::classes::Language;
use super::opposites::Opposites;
use super::sentence::Sentence;
use crate::config::{Class, Project, WordLists};
use crate::packs::{ENGLISH, Pack};
use crate::text::Folded;

/// To read a text in a language that lacks its "not" would do the most harm, so such a word counts for more.
const NEGATOR_WEIGHT: usize = 3;

pub struct Lexicon {
    /// Never empty. In the order of `settings.languages`.
    pub(super) languages: Vec<Arc<Language>>,
    /// For each language, the lists of its packs, and then the project's additions.
    pub(super) lists: Vec<Vec<WordLists>>,
    opposites: OnceLock<Opposites>,
    /// A hash of all that is not built in, for cache keys.
    pub identity: u128,
}

impl Lexicon {
    pub fn of(project: &Project) -> Arc<Self> {
        Self::new(&project.packs, &project.rules.language)
    }

    pub fn english() -> Arc<Self> {
        Self::new(Pack::built_in(ENGLISH).as_slice(), &WordLists::default())
    }

    pub(super) fn new(packs: &[Pack], additions: &WordLists) -> Arc<Self> {
        let mut by_language: IndexMap<String, Vec<WordLists>> = IndexMap::new();
        for pack in packs {
            // The loader has reported any fault.
            let lists = pack.part("grammar").map(|part| part.decode(&mut Vec::new()));
            by_language.entry(pack.language()).or_default().extend(lists);
        }
        let mut lists: Vec<Vec<WordLists>> = by_language.into_values().collect();
        lists.resize_with(lists.len().max(1), Vec::new);
        lists.iter_mut().for_each(|lists| lists.push(additions.clone()));
        let sources = Vec::from_iter(packs.iter().map(|pack| (&pack.tag, pack.file().map(|file| &file.text))));
        Arc::new(Self {
            languages: lists.iter().map(|lists| Arc::new(Language::of(&Vec::from_iter(lists)))).collect(),
            lists,
            opposites: OnceLock::new(),
            identity: crate::cache::digest((sources, format!("{additions:?}"))),
        })
    }

    /// The text in its likeliest language. `starts_keyword` is as for [`Sentence::new`].
    pub fn read(&self, typed: &str, folded: Folded, starts_keyword: &dyn Fn(usize) -> bool) -> Sentence {
        Sentence::new(self.likeliest(&folded), typed, folded, starts_keyword)
    }

    /// The same, without the project's keywords and replacements.
    pub fn read_plainly(&self, typed: &str) -> Sentence {
        self.read(typed, Folded::new(typed), &|_| false)
    }

    /// The language that knows most of the words, and of equals the first.
    fn likeliest(&self, folded: &Folded) -> &Arc<Language> {
        if let [only] = &self.languages[..] {
            return only;
        }
        let mut scores = vec![0; self.languages.len()];
        for word in folded.words() {
            let text = &folded.text[word.folded];
            let classes = self.languages.iter().map(|language| language.classes_of(text));
            let negators = [Class::Prohibition, Class::VerbNegator, Class::LateNegator];
            let weight = if classes.clone().any(|it| it.has_any(&negators)) { NEGATOR_WEIGHT } else { 1 };
            scores.iter_mut().zip(classes).filter(|(_, it)| !it.is_empty()).for_each(|(score, _)| *score += weight);
        }
        let best = (0..scores.len()).rev().max_by_key(|&at| scores[at]);
        &self.languages[best.unwrap_or(0)]
    }

    pub fn opposites(&self) -> &Opposites {
        self.opposites.get_or_init(|| Opposites::new(self))
    }

    /// Slips, each with what was meant.
    pub fn respellings(&self) -> impl Iterator<Item = (&String, &String)> {
        self.lists.iter().flatten().flat_map(|lists| &lists.respellings)
    }

    /// The verb in each of its regular forms, in every language.
    pub fn inflections(&self, verb: &str) -> Vec<String> {
        self.languages.iter().flat_map(|language| language.forms.inflections(verb)).collect()
    }
}
