//! The languages whose values a project reads.

use std::fmt;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use super::grammar::Grammar;
use crate::error::Problem;
use crate::packs::{ENGLISH, Pack};

/// Some packs and their grammar. Each distinct set is compiled once and kept for the life of the process, so detectors
/// share it and a reload does not compile it again.
#[derive(Clone, Copy)]
pub struct Languages(&'static Loaded);

struct Loaded {
    packs: Vec<Pack>,
    /// That of built-in packs is compiled when a phrase first needs it.
    grammar: OnceLock<Grammar>,
}

static LOADED: Mutex<Vec<&'static Loaded>> = Mutex::new(Vec::new());
static ONLY_ENGLISH: LazyLock<Languages> = LazyLock::new(|| {
    Languages::new(Pack::built_in(ENGLISH).as_slice()).expect("built-in packs are not compiled as they load")
});

impl Languages {
    /// The errors are those of a project's own pack.
    pub fn new(packs: &[Pack]) -> Result<Self, Vec<Problem>> {
        let mut all = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(loaded) = all.iter().find(|it| it.packs == packs) {
            return Ok(Self(loaded));
        }
        let has_own = packs.iter().any(|pack| pack.file().is_some());
        let grammar = if has_own { OnceLock::from(Grammar::new(packs)?) } else { OnceLock::new() };
        let loaded = Box::leak(Box::new(Loaded { packs: packs.to_vec(), grammar }));
        all.push(loaded);
        Ok(Self(loaded))
    }

    /// Compiles the grammar on another thread, for a caller that has other work to do before its first phrase.
    pub fn compile_ahead(self) {
        // Without the thread, the first phrase compiles it.
        let _ = std::thread::Builder::new().spawn(move || self.grammar());
    }

    pub(super) fn grammar(self) -> &'static Grammar {
        self.0.grammar.get_or_init(|| Grammar::new(&self.0.packs).expect("tests compile the built-in packs"))
    }
}

impl Default for Languages {
    fn default() -> Self {
        *ONLY_ENGLISH
    }
}

impl PartialEq for Languages {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl fmt::Debug for Languages {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.packs.iter().map(|pack| &pack.tag)).finish()
    }
}
