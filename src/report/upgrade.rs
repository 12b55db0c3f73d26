//! The edits of an upgrade, for a terminal.

use super::style::{FAINT, GOOD, Page, paint};
use crate::config::migrate::Edit;
use crate::text::visible;
use crate::workbench::upgrade::Upgrade;

pub fn terminal(upgrade: &Upgrade) -> String {
    let mut page = Page::default();
    for edits in upgrade.edits.chunk_by(|a, b| a.file == b.file) {
        page.heading(visible(&edits[0].file));
        let row = |edit: &Edit| {
            let change =
                format!("{} → {}", visible(edit.from.as_deref().unwrap_or("unset")), paint(GOOD, visible(&edit.to)));
            vec![visible(&edit.path.join(".")).into_owned(), change, paint(FAINT, edit.reason)]
        };
        page.table(3, &edits.iter().map(row).collect::<Vec<_>>());
    }
    page.heading("Phrases");
    page.finish()
}
