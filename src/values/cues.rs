//! The words around a value that say what it is for. They serve every kind of slot.

use std::cell::OnceCell;

use super::Reading;
use super::chart::Chart;
use super::grammar::Symbol;
use super::locale::Locale;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// "from the"
    From,
    /// "to my"
    To,
    /// "by", before an amount
    Change,
    /// "warmer", after an amount
    ChangeAfter,
    /// "in", before a length of time
    Delay,
    /// "I mean"
    Correction,
    /// "sorry", which corrects only if a value follows
    PossibleCorrection,
    /// "anything but"
    Refusal,
    /// "can't make it", which refuses only if another value is offered
    PossibleRefusal,
    /// "is no good"
    RefusalAfter,
}

const CATEGORIES: [(Symbol, Cue); 10] = [
    (Symbol::ROLE_FROM, Cue::From),
    (Symbol::ROLE_TO, Cue::To),
    (Symbol::ROLE_CHANGE, Cue::Change),
    (Symbol::ROLE_CHANGE_AFTER, Cue::ChangeAfter),
    (Symbol::ROLE_DELAY, Cue::Delay),
    (Symbol::CORRECTION, Cue::Correction),
    (Symbol::POSSIBLE_CORRECTION, Cue::PossibleCorrection),
    (Symbol::REFUSAL, Cue::Refusal),
    (Symbol::POSSIBLE_REFUSAL, Cue::PossibleRefusal),
    (Symbol::REFUSAL_AFTER, Cue::RefusalAfter),
];

/// The cues of a text.
#[derive(Default)]
pub struct Cues {
    /// By their start.
    all: Vec<(Cue, Span)>,
    /// Where the token after each cue starts, in order.
    followers: Vec<(usize, Cue)>,
    /// Where the token before each cue ends, in order.
    forerunners: Vec<(usize, Cue)>,
    wholes: OnceCell<Vec<Span>>,
}

impl Cues {
    pub fn new(text: &str, locale: Locale) -> Self {
        Self::of(&Chart::without_numbers(text, locale))
    }

    pub(super) fn of(chart: &Chart<'_>) -> Self {
        let mut cues = Self::default();
        for item in &chart.items {
            let Some(&(_, cue)) = CATEGORIES.iter().find(|(symbol, _)| *symbol == item.symbol) else { continue };
            let (start, end) = (item.tokens.start, item.tokens.end);
            if start > 0 && end < chart.tokens.count() {
                cues.all.push((cue, chart.tokens.span(start..end)));
                cues.followers.push((chart.tokens.span(end..end + 1).start, cue));
                cues.forerunners.push((chart.tokens.span(start - 1..start).end, cue));
            }
        }
        cues.all.sort_by_key(|(_, span)| span.start);
        cues.followers.sort_by_key(|(at, _)| *at);
        cues.forerunners.sort_by_key(|(at, _)| *at);
        cues
    }

    /// The text's [`Reading::wholes`]. They need its numbers, so they are read only when first asked for.
    pub fn wholes(&self, text: &str, locale: Locale) -> &[Span] {
        self.wholes.get_or_init(|| Reading::new(text, locale).wholes())
    }

    /// In order. They may overlap.
    pub fn spans(&self, cue: Cue) -> impl Iterator<Item = &Span> {
        self.all.iter().filter(move |(own, _)| *own == cue).map(|(_, span)| span)
    }

    /// Whether the cue stands right before the byte.
    pub fn precedes(&self, cue: Cue, start: usize) -> bool {
        has(&self.followers, start, cue)
    }

    /// Whether the cue stands right after the byte.
    pub fn follows(&self, cue: Cue, end: usize) -> bool {
        has(&self.forerunners, end, cue)
    }
}

fn has(places: &[(usize, Cue)], at: usize, cue: Cue) -> bool {
    places[places.partition_point(|(own, _)| *own < at)..]
        .iter()
        .take_while(|(own, _)| *own == at)
        .any(|it| it.1 == cue)
}
