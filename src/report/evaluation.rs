//! An evaluation, for a terminal. The summary comes last, where it stays in sight.

use anstyle::Style;

use super::style::{BAD, FAINT, GOOD, Page, bar, decimal, header, paint, percent, quoted};
use crate::text::{count, visible};
use crate::workbench::evaluation::Evaluation;
use crate::workbench::labels;
use crate::workbench::metrics::{AMBIGUITY_MARK, DETECTION_MARK, FALSE_POSITIVE_MARK};

const CONFUSIONS_SHOWN: usize = 10;
const MISTAKES_SHOWN: usize = 30;
pub const PHRASE_CHARS: usize = 200;

pub fn terminal(evaluation: &Evaluation) -> String {
    let mut page = Page::default();
    let row = |name: &str, rates: [Option<f64>; 3], support: usize| {
        [vec![visible(name).into_owned()], rates.map(decimal).to_vec(), vec![support.to_string()]].concat()
    };
    let intents = evaluation.intents.iter().filter(|intent| intent.f1.is_some());
    figures(&mut page, "Intents", intents.map(|it| row(&it.name, [it.precision, it.recall, it.f1], it.support)));
    if !evaluation.slots.is_empty() {
        let slots = evaluation.slots.iter();
        figures(&mut page, "Slots", slots.map(|it| row(&it.name, [it.precision, it.recall, it.f1], it.support)));
    }
    mistakes(&mut page, evaluation);
    wrong_slots(&mut page, evaluation);
    reliability(&mut page, evaluation);
    overall(&mut page, evaluation);
    page.finish()
}

fn figures(page: &mut Page, title: &str, rows: impl Iterator<Item = Vec<String>>) {
    page.heading(title);
    let header = header(&["", "precision", "recall", "F1", "phrases"]);
    page.table(1, &std::iter::once(header).chain(rows).collect::<Vec<_>>());
}

/// A bar for the share right in each tenth, with a mark where the confidence says that it should end.
fn reliability(page: &mut Page, evaluation: &Evaluation) {
    if evaluation.reliability.is_empty() {
        return;
    }
    page.heading(format!("Reliability, with a calibration error of {}", percent(evaluation.calibration_error)));
    let rows = evaluation.reliability.iter().map(|bin| {
        let range = format!("{:.1} to {:.1}", bin.from, bin.from + 0.1);
        vec![range, bar(bin.right, Some(bin.confidence), GOOD), percent(Some(bin.right)), bin.phrases.to_string()]
    });
    let header = header(&["confidence", "share right, │ as claimed", "right", "phrases"]);
    page.table(2, &std::iter::once(header).chain(rows).collect::<Vec<_>>());
}

pub(super) fn mistakes(page: &mut Page, evaluation: &Evaluation) {
    if !evaluation.confusions.is_empty() {
        page.heading("Most confused");
        let pairs = evaluation.confusions.iter().take(CONFUSIONS_SHOWN);
        let rows =
            pairs.map(|it| vec![format!("{} → {}", visible(&it.expected), visible(&it.got)), it.count.to_string()]);
        page.table(1, &rows.collect::<Vec<_>>());
    }
    if !evaluation.wrong.is_empty() {
        page.heading("Wrong phrases");
    }
    for mistake in evaluation.wrong.iter().take(MISTAKES_SHOWN) {
        page.prose("  ", Style::new(), &quoted(&mistake.text, PHRASE_CHARS));
        let expected = labels::join(&mistake.expected);
        let answer = mistake.answer();
        let score = format!(" ({:.2})", mistake.confidence);
        let remedy = &mistake.remedy;
        let line = match mistake.expected.iter().all(|name| mistake.got.contains(name)) {
            true => format!("expected {expected}, got {answer}{score}: {remedy}"),
            false => format!("expected {expected}{score}, got {answer}: {remedy}"),
        };
        page.prose("    ", FAINT, &line);
    }
    page.more(evaluation.wrong.len(), MISTAKES_SHOWN);
}

fn wrong_slots(page: &mut Page, evaluation: &Evaluation) {
    if !evaluation.wrong_slots.is_empty() {
        page.heading("Wrong slots");
    }
    for mistake in evaluation.wrong_slots.iter().take(MISTAKES_SHOWN) {
        page.prose("  ", Style::new(), &quoted(&mistake.text, PHRASE_CHARS));
        page.prose("    ", FAINT, &mistake.why);
    }
    page.more(evaluation.wrong_slots.len(), MISTAKES_SHOWN);
}

/// One of the overall rates, beside its mark.
pub(super) struct Rate {
    pub name: &'static str,
    pub value: Option<f64>,
    pub mark: String,
    pub meets_mark: Option<bool>,
}

pub(super) fn rates(evaluation: &Evaluation) -> [Rate; 3] {
    let rate = |name: &'static str, value: Option<f64>, is_floor: bool, mark: f64| Rate {
        name,
        value,
        mark: format!("at {} {:.0}%", if is_floor { "least" } else { "most" }, 100.0 * mark),
        meets_mark: value.map(|value| if is_floor { value >= mark } else { value <= mark }),
    };
    [
        rate("detection rate", evaluation.rates.detection, true, DETECTION_MARK),
        rate("false-positive rate", evaluation.rates.false_positive, false, FALSE_POSITIVE_MARK),
        rate("ambiguity rate", evaluation.rates.ambiguity, false, AMBIGUITY_MARK),
    ]
}

/// Each with its name, and what it is a share of.
pub(super) fn suggestion_rates(evaluation: &Evaluation) -> impl Iterator<Item = (&'static str, Option<f64>, String)> {
    let suggestions = &evaluation.suggestions;
    let rates = [
        ("right suggestions", suggestions.right, format!("of {}", count(suggestions.made, "suggestion"))),
        ("needless suggestions", suggestions.needless, "of out-of-scope phrases".to_owned()),
    ];
    rates.into_iter().filter(|(_, rate, _)| rate.is_some())
}

/// What the figures were measured on.
pub(super) fn basis(evaluation: &Evaluation) -> String {
    let Evaluation { phrases, in_scope, out_of_scope, .. } = *evaluation;
    if evaluation.leave_one_out {
        return format!("{}, each left out in turn (cross-validation)", count(phrases, "example"));
    }
    let unlabelled = phrases - evaluation.labelled();
    format!("{}: {in_scope} in scope, {out_of_scope} out of scope, {unlabelled} unlabelled", count(phrases, "phrase"))
}

pub(super) fn overall(page: &mut Page, evaluation: &Evaluation) {
    page.heading(format!("Overall, on {}", basis(evaluation)));
    let row = |rate: Rate| {
        let sign = match rate.meets_mark {
            Some(true) => paint(GOOD, "✓"),
            Some(false) => paint(BAD, "✗"),
            None => " ".to_owned(),
        };
        vec![rate.name.to_owned(), format!("{:>6}", percent(rate.value)), format!("{sign} {}", paint(FAINT, rate.mark))]
    };
    let plain =
        [("accuracy", evaluation.accuracy), ("with slots", evaluation.accuracy_with_slots), ("top-1", evaluation.top1)]
            .into_iter()
            .filter(|(_, rate)| rate.is_some());
    let plain = plain.map(|(name, rate)| vec![name.to_owned(), format!("{:>6}", percent(rate))]);
    let suggestions = suggestion_rates(evaluation).map(|(name, rate, note)| {
        vec![name.to_owned(), format!("{:>6}", percent(rate)), format!("  {}", paint(FAINT, note))]
    });
    page.table(3, &plain.chain(rates(evaluation).map(row)).chain(suggestions).collect::<Vec<_>>());
}
