//! `settings.languages`: finds each pack, and the defaults that follow from them.

use super::intents::{MULTILINGUAL_MODEL, Settings};
use super::load::Loader;
use super::location::Origin;
use super::preset::PresetExamples;
use super::word_lists::WordLists;
use super::{Prompts, ReplyWords};
use crate::error::{Error, Problem};
use crate::files::TextFile;
use crate::packs::{self, ENGLISH, Pack};
use crate::values::{Languages, Locale};
use crate::yaml::{Document, path};

/// Each language adds to the time of every phrase.
const MAX_LANGUAGES: usize = 16;

impl Loader<'_> {
    /// One for each entry, unless there are faults.
    pub(super) fn packs(&mut self, settings: &Settings, document: &Document) -> Vec<Pack> {
        let entries = &settings.languages;
        if !(1..=MAX_LANGUAGES).contains(&entries.len()) {
            let message = format!("`languages` must have from 1 to {MAX_LANGUAGES} items");
            self.faults.push(document.problem(path!["settings", "languages"], message).help("the default is [en]"));
            return Vec::new();
        }
        let mut packs = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let problem = |message: String| document.problem(path!["settings", "languages", index], message);
            if entries[..index].contains(entry) {
                self.faults.push(problem(format!("`{entry}` is listed twice")).help("remove one"));
            } else if [".yaml", ".yml"].iter().any(|ending| entry.to_lowercase().ends_with(ending)) {
                let pack = self.own_pack(entry, problem);
                self.faults.extend(pack.iter().flat_map(conversation_problems));
                packs.extend(pack);
            } else if let Some(pack) = Pack::built_in(entry) {
                packs.push(pack);
            } else {
                self.faults.push(problem(format!("there is no language pack `{entry}`")).help(advice(entry)));
            }
        }
        packs
    }

    fn own_pack(&mut self, entry: &str, problem: impl Fn(String) -> Problem) -> Option<Pack> {
        let path = self.folder.join(entry);
        let enclosed = if let Origin::Text(Some(enclosed)) = self.origin { enclosed.packs.get(entry) } else { None };
        let file = enclosed.map(|text| Ok(TextFile::new(&path, text))).unwrap_or_else(|| {
            self.watch.add(&path);
            TextFile::read(&path, packs::MAX_MIB)
        });
        match file {
            Ok(file) => return Pack::own(file, &mut self.faults).inspect(|pack| self.check_words(pack)),
            Err(Error::Invalid(found)) => self.faults.extend(found),
            Err(other) => {
                self.faults.push(problem(other.to_string()).help("the path is relative to the project's folder"))
            }
        }
        None
    }

    fn check_words(&mut self, pack: &Pack) {
        let _: Option<WordLists> = pack.part("grammar").map(|part| part.decode(&mut self.faults));
        let _: Option<PresetExamples> = pack.part("presets").map(|part| part.decode(&mut self.faults));
    }

    /// The project's own, or else that of its first language.
    pub(super) fn locale(&mut self, settings: &Settings, packs: &[Pack]) -> Locale {
        let mut tags = settings.locale.iter().chain(packs.iter().map(|pack| &pack.tag));
        let mut locale = tags.find_map(|tag| Locale::parse(tag)).unwrap_or_default();
        match Languages::new(packs) {
            Ok(languages) => locale.languages = languages,
            Err(problems) => self.faults.extend(problems),
        }
        locale
    }
}

pub(super) fn default_model(settings: &mut Settings, packs: &[Pack], document: &Document) {
    let stated = document.root.get("settings").and_then(|it| it.get("model")).filter(|it| !it.is_null());
    if stated.is_none() && packs.iter().any(|pack| pack.language() != ENGLISH) {
        MULTILINGUAL_MODEL.clone_into(&mut settings.model);
    }
}

/// These parts are decoded again when a conversation first needs them, and then nothing is reported.
fn conversation_problems(pack: &Pack) -> Vec<Problem> {
    let mut problems = Vec::new();
    if let Some(part) = pack.part("replies") {
        part.decode::<ReplyWords>(&mut problems);
    }
    if let Some(part) = pack.part("prompts") {
        let prompts: Prompts = part.decode(&mut problems);
        problems.extend(prompts.problems(&part, &[]));
    }
    problems
}

fn advice(entry: &str) -> String {
    let language = packs::language_of(entry);
    match Pack::codes().find(|code| *code == language) {
        Some(code) => format!("write `{code}`; a region goes in `locale`"),
        None => format!("choose from {}, or give the path of a .yaml file", Vec::from_iter(Pack::codes()).join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_pack_has_all_its_prompts_and_reply_words() {
        let keys = |pack: &Pack, part: &str| {
            let part = pack.part(part).unwrap();
            Vec::from_iter(part.root.entries().iter().map(|(key, _)| key.text().unwrap().to_owned()))
        };
        let english = Pack::built_in(ENGLISH).unwrap();
        for pack in Pack::codes().filter_map(Pack::built_in) {
            assert!(conversation_problems(&pack).is_empty(), "{}: {:?}", pack.tag, conversation_problems(&pack));
            for part in ["prompts", "replies"] {
                assert_eq!(keys(&pack, part), keys(&english, part), "{}", pack.tag);
            }
        }
    }
}
