//! Score distributions and threshold advice, for a terminal.

use anstyle::Style;

use super::evaluation::{PHRASE_CHARS, mistakes, overall};
use super::style::{BAD, DOUBT, FAINT, GOOD, Page, header, paint, percent, quoted};
use crate::text::{count, visible};
use crate::workbench::evaluation::IntentFigures;
use crate::workbench::metrics::{BINS, Histogram, Performance};
use crate::workbench::tune::{Advice, ExampleAdvice, FOLDS, Tuning};

const NEAR_MISSES_SHOWN: usize = 3;
const HEIGHTS: [&str; 8] = ["▁▁", "▂▂", "▃▃", "▄▄", "▅▅", "▆▆", "▇▇", "██"];

pub fn terminal(tuning: &Tuning) -> String {
    let mut page = Page::default();
    tuning.evaluation.intents.iter().for_each(|intent| distribution(&mut page, intent));
    mistakes(&mut page, &tuning.evaluation);
    if !tuning.worth_labelling.is_empty() {
        page.heading("Most worth labelling");
        for phrase in &tuning.worth_labelling {
            page.line(format!("  {:.2}  {}", phrase.confidence, quoted(&phrase.text, PHRASE_CHARS)));
        }
        page.line(paint(FAINT, "  `intently repl --review FILE` walks through them"));
    }
    overall(&mut page, &tuning.evaluation);
    if tuning.left_out > 0 {
        page.line(paint(FAINT, format!("  left out: {} among the examples", count(tuning.left_out, "phrase"))));
    }
    page.heading("Advice");
    match &tuning.advice {
        Some(found) => advice(&mut page, found),
        None => page.prose(
            "  ",
            Style::new(),
            "None without labels. Label some phrases in `intently repl`, or give a labelled table.",
        ),
    }
    for note in tuning.advice.iter().flat_map(|advice| &advice.held_back) {
        page.prose("  ", DOUBT, &format!("Held back: {note}."));
    }
    tuning.examples.iter().for_each(|advice| examples(&mut page, advice));
    page.finish()
}

fn examples(page: &mut Page, advice: &ExampleAdvice) {
    page.heading("Most worth adding as examples");
    for phrase in &advice.phrases {
        page.prose("  ", Style::new(), &quoted(&phrase.text, PHRASE_CHARS));
        page.prose("    ", FAINT, &format!("to {}: fixes {} more", phrase.label, phrase.fixes));
    }
    page.prose("  ", Style::new(), &gain_from_examples(advice));
}

pub(super) fn gain_from_examples(advice: &ExampleAdvice) -> String {
    let [before, after] = [advice.before, advice.held_out].map(|it| percent(Some(it.balanced)));
    format!("With the wrong phrases as examples, balanced accuracy goes from {before} to {after}, held out.")
}

fn distribution(page: &mut Page, intent: &IntentFigures) {
    let quantiles =
        intent.quantiles.map(|it| format!(", p10 {:.2}, median {:.2}, p90 {:.2}", it.p10, it.median, it.p90));
    let figures = paint(FAINT, format!("threshold {:.2}{}", intent.threshold, quantiles.unwrap_or_default()));
    page.heading(format!("{}{}  {figures}", visible(&intent.name), anstyle::Reset));
    let tallest = intent.histogram.series().flat_map(|(_, bins)| bins).copied().max().unwrap_or(1);
    let mark = Histogram::bin(intent.threshold);
    for (name, bins) in intent.histogram.series() {
        let style = match name {
            "right" => GOOD,
            "missed" => DOUBT,
            "false" => BAD,
            _ => Style::new(),
        };
        let column =
            |&count: &usize| if count == 0 { "  " } else { HEIGHTS[(count * HEIGHTS.len()).div_ceil(tallest) - 1] };
        let [below, above] =
            [&bins[..mark], &bins[mark..]].map(|bins| paint(style, bins.iter().map(column).collect::<String>()));
        page.line(format!("  {name:<10} {below}│{above} {:>5}", bins.iter().sum::<usize>()));
    }
    let axis = format!("0{}┴{}1", "─".repeat((2 * mark).saturating_sub(1)), "─".repeat(2 * (BINS - mark) - 1));
    page.line(paint(FAINT, format!("  {:<10} {axis}", "")));
    for miss in intent.near_misses.iter().take(NEAR_MISSES_SHOWN) {
        page.line(format!("  {} {:.2} {}", paint(FAINT, "near miss "), miss.confidence, quoted(&miss.text, 58)));
    }
}

fn advice(page: &mut Page, advice: &Advice) {
    if advice.changes.is_empty() {
        return page.prose("  ", Style::new(), &format!("Change nothing: {}.", advice.reason));
    }
    let changes = advice.changes.iter().map(|change| {
        vec![
            visible(&change.path.join(".")).into_owned(),
            format!("{:.2} → {}", change.from, paint(GOOD, format!("{:.2}", change.to))),
        ]
    });
    page.table(2, &changes.collect::<Vec<_>>());
    page.line("");
    let rows = standings(advice)
        .map(|(name, it)| vec![name, percent(it.detection), percent(it.false_positive), percent(Some(it.balanced))]);
    page.table(
        1,
        &std::iter::once(header(&["", "detection", "false positives", "balanced"])).chain(rows).collect::<Vec<_>>(),
    );
}

pub(super) fn standings(advice: &Advice) -> [(String, Performance); 3] {
    [
        ("before".to_owned(), advice.before),
        (format!("after, on {FOLDS} held-out folds"), advice.held_out),
        ("after, on all the phrases".to_owned(), advice.after),
    ]
}
