//! `init`: a new project.

use std::path::{Path, PathBuf};

use super::console;
use super::exit::Exit;
use super::import::convert;
use super::outputs::{Protected, refuse_to_overwrite};
use super::setup::Setup;
use super::tables::TableOptions;
use crate::config::{INTENTS_FILE, RULES_FILE, STARTER_INTENTS, STARTER_RULES};
use crate::error::{Result, shown};
use crate::files::write_atomically;

const EMPTY_INTENTS: &str = include_str!("templates/intents.yaml");
const EMPTY_RULES: &str = include_str!("templates/rules.yaml");
/// The two files point editors to these.
const SCHEMAS: [(&str, &str); 2] = [
    ("schemas/intents.schema.json", include_str!("../../schemas/intents.schema.json")),
    ("schemas/rules.schema.json", include_str!("../../schemas/rules.schema.json")),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The project's folder [default: the current one]
    dir: Option<PathBuf>,
    /// Start with no intents and no rules
    #[arg(long, conflicts_with = "from")]
    empty: bool,
    /// Start with the intents of these files, as `import` reads them
    #[arg(long, value_name = "FILE", num_args = 1..)]
    from: Vec<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    tables: TableOptions,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let folder = self.dir.clone().or(setup.project.clone()).unwrap_or_default();
        let paths = [INTENTS_FILE, RULES_FILE].map(|name| folder.join(name));
        Protected::default().inputs(&self.from).check(&paths)?;
        paths.iter().try_for_each(|path| refuse_to_overwrite(path, self.force))?;
        let texts = if !self.from.is_empty() {
            let schema_line = EMPTY_INTENTS.lines().next().unwrap_or_default();
            [format!("{schema_line}\n{}", convert(&self.from, &self.tables.columns())?), EMPTY_RULES.to_owned()]
        } else if self.empty {
            [EMPTY_INTENTS, EMPTY_RULES].map(str::to_owned)
        } else {
            [STARTER_INTENTS, STARTER_RULES].map(str::to_owned)
        };
        write(&folder, texts, self.force)?;
        let there = if shown(&folder) == "." { String::new() } else { format!(" in {}", shown(&folder)) };
        console::note(format!(
            "wrote {INTENTS_FILE}, {RULES_FILE} and schemas/{there}; try phrases with `intently repl`"
        ));
        Ok(Exit::Done)
    }
}

/// Writes an empty project in the current folder, which must not have one.
pub fn start_empty() -> Result<()> {
    write(Path::new(""), [EMPTY_INTENTS, EMPTY_RULES].map(str::to_owned), false)
}

fn write(folder: &Path, texts: [String; 2], replaces_schemas: bool) -> Result<()> {
    for (name, text) in [INTENTS_FILE, RULES_FILE].into_iter().zip(texts) {
        write_atomically(&folder.join(name), text.as_bytes())?;
    }
    for (name, schema) in SCHEMAS.into_iter().filter(|(name, _)| replaces_schemas || !folder.join(name).exists()) {
        write_atomically(&folder.join(name), schema.as_bytes())?;
    }
    Ok(())
}
