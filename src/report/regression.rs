//! A regression run, for a terminal.

use std::collections::BTreeSet;

use anstyle::Style;

use super::evaluation::PHRASE_CHARS;
use super::style::{BAD, DOUBT, FAINT, GOOD, Page, paint, quoted};
use crate::record::Detection;
use crate::text::{count, visible};
use crate::workbench::labels;
use crate::workbench::regress::{Comparison, Regression, Status, Update};

/// Every broken phrase is shown. Of the others, this many of each kind.
const SHOWN: usize = 15;

pub fn terminal(regression: &Regression<'_>) -> String {
    let mut page = Page::default();
    let with = |status: Status| regression.phrases.iter().filter(move |phrase| phrase.status == status);
    let noted: Vec<_> = with(Status::Passed).filter(|phrase| !phrase.notes.is_empty()).collect();
    list(&mut page, "Passing, but worth a look", &noted, |phrase| phrase.notes.join("; "));
    list(&mut page, "Fixed (--update records them)", &with(Status::Fixed).collect::<Vec<_>>(), change);
    with(Status::Broken).for_each(|phrase| broken(&mut page, phrase));
    let Regression { passed, broken, fixed, known_failures, .. } = *regression;
    let known = count(known_failures, "known failure");
    let style = if broken > 0 { BAD } else { GOOD };
    page.heading(paint(style, format!("{passed} passed, {broken} broken, {fixed} fixed, {known}")));
    advise_relabelling(&mut page, with(Status::Broken));
    page.finish()
}

pub fn update(update: &Update<'_, '_>, file: &str) -> String {
    let mut page = Page::default();
    let is_failure = |phrase: &Comparison<'_>| phrase.entry.label.is_some() && !phrase.is_right;
    // A phrase that gives its label, and had no record, needs no mention.
    let is_worth_showing =
        |phrase: &&&Comparison<'_>| phrase.before.is_some() || phrase.entry.label.is_none() || is_failure(phrase);
    for (number, phrase) in update.accepted.iter().filter(is_worth_showing).enumerate() {
        if number == 0 {
            page.heading("Accepted");
        }
        let note = if is_failure(phrase) { paint(DOUBT, "known failure") } else { String::new() };
        page.line(format!(
            "  {}  {}  {note}",
            quoted(phrase.text, PHRASE_CHARS),
            paint(FAINT, visible(&change(phrase)))
        ));
        if let Some(why) = phrase.why.as_ref().filter(|_| phrase.is_right) {
            page.prose("    ", FAINT, why);
        }
    }
    update.refused.iter().for_each(|phrase| broken(&mut page, phrase));
    let failures = count(update.accepted.iter().filter(|phrase| is_failure(phrase)).count(), "known failure");
    page.heading(format!("{} recorded in {file}, with {failures}", count(update.accepted.len(), "result")));
    if !update.refused.is_empty() {
        let left = count(update.refused.len(), "broken labelled phrase");
        let advice = "mend the project or the label, or pass --accept-broken to record known failures";
        page.prose("", BAD, &format!("{left} left as before: {advice}."));
        advise_relabelling(&mut page, update.refused.iter().copied());
    }
    page.finish()
}

fn advise_relabelling<'a>(page: &mut Page, broken: impl Iterator<Item = &'a Comparison<'a>>) {
    let intents: BTreeSet<String> = broken.filter_map(Comparison::covered_by).flatten().collect();
    if !intents.is_empty() {
        let names = Vec::from_iter(intents).join(",");
        page.prose("", FAINT, "If the phrases labelled `none` are right to match now, relabel them with:");
        page.line(format!("  --update --relabel {}", visible(&names)));
    }
}

fn list(page: &mut Page, title: &str, phrases: &[&Comparison<'_>], note: fn(&Comparison<'_>) -> String) {
    if !phrases.is_empty() {
        page.heading(title);
    }
    for phrase in phrases.iter().take(SHOWN) {
        page.line(format!("  {}  {}", quoted(phrase.text, PHRASE_CHARS), paint(FAINT, visible(&note(phrase)))));
    }
    page.more(phrases.len(), SHOWN);
}

fn broken(page: &mut Page, phrase: &Comparison<'_>) {
    page.heading(format!("{} {}", paint(BAD, "broken:"), quoted(phrase.text, PHRASE_CHARS)));
    page.line(paint(FAINT, format!("  {}:{}", visible(&phrase.file), phrase.line)));
    details(phrase).iter().for_each(|line| page.prose("  ", Style::new(), line));
}

/// What a failing phrase should give, gave and gives, and why.
pub(super) fn details(phrase: &Comparison<'_>) -> Vec<String> {
    let lines = [
        Some(format!("expected: {}", labels::join(&phrase.expected))),
        phrase.before.map(|before| format!("before:   {}", result(before))),
        Some(format!("after:    {}", result(&phrase.after))),
        phrase.why.as_ref().map(|why| format!("why:      {why}")),
    ];
    lines.into_iter().flatten().collect()
}

fn change(phrase: &Comparison<'_>) -> String {
    phrase.before.map(|before| result(before) + " → ").unwrap_or_default() + &result(&phrase.after)
}

fn result(record: &Detection) -> String {
    match (record.best(), &record.reason) {
        (Some(best), _) => format!("{} ({:.2}, {})", record.answer(), best.confidence, best.stage),
        (None, Some(reason)) => format!("{} ({reason})", record.answer()),
        (None, None) => record.answer(),
    }
}
