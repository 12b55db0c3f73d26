//! A CX agent's flows, as far as they say which form an intent opens.

use std::path::Path;

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;

use super::cx::Parameter;
use crate::error::Result;
use crate::workbench::import::draft::Import;
use crate::workbench::import::source::Source;

/// A flow, a page or a group of routes.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Page {
    display_name: String,
    form: Form,
    transition_routes: Vec<Route>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Form {
    parameters: Vec<Parameter>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Route {
    intent: String,
    target_page: String,
}

/// A flow's folder, and the name of one of its pages.
type PageId<'a> = (&'a Path, String);

#[derive(Default)]
pub(super) struct Flows<'a> {
    forms: IndexMap<PageId<'a>, Vec<Parameter>>,
    /// By intent, the pages that it leads to.
    targets: IndexMap<String, IndexSet<PageId<'a>>>,
}

impl<'a> Flows<'a> {
    pub fn read(
        flows: impl Iterator<Item = &'a Source>,
        pages: impl Iterator<Item = &'a Source>,
        import: &mut Import,
    ) -> Result<Self> {
        let mut read = Self::default();
        for (flow, file) in flows.map(|file| (file.folder(1), file)).chain(pages.map(|file| (file.folder(2), file))) {
            let page: Page = file.decode()?;
            import.leave_out("the routes, responses and events of flows and pages", &page.display_name);
            for route in page.transition_routes {
                read.targets.entry(route.intent).or_default().insert((flow, route.target_page));
            }
            if !page.form.parameters.is_empty() {
                read.forms.insert((flow, page.display_name), page.form.parameters);
            }
        }
        Ok(read)
    }

    /// Call it once the intents are imported, since a route may name one that is not in the files.
    pub fn note_unused_forms(&self, import: &mut Import) {
        for id in self.forms.keys() {
            if !self.targets.iter().any(|(intent, pages)| pages.contains(id) && import.imported(intent).is_some()) {
                import.leave_out("forms that no intent leads straight to", &id.1);
            }
        }
    }

    /// The form's parameters, if the intent always leads to the same page. "Yes" may lead anywhere.
    pub fn form_of(&self, intent: &str, import: &mut Import) -> &[Parameter] {
        let pages = Vec::from_iter(self.targets.get(intent).into_iter().flatten());
        if let [page] = pages[..] {
            return self.forms.get(page).map_or(&[], Vec::as_slice);
        }
        for (_, page) in pages.into_iter().filter(|&page| self.forms.contains_key(page)) {
            import.leave_out("forms of an intent that also leads elsewhere", &format!("{page} ({intent})"));
        }
        &[]
    }
}
