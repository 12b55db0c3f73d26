//! Counts of right and wrong, and the rates made of them.

use serde::Serialize;

use crate::record::rounded;

/// The rates that a catalogue should reach.
pub const DETECTION_MARK: f64 = 0.80;
pub const FALSE_POSITIVE_MARK: f64 = 0.05;
pub const AMBIGUITY_MARK: f64 = 0.03;

pub const BINS: usize = 20;

/// None if there is nothing to divide by.
pub fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| rounded(part as f64 / whole as f64))
}

/// Labelled phrases, in and out of scope apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub in_scope: usize,
    pub right: usize,
    pub out_of_scope: usize,
    pub rejected: usize,
}

impl Tally {
    pub fn add(&mut self, is_out_of_scope: bool, is_right: bool) {
        let (all, good) = match is_out_of_scope {
            true => (&mut self.out_of_scope, &mut self.rejected),
            false => (&mut self.in_scope, &mut self.right),
        };
        *all += 1;
        *good += usize::from(is_right);
    }

    pub fn detection(&self) -> Option<f64> {
        share(self.right, self.in_scope)
    }

    pub fn false_positives(&self) -> Option<f64> {
        share(self.out_of_scope - self.rejected, self.out_of_scope)
    }

    /// The mean of the two rates. Plain accuracy would reward rejecting everything.
    pub fn balanced(&self) -> f64 {
        let rates = [(self.right, self.in_scope), (self.rejected, self.out_of_scope)];
        let known = rates.iter().filter(|(_, all)| *all > 0);
        known.clone().map(|&(good, all)| good as f64 / all as f64).sum::<f64>() / known.count().max(1) as f64
    }
}

/// Each item tells whether a phrase is out of scope, and whether it came out right.
impl FromIterator<(bool, bool)> for Tally {
    fn from_iter<I: IntoIterator<Item = (bool, bool)>>(phrases: I) -> Self {
        let mut tally = Self::default();
        phrases.into_iter().for_each(|(is_out_of_scope, is_right)| tally.add(is_out_of_scope, is_right));
        tally
    }
}

/// What one setting of the thresholds achieves.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Performance {
    pub detection: Option<f64>,
    pub false_positive: Option<f64>,
    pub balanced: f64,
}

impl From<Tally> for Performance {
    fn from(tally: Tally) -> Self {
        Self {
            detection: tally.detection(),
            false_positive: tally.false_positives(),
            balanced: rounded(tally.balanced()),
        }
    }
}

/// Counts of confidences, in equal bins from 0 to 1.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Histogram {
    pub right: [usize; BINS],
    pub missed: [usize; BINS],
    #[serde(rename = "false")]
    pub wrongly_matched: [usize; BINS],
    pub unlabelled: [usize; BINS],
}

impl Histogram {
    pub fn bin(confidence: f64) -> usize {
        ((rounded(confidence * BINS as f64)) as usize).min(BINS - 1)
    }

    /// The series that have any phrases, each with its name.
    pub fn series(&self) -> impl Iterator<Item = (&'static str, &[usize; BINS])> {
        let all = [
            ("right", &self.right),
            ("missed", &self.missed),
            ("false", &self.wrongly_matched),
            ("unlabelled", &self.unlabelled),
        ];
        all.into_iter().filter(|(_, bins)| bins.iter().any(|&count| count > 0))
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Quantiles {
    pub p10: f64,
    pub median: f64,
    pub p90: f64,
}

impl Quantiles {
    pub fn of(mut values: Vec<f64>) -> Option<Self> {
        values.sort_by(f64::total_cmp);
        let last = values.len().checked_sub(1)?;
        let at = |share: f64| values[(share * last as f64).round() as usize];
        Some(Self { p10: at(0.1), median: at(0.5), p90: at(0.9) })
    }
}

/// The phrases whose first candidate has a confidence in one tenth of the range.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ReliabilityBin {
    /// Where the tenth starts.
    pub from: f64,
    pub phrases: usize,
    /// Their mean confidence.
    pub confidence: f64,
    /// The share of them whose first candidate is right.
    pub right: f64,
}

/// Each item is a first candidate's confidence, and whether it is right. Empty bins are left out.
pub fn reliability(firsts: &[(f64, bool)]) -> Vec<ReliabilityBin> {
    let bin = |tenth: usize| {
        let inside = || firsts.iter().filter(|(confidence, _)| Histogram::bin(*confidence) * 10 / BINS == tenth);
        let phrases = inside().count();
        Some(ReliabilityBin {
            from: tenth as f64 / 10.0,
            phrases,
            right: share(inside().filter(|(_, is_right)| *is_right).count(), phrases)?,
            confidence: rounded(inside().map(|(confidence, _)| confidence).sum::<f64>() / phrases as f64),
        })
    };
    (0..10).filter_map(bin).collect()
}

/// The mean gap between confidence and the share right, over the phrases.
pub fn calibration_error(bins: &[ReliabilityBin]) -> Option<f64> {
    let phrases: usize = bins.iter().map(|bin| bin.phrases).sum();
    let gaps: f64 = bins.iter().map(|bin| (bin.confidence - bin.right).abs() * bin.phrases as f64).sum();
    (phrases > 0).then(|| rounded(gaps / phrases as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_calibration_error_weighs_each_bin_by_its_phrases() {
        let bins = reliability(&[(0.9, true), (1.0, true), (0.95, false), (0.95, true), (0.1, false)]);
        let rows: Vec<_> = bins.iter().map(|bin| (bin.from, bin.phrases, bin.confidence, bin.right)).collect();
        assert_eq!(rows, [(0.1, 1, 0.1, 0.0), (0.9, 4, 0.95, 0.75)]);
        assert_eq!(calibration_error(&bins), Some(0.18));
    }
}
