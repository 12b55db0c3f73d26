//! The best intents for a phrase as a whole, whatever was decided.

use crate::detect::decide::Pick;
use crate::detect::evidence::Evidence;
use crate::record::rounded_down;
use crate::semantic::Score;

/// Each intent at its best over the stages, best first.
pub fn candidates(evidence: &Evidence, top: usize) -> Vec<Pick<'_>> {
    let Some(whole) = evidence.segments.first() else { return Vec::new() };
    // Where rules settled the clauses one by one, their hits are all that is known of the phrase.
    let segments = if whole.scores().is_some() { &evidence.segments[..1] } else { &evidence.segments };
    let hits = segments.iter().flat_map(|it| &it.results).flat_map(|result| &result.finding.hits).map(Pick::from);
    let by_meaning = |score: &Score| Pick { confidence: evidence.query.shown(score), ..score.into() };
    let mut picks: Vec<Pick<'_>> = hits.chain(whole.ranked().iter().take(top).map(by_meaning)).collect();
    picks.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    let mut seen = rustc_hash::FxHashSet::default();
    picks.retain(|pick| seen.insert(pick.intent));
    fit_within(evidence.query.policy.scale.total, &mut picks);
    picks.truncate(top);
    picks
}

/// Rules know nothing of each other, so their hits can add up to more than the total. Each candidate then
/// gets at most what the better ones have left, and equals share it.
fn fit_within(total: f64, picks: &mut [Pick<'_>]) {
    let mut left = total;
    for equals in picks.chunk_by_mut(|a, b| a.confidence == b.confidence) {
        let each = equals[0].confidence.min(rounded_down(left.max(0.0) / equals.len() as f64 + 1e-9));
        equals.iter_mut().for_each(|pick| pick.confidence = each);
        left -= each * equals.len() as f64;
    }
}
