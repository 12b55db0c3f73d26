//! What people ask that a project has no intent for.

mod adoption;
mod doubt;
mod names;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use serde::Serialize;

pub use adoption::Adoption;

use super::corpus::Corpus;
use super::labels;
use super::metrics::share;
use super::phrases::Entry;
use crate::config::IntentId;
use crate::detect::Detector;
use crate::error::Result;
use crate::record::{Candidate, rounded};
use doubt::Doubtful;
use names::Namer;

/// Fewer phrases than this are a coincidence, and no group.
pub const LEAST_SIZE: usize = 3;

/// Every count includes repeats.
#[derive(Serialize)]
pub struct Discovery {
    pub phrases: usize,
    /// How many phrases a label or the project's own lists have settled already.
    pub settled: usize,
    pub doubtful: usize,
    /// The groups that would help most come first.
    pub groups: Vec<Group>,
}

#[derive(Serialize)]
pub struct Group {
    /// A suggested name, which no intent of the project has.
    pub name: String,
    pub size: usize,
    /// The group's share of all the phrases.
    pub share: f64,
    /// Each distinct one, the most typical first.
    pub phrases: Vec<String>,
    /// How many times each of them occurs.
    pub counts: Vec<usize>,
    /// The intent that its phrases come nearest to, with their mean confidence for it.
    pub nearest: Option<Candidate>,
}

impl Discovery {
    /// `known` holds labels from elsewhere, such as an earlier review.
    pub fn new(detector: &Detector, traffic: &Corpus, known: &Corpus) -> Result<Self> {
        let phrases = traffic.entries().map(|entry| entry.count).sum();
        let open = open_phrases(detector, traffic, known);
        let settled = phrases - open.iter().map(|(_, count)| count).sum::<usize>();
        let (doubtful, points) = doubt::doubtful(detector, &open)?;
        let members = |cluster: Vec<u32>| Vec::from_iter(cluster.into_iter().map(|point| &doubtful[point as usize]));
        let mut clusters: Vec<Vec<&Doubtful<'_>>> =
            points.clusters(detector.resources()).into_iter().map(members).collect();
        clusters.retain(|cluster| size(cluster) >= LEAST_SIZE);
        clusters.sort_by_cached_key(|cluster| (Reverse(gain(cluster)), cluster[0].text));
        let mut namer = Namer::new(detector, open.iter().map(|&(text, _)| text));
        let group = |cluster: &Vec<&Doubtful<'_>>| {
            let texts: Vec<String> = cluster.iter().map(|member| member.text.to_owned()).collect();
            Group {
                name: namer.name(&texts),
                size: size(cluster),
                share: share(size(cluster), phrases).unwrap_or_default(),
                phrases: texts,
                counts: cluster.iter().map(|member| member.count).collect(),
                nearest: nearest(detector, cluster),
            }
        };
        let groups = clusters.iter().map(group).collect();
        Ok(Self { phrases, settled, doubtful: doubtful.iter().map(|it| it.count).sum(), groups })
    }

    pub fn grouped(&self) -> usize {
        self.groups.iter().map(|group| group.size).sum()
    }
}

/// Each phrase that nobody has settled, with its count. The most frequent come first, and the rest
/// in an order that owes nothing to the files', so that any first few are a fair sample.
fn open_phrases<'a>(detector: &Detector, traffic: &'a Corpus, known: &Corpus) -> Vec<(&'a str, usize)> {
    // A label that names an intent which the project lacks is the very thing to find.
    let is_labelled =
        |entry: &&Entry| entry.label.as_ref().is_some_and(|label| labels::resolve(label, detector.catalogue()).is_ok());
    let labelled: FxHashSet<&str> =
        traffic.entries().chain(known.entries()).filter(is_labelled).map(|entry| &*entry.text).collect();
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    // The reply to a question is no request.
    for entry in traffic.entries().filter(|entry| entry.scope.answers.is_none() && !entry.needs_context()) {
        if !labelled.contains(&*entry.text) && !detector.is_listed(&entry.text) {
            *counts.entry(&entry.text).or_default() += entry.count;
        }
    }
    let mut open = Vec::from_iter(counts);
    open.sort_by_cached_key(|&(text, count)| (Reverse(count), crate::cache::digest(text)));
    open
}

fn size(cluster: &[&Doubtful<'_>]) -> usize {
    cluster.iter().map(|member| member.count).sum()
}

/// The sum of its phrases' doubt, in thousandths.
fn gain(cluster: &[&Doubtful<'_>]) -> usize {
    cluster.iter().map(|member| member.count * (1000.0 * (1.0 - member.confidence())) as usize).sum()
}

fn nearest(detector: &Detector, cluster: &[&Doubtful<'_>]) -> Option<Candidate> {
    // Where every confidence is 0, the number of phrases decides.
    let mut sums: BTreeMap<IntentId, (f64, usize)> = BTreeMap::new();
    for member in cluster {
        if let Some((intent, confidence)) = member.best {
            let (sum, votes) = sums.entry(intent).or_default();
            *sum += confidence * member.count as f64;
            *votes += member.count;
        }
    }
    let (intent, (sum, _)) = sums.into_iter().max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
    Some(Candidate { name: detector.catalogue()[intent].name.clone(), confidence: rounded(sum / size(cluster) as f64) })
}
