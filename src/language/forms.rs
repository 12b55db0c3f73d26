//! The forms of a word, by its language's regular endings.

use super::inflection;
use crate::config::WordForms;
use crate::text::fold;

/// A shorter stem would be shared by words that have nothing to do with each other.
const MIN_STEM: usize = 3;

#[derive(Clone, Default)]
pub struct Forms {
    pub listed: WordForms,
    /// Folded, the longest first.
    endings: Vec<String>,
    /// Folded: a letter's other spelling, and the letter.
    spellings: Vec<(String, String)>,
}

impl Forms {
    pub fn new(mut listed: WordForms) -> Self {
        let of_folded_words = [&mut listed.separable_prefixes, &mut listed.attached_pronouns, &mut listed.elisions];
        of_folded_words.into_iter().flatten().for_each(|entry| *entry = fold(entry));
        let mut endings: Vec<String> = listed.endings.iter().map(|ending| fold(ending)).collect();
        endings.sort_by_key(|ending| std::cmp::Reverse(ending.len()));
        let of_letters = listed.other_spellings.iter().filter(|(letters, _)| letters.chars().count() == 1);
        let spellings = of_letters.map(|(letter, other)| (fold(other), fold(letter))).collect();
        Self { listed, endings, spellings }
    }

    /// What the forms of a folded word have in common.
    pub fn stem(&self, word: &str) -> String {
        let mut stem = self.without_infix(&self.usual_spelling(word));
        let mut bare = self.endings.iter().filter_map(|ending| stem.strip_suffix(ending.as_str()));
        stem.truncate(bare.find(|bare| bare.len() >= MIN_STEM).map_or(stem.len(), str::len));
        // "Stopped" is a form of "stop".
        let mut last = stem.chars().rev();
        if last.next().is_some_and(|letter| letter.is_alphabetic() && last.next() == Some(letter)) {
            stem.pop();
        }
        stem
    }

    /// Of a folded word: "zuruck" for "zurueck".
    fn usual_spelling(&self, word: &str) -> String {
        self.spellings.iter().fold(word.to_owned(), |word, (other, letter)| word.replace(other, letter))
    }

    /// An entry as it is also typed, if it has another spelling: "zurueck" for "zurück".
    pub fn respelt(&self, entry: &str) -> Option<String> {
        let spellings = &self.listed.other_spellings;
        let respell =
            || spellings.iter().fold(entry.to_owned(), |entry, (letters, other)| entry.replace(letters, other));
        spellings.keys().any(|letters| entry.contains(letters)).then(respell)
    }

    /// The prefix, if the folded word is one that leaves its verb.
    pub fn separable_prefix(&self, word: &str) -> Option<String> {
        let prefixes = &self.listed.separable_prefixes;
        (!prefixes.is_empty()).then(|| self.usual_spelling(word)).filter(|word| prefixes.contains(word))
    }

    /// "Zu kündigen" and "aufzulösen", which complete another verb and order nothing themselves.
    pub fn is_marked_infinitive(&self, before: &str, verb: &str) -> bool {
        let infixes = || self.listed.infixes.iter();
        let mut rests = self.listed.separable_prefixes.iter().filter_map(|prefix| verb.strip_prefix(prefix.as_str()));
        infixes().any(|infix| infix == before) || rests.any(|rest| infixes().any(|it| rest.starts_with(it.as_str())))
    }

    /// "Aufzulösen" and "aufgelöst" are forms of "auflösen", and "gelöscht" is one of "löschen".
    fn without_infix(&self, word: &str) -> String {
        let infixes = || self.listed.infixes.iter().chain(&self.listed.past_prefixes);
        let separated = self.after_prefixes(word).find_map(|(prefix, rest)| {
            let verb = infixes().find_map(|infix| rest.strip_prefix(infix.as_str()))?;
            let is_infix = verb.len() > MIN_STEM && (!prefix.is_empty() || self.looks_past(word));
            is_infix.then(|| format!("{prefix}{verb}"))
        });
        separated.unwrap_or_else(|| word.to_owned())
    }

    /// The word cut after each separable prefix that it starts with, and then uncut.
    fn after_prefixes<'a>(&'a self, word: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let prefixes = self.listed.separable_prefixes.iter().map(String::as_str).chain([""]);
        prefixes.filter_map(move |prefix| Some((prefix, word.strip_prefix(prefix)?)))
    }

    /// What is left of the word without each pronoun that it may end in.
    pub fn without_pronoun<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> {
        let verbs = self.listed.attached_pronouns.iter().filter_map(|pronoun| word.strip_suffix(pronoun.as_str()));
        verbs.filter(|verb| verb.len() >= MIN_STEM)
    }

    /// The commands of a verb that is given as its infinitive. In "dar de baja" it is the first word that changes.
    pub fn commands(&self, entry: &str) -> Vec<String> {
        let (verb, rest) = entry.split_at(entry.find(' ').unwrap_or(entry.len()));
        let fitting = self.listed.conjugations.iter().filter_map(|(end, forms)| Some((verb.strip_suffix(end)?, forms)));
        let regular = fitting.min_by_key(|(root, _)| root.len()).filter(|(root, _)| root.len() > 1);
        let regular = regular.into_iter().flat_map(|(root, forms)| forms.iter().map(move |end| format!("{root}{end}")));
        let irregular = self.listed.irregular_commands.get(verb).into_iter().flatten().cloned();
        regular.chain(irregular).map(|form| form + rest).collect()
    }

    /// The verb itself and its other forms. A language that lists no conjugations inflects as English does.
    pub fn inflections(&self, verb: &str) -> Vec<String> {
        if self.listed.conjugations.is_empty() {
            return inflection::inflections(verb);
        }
        let mut forms = self.commands(&verb.trim().to_lowercase());
        forms.push(verb.to_owned());
        forms.extend(Vec::from_iter(forms.iter().filter_map(|form| self.respelt(form))));
        forms
    }

    /// The next four take a word in lower case, with its accents.
    pub fn looks_past(&self, word: &str) -> bool {
        let prefixes = &self.listed.past_prefixes;
        let has_prefix = |rest: &str| prefixes.iter().any(|prefix| rest.starts_with(prefix.as_str()));
        self.has_ending(word, &self.listed.past_endings)
            && (prefixes.is_empty() || self.after_prefixes(word).any(|(_, rest)| has_prefix(rest)))
    }

    pub fn looks_like_gerund(&self, word: &str) -> bool {
        self.has_ending(word, &self.listed.gerund_endings)
    }

    pub fn looks_prohibitive(&self, word: &str) -> bool {
        self.has_ending(word, &self.listed.prohibitive_endings)
    }

    pub fn looks_like_infinitive(&self, word: &str) -> bool {
        self.listed.conjugations.keys().any(|ending| word.strip_suffix(ending).is_some_and(|it| it.len() >= MIN_STEM))
    }

    pub fn may_be_plural(&self, word: &str) -> bool {
        self.listed.plural_endings.iter().any(|ending| word.ends_with(ending))
    }

    /// What stands before an ending has a vowel: "red" and "ring" have no ending.
    fn has_ending(&self, word: &str, endings: &[String]) -> bool {
        let is_root = |root: &str| root.contains(|letter: char| "aeiouy".contains(letter) || !letter.is_ascii());
        endings.iter().any(|ending| word.strip_suffix(ending).is_some_and(is_root))
            && !self.listed.false_endings.iter().any(|ending| word.ends_with(ending))
    }
}
