//! `upgrade`: writes an older project in today's format.

use super::console;
use super::exit::Exit;
use super::setup::Setup;
use crate::error::{Result, shown};
use crate::files::Lock;
use crate::report::{session, upgrade};
use crate::workbench::corpus::Corpus;
use crate::workbench::effect::Effect;
use crate::workbench::log;
use crate::workbench::upgrade::Upgrade;

#[derive(clap::Args)]
pub struct Arguments {
    /// Make the edits in place, and keep the comments
    #[arg(long)]
    write: bool,
    /// Print the edits and their effect as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let project = setup.project_to_upgrade()?;
        console::problems(project.warnings());
        if project.migration.is_empty() {
            console::note("the project is already in today's format");
            if self.json {
                console::json(&serde_json::json!({"edits": [], "notes": [], "phrases": Effect::default()}))?;
            }
            return Ok(Exit::Done);
        }
        let upgrade = Upgrade::new(&project)?;
        let known_good = Corpus::read_if_present(log::known_good(&project))?;
        let has_baseline = !known_good.is_empty();
        let effect = match has_baseline {
            true => Effect::since_recorded(&setup.for_report(project)?, &known_good)?,
            false => Effect::default(),
        };
        if self.json {
            console::json(&serde_json::json!({"edits": upgrade.edits, "notes": [], "phrases": effect}))?;
        } else {
            console::show(&(upgrade::terminal(&upgrade) + &session::effect(&effect)))?;
        }
        if !self.write {
            console::note("nothing was written; --write makes these edits");
            return Ok(Exit::Done);
        }
        for mut file in upgrade.files {
            file.save(&Lock::on(&file.path))?;
            console::note(format!("wrote {}", shown(&file.path)));
        }
        if has_baseline {
            console::note("`intently regress --update` records the new confidences in the known-good log");
        }
        Ok(Exit::Done)
    }
}
