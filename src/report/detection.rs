//! One detection, for a person or for a pipe.

use anstyle::Style;

use super::style::{BAD, DOUBT, FAINT, GOOD, Page, STRONG, bar, paint, quoted};
use crate::detect::Detector;
use crate::record::{
    Candidate, ClauseExplanation, Detection, Entity, Explanation, IntentScore, Match, Outcome, Ruling, Suggestion,
    Truth, Turn,
};
use crate::text::{count, unquoted, visible};

const CLAUSE_CHARS: usize = 60;
/// A longer phrase is not printed again to show its values.
const MARKED_CHARS: usize = 200;

pub fn tab_separated(record: &Detection) -> String {
    let shortlist =
        record.shortlist.as_ref().map(|names| format!("\t{}", visible(&names.join(",")))).unwrap_or_default();
    format!("{}\t{:.4}\t{}{shortlist}\n", visible(&record.answer()), record.confidence(), visible(&record.text))
}

/// The result, a bar for each candidate and, unless it is a match, why.
pub fn summary(detector: &Detector, record: &Detection) -> String {
    let mut page = result(record);
    let row = |candidate: &Candidate| {
        let is_matched = record.intents.iter().any(|intent| intent.name == candidate.name);
        let is_option = record.options.iter().any(|option| option.name == candidate.name);
        let style = if is_matched {
            GOOD
        } else if is_option {
            DOUBT
        } else {
            FAINT
        };
        let scored =
            detector.catalogue().find(&candidate.name).filter(|&id| !detector.catalogue()[id].examples.is_empty());
        let threshold = scored.map(|intent| detector.policy().thresholds.of(intent));
        let bar = bar(candidate.confidence, threshold, style);
        vec![format!("{bar} {:.2}", candidate.confidence), visible(&candidate.name).into_owned()]
    };
    if !record.candidates.is_empty() && record.intents.iter().any(|intent| intent.clause != record.text.trim()) {
        page.line(paint(FAINT, "  as a whole:"));
    }
    page.table(2, &record.candidates.iter().map(row).collect::<Vec<_>>());
    if let Some(explanation) = record.explain.as_ref().filter(|_| record.outcome != Outcome::Match) {
        page.prose("  ", FAINT, &explanation.why);
    }
    page.finish()
}

/// What a reply has made ready to run. Its values may come from several phrases.
pub fn turn(turn: &Turn) -> String {
    let mut page = Page::default();
    for intent in &turn.run {
        page.line(paint(GOOD.bold(), format!("✓ {}", visible(&intent.name))));
        let mut detail =
            |label: &str, text: &str| page.line(format!("  {} {}", paint(FAINT, visible(label)), visible(text)));
        intent.arguments.iter().for_each(|(slot, value)| detail(&format!("{slot}:"), &unquoted(value)));
        intent.action.iter().for_each(|action| detail("action:", action));
        intent.reply.iter().flat_map(|reply| reply.lines()).for_each(|line| detail("reply:", line));
    }
    page.finish()
}

/// The result, and each stage's evidence.
pub fn explained(record: &Detection) -> String {
    let mut page = result(record);
    if let Some(explanation) = &record.explain {
        flags(&mut page, explanation);
        explanation.clauses.iter().for_each(|clause| evidence(&mut page, clause));
        page.line("");
        page.prose("", Style::new(), &explanation.why);
    }
    page.finish()
}

fn result(record: &Detection) -> Page {
    let mut page = Page::default();
    let reason = record.reason.as_deref().unwrap_or_default();
    record.intents.iter().for_each(|intent| matched(&mut page, intent, &record.text));
    if !record.options.is_empty() {
        let names: Vec<_> = record.options.iter().map(|option| visible(&option.name)).collect();
        page.line(format!("{} {}", paint(DOUBT.bold(), "? ambiguous:"), names.join(" or ")));
    }
    match record.outcome {
        Outcome::None => page.line(format!("{}  {}", paint(STRONG, "– none"), paint(FAINT, reason.replace('_', " ")))),
        Outcome::Error => page.line(format!("{} {}", paint(BAD.bold(), "✗ error:"), visible(reason))),
        _ => {}
    }
    if let Some(Suggestion { matched, why }) = &record.suggestion {
        let question = paint(DOUBT.bold(), format!("? did you mean {}", visible(&matched.name)));
        page.line(format!("{question}  {:.2}  {}", matched.confidence, paint(FAINT, why.to_string())));
        details(&mut page, matched, &record.text);
    }
    let is_suggested = |name: &&String| record.suggestion.as_ref().is_some_and(|it| it.matched.name == **name);
    let mut detail = |label: &str, text: &str| page.line(format!("  {} {}", paint(FAINT, label), visible(text)));
    record.shortlist.iter().for_each(|names| detail("shortlist:", &names.join(", ")));
    record.negated.iter().for_each(|name| detail("negated:", name));
    record.mentioned.iter().filter(|name| !is_suggested(name)).for_each(|name| detail("mentioned:", name));
    record.suppressed.iter().for_each(|it| detail("suppressed:", &format!("{}, by {}", it.name, it.by)));
    if let Some(fallback) = &record.fallback {
        let parts: Vec<&str> = [&fallback.intent, &fallback.action].into_iter().flatten().map(String::as_str).collect();
        detail("fallback:", &parts.join(", "));
    }
    record.response.iter().flat_map(|response| response.lines()).for_each(|line| detail("reply:", line));
    page
}

fn matched(page: &mut Page, intent: &Match, phrase: &str) {
    let keyword = intent.keyword.as_ref().map(|keyword| format!(" `{}`", visible(keyword))).unwrap_or_default();
    let name = paint(GOOD.bold(), format!("✓ {}", visible(&intent.name)));
    let source = format!("{}{keyword}", intent.stage);
    let danger = if intent.dangerous { paint(BAD, "dangerous") } else { String::new() };
    page.line(format!("{name}  {:.2}  {}  {danger}", intent.confidence, paint(FAINT, source)));
    details(page, intent, phrase);
}

fn details(page: &mut Page, intent: &Match, phrase: &str) {
    if intent.clause != phrase.trim() {
        page.line(format!("  {} {}", paint(FAINT, "from"), quoted(&intent.clause, CLAUSE_CHARS)));
    }
    if !intent.entities.is_empty() && phrase.chars().count() <= MARKED_CHARS {
        page.line(format!("  {}", marked(phrase, intent)));
    }
    let mut detail =
        |label: &str, text: &str| page.line(format!("  {} {}", paint(FAINT, visible(label)), visible(text)));
    intent.entities.iter().for_each(|entity| detail(&format!("{}:", entity.slot), &unquoted(&entity.value)));
    intent.excluded.iter().for_each(|entity| detail(&format!("not {}:", entity.slot), &unquoted(&entity.value)));
    intent.unread.iter().for_each(|unread| detail("unread:", &unread.text));
    intent.missing.iter().for_each(|missing| detail("missing:", &missing.slot));
    intent.action.iter().for_each(|action| detail("action:", action));
}

/// The match's part of the phrase, with its values marked as an example would mark them.
fn marked(phrase: &str, intent: &Match) -> String {
    let cut =
        |start: usize, end: usize| visible(&phrase.chars().take(end).skip(start).collect::<String>()).into_owned();
    let mut line = String::new();
    let mut at = intent.entities.iter().map(|entity| entity.span[0]).fold(intent.span[0], usize::min);
    for Entity { slot, span: [start, end], .. } in &intent.entities {
        // Two regexes may take the same words, which can be marked only once.
        if *start >= at {
            let slot = paint(FAINT, format!("({})", visible(slot)));
            line += &format!("{}[{}]{slot}", cut(at, *start), paint(STRONG, cut(*start, *end)));
            at = *end;
        }
    }
    line + &cut(at, intent.span[1])
}

fn flags(page: &mut Page, explanation: &Explanation) {
    let known = explanation.flags.iter().filter(|(_, value)| **value != Truth::Unknown);
    let known: Vec<String> = known.map(|(flag, value)| format!("{flag}={value}")).collect();
    let rules: Vec<String> = explanation.rules.iter().map(|rule| format!("{} ({})", rule.name, rule.score)).collect();
    for (title, items) in [("Flags", known), ("Rules", rules)].into_iter().filter(|(_, items)| !items.is_empty()) {
        page.heading(title);
        page.prose("  ", Style::new(), &items.join(", "));
    }
}

fn evidence(page: &mut Page, clause: &ClauseExplanation) {
    let mut traits: Vec<String> = clause.acts.iter().map(ToString::to_string).collect();
    traits.extend(clause.prohibition.then(|| "prohibition".to_owned()));
    traits.extend(clause.retracted.then(|| "taken back".to_owned()));
    traits.extend(clause.content.as_ref().map(|text| format!("content {}", quoted(text, CLAUSE_CHARS))));
    traits.extend(clause.read_as.as_ref().map(|text| format!("read as {}", quoted(text, CLAUSE_CHARS))));
    traits.extend((!clause.used).then(|| "not used".to_owned()));
    page.heading(format!("{}{STRONG:#}  {}", quoted(&clause.text, CLAUSE_CHARS), paint(FAINT, traits.join(", "))));
    let idle: Vec<String> =
        clause.stages.iter().filter(|it| it.scores.is_empty()).map(|it| it.stage.to_string()).collect();
    if !idle.is_empty() {
        page.line(paint(FAINT, format!("  nothing from {}", idle.join(", "))));
    }
    for stage in clause.stages.iter().filter(|stage| !stage.scores.is_empty()) {
        page.line(format!("  {}  {}", stage.stage, paint(FAINT, format!("{:.2} ms", stage.milliseconds))));
        stage.scores.iter().for_each(|it| score(page, it));
    }
}

fn score(page: &mut Page, score: &IntentScore) {
    let passes = score.blocked.is_none() && score.threshold.is_none_or(|threshold| score.confidence >= threshold);
    let notes = [
        score.threshold.map(|threshold| format!("needs {threshold:.2}")),
        score.raw.map(|raw| format!("raw {raw:.2}")),
        score.explains.map(|[explained, all]| format!("explains {explained} of {}", count(all, "word"))),
        score.bonus.map(|bonus| format!("bonus +{bonus:.2}")),
        score.keyword.as_ref().map(|keyword| format!("`{}`", visible(keyword))),
    ];
    let notes = paint(FAINT, notes.into_iter().flatten().collect::<Vec<_>>().join(", "));
    let bar = bar(score.confidence, score.threshold, if passes { GOOD } else { FAINT });
    page.line(format!("    {bar} {:.2}  {}  {notes}", score.confidence, visible(&score.name)));
    if let Some((nearest, cosine)) = score.nearest.as_ref().zip(score.cosine) {
        page.line(paint(FAINT, format!("      nearest, {cosine:.2}: {}", quoted(nearest, CLAUSE_CHARS - 5))));
    }
    if let Some(cause) = &score.blocked {
        let ruling = match score.ruling {
            Some(Ruling::Probable) => "only probable",
            Some(Ruling::NotAsked) => "not asked",
            None => "ruled out",
        };
        page.prose("      ", DOUBT, &format!("{ruling}: {cause}"));
    }
}
