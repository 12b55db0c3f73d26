//! The search for thresholds, which replays the real decision under each candidate.

use std::collections::BTreeMap;

use crate::config::IntentId;
use crate::detect::{Detector, Thresholds};
use crate::progress::Task;
use crate::record::Outcome;
use crate::semantic::Resources;
use crate::workbench::metrics::{AMBIGUITY_MARK, Tally};
use crate::workbench::trial::Trial;

pub const FOLDS: usize = 5;
/// Trials that every setting is tried on before the next ones, so that their evidence stays in the CPU's cache.
const LOT: usize = 128;
/// Thresholds tried, in hundredths.
const THRESHOLDS: std::ops::RangeInclusive<u32> = 1..=99;

/// A threshold is judged with this many neighbours on each side, so that a lucky one cannot win.
const SMOOTHING: usize = 2;
/// With fewer, nothing shows what a low threshold lets in, so none under the default is tried.
const OUT_OF_SCOPE_TO_GO_LOW: usize = 10;
/// Held-out phrases that an intent must gain to get a threshold of its own.
const GAIN_FOR_OWN: i64 = 3;
/// An intent's threshold matters to the phrases that rank it this high.
const RANKS_CONCERNED: usize = 3;

/// A rule that keeps the search from some settings.
#[derive(Clone, Copy, PartialEq)]
pub enum Safeguard {
    FewOutOfScope,
    Ambiguity,
    FalsePositives,
}

impl Safeguard {
    pub const ALL: [Self; 3] = [Self::FewOutOfScope, Self::Ambiguity, Self::FalsePositives];

    pub fn explanation(self) -> String {
        match self {
            Self::FewOutOfScope => {
                format!("too few phrases show what it would let in; label {OUT_OF_SCOPE_TO_GO_LOW} or more as `none`")
            }
            Self::Ambiguity => {
                "it would make more phrases ambiguous; add examples that tell the most confused intents apart"
                    .to_owned()
            }
            Self::FalsePositives => {
                "it would pass the limit on false positives; raise --max-false-positives".to_owned()
            }
        }
    }
}

pub struct ThresholdSearch<'a> {
    detector: &'a Detector,
    trials: &'a [&'a Trial],
    max_false_positives: Option<f64>,
    /// Each trial's fold.
    pub folds: Vec<usize>,
    /// For each margin, the settings in order of threshold.
    grid: Vec<Vec<Setting>>,
    /// The project's own setting.
    today: Setting,
}

struct Setting {
    thresholds: Thresholds,
    /// For each trial, whether it came out right.
    right: Vec<bool>,
    ambiguous: usize,
}

impl Setting {
    fn new(thresholds: Thresholds) -> Self {
        Self { thresholds, right: Vec::new(), ambiguous: 0 }
    }

    fn try_on(&mut self, detector: &Detector, trials: &[&Trial]) {
        for trial in trials {
            let decision = trial.decide(detector, &self.thresholds);
            self.right.push(trial.is_right(&decision));
            self.ambiguous += usize::from(decision.outcome() == Outcome::Ambiguous);
        }
    }
}

impl<'a> ThresholdSearch<'a> {
    pub fn new(detector: &'a Detector, trials: &'a [&'a Trial], max_false_positives: Option<f64>) -> Self {
        // Dealt out by label and then by hash, so that each fold has its share of every intent.
        let mut order: Vec<usize> = (0..trials.len()).collect();
        order.sort_by_cached_key(|&at| (&trials[at].expected, crate::cache::digest(trials[at].text())));
        let mut folds = vec![0; trials.len()];
        order.into_iter().enumerate().for_each(|(turn, at)| folds[at] = turn % FOLDS);
        let mut today = Setting::new(detector.policy().thresholds.clone());
        today.try_on(detector, trials);
        let mut search = Self { today, detector, trials, max_false_positives, folds, grid: Vec::new() };
        let usual = detector.policy().scale.reports.margins;
        let mut margins = usual.to_vec();
        margins.extend(Some(search.current().margin).filter(|margin| !usual.contains(margin)));
        let row = |&margin: &f64| {
            let setting = |threshold| search.guarded(Thresholds { margin, ..search.current().with_general(threshold) });
            all_thresholds().map(setting).map(Setting::new).collect()
        };
        search.grid = margins.iter().map(row).collect();
        let Resources { workers, progress, .. } = detector.resources();
        for (number, lot) in trials.chunks(LOT).enumerate() {
            progress.report(Task::Tune, number * LOT, trials.len());
            workers.map(search.grid.iter_mut().flatten(), |setting| setting.try_on(detector, lot));
        }
        progress.report(Task::Tune, trials.len(), trials.len());
        search
    }

    pub fn current(&self) -> &'a Thresholds {
        &self.detector.policy().thresholds
    }

    pub fn is_right(&self, trial: usize, thresholds: &Thresholds) -> bool {
        self.trials[trial].is_right(&self.trials[trial].decide(self.detector, thresholds))
    }

    pub fn tally(&self, among: &[usize], is_right: impl Fn(usize) -> bool) -> Tally {
        among.iter().map(|&at| (self.trials[at].is_out_of_scope(), is_right(at))).collect()
    }

    /// How far the false positives are over the limit.
    pub fn excess(&self, tally: &Tally) -> f64 {
        tally.false_positives().zip(self.max_false_positives).map_or(0.0, |(rate, most)| (rate - most).max(0.0))
    }

    /// `general`, with the intents' own thresholds that gain on these trials.
    pub fn fit_intents(&self, general: &Thresholds, among: &[usize]) -> Thresholds {
        let mut concerned: BTreeMap<IntentId, Vec<usize>> = BTreeMap::new();
        for &at in among {
            for score in self.trials[at].ranked().iter().take(RANKS_CONCERNED) {
                concerned.entry(score.intent).or_default().push(at);
            }
        }
        let totals = self.tally(among, |at| self.is_right(at, general));
        let mut best = general.clone();
        let own =
            |(intent, trials): (IntentId, Vec<usize>)| Some((intent, self.fit_own(intent, general, &trials, &totals)?));
        for (intent, threshold) in self.detector.resources().workers.map(concerned, own).into_iter().flatten() {
            let before = best.own[intent].replace(threshold);
            let exceeds = || self.excess(&self.tally(among, |at| self.is_right(at, &best))) > self.excess(&totals);
            if self.max_false_positives.is_some() && exceeds() {
                best.own[intent] = before;
            }
        }
        best
    }

    fn lowest_threshold(&self) -> f64 {
        let may_go_low = self.trials.iter().filter(|trial| trial.is_out_of_scope()).count() >= OUT_OF_SCOPE_TO_GO_LOW;
        if may_go_low { 0.0 } else { self.detector.policy().scale.threshold.min(self.current().general) }
    }

    /// Holds each dangerous intent at the threshold that it has now, or higher.
    fn guarded(&self, mut setting: Thresholds) -> Thresholds {
        for (id, intent) in self.detector.catalogue().iter().enumerate().filter(|(_, intent)| intent.dangerous) {
            let has_threshold = !intent.examples.is_empty() || setting.own[id].is_some();
            if has_threshold && setting.of(id) < self.current().of(id) {
                setting.own[id] = Some(self.current().of(id));
            }
        }
        setting
    }

    /// The best general threshold, minimum and margin for these trials, perhaps with one safeguard `lifted`.
    pub fn fit_general(&self, among: &[usize], lifted: Option<Safeguard>) -> Thresholds {
        let current = self.current();
        let today = &self.today;
        let now = self.tally(among, |at| today.right[at]);
        let mut best = current;
        let mut best_rank = None;
        // An ambiguous phrase is unmatched, so a wide margin could pass for good rejection.
        let most_ambiguous = today.ambiguous.max((AMBIGUITY_MARK * self.trials.len() as f64) as usize);
        let holds = |safeguard: Safeguard| lifted != Some(safeguard);
        let lowest = if holds(Safeguard::FewOutOfScope) { self.lowest_threshold() } else { 0.0 };
        let excess = |tally: &Tally| if holds(Safeguard::FalsePositives) { self.excess(tally) } else { 0.0 };
        for row in &self.grid {
            let row = &row[row.partition_point(|setting| setting.thresholds.general < lowest)..];
            let tallies: Vec<Tally> = row.iter().map(|setting| self.tally(among, |at| setting.right[at])).collect();
            let eligible = row
                .iter()
                .enumerate()
                .filter(|(_, setting)| setting.ambiguous <= most_ambiguous || !holds(Safeguard::Ambiguity));
            for (at, Setting { thresholds: setting, .. }) in eligible {
                let near = &tallies[at.saturating_sub(SMOOTHING)..(at + SMOOTHING + 1).min(tallies.len())];
                let smoothed = near.iter().map(Tally::balanced).sum::<f64>() / near.len() as f64;
                let change = (setting.general - current.general).abs() + (setting.margin - current.margin).abs();
                // Rounded, so that the last bits of a sum do not outrank the smaller change.
                let rank = Some((-excess(&tallies[at]), (smoothed * 1e9).round(), -change));
                if rank > best_rank && (-excess(&tallies[at]), tallies[at].balanced()) > (-excess(&now), now.balanced())
                {
                    best = setting;
                    best_rank = rank;
                }
            }
        }
        best.clone()
    }

    pub fn improves(&self, new: &Tally, old: &Tally) -> bool {
        (-self.excess(new), new.balanced()) > (-self.excess(old), old.balanced())
    }

    /// An intent's own threshold, if choosing one on some folds gains on the others.
    fn fit_own(&self, intent: IntentId, general: &Thresholds, trials: &[usize], totals: &Tally) -> Option<f64> {
        let now = general.of(intent);
        let lowest = if self.detector.catalogue()[intent].dangerous { now } else { general.minimum };
        let lowest = lowest.max(self.lowest_threshold());
        let before: Vec<bool> = trials.iter().map(|&at| self.is_right(at, general)).collect();
        // For each threshold and fold, what it gains: in the balanced rate, and in phrases.
        let gains = |threshold: f64| {
            let mut setting = general.clone();
            let mut gains = [(0.0, 0); FOLDS];
            setting.own[intent] = Some(threshold);
            for (&at, &was_right) in trials.iter().zip(&before) {
                let gain = i64::from(self.is_right(at, &setting)) - i64::from(was_right);
                let peers = if self.trials[at].is_out_of_scope() { totals.out_of_scope } else { totals.in_scope };
                let (rate, phrases) = &mut gains[self.folds[at]];
                *rate += gain as f64 / peers as f64;
                *phrases += gain;
            }
            (threshold, gains)
        };
        let mut options: Vec<_> = all_thresholds().filter(|&threshold| threshold >= lowest).map(gains).collect();
        // Of equals, the last is taken: the one nearest to today's.
        options.sort_by(|a, b| (b.0 - now).abs().total_cmp(&(a.0 - now).abs()));
        let choose = |held_out: Option<usize>| {
            let gain =
                |gains: &[(f64, i64); FOLDS]| (0..FOLDS).filter(|&it| Some(it) != held_out).map(|it| gains[it].0).sum();
            let gaining =
                options.iter().map(|option| (gain(&option.1), option)).filter(|(gain, _): &(f64, _)| *gain > 1e-12);
            gaining.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, option)| option)
        };
        let held_out = (0..FOLDS).filter_map(|fold| Some(choose(Some(fold))?.1[fold]));
        let (rate, phrases) = held_out.fold((0.0, 0), |sum, gain| (sum.0 + gain.0, sum.1 + gain.1));
        let needed = if general.own[intent].is_some() { 1 } else { GAIN_FOR_OWN };
        choose(None).filter(|_| rate > 0.0 && phrases >= needed).map(|&(threshold, _)| threshold)
    }
}

fn all_thresholds() -> impl Iterator<Item = f64> {
    THRESHOLDS.map(|hundredths| f64::from(hundredths) / 100.0)
}
