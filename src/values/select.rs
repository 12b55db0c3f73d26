//! Which of the overlapping matches are the text's expressions, and which of those are whole.

use std::ops::Range;

use super::ValueType;
use super::chart::{Chart, Item};
use super::grammar::Symbol;
use super::meaning::Meaning;

/// What covering a token is worth. Each expression costs 1, so one long expression beats two short ones.
const TOKEN_WORTH: usize = 100;
/// How many tokens away a `time_word` still casts doubt: "morgen bitte um 15:00".
const TIME_WORD_REACH: usize = 8;

/// A stretch of text that the grammar takes as one.
pub struct Chosen<'a> {
    pub tokens: Range<usize>,
    /// All that it can mean.
    pub readings: Vec<&'a Item>,
    /// False if it touches a value word that no pattern took.
    pub is_whole: bool,
}

impl Chosen<'_> {
    pub fn has(&self, symbol: Symbol) -> bool {
        self.readings.iter().any(|it| it.symbol == symbol)
    }

    pub fn is_value(&self) -> bool {
        !self.has(Symbol::NO_VALUE) && !self.has(Symbol::LABEL)
    }

    fn kinds(&self) -> impl Iterator<Item = ValueType> {
        self.readings.iter().filter_map(|it| it.meaning.kind())
    }

    fn is_time(&self) -> bool {
        self.kinds().any(ValueType::needs_clock)
    }

    /// Whether it is a time only by a guess, or is a number that is known not to be one: "a table for 4".
    pub fn is_guessed_time(&self) -> bool {
        let mut times =
            self.readings.iter().filter(|it| it.meaning.kind().is_some_and(ValueType::needs_clock)).peekable();
        let is_ruled_out = |it: &Item| matches!(it.meaning, Meaning::Unclear(_)) && self.is_amount();
        times.peek().is_some() && times.all(|it| it.symbol == Symbol::GUESS || is_ruled_out(it))
    }

    fn is_amount(&self) -> bool {
        self.kinds().any(|kind| !kind.needs_clock())
    }
}

/// The expressions that cover the most of the text. One that is only possible or a guess must be `wanted`.
pub fn choose<'a>(chart: &'a Chart<'_>, wanted: impl Fn(&Item) -> bool) -> Vec<Chosen<'a>> {
    let counts = |item: &&Item| match item.symbol {
        Symbol::VALUE | Symbol::LABEL | Symbol::NO_VALUE => true,
        Symbol::POSSIBLE | Symbol::GUESS => wanted(item),
        _ => false,
    };
    let mut items: Vec<&Item> =
        chart.items.iter().filter(counts).filter(|it| chart.tokens.stand_alone(it.tokens.clone())).collect();
    if items.is_empty() {
        return Vec::new();
    }
    items.sort_by_key(|item| (item.tokens.start, item.tokens.end));
    let rivals: Vec<&[&Item]> = items.chunk_by(|a, b| a.tokens == b.tokens).collect();
    let mut chosen = best_cover(&rivals, chart.tokens.count());
    refuse_fragments(chart, &mut chosen);
    chosen
}

/// `rivals` are in order, each with the items of one stretch.
fn best_cover<'a>(rivals: &[&[&'a Item]], token_count: usize) -> Vec<Chosen<'a>> {
    // For each token, the worth of the best cover from there on, and the stretch that it starts with.
    let mut best: Vec<(usize, Option<&[&Item]>)> = vec![(0, None); token_count + 1];
    let mut rest = rivals.iter().rev().peekable();
    for at in (0..token_count).rev() {
        best[at] = (best[at + 1].0, None);
        while let Some(items) = rest.next_if(|items| items[0].tokens.start == at) {
            let tokens = &items[0].tokens;
            // So that "zone 2 to 21 degrees" has no range.
            let bonus = usize::from(items.iter().any(|it| matches!(it.symbol, Symbol::LABEL | Symbol::NO_VALUE)));
            let worth = (tokens.len() + bonus) * TOKEN_WORTH - 1 + best[tokens.end].0;
            if worth > best[at].0 || (worth == best[at].0 && best[at].1.is_none()) {
                best[at] = (worth, Some(items));
            }
        }
    }
    let mut chosen = Vec::new();
    let mut at = 0;
    while at < token_count {
        let Some(items) = best[at].1 else {
            at += 1;
            continue;
        };
        chosen.push(Chosen { tokens: items[0].tokens.clone(), readings: items.to_vec(), is_whole: true });
        at = items[0].tokens.end;
    }
    chosen
}

fn refuse_fragments(chart: &Chart<'_>, chosen: &mut [Chosen<'_>]) {
    let mut is_taken = vec![false; chart.tokens.count() + 1];
    chosen.iter().for_each(|it| is_taken[it.tokens.clone()].fill(true));
    let ends_of = |symbol: Symbol| {
        let mut ends = vec![false; is_taken.len()];
        chart.items.iter().filter(|it| it.symbol == symbol).for_each(|it| ends[it.tokens.end] = true);
        ends
    };
    let (before_amount, before_time) = (ends_of(Symbol::BEFORE_AMOUNT), ends_of(Symbol::BEFORE_TIME));
    // Words for days and times that no pattern took, as those of a language that is not on.
    let mut is_stray = vec![false; is_taken.len()];
    for word in chart.items.iter().filter(|it| it.symbol == Symbol::TIME_WORD) {
        is_stray[word.tokens.start] |= !is_taken[word.tokens.end - 1] && chart.tokens.stand_alone(word.tokens.clone());
    }
    for it in chosen.iter_mut() {
        let Range { start, end } = it.tokens;
        let is_changed = |before: &[bool], after: Symbol| {
            let is_loose = |words: &Item| !is_taken[end] || !is_taken[words.tokens.end - 1];
            (before[start] && !is_taken[start - 1]) || chart.at(end, after).any(is_loose)
        };
        let is_repeat = it.kinds().any(|kind| kind == ValueType::Recurrence);
        // A bare number may be an hour too, and is then judged as a number.
        let is_sure_time = it.readings.iter().any(|it| it.symbol == Symbol::VALUE && it.meaning.when().is_some());
        let near = start.saturating_sub(TIME_WORD_REACH)..is_stray.len().min(end + TIME_WORD_REACH);
        let is_fragment = (it.is_amount() && is_changed(&before_amount, Symbol::AFTER_AMOUNT))
            || ((!it.is_amount() || is_sure_time) && is_changed(&before_time, Symbol::AFTER_TIME))
            || (it.is_time() && is_stray[near].contains(&true));
        it.is_whole = !(is_fragment || is_repeat && chart.at(end, Symbol::AFTER_REPEAT).next().is_some());
    }
    for second in 1..chosen.len() {
        if belong_together(chart, &chosen[second - 1], &chosen[second]) {
            // A guess at a time casts no doubt on a sure neighbour.
            let [first_is_guess, second_is_guess] = [second - 1, second].map(|at| chosen[at].is_guessed_time());
            chosen[second - 1].is_whole &= second_is_guess && !first_is_guess;
            chosen[second].is_whole &= first_is_guess && !second_is_guess;
        }
    }
}

/// Whether two neighbours are parts of one expression that no pattern knows: "two fifty", "Monday of next month".
fn belong_together(chart: &Chart<'_>, first: &Chosen<'_>, second: &Chosen<'_>) -> bool {
    let gap = first.tokens.end..second.tokens.start;
    if !first.is_value() || !second.is_value() {
        return false;
    }
    if first.is_time() && second.is_time() {
        return gap.is_empty() || chart.at(gap.start, Symbol::BETWEEN_TIMES).any(|it| it.tokens == gap);
    }
    if !(first.is_amount() && second.is_amount() && (gap.is_empty() || chart.tokens.is_tie(gap.start, &["-"]))) {
        return false;
    }
    let is_number = |it: &Chosen<'_>| it.readings.iter().any(|it| matches!(it.meaning, Meaning::Number(_)));
    // "Two 5 minute timers" and "one $30 item" are counts.
    let are_written_alike = chart.tokens.shape(first.tokens.start) == chart.tokens.shape(second.tokens.start);
    let is_same_kind = first.kinds().any(|kind| second.kinds().any(|other| other == kind));
    is_same_kind || (is_number(first) && are_written_alike)
}
