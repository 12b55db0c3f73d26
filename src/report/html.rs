//! An evaluation as one page that needs no network and runs no script.

use super::evaluation::{basis, rates, suggestion_rates};
use super::markup::{document, escape, section};
use super::style::{decimal, percent};
use super::tuning::{gain_from_examples, standings};
use crate::text::count;
use crate::workbench::evaluation::{CurvePoint, Evaluation, IntentFigures};
use crate::workbench::labels;
use crate::workbench::metrics::{BINS, ReliabilityBin};
use crate::workbench::tune::{Advice, ExampleAdvice, Tuning};

const CONFUSIONS_SHOWN: usize = 10;

pub fn page(evaluation: &Evaluation, tuning: Option<&Tuning>) -> String {
    let model = evaluation.model.as_ref().map(|model| format!(" · {}", escape(model))).unwrap_or_default();
    let doubtful =
        tuning.iter().flat_map(|it| &it.worth_labelling).map(|it| [it.text.clone(), decimal(Some(it.confidence))]);
    let confusions = evaluation.confusions.iter().take(CONFUSIONS_SHOWN);
    let confusions = confusions.map(|it| [it.expected.clone(), it.got.clone(), it.count.to_string()]);
    let wrong = evaluation.wrong.iter().map(|it| {
        [it.text.clone(), labels::join(&it.expected), it.answer(), decimal(Some(it.confidence)), it.remedy.clone()]
    });
    let body = [
        format!("<h1>Intent report</h1><p class=\"faint\">{}{model}</p>", basis(evaluation)),
        overall(evaluation),
        tuning
            .iter()
            .flat_map(|it| &it.warnings)
            .map(|it| format!("<p class=\"missed\">Warning: {}.</p>", escape(it)))
            .collect(),
        section("Advice", tuning.and_then(|tuning| tuning.advice.as_ref()).map(advice).unwrap_or_default()),
        section(
            "Most worth adding as examples",
            tuning.and_then(|it| it.examples.as_ref()).map(examples).unwrap_or_default(),
        ),
        format!(
            "<div class=\"pair\">{}{}</div>",
            section("Rates by threshold", curve(evaluation)),
            section("Reliability", reliability(evaluation))
        ),
        section("Most confused", table(["Expected", "Got", "Phrases"], confusions)),
        section("Confidence by intent", histograms(evaluation)),
        section("Most worth labelling", table(["Phrase", "Confidence"], doubtful)),
        section("Wrong phrases", table(["Phrase", "Expected", "Got", "Confidence", "Remedy"], wrong)),
    ];
    document("Intent report", &body.join("\n"))
}

/// Escapes each cell. Empty if there are no rows.
fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let row =
        |cells: [String; N]| format!("<tr>{}</tr>\n", cells.map(|cell| format!("<td>{}</td>", escape(&cell))).concat());
    let header = header.map(|name| format!("<th>{name}</th>")).concat();
    let rows = String::from_iter(rows.into_iter().map(row));
    if rows.is_empty() { rows } else { format!("<table><tr>{header}</tr>\n{rows}</table>") }
}

fn legend(entries: &[(&str, &str)]) -> String {
    let keys: Vec<String> =
        entries.iter().map(|(class, name)| format!("<span class=\"{class}\">■</span> {name}")).collect();
    format!("<p class=\"faint\">{} &nbsp; ┊ threshold</p>", keys.join(" &nbsp; "))
}

fn overall(evaluation: &Evaluation) -> String {
    let card = |name: &str, value: Option<f64>, class: &str, note: &str| {
        format!("<div>{name}<b class=\"{class}\">{}</b><small>{note}</small></div>", percent(value))
    };
    let rates = rates(evaluation).map(|rate| {
        let class = rate.meets_mark.map_or("", |meets| if meets { "right" } else { "false" });
        card(rate.name, rate.value, class, &format!("aim: {}", rate.mark))
    });
    format!(
        "<div class=\"cards\">{}{}{}{}</div>",
        card("accuracy", evaluation.accuracy, "", "exactly the right intents"),
        card("top-1", evaluation.top1, "", "the first candidate is right"),
        rates.concat(),
        suggestion_rates(evaluation).map(|(name, rate, note)| card(name, rate, "", &note)).collect::<String>()
    )
}

fn examples(advice: &ExampleAdvice) -> String {
    let rows = advice.phrases.iter().map(|it| [it.text.clone(), it.label.clone(), it.fixes.to_string()]);
    format!("<p>{}</p>{}", gain_from_examples(advice), table(["Phrase", "Label", "Others that it fixes"], rows))
}

fn advice(advice: &Advice) -> String {
    let held_back = advice.held_back.iter().map(|note| format!("<p class=\"missed\">Held back: {}.</p>", escape(note)));
    changes(advice) + &String::from_iter(held_back)
}

fn changes(advice: &Advice) -> String {
    if advice.changes.is_empty() {
        return format!("<p>Change nothing: {}.</p>", escape(&advice.reason));
    }
    let changes = advice.changes.iter().map(|it| [it.path.join("."), decimal(Some(it.from)), decimal(Some(it.to))]);
    let standings = standings(advice)
        .map(|(name, it)| [name, percent(it.detection), percent(it.false_positive), percent(Some(it.balanced))]);
    let tables = [
        table(["Setting", "Now", "Advised"], changes),
        table(["", "Detection", "False positives", "Balanced"], standings),
    ];
    format!("<div class=\"pair\">{}</div>", tables.map(|table| format!("<div>{table}</div>")).concat())
}

/// A chart of confidences from 0 to 1 across, and shares from 0 to 1 upwards.
#[derive(Clone, Copy)]
struct Plot {
    left: f64,
    width: f64,
    height: f64,
}

impl Plot {
    const MARGIN: f64 = 8.0;
    const LARGE: Self = Self { left: 34.0, width: 420.0, height: 230.0 };

    fn x(self, confidence: f64) -> f64 {
        self.left + confidence * self.width
    }

    fn y(self, share: f64) -> f64 {
        Self::MARGIN + (1.0 - share) * self.height
    }

    fn rule(self, share: f64) -> String {
        format!("<line x1=\"{}\" x2=\"{}\" y1=\"{2:.1}\" y2=\"{2:.1}\"/>", self.x(0.0), self.x(1.0), self.y(share))
    }

    fn levels(self) -> String {
        let level = |share: f64| {
            format!("{}<text x=\"15\" y=\"{:.1}\">{}%</text>", self.rule(share), self.y(share) + 3.0, 100.0 * share)
        };
        [0.25, 0.5, 0.75, 1.0].map(level).concat()
    }

    fn svg(self, content: &str, threshold: f64) -> String {
        let top = self.y(1.0);
        let bottom = self.y(0.0);
        let tick = |at: f64| format!("<text x=\"{:.1}\" y=\"{}\">{at}</text>", self.x(at), bottom + 12.0);
        format!(
            "<svg viewBox=\"0 0 {} {}\" role=\"img\">{}{content}{}\
             <line class=\"threshold\" x1=\"{x:.1}\" x2=\"{x:.1}\" y1=\"{top}\" y2=\"{bottom}\"/></svg>",
            self.x(1.0) + Self::MARGIN,
            bottom + 2.0 * Self::MARGIN,
            self.rule(0.0),
            [0.0, 0.25, 0.5, 0.75, 1.0].map(tick).concat(),
            x = self.x(threshold),
        )
    }
}

fn curve(evaluation: &Evaluation) -> String {
    if evaluation.curve.is_empty() {
        return String::new();
    }
    let plot = Plot::LARGE;
    let line = |class: &str, rate: fn(&CurvePoint) -> Option<f64>| {
        let point = |point: &CurvePoint| Some(format!("{:.1},{:.1} ", plot.x(point.threshold), plot.y(rate(point)?)));
        format!(
            "<polyline class=\"{class}\" points=\"{}\"/>",
            String::from_iter(evaluation.curve.iter().filter_map(point))
        )
    };

    let content = [
        plot.levels(),
        line("balanced", |point| Some(point.standing.balanced)),
        line("right", |point| point.standing.detection),
        line("false", |point| point.standing.false_positive),
    ];
    legend(&[("right", "detection"), ("false", "false positives"), ("balanced", "balanced")])
        + &plot.svg(&content.concat(), evaluation.threshold)
}

/// A dot for each tenth of the confidences, whose area is its share of the phrases.
fn reliability(evaluation: &Evaluation) -> String {
    let Some(largest) = evaluation.reliability.iter().map(|bin| bin.phrases).max() else { return String::new() };
    let plot = Plot::LARGE;
    let dot = |bin: &ReliabilityBin| {
        let radius = 2.0 + 6.0 * (bin.phrases as f64 / largest as f64).sqrt();
        let title = format!("{}, {} right", count(bin.phrases, "phrase"), percent(Some(bin.right)));
        let centre = format!("cx=\"{:.1}\" cy=\"{:.1}\"", plot.x(bin.confidence), plot.y(bin.right));
        format!("<circle class=\"right\" {centre} r=\"{radius:.1}\"><title>{title}</title></circle>")
    };
    let diagonal =
        format!("<line x1=\"{}\" y1=\"{}\" x2=\"{}\" y2=\"{}\"/>", plot.x(0.0), plot.y(0.0), plot.x(1.0), plot.y(1.0));
    let content = plot.levels() + &diagonal + &String::from_iter(evaluation.reliability.iter().map(dot));
    let name =
        format!("share right by confidence; off the diagonal by {} on average", percent(evaluation.calibration_error));
    legend(&[("right", &name)]) + &plot.svg(&content, evaluation.threshold)
}

/// The intents that do worst come first.
fn histograms(evaluation: &Evaluation) -> String {
    let mut intents: Vec<&IntentFigures> = evaluation.intents.iter().collect();
    intents.sort_by(|a, b| a.f1.unwrap_or(1.0).total_cmp(&b.f1.unwrap_or(1.0)));
    let cards: String = intents.into_iter().map(histogram).collect();
    legend(&["right", "missed", "false", "unlabelled"].map(|name| (name, name)))
        + &format!("<div class=\"cards\">{cards}</div>")
}

fn histogram(intent: &IntentFigures) -> String {
    let plot = Plot { left: Plot::MARGIN, width: 220.0, height: 60.0 };
    let total = |bin: usize| intent.histogram.series().map(|(_, bins)| bins[bin]).sum::<usize>();
    let tallest = (0..BINS).map(total).max().unwrap_or(1) as f64;
    let mut stacked = [0; BINS];
    let mut bars = String::new();
    for (name, bins) in intent.histogram.series() {
        for (bin, &count) in bins.iter().enumerate().filter(|(_, count)| **count > 0) {
            stacked[bin] += count;
            let x = plot.x(bin as f64 / BINS as f64);
            let y = plot.y(stacked[bin] as f64 / tallest);
            let width = plot.width / BINS as f64 - 1.0;
            let height = count as f64 / tallest * plot.height;
            bars += &format!(
                "<rect class=\"{name}\" x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width}\" height=\"{height:.1}\"><title>{count} {name}</title></rect>"
            );
        }
    }
    let [precision, recall, f1] = [intent.precision, intent.recall, intent.f1].map(decimal);
    let figures = format!("precision {precision} · recall {recall} · F1 {f1}");
    format!(
        "<div><h3>{}</h3><small>{figures}</small>{}</div>\n",
        escape(&intent.name),
        plot.svg(&bars, intent.threshold)
    )
}
