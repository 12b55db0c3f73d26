//! Cuts a phrase into sections and segments, and tells which of them need the model.

use std::ops::Range;

use super::cascade::{Cascade, is_idle};
use super::{borrowing, screening};
use crate::detect::engine::Engine;
use crate::detect::evidence::{Evidence, Section, Segment, SegmentId};
use crate::detect::policy::Query;
use crate::language::Clause;
use crate::record::Stage;
use crate::rules::{FlagValues, Phrase};
use crate::text::Span;

/// Up to this many clauses are also read in two halves, since a request can span several.
const MAX_HALVED_CLAUSES: usize = 4;
/// The bytes of a phrase's first segments that the model reads, and of its last. A request stands at
/// one end of a long text, and reading all of it would let one phrase take many seconds.
const READ_BYTES: [usize; 2] = [6000, 2000];
/// What a segment counts as: scoring it costs time however short it is, and a long one is cut.
const SEGMENT_BYTES: (usize, usize) = (24, 600);
const WHOLE_PHRASE: SegmentId = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Detect,
    /// The text is an example that is being left out, so it must not find itself.
    LeaveOut,
}

/// A phrase's evidence from the rules alone.
pub struct Draft {
    pub evidence: Evidence,
    /// The segments that the model is to score, in order.
    pub open: Vec<SegmentId>,
}

pub fn draft(engine: &Engine, query: Query, text: &str, purpose: Purpose) -> Draft {
    let phrase = engine.rulebook.scan(text);
    let mut cutter = Cutter { engine, query: &query, phrase: &phrase, purpose, segments: Vec::new() };
    let sections = cutter.sections();
    let mut segments = cutter.segments;
    if purpose == Purpose::Detect {
        borrowing::share_verbs(engine, &query, &phrase, &mut segments);
        borrowing::resolve_pronouns(&phrase, &mut segments);
        screening::screen_pastes(engine, &query, &phrase, &mut segments);
    }
    let open = if engine.uses_model(&query.policy) {
        open_segments(&query, &phrase, &segments, &sections)
    } else {
        Vec::new()
    };

    let (open, is_cut) = within_budget(open, &segments);
    let mut flags = FlagValues::default();
    let mut rules = Vec::new();
    if query.policy.runs(Stage::Flags) {
        flags = engine.rulebook.flags.read(&phrase, &(0..text.len()), |_| true);
        rules = engine.rulebook.flags.scores(&flags, &|intent| query.allows(intent));
    }
    Draft { evidence: Evidence { query, phrase, flags, rules, segments, sections, is_cut, model_failure: None }, open }
}

struct Cutter<'a> {
    engine: &'a Engine,
    query: &'a Query,
    phrase: &'a Phrase,
    purpose: Purpose,
    segments: Vec<Segment>,
}

impl<'a> Cutter<'a> {
    fn sections(&mut self) -> Vec<Section> {
        let clauses = &self.phrase.clauses[..];
        if clauses.is_empty() {
            return Vec::new();
        }
        let runs: Vec<&[Clause]> = clauses.chunk_by(|a, b| !self.query.forbids(a) && !self.query.forbids(b)).collect();
        // What a prohibition names is not asked for, so other clauses must not count its words.
        let asks = |span: &Span| {
            let clause = &clauses[clauses.partition_point(|it| it.span.start <= span.start).max(1) - 1];
            runs.len() == 1 || !self.query.forbids(clause)
        };
        let cascade = self.cascade(0..self.phrase.typed.len(), &asks);
        let whole = self.read(0..clauses.len(), &cascade);
        let is_example = self.segments[whole].settling().is_some_and(|result| result.stage == Stage::Exact);
        if is_example || self.purpose != Purpose::Detect {
            return vec![Section { whole, splits: Vec::new() }];
        }

        let mut sections = Vec::new();
        let mut first = 0;
        for run in &runs {
            let range = first..first + run.len();
            let is_forbidden = self.query.forbids(&run[0]);
            first = range.end;
            let whole = if runs.len() == 1 {
                whole
            } else if is_forbidden {
                self.read(range, &self.cascade(run[0].span.clone(), &|_| true))
            } else {
                self.read(range, &cascade)
            };
            sections.push(Section { whole, splits: self.splits(whole, &cascade) });
        }
        sections
    }

    /// The other ways to read a section: clause by clause and, if no rule settles one, in halves.
    fn splits(&mut self, whole: SegmentId, cascade: &Cascade<'_>) -> Vec<Vec<SegmentId>> {
        let clauses = self.segments[whole].clauses.clone();
        if self.segments[whole].is_settled() || clauses.len() == 1 {
            return Vec::new();
        }
        let singles: Vec<SegmentId> = clauses.clone().map(|clause| self.read(clause..clause + 1, cascade)).collect();
        let mut splits = vec![singles.clone()];
        let any_settled = singles.iter().any(|&single| self.segments[single].is_settled());
        if (3..=MAX_HALVED_CLAUSES).contains(&clauses.len()) && !any_settled {
            for cut in clauses.start + 1..clauses.end {
                let halves = [clauses.start..cut, cut..clauses.end].map(|half| match half.len() {
                    1 => singles[half.start - clauses.start],
                    _ => self.read(half, cascade),
                });
                splits.push(halves.to_vec());
            }
        }
        splits
    }

    fn cascade(&self, scope: Span, asks: &dyn Fn(&Span) -> bool) -> Cascade<'a> {
        let context = self.engine.rulebook.context(self.phrase, scope, asks);
        Cascade::new(self.engine, self.query, &context, self.purpose == Purpose::Detect)
    }

    fn read(&mut self, clauses: Range<usize>, cascade: &Cascade<'_>) -> SegmentId {
        self.segments.push(cascade.run(clauses));
        self.segments.len() - 1
    }
}

fn open_segments(query: &Query, phrase: &Phrase, segments: &[Segment], sections: &[Section]) -> Vec<SegmentId> {
    let is_settled = |&id: &SegmentId| segments[id].is_settled();
    let has_no_content = |&id: &SegmentId| is_idle(phrase, &phrase.clauses[segments[id].clauses.start]);
    // "Thanks" after a command that a rule has settled is no reason to load the model.
    let is_done = |section: &&Section| {
        section.splits.first().is_some_and(|singles| {
            singles.iter().any(is_settled) && singles.iter().all(|id| is_settled(id) || has_no_content(id))
        })
    };
    let undecided = sections.iter().filter(|section| !is_done(section));
    let all = undecided.flat_map(|section| section.splits.iter().flatten().chain([&section.whole]));
    let mut open: Vec<SegmentId> = all.copied().filter(|id| !is_settled(id)).collect();
    open.extend(segments.iter().flat_map(|segment| &segment.by_object).filter(|id| !is_settled(id)));
    if !open.is_empty() || (query.wants_shortlist && !segments.is_empty()) {
        // The record's candidates are those of the whole phrase.
        open.push(WHOLE_PHRASE);
    }
    open.sort_unstable();
    open.dedup();
    open
}

/// Also tells whether any were left out.
fn within_budget(open: Vec<SegmentId>, segments: &[Segment]) -> (Vec<SegmentId>, bool) {
    let cost = |id: SegmentId| segments[id].text.len().clamp(SEGMENT_BYTES.0, SEGMENT_BYTES.1);
    let affordable = |ids: &mut dyn Iterator<Item = &SegmentId>, budget: usize| {
        ids.scan(budget, |left, &id| left.checked_sub(cost(id)).map(|rest| *left = rest)).count()
    };
    let first = affordable(&mut open.iter(), READ_BYTES[0]);
    let last = affordable(&mut open[first..].iter().rev(), READ_BYTES[1]);
    ([&open[..first], &open[open.len() - last..]].concat(), first + last < open.len())
}
