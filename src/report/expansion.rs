//! The examples that `expand` has for one intent.

use super::style::{FAINT, GOOD, Page, STRONG, paint, quoted};
use crate::text::visible;
use crate::workbench::expand::Expansion;

const DROPPED_CHARS: usize = 60;

pub fn terminal(expansion: &Expansion) -> String {
    let mut page = Page::default();
    page.line(paint(STRONG, visible(&expansion.intent)));
    for text in &expansion.examples {
        page.line(format!("  {} {}", paint(GOOD.bold(), "+"), visible(text)));
    }
    for dropped in &expansion.dropped {
        let text = quoted(&dropped.text, DROPPED_CHARS);
        page.line(paint(FAINT, format!("  dropped {text}: {}", visible(&dropped.reason))));
    }
    page.finish()
}
