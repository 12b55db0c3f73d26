//! Counters and latencies, in Prometheus's text format. No label holds anything that a caller sent.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hyper::StatusCode;

use super::route::Route;
use crate::record::Detection;

pub const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";
/// Upper bounds, in seconds.
const BUCKETS: [f64; 14] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];

#[derive(Default)]
pub struct Metrics(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    requests: BTreeMap<(&'static str, u16), u64>,
    latencies: BTreeMap<&'static str, Histogram>,
    outcomes: BTreeMap<String, u64>,
    matches: BTreeMap<String, u64>,
    batches: u64,
    reloads: u64,
    failed_reloads: u64,
    log_failures: u64,
}

#[derive(Default)]
struct Histogram {
    /// For each bucket, how many took at most that long.
    within: [u64; BUCKETS.len()],
    count: u64,
    seconds: f64,
}

impl Metrics {
    pub fn count_request(&self, route: Option<Route>, status: StatusCode, time: Duration) {
        let route = route.map_or("other", Route::path);
        let mut counts = self.lock();
        *counts.requests.entry((route, status.as_u16())).or_default() += 1;
        counts.latencies.entry(route).or_default().add(time.as_secs_f64());
    }

    pub fn count_batch(&self, records: &[Detection]) {
        let mut counts = self.lock();
        counts.batches += 1;
        for record in records {
            *counts.outcomes.entry(record.outcome.to_string()).or_default() += 1;
            record.intents.iter().for_each(|intent| *counts.matches.entry(intent.name.clone()).or_default() += 1);
        }
    }

    pub fn count_reload(&self, succeeded: bool) {
        let mut counts = self.lock();
        if succeeded { counts.reloads += 1 } else { counts.failed_reloads += 1 }
    }

    pub fn count_log_failure(&self) {
        self.lock().log_failures += 1;
    }

    pub fn text(&self, waiting: usize) -> String {
        let counts = self.lock();
        let mut page = Page::default();
        page.start("requests_total", "counter", "HTTP requests answered.");
        for ((route, status), count) in &counts.requests {
            page.sample("", &[("route", route), ("status", &status.to_string())], count);
        }
        page.start("request_duration_seconds", "histogram", "Time from a request's headers to its response.");
        counts.latencies.iter().for_each(|(route, histogram)| histogram.write(route, &mut page));
        page.start("phrases_total", "counter", "Phrases answered.");
        counts.outcomes.iter().for_each(|(outcome, count)| page.sample("", &[("outcome", outcome)], count));
        page.start("matches_total", "counter", "Intents matched.");
        counts.matches.iter().for_each(|(intent, count)| page.sample("", &[("intent", intent)], count));
        page.start("batches_total", "counter", "Batches run.");
        page.sample("", &[], counts.batches);
        page.start("waiting_phrases", "gauge", "Phrases accepted and not yet answered.");
        page.sample("", &[], waiting);
        page.start("reloads_total", "counter", "Edits of the project's files.");
        page.sample("", &[("result", "ok")], counts.reloads);
        page.sample("", &[("result", "failed")], counts.failed_reloads);
        page.start("log_failures_total", "counter", "Batches that could not be written to the log.");
        page.sample("", &[], counts.log_failures);
        page.text
    }

    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Histogram {
    fn add(&mut self, seconds: f64) {
        self.within.iter_mut().zip(BUCKETS).for_each(|(count, bound)| *count += u64::from(seconds <= bound));
        self.count += 1;
        self.seconds += seconds;
    }

    fn write(&self, route: &str, page: &mut Page) {
        for (bound, count) in BUCKETS.iter().zip(self.within) {
            page.sample("_bucket", &[("route", route), ("le", &bound.to_string())], count);
        }
        page.sample("_bucket", &[("route", route), ("le", "+Inf")], self.count);
        page.sample("_sum", &[("route", route)], self.seconds);
        page.sample("_count", &[("route", route)], self.count);
    }
}

#[derive(Default)]
struct Page {
    text: String,
    /// The metric that samples now belong to.
    name: String,
}

impl Page {
    fn start(&mut self, name: &str, kind: &str, help: &str) {
        self.name = format!("intently_{name}");
        self.text += &format!("# HELP {0} {help}\n# TYPE {0} {kind}\n", self.name);
    }

    fn sample(&mut self, suffix: &str, labels: &[(&str, &str)], value: impl Display) {
        let escaped = |text: &str| text.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
        let labels = Vec::from_iter(labels.iter().map(|(name, value)| format!("{name}=\"{}\"", escaped(value))));
        let labels = if labels.is_empty() { String::new() } else { format!("{{{}}}", labels.join(",")) };
        self.text += &format!("{}{suffix}{labels} {value}\n", self.name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Match;

    #[test]
    fn buckets_are_cumulative_and_a_name_stays_a_label() {
        let metrics = Metrics::default();
        for milliseconds in [1, 20, 60_000] {
            metrics.count_request(None, StatusCode::NOT_FOUND, Duration::from_millis(milliseconds));
        }
        let intents = vec![Match { name: "say \"a\\b\"".to_owned(), ..Match::default() }];
        metrics.count_batch(&[Detection { intents, ..Detection::default() }]);
        let text = metrics.text(0);
        for (bound, count) in [("0.0005", 0), ("0.001", 1), ("0.025", 2), ("10", 2), ("+Inf", 3)] {
            assert!(text.contains(&format!("_bucket{{route=\"other\",le=\"{bound}\"}} {count}\n")), "{text}");
        }
        assert!(text.contains(r#"intently_matches_total{intent="say \"a\\b\""} 1"#), "{text}");
    }
}
