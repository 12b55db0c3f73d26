//! Keeps each intent once, and only the best of each exclusion group.

use super::verdict::Asked;
use crate::config::{Catalogue, IntentId};

/// An intent that was dropped, and the one that beat it.
pub type Suppression = (IntentId, IntentId);

/// The matches that stay, best first, and those that a group removed.
pub fn apply<'a>(catalogue: &Catalogue, mut asked: Vec<Asked<'a>>) -> (Vec<Asked<'a>>, Vec<Suppression>) {
    asked.sort_by(|(a, _), (b, _)| b.confidence.total_cmp(&a.confidence).then(a.intent.cmp(&b.intent)));
    let mut matches: Vec<Asked<'a>> = Vec::new();
    let mut suppressed = Vec::new();
    for (pick, segment) in asked {
        let groups = &catalogue[pick.intent].groups;
        let excludes =
            |&kept: &IntentId| kept == pick.intent || catalogue[kept].groups.iter().any(|group| groups.contains(group));
        match matches.iter().map(|(kept, _)| kept.intent).find(excludes) {
            None => matches.push((pick, segment)),
            Some(by) if by == pick.intent || suppressed.contains(&(pick.intent, by)) => {}
            Some(by) => suppressed.push((pick.intent, by)),
        }
    }
    (matches, suppressed)
}
