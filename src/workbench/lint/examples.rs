//! Warnings about examples.

use rustc_hash::{FxHashMap, FxHashSet};

use super::strays::{Stray, strays};
use crate::config::{Catalogue, Project};
use crate::detect::Detector;
use crate::error::{Problem, Result};
use crate::text::{count, exact_key};

use crate::yaml::path;

const ENOUGH_EXAMPLES: usize = 5;
/// The meaning of a longer text is an average over too many things.
const MAX_WORDS: usize = 50;

pub(super) fn without_model(project: &Project, catalogue: &Catalogue) -> Vec<Problem> {
    let document = &project.intents_document;
    let mut problems = Vec::new();
    let mut sparse = Vec::new();
    let ruled: FxHashSet<String> = project.names_in_rules().collect();
    let out_of_scope: FxHashSet<String> = project.intents.out_of_scope.iter().map(|text| exact_key(text)).collect();
    let mut first_uses: FxHashMap<String, (&String, usize)> = FxHashMap::default();
    for (name, entry) in &project.intents.intents {
        let on_intent = |message: String| document.key_problem(path!["intents", name], message);
        match entry.examples.len() {
            0 if !ruled.contains(name) && catalogue[catalogue.id(name)].examples.is_empty() => problems.push(
                on_intent(format!("`{name}` has no example and no rule names it, so it never matches"))
                    .help("add `examples`, or a rule")
                    .kind("intents that never match"),
            ),
            few @ 1..ENOUGH_EXAMPLES if entry.preset.is_none() => {
                let problem = on_intent(format!("`{name}` has only {}", count(few, "example")));
                let help = format!("give it {ENOUGH_EXAMPLES} or more, worded differently");
                sparse.push((few, problem.help(help).kind("intents with few examples").hint()));
            }
            _ => {}
        }
        let counters: FxHashSet<String> = entry.counter_examples.iter().map(|text| exact_key(text)).collect();
        for (index, text) in entry.examples.iter().enumerate() {
            let mut warn = |message: String, help: &str, kind: &'static str| {
                problems
                    .push(document.problem(path!["intents", name, "examples", index], message).help(help).kind(kind));
            };
            let key = exact_key(&crate::config::example::plain(text));
            let words = text.split_whitespace().count();
            if words > MAX_WORDS {
                warn(
                    format!("this example has {words} words, over {MAX_WORDS}"),
                    "keep only the sentence that asks",
                    "long examples",
                );
            }
            if out_of_scope.contains(&key) || counters.contains(&key) {
                warn(
                    format!("\"{text}\" is an example of `{name}`, and is also listed as not one"),
                    "remove one of the two",
                    "examples that are also listed as not one",
                );
            }
            let (first, place) = *first_uses.entry(key).or_insert((name, index));
            if first != name {
                let line = document.line(path!["intents", first, "examples", place]);
                warn(
                    format!("\"{text}\" is under two intents: `{name}`, and `{first}` on line {line}"),
                    "keep it under one, or it is ambiguous",
                    "phrases under two intents",
                );
            }
        }
    }
    sparse.sort_by_key(|(examples, _)| *examples);
    problems.extend(sparse.into_iter().map(|(_, problem)| problem));
    problems
}

pub(super) fn with_model(detector: &Detector) -> Result<Vec<Problem>> {
    let catalogue = detector.catalogue();
    let problem = |Stray { intent, example, other, confidence }| {
        let [name, other] = [intent, other].map(|intent| &catalogue[intent].name);
        let message =
            format!("this example of `{name}` scores as `{other}` ({confidence:.2}) when only the others are used");
        let problem = detector.project().intents_document.problem(path!["intents", name, "examples", example], message);
        problem
            .help("move it if it is misplaced; if not, add more examples like it")
            .kind("examples that score as another intent")
            .hint()
    };
    Ok(strays(detector)?.into_iter().map(problem).chain(unreadable(detector)).collect())
}

fn unreadable(detector: &Detector) -> Vec<Problem> {
    let project = detector.project();
    let examples = project.examples().filter(|(.., text)| !detector.can_read(text));
    let problem = |(name, index, text): (&String, usize, String)| {
        let problem = project
            .intents_document
            .problem(path!["intents", name, "examples", index], format!("the model cannot read \"{text}\""));
        problem
            .help("it matches only when typed exactly; add examples in words, or choose a multilingual model")
            .kind("examples that the model cannot read")
    };
    examples.map(problem).collect()
}
