//! The regexes that users write. Compiling one with Unicode's `\w` takes milliseconds and a
//! megabyte. So each is only parsed until a phrase needs it, and most phrases need only a small form.

use std::sync::{Arc, OnceLock};

use regex::{Regex, RegexBuilder};
use regex_syntax::ParserBuilder;
use regex_syntax::hir::literal::Extractor;
use regex_syntax::hir::{Capture, Class, ClassUnicode, ClassUnicodeRange, Hir, HirKind, Look, Repetition};

use crate::text::fold_regex;

/// A regex below this size, about seventy-five `\w`s, cannot reach the regex compiler's limit.
const SURE_TO_COMPILE: usize = 60_000;

/// A regex that ignores case.
#[derive(Clone, Debug)]
pub struct Pattern {
    source: String,
    /// In folded text, every match starts with one of these, if they are known.
    openings: Option<Vec<String>>,
    forms: Arc<Forms>,
}

#[derive(Debug, Default)]
struct Forms {
    ascii: OnceLock<Option<Regex>>,
    screen: OnceLock<Option<Regex>>,
    full: OnceLock<Result<Regex, regex::Error>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Small {
    /// On ASCII text it finds just what the full regex does.
    Ascii,
    /// It matches any text that the full regex does, and some more.
    Screen,
}

impl Pattern {
    /// For text as it was typed. The error is the cause, on one line.
    pub fn for_typed(source: &str) -> Result<Self, String> {
        Self::new(source, |_| None)
    }

    /// For folded text, which has no accents to match.
    pub fn for_folded(source: &str) -> Result<Self, String> {
        Self::new(&fold_regex(source), |tree| {
            let lower_case = |bytes: &[u8]| bytes.is_ascii().then(|| String::from_utf8_lossy(bytes).to_lowercase());
            Extractor::new().extract(tree).literals()?.iter().map(|literal| lower_case(literal.as_bytes())).collect()
        })
    }

    fn new(source: &str, openings: fn(&Hir) -> Option<Vec<String>>) -> Result<Self, String> {
        let cause = |error: String| error.lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned();
        let tree = regex_syntax::parse(source).map_err(|error| cause(error.to_string()))?;
        let pattern = Self { source: source.to_owned(), openings: openings(&tree), forms: Arc::default() };
        if size(&tree) > SURE_TO_COMPILE {
            pattern.compile().map_err(|error| cause(error.to_string()))?;
        }
        Ok(pattern)
    }

    /// The regex, unless it cannot match this text.
    pub fn regex_for(&self, text: &str) -> Option<&Regex> {
        if self.openings.as_ref().is_some_and(|all| !all.iter().any(|opening| text.contains(opening))) {
            return None;
        }
        if text.is_ascii() {
            return self.forms.ascii.get_or_init(|| self.small(Small::Ascii)).as_ref().or_else(|| self.compile().ok());
        }
        let screen = self.forms.screen.get_or_init(|| self.small(Small::Screen));
        screen.as_ref().is_none_or(|screen| screen.is_match(text)).then(|| self.compile().ok())?
    }

    fn small(&self, form: Small) -> Option<Regex> {
        let tree = ParserBuilder::new().case_insensitive(true).build().parse(&self.source).ok()?;
        let small = shrunk(&tree, form);
        let source = small.to_string();
        // Printing is not always faithful: `(?:a+)?` comes out as the lazy `a+?`.
        (regex_syntax::parse(&source).ok()? == small).then(|| Regex::new(&source).ok())?
    }

    fn compile(&self) -> Result<&Regex, &regex::Error> {
        self.forms.full.get_or_init(|| RegexBuilder::new(&self.source).case_insensitive(true).build()).as_ref()
    }
}

fn shrunk(tree: &Hir, form: Small) -> Hir {
    let inner = |sub: &Hir| shrunk(sub, form);
    match tree.kind() {
        HirKind::Class(Class::Unicode(class)) => {
            let mut small = ClassUnicode::new([ClassUnicodeRange::new('\0', '\x7f')]);
            small.intersect(class);
            if form == Small::Screen && !class.is_ascii() {
                small.push(ClassUnicodeRange::new('\u{80}', char::MAX));
            }
            Hir::class(Class::Unicode(small))
        }
        HirKind::Look(_) if form == Small::Screen => Hir::empty(),
        HirKind::Look(Look::WordUnicode) => Hir::look(Look::WordAscii),

        HirKind::Repetition(it) => Hir::repetition(Repetition { sub: Box::new(inner(&it.sub)), ..*it }),
        HirKind::Capture(it) => Hir::capture(Capture { index: it.index, name: None, sub: Box::new(inner(&it.sub)) }),
        HirKind::Concat(parts) => Hir::concat(parts.iter().map(inner).collect()),
        HirKind::Alternation(parts) => Hir::alternation(parts.iter().map(inner).collect()),
        _ => tree.clone(),
    }
}

/// Ranges of characters, with repetitions written out.
fn size(tree: &Hir) -> usize {
    let inner = tree.kind().subs().iter().map(size).fold(1, usize::saturating_add);
    match tree.kind() {
        HirKind::Class(Class::Unicode(class)) => class.ranges().len() + 10,
        HirKind::Literal(literal) => 2 * literal.0.len(),
        HirKind::Repetition(repeat) => inner.saturating_mul(repeat.max.unwrap_or(repeat.min).max(1) as usize),
        _ => inner,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_regex_too_large_to_compile_is_refused_at_once() {
        assert!(Pattern::for_typed(r"(\w{100}){100}").unwrap_err().contains("size"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]
        #[test]
        fn a_small_form_finds_what_the_full_regex_does(
            source in r"([akK ]|\\w|\\d|\\S|\.|\[\^a\]|\\b|\\B|\$|\||\?|\*|\+|\(a\|\\w\+\)|\(\?:\\w\+\)|\(\?-i:K\)|é){1,6}",
            text in "[akK1é\u{212a} ]{0,5}|[akK1 ]{0,6}",
        ) {
            if let Ok(pattern) = Pattern::for_typed(&source) {
                let groups = |regex: &Regex| {
                    let all = regex.captures_iter(&text).map(|groups| Vec::from_iter(groups.iter().flatten().map(|it| it.range())));
                    all.collect::<Vec<_>>()
                };
                prop_assert_eq!(pattern.regex_for(&text).map(groups).unwrap_or_default(), groups(pattern.compile().unwrap()));
            }
        }

        #[test]
        fn skipping_the_compiler_never_loses_a_match(source in r"([aAbS]|\[aB\]|\[\^a\]|\\b|\||\?|\*|\(a\|B\)|é){1,6}", text in "[abseſ ]{0,6}") {
            if let Ok(pattern) = Pattern::for_folded(&source) {
                let text = crate::text::fold(&text);
                let found = pattern.regex_for(&text).is_some_and(|regex| regex.is_match(&text));
                prop_assert_eq!(found, pattern.compile().unwrap().is_match(&text));
            }
        }
    }
}
