//! What the types cannot say: ranges, limits, regexes, and names that must be defined.

use rustc_hash::FxHashMap;

use super::dictionary::Dictionary;
use super::intents::{IntentEntry, IntentsFile, reply_slots};
use super::pattern::Pattern;
use super::rules::{KeywordIntent, KeywordMatch, RulesFile, STEMMERS};
use crate::error::Problem;
use crate::record::Stage;
use crate::text::{Folded, MatcherBuilder, did_you_mean, fold};
use crate::yaml::{Document, Step, TextOr, path};

const MAX_INTENTS: usize = 5_000;
pub const MAX_EXAMPLES: usize = 100_000;
/// The most problems to report. Each costs a search for its line.
const MAX_PROBLEMS: usize = 200;

/// The checked regexes, by their source.
#[derive(Debug, Default)]
pub struct Patterns {
    pub for_typed: FxHashMap<String, Pattern>,
    pub for_folded: FxHashMap<String, Pattern>,
}

/// Why a text cannot name an intent, if it cannot.
pub fn name_fault(name: &str) -> Option<String> {
    if name.trim().is_empty() {
        Some("an intent needs a name".to_owned())
    } else if name.contains('+') {
        Some(format!("`{name}` cannot name an intent, because `+` joins two of them"))
    } else {
        ["none", "ambiguous", "error"]
            .contains(&name)
            .then(|| format!("`{name}` cannot name an intent, because it names an outcome"))
    }
}

/// A project's files as they were read. A value that failed to decode is blank.
pub(super) struct Files<'a> {
    pub intents: &'a IntentsFile,
    pub rules: &'a RulesFile,
    pub intents_document: &'a Document,
    pub rules_document: &'a Document,
    /// Absent if it could not be read. Activation phrases are then not checked against it.
    pub dictionary: Option<&'a Dictionary>,
    pub intent_names: Vec<String>,
    /// Names are checked only if both files parsed. Otherwise one fault would be reported as many.
    pub both_parsed: bool,
}

/// A project that is over a limit gives no patterns.
pub(super) fn validate(files: &Files<'_>, problems: &mut Vec<Problem>) -> Option<Patterns> {
    let names = &files.intent_names;
    let mut checker = Checker { files, document: files.intents_document, problems, patterns: Patterns::default() };
    checker.limits(names.len()).then(|| {
        checker.intents_file(files.both_parsed.then_some(names));
        checker.document = files.rules_document;
        checker.rules_file();
        checker.vectors();
        checker.patterns
    })
}

struct Checker<'a> {
    files: &'a Files<'a>,
    document: &'a Document,
    problems: &'a mut Vec<Problem>,
    patterns: Patterns,
}

impl Checker<'_> {
    fn limits(&mut self, intents: usize) -> bool {
        let file = self.files.intents;
        let own: usize =
            file.intents.values().map(|intent| intent.examples.len() + intent.counter_examples.len()).sum();
        let counts = [(intents, MAX_INTENTS, "intents"), (own + file.out_of_scope.len(), MAX_EXAMPLES, "examples")];
        let excess = counts.into_iter().find(|(count, limit, _)| count > limit);
        if let Some((count, limit, things)) = excess {
            if file.intents.is_empty() && things == "intents" {
                self.document = self.files.rules_document;
            }
            self.fail(
                path!["intents"],
                format!("the project has {count} {things}, over the limit of {limit}"),
                "split it into several projects",
            );
        }
        excess.is_none()
    }

    fn intents_file(&mut self, names: Option<&[String]>) {
        let file = self.files.intents;
        let settings = &file.settings;
        self.version(file.version);
        self.required(path!["settings", "model"], &settings.model);
        self.stages(path!["settings", "stages"], &settings.stages);
        for (key, value) in [
            ("threshold", settings.threshold),
            ("global_minimum", settings.global_minimum),
            ("ambiguity_margin", settings.ambiguity_margin),
        ] {
            self.fraction(path!["settings", key], value);
        }
        if let Some(zone) = settings.timezone.as_ref().filter(|zone| jiff::tz::TimeZone::get(zone).is_err()) {
            let known: Vec<String> = jiff::tz::db().available().map(|name| name.to_string()).collect();
            self.fail(
                path!["settings", "timezone"],
                format!("there is no time zone `{zone}`"),
                did_you_mean(zone, known.iter().map(String::as_str)),
            );
        }
        if let Some(locale) = settings.locale.as_ref().filter(|locale| crate::values::Locale::parse(locale).is_none()) {
            self.fail(
                path!["settings", "locale"],
                format!("`{locale}` is not a locale"),
                "write a language and a region, such as en-GB",
            );
        }
        self.problems.extend(settings.prompts.problems(self.document, path!["settings", "prompts"]));
        if let Some(llm) = &settings.llm {
            if !llm.url.starts_with("http://") && !llm.url.starts_with("https://") {
                self.fail(
                    path!["settings", "llm", "url"],
                    "`llm` needs a `url` that starts with http:// or https://",
                    "Ollama's is http://127.0.0.1:11434/v1",
                );
            }
            self.required(path!["settings", "llm", "model"], &llm.model);
            self.within(path!["settings", "llm", "timeout"], llm.timeout, 0.001, 3600.0);
            self.within(path!["settings", "llm", "cache_ttl"], llm.cache_ttl, 0.0, 1e9);
        }
        for (name, intent) in &file.intents {
            self.intent(name, intent);
        }
        self.texts(path!["out_of_scope"], &file.out_of_scope);
        for (list, values) in &file.lists {
            for (value, keywords) in values {
                self.texts(path!["lists", list, value], keywords);
            }
        }
        for (group, members) in &file.exclusion_groups {
            for (index, member) in members.iter().enumerate() {
                self.defined(path!["exclusion_groups", group, index], member, names);
            }
        }
        for (name, profile) in &file.profiles {
            self.stages(path!["profiles", name, "stages"], profile.stages.as_deref().unwrap_or_default());
            for (key, value) in [
                ("threshold", profile.threshold),
                ("global_minimum", profile.global_minimum),
                ("ambiguity_margin", profile.ambiguity_margin),
            ] {
                self.fraction(path!["profiles", name, key], value);
            }
            for (intent, &threshold) in &profile.thresholds {
                self.defined(path!["profiles", name, "thresholds", intent], intent, names);
                self.fraction(path!["profiles", name, "thresholds", intent], Some(threshold));
            }
        }
    }

    fn stages(&mut self, path: &[Step<'_>], stages: &[Stage]) {
        if stages.contains(&Stage::Answer) {
            self.fail(
                path,
                "`answer` is not a stage that can be chosen",
                "remove it: a request's `answers` always works",
            );
        }
    }

    fn intent(&mut self, name: &str, intent: &IntentEntry) {
        self.name(path!["intents", name], name);
        self.texts(path!["intents", name, "examples"], &intent.examples);
        self.texts(path!["intents", name, "counter_examples"], &intent.counter_examples);
        self.texts(path!["intents", name, "anchors", "phrases"], &intent.anchors.phrases);
        self.fraction(path!["intents", name, "threshold"], intent.threshold);
        self.fraction(path!["intents", name, "anchors", "bonus"], Some(intent.anchors.bonus));
        self.keyword_rule(path!["intents", name], &intent.keyword_rule());
        for (slot, entry) in &intent.slots {
            match entry {
                TextOr::Text(source) => {
                    let compiled = self.regex(path!["intents", name, "slots", slot], source, Pattern::for_typed);
                    self.patterns.for_typed.extend(compiled);
                }
                TextOr::Other(slot_values) => {
                    let ways = [
                        !slot_values.values.is_empty(),
                        !slot_values.list.is_empty(),
                        slot_values.kind.is_some(),
                        !slot_values.regex.is_empty(),
                    ];
                    if ways.into_iter().filter(|&way| way).count() > 1 {
                        self.fail(
                            path!["intents", name, "slots", slot],
                            format!("the slot `{slot}` has more than one of `values`, `list`, `type` and `regex`"),
                            "keep one",
                        );
                    }
                    let lists = &self.files.intents.lists;
                    if !slot_values.list.is_empty() && !lists.contains_key(&slot_values.list) {
                        self.fail(
                            path!["intents", name, "slots", slot, "list"],
                            format!("there is no list `{}` under `lists`", slot_values.list),
                            did_you_mean(&slot_values.list, lists.keys().map(String::as_str)),
                        );
                    }
                    if !slot_values.regex.is_empty() {
                        let compiled = self.regex(
                            path!["intents", name, "slots", slot, "regex"],
                            &slot_values.regex,
                            Pattern::for_typed,
                        );
                        self.patterns.for_typed.extend(compiled);
                    }
                    for (value, keywords) in &slot_values.values {
                        self.texts(path!["intents", name, "slots", slot, "values", value], keywords);
                    }
                }
            }
        }
        self.places(name, intent, "reply", &intent.reply);
        self.places(name, intent, "confirm", intent.confirm.text().unwrap_or_default());
    }

    /// Each `{slot}` in the text under `key` must be one of the intent's.
    fn places(&mut self, name: &str, intent: &IntentEntry, key: &str, text: &str) {
        reply_slots(text, |slot| {
            let is_marked =
                || intent.marked_examples().any(|example| example.marks.iter().any(|(marked, _)| marked == slot));
            let is_known = intent.slots.contains_key(slot) || is_marked();
            if !is_known {
                let help = did_you_mean(slot, intent.slots.keys().map(String::as_str));
                let message = format!("the {key} text names the slot `{slot}`, which `{name}` does not have");
                self.fail(
                    path!["intents", name, key],
                    message,
                    format!("{help} (write {{{{ and }}}} for plain braces)"),
                );
            }
            ""
        });
    }

    fn rules_file(&mut self) {
        let file = self.files.rules;
        self.version(file.version);
        self.fraction(path!["settings", "fuzzy_threshold"], Some(file.settings.fuzzy_threshold));
        if let (Some(language), None) = (&file.settings.stem, file.settings.stemmer()) {
            self.fail(
                path!["settings", "stem"],
                format!("there is no stemmer for `{language}`"),
                did_you_mean(language, STEMMERS.map(|(name, _)| name)),
            );
        }
        for (name, flag) in &file.intent_flags {
            self.texts(path!["intent_flags", name, "keywords"], &flag.keywords);
            self.texts(path!["intent_flags", name, "negative_keywords"], &flag.negative_keywords);
        }
        for (index, rule) in file.intent_rules.iter().enumerate() {
            self.name(path!["intent_rules", index, "name"], &rule.name);
            for flag in rule.conditions.keys().filter(|&flag| !file.intent_flags.contains_key(flag)) {
                self.report(|document| {
                    let problem = document.key_problem(
                        path!["intent_rules", index, "conditions", flag],
                        format!("there is no flag `{flag}`"),
                    );
                    problem.help(did_you_mean(flag, file.intent_flags.keys().map(String::as_str)))
                });
            }
        }
        for (name, domain) in &file.domains {
            self.texts(path!["domains", name, "boosters"], &domain.boosters);
            if domain.needs_booster && domain.boosters.is_empty() {
                self.fail(
                    path!["domains", name, "needs_booster"],
                    format!("`{name}` needs a booster, but has none"),
                    "add `boosters`",
                );
            }
        }
        for (full_name, [domain, name], intent) in file.keyword_intents() {
            self.name(path!["domains", domain, "intents", name], &full_name);
            self.keyword_rule(path!["domains", domain, "intents", name], intent);
        }
        for (index, entry) in file.grammar.iter().enumerate() {
            self.name(path!["grammar", index, "intent"], &entry.intent);
            for (key, words) in [("verbs", &entry.verbs), ("objects", &entry.objects)] {
                self.texts(path!["grammar", index, key], words);
                self.required(path!["grammar", index, key], if words.is_empty() { "" } else { key });
            }
        }
    }

    fn keyword_rule(&mut self, path: &[Step<'_>], rule: &KeywordIntent) {
        self.texts(&[path, path!["keywords"]].concat(), &rule.keywords);
        self.texts(&[path, path!["unless"]].concat(), &rule.unless);
        for (index, source) in rule.regex.iter().enumerate() {
            let compiled = self.regex(&[path, path!["regex", index]].concat(), source, Pattern::for_folded);
            self.patterns.for_folded.extend(compiled);
        }
    }

    fn vectors(&mut self) {
        let rules = self.files.rules;
        let Some(vectors) = &rules.vectors else { return };
        self.required(path!["vectors", "dictionary"], &vectors.dictionary);
        self.within(path!["vectors", "tolerance"], vectors.tolerance, 0.0, 1e9);
        let mut builder = MatcherBuilder::default();
        for word in self.files.dictionary.iter().flat_map(|dictionary| dictionary.rows.keys()) {
            builder.add(word);
        }
        let matcher = builder.build(rules.settings.keyword_match == KeywordMatch::Word, rules.settings.stemmer());
        for (name, phrase) in &vectors.actions {
            self.name(path!["vectors", "actions", name], name);
            if self.files.dictionary.is_some()
                && matcher.as_ref().is_ok_and(|matcher| matcher.find(&Folded::new(phrase)).is_empty())
            {
                let message = format!("no word of the activation phrase `{phrase}` is in the dictionary");
                self.fail(
                    path!["vectors", "actions", name],
                    message,
                    format!("add its words to {}", vectors.dictionary),
                );
            }
        }
    }

    fn version(&mut self, version: Option<i64>) {
        match version {
            None | Some(1 | 2) => {}
            Some(newer @ 3..) => self.fail(
                path!["version"],
                format!("version {newer} is newer than this intently, which reads versions 1 and 2"),
                "upgrade intently",
            ),
            Some(other) => self.fail(path!["version"], format!("there is no version {other}"), "write `version: 2`"),
        }
    }

    fn name(&mut self, path: &[Step<'_>], name: &str) {
        if let Some(fault) = name_fault(name) {
            self.fail(path, fault, "choose another name; phrases of no intent go under `out_of_scope`");
        }
    }

    fn defined(&mut self, path: &[Step<'_>], name: &str, names: Option<&[String]>) {
        if let Some(names) = names.filter(|names| names.binary_search_by(|known| known.as_str().cmp(name)).is_err()) {
            self.report(|document| {
                document
                    .key_problem(path, format!("there is no intent `{name}`"))
                    .help(did_you_mean(name, names.iter().map(String::as_str)))
            });
        }
    }

    fn required(&mut self, path: &[Step<'_>], text: &str) {
        if text.trim().is_empty() {
            self.fail(path, format!("`{}` is missing or empty", last_key(path)), "give it a value");
        }
    }

    fn texts(&mut self, path: &[Step<'_>], texts: &[String]) {
        let is_blank = |text: &str| !text.contains(|letter: char| letter.is_ascii_graphic()) && fold(text).is_empty();
        for (index, _) in texts.iter().enumerate().filter(|(_, text)| is_blank(text)) {
            let help = "remove it; text that starts with `#` needs quotes";
            self.fail(&[path, &[Step::Index(index)]].concat(), format!("`{}` has an empty item", last_key(path)), help);
        }
    }

    fn fraction(&mut self, path: &[Step<'_>], value: Option<f64>) {
        match value {
            Some(percent) if percent > 1.0 && percent <= 100.0 => {
                let message = format!("`{}` must be from 0 to 1, not {percent}", last_key(path));
                self.fail(path, message, format!("for {percent} %, write {}", crate::record::rounded(percent / 100.0)));
            }
            Some(value) => self.within(path, value, 0.0, 1.0),
            None => {}
        }
    }

    fn within(&mut self, path: &[Step<'_>], value: f64, least: f64, most: f64) {
        if !(least..=most).contains(&value) {
            self.fail(
                path,
                format!("`{}` must be from {least} to {most}, not {value}", last_key(path)),
                "choose a number in that range",
            );
        }
    }

    fn regex(
        &mut self,
        path: &[Step<'_>],
        source: &str,
        compile: fn(&str) -> Result<Pattern, String>,
    ) -> Option<(String, Pattern)> {
        let compiled = match source {
            "" => Err("it is empty".to_owned()),
            _ if source.contains('\u{8}') => Err("in double quotes, \\b is a backspace".to_owned()),
            _ => compile(source),
        };
        let help = "write it in single quotes, without look-around or back-references";
        compiled
            .map(|pattern| (source.to_owned(), pattern))
            .map_err(|cause| self.fail(path, format!("bad regex: {cause}"), help))
            .ok()
    }

    fn fail(&mut self, path: &[Step<'_>], message: impl Into<String>, help: impl Into<String>) {
        self.report(|document| document.problem(path, message).help(help));
    }

    /// A value that failed to decode was replaced by a blank, which is not a second fault.
    fn report(&mut self, describe: impl FnOnce(&Document) -> Problem) {
        if self.problems.len() < MAX_PROBLEMS {
            let problem = describe(self.document);
            if !self.problems.iter().any(|earlier| earlier.same_place(&problem)) {
                self.problems.push(problem);
            }
        }
    }
}

fn last_key<'a>(path: &[Step<'a>]) -> &'a str {
    path.iter().rev().find_map(|step| if let Step::Key(key) = step { Some(*key) } else { None }).unwrap_or_default()
}
