//! What the terminal's reports are made of. Colours are always written, and the console strips them.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use crate::text::visible;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const DOUBT: Style = AnsiColor::Yellow.on_default();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Longer lines are hard to read, however wide the terminal.
const MAX_WIDTH: usize = 100;
const BAR_CELLS: usize = 25;

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Lines of a report.
#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.0.extend([text.as_ref().trim_end(), "\n"]);
    }

    pub fn heading(&mut self, title: impl Display) {
        if !self.0.is_empty() {
            self.line("");
        }
        self.line(paint(STRONG, title));
    }

    /// Prose, which may quote the user, wrapped if it is for a terminal.
    pub fn prose(&mut self, indent: &str, style: Style, text: &str) {
        let is_terminal = std::io::IsTerminal::is_terminal(&std::io::stdout());
        let width = if is_terminal { textwrap::termwidth().clamp(40, MAX_WIDTH) } else { usize::MAX };
        for line in textwrap::wrap(&visible(text), width - indent.len()) {
            self.line(format!("{indent}{}", paint(style, line)));
        }
    }

    /// Rows in columns. The first `left` columns are aligned to the left, the rest to the right.
    pub fn table(&mut self, left: usize, rows: &[Vec<String>]) {
        let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| display_width(cell)).max();
        let widths: Vec<usize> = (0..).map_while(width).collect();
        for row in rows {
            let cell = |(column, cell): (usize, &String)| {
                let padding = " ".repeat(widths[column] - display_width(cell));
                if column < left { format!("  {cell}{padding}") } else { format!("  {padding}{cell}") }
            };
            self.line(row.iter().enumerate().map(cell).collect::<String>());
        }
    }

    /// Says how much of a long list is not shown.
    pub fn more(&mut self, all: usize, shown: usize) {
        if all > shown {
            self.line(paint(FAINT, format!("  and {} more; --json lists them all", all - shown)));
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}

pub fn header(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| paint(FAINT, name)).collect()
}

/// A user's phrase in quotes, cut to about `most` characters.
pub fn quoted(text: &str, most: usize) -> String {
    let cut = text.char_indices().nth(most).map(|(at, _)| at);
    format!("\"{}{}\"", visible(&text[..cut.unwrap_or(text.len())]), if cut.is_some() { "…" } else { "" })
}

pub fn percent(rate: Option<f64>) -> String {
    rate.map_or_else(|| "-".to_owned(), |rate| format!("{:.1}%", 100.0 * rate))
}

pub fn decimal(number: Option<f64>) -> String {
    number.map_or_else(|| "-".to_owned(), |number| format!("{number:.2}"))
}

/// A confidence as a bar, with a mark at the threshold. It passes the mark only if it reaches it.
pub fn bar(confidence: f64, threshold: Option<f64>, style: Style) -> String {
    let cells = |value: f64| ((value * BAR_CELLS as f64).round() as usize).min(BAR_CELLS);
    let part = |filled: usize, all: usize| paint(style, "█".repeat(filled)) + &paint(FAINT, "·".repeat(all - filled));
    let Some(threshold) = threshold else { return part(cells(confidence), BAR_CELLS) + " " };
    let mark = cells(threshold);
    let filled = cells(confidence);
    let filled =
        if confidence < threshold { filled.min(mark.saturating_sub(1)) } else { filled.max(mark + 1).min(BAR_CELLS) };
    format!("{}│{}", part(filled.min(mark), mark), part(filled.saturating_sub(mark), BAR_CELLS - mark))
}
