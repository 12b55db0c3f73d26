//! Warns of examples, or a locale, in a language that is not turned on.

use rustc_hash::FxHashSet;

use crate::config::Project;
use crate::config::example::Example;
use crate::error::Problem;
use crate::packs::{Pack, language_of};
use crate::text::{count, fold};
use crate::yaml::path;

/// An example is in a language if it has this many more of its common words than of any language that is on.
const LEAD: usize = 2;
/// Fewer examples may only quote the language, unless they are a tenth of all.
const ENOUGH_EXAMPLES: usize = 3;

pub(super) fn lint(project: &Project) -> Vec<Problem> {
    let mut problems = Vec::from_iter(locale(project));
    let on = Vec::from_iter(project.packs.iter().map(|pack| common_words(pack, &mut problems)));
    // A language whose words are not known could be taken for a related one.
    let has_words = |own: &Pack| {
        project.packs.iter().zip(&on).any(|(pack, words)| pack.language() == own.language() && !words.is_empty())
    };
    if project.packs.iter().all(has_words) {
        problems.extend(examples(project, &on));
    }
    problems
}

fn locale(project: &Project) -> Option<Problem> {
    let locale = project.intents.settings.locale.as_ref()?;
    let language = language_of(locale);
    if is_on(project, &language) {
        return None;
    }
    let help = match Pack::built_in(&language) {
        Some(_) => format!("add `{language}` to `settings.languages`"),
        None => "its words are not read; give `settings.languages` a pack of your own for it".to_owned(),
    };
    let message = format!("the locale is `{locale}`, but the language `{language}` is not turned on");
    Some(project.intents_document.problem(path!["settings", "locale"], message).help(help))
}

fn examples(project: &Project, on: &[FxHashSet<String>]) -> Vec<Problem> {
    let off = Vec::from_iter(Pack::codes().filter(|code| !is_on(project, code)).filter_map(Pack::built_in));
    let off_words = Vec::from_iter(off.iter().map(|pack| common_words(pack, &mut Vec::new())));
    let mut places = vec![Vec::new(); off.len()];
    for (name, index, _) in project.examples() {
        let words = telling_words(&project.intents.intents[name].examples[index]);
        let shared = |common: &FxHashSet<String>| words.iter().filter(|word| common.contains(*word)).count();
        let to_beat = on.iter().map(shared).max().unwrap_or(0);
        let best = off_words.iter().map(shared).enumerate().max_by_key(|(_, shared)| *shared);
        if let Some((language, _)) = best.filter(|(_, shared)| *shared >= to_beat + LEAD) {
            places[language].push((name, index));
        }
    }
    let enough = ENOUGH_EXAMPLES.min(project.examples().count().div_ceil(10));
    let problem = |(pack, places): (&Pack, &Vec<(&String, usize)>)| {
        let &(name, index) = places.first().filter(|_| places.len() >= enough)?;
        let tag = &pack.tag;
        let message =
            format!("`{tag}` is not turned on, but seems to be the language of {}", count(places.len(), "example"));
        let problem = project.intents_document.problem(path!["intents", name, "examples", index], message);
        Some(problem.help(format!("add `{tag}` to `settings.languages`, or its negation and values are not read")))
    };
    off.iter().zip(&places).filter_map(problem).collect()
}

fn is_on(project: &Project, language: &str) -> bool {
    project.packs.iter().any(|pack| pack.language() == language)
}

fn common_words(pack: &Pack, problems: &mut Vec<Problem>) -> FxHashSet<String> {
    let words: Vec<String> = pack.part("common_words").map(|part| part.decode(problems)).unwrap_or_default();
    words.iter().map(|word| fold(word)).collect()
}

/// Names and marked values say nothing of the language: "play La Vie en Rose".
fn telling_words(written: &str) -> FxHashSet<String> {
    let Example { mut text, marks } = Example::parse(written);
    marks.into_iter().rev().for_each(|(_, span)| text.replace_range(span, " "));
    let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let is_name = |place: usize, word: &str| place > 0 && word.starts_with(char::is_uppercase);
    words.enumerate().filter(|(place, word)| !is_name(*place, word)).map(|(_, word)| fold(word)).collect()
}
