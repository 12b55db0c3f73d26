//! Warns of keywords and examples that their own intent's `unless` rules out.

use rustc_hash::FxHashMap;

use crate::config::{KeywordMatch, Project, example};
use crate::error::Problem;
use crate::text::{Folded, Matcher, MatcherBuilder};
use crate::yaml::{Document, Step, path};

pub(super) fn lint(project: &Project) -> Vec<Problem> {
    let matchers = matchers(project);
    let mut problems = Vec::new();
    let mut check = |name: &str, document: &Document, list: &[Step<'_>], texts: &[String]| {
        let Some(matcher) = matchers.get(name) else { return };
        for (index, text) in texts.iter().enumerate() {
            let Some(found) = matcher.find(&Folded::new(&example::plain(text))).into_iter().next() else { continue };
            let (unless, is_prefix) = matcher.spelling(found.term);
            // `stop*` still matches "stopping", which `stop` does not rule out.
            if text.ends_with('*') && !is_prefix && found.span.end + 1 == text.len() {
                continue;
            }
            let effect = match list.last() {
                Some(Step::Key("examples")) => format!("`{text}` can match only word for word"),
                _ => format!("`{text}` can never match"),
            };
            let message = format!("{effect}: `{name}` has `{unless}` under `unless`");
            let problem = document.problem(&[list, &[Step::Index(index)]].concat(), message);
            problems.push(problem.help("remove one of the two").kind("keywords and examples that `unless` rules out"));
        }
    };
    for (name, intent) in &project.intents.intents {
        check(name, &project.intents_document, path!["intents", name, "keywords"], &intent.keywords);
        check(name, &project.intents_document, path!["intents", name, "examples"], &intent.examples);
    }
    for (name, [domain, short], rule) in project.rules.keyword_intents() {
        check(&name, &project.rules_document, path!["domains", domain, "intents", short, "keywords"], &rule.keywords);
    }
    problems
}

/// Each intent's `unless` keywords, from both files.
fn matchers(project: &Project) -> FxHashMap<String, Matcher> {
    let own = project.intents.intents.iter().map(|(name, intent)| (name.clone(), &intent.unless));
    let in_domains = project.rules.keyword_intents().map(|(name, _, rule)| (name, &rule.unless));
    let mut builders: FxHashMap<String, MatcherBuilder> = FxHashMap::default();
    for (name, unless) in own.chain(in_domains).filter(|(_, unless)| !unless.is_empty()) {
        builders.entry(name).or_default().add_all(unless);
    }
    let settings = &project.rules.settings;
    let build =
        |builder: MatcherBuilder| builder.build(settings.keyword_match == KeywordMatch::Word, settings.stemmer()).ok();
    builders.into_iter().filter_map(|(name, builder)| Some((name, build(builder)?))).collect()
}
