//! An import takes one language of a project that has several.

use serde_json::json;

use super::draft::Import;
use crate::packs::{Pack, language_of};
use crate::values::{Languages, Locale};

/// `en_US` and `en-us` are both `en-us`.
pub(super) fn normal(tag: &str) -> String {
    tag.trim().to_lowercase().replace('_', "-")
}

/// A file that states no language counts as English.
pub(super) fn is_english(tag: &str) -> bool {
    ["", "en"].contains(&normal(tag).split('-').next().unwrap_or_default())
}

/// Whether two tags name one language, in whatever region.
pub(super) fn is_same(tag: &str, other: &str) -> bool {
    normal(tag).split('-').next() == normal(other).split('-').next()
}

/// The default model reads English, so that is preferred. Else it is the first.
pub(super) fn preferred<'a>(tags: impl IntoIterator<Item = &'a str>) -> &'a str {
    let stated = tags.into_iter().filter(|tag| !tag.is_empty());
    stated.min_by_key(|tag| (normal(tag) != "en-us", !is_english(tag))).unwrap_or_default()
}

impl Import {
    /// Keeps those in the preferred locale, and those that state none.
    pub(super) fn in_one_locale<T>(&mut self, mut all: Vec<(String, T)>) -> Vec<(String, T)> {
        let chosen = preferred(all.iter().map(|(tag, _)| tag.as_str())).to_owned();
        self.set_language(&chosen);
        all.retain(|(tag, _)| {
            let is_kept = tag.is_empty() || normal(tag) == normal(&chosen);
            if !is_kept {
                self.leave_out("other locales, which can each be imported by itself", tag);
            }
            is_kept
        });
        all
    }

    /// The language's pack is turned on. A region's way to write dates carries over, or 3/4 would be misread.
    pub(super) fn set_language(&mut self, tag: &str) {
        let tag = normal(tag);
        match Pack::built_in(&language_of(&tag)) {
            _ if is_english(&tag) => {}
            Some(pack) => {
                self.advise(format!("the examples are in `{tag}`, so the project uses the multilingual model"));
                self.settings.insert("languages", json!([pack.tag]));
                self.locale = Locale::parse(&tag).unwrap_or_default();
                self.locale.languages = Languages::new(&[pack]).unwrap_or_default();
            }
            None => self.advise(format!(
                "the examples are in `{tag}`, so set `settings.model` to paraphrase-multilingual-MiniLM-L12-v2"
            )),
        }
        if let Some((language, region)) = tag.split_once('-')
            && Locale::parse(&tag).is_some_and(|locale| locale != Locale::default())
        {
            self.settings.entry("locale").or_insert_with(|| format!("{language}-{}", region.to_uppercase()).into());
        }
    }
}
