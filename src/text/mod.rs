//! Text as the rule stages see it: folded, cut into words, and searched for keywords.

mod fold;
mod fold_regex;
mod kin;
mod matcher;
mod quotes;
mod replacer;
mod span;
mod wording;

pub use fold::{Folded, Word, compose, exact_key, fold, name_as_words, needs_boundary, words_of};
pub use fold_regex::fold_regex;
pub use kin::are_one_word;
pub use matcher::{Found, Matcher, MatcherBuilder, Term};
pub use quotes::{QUOTES, ends_in_opening_quote, quotations};
pub use replacer::Replacer;
pub use span::{Span, code_points, contains, overlaps};
pub use wording::did_you_mean;
pub use wording::{closest, count, unquoted, visible};
