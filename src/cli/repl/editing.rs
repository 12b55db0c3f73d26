//! `:add` and `:undo`.

use super::{Last, Session};
use crate::cli::console;
use crate::config::example::Example;
use crate::config::{Project, Tier};
use crate::detect::Detector;
use crate::error::{CommandError, Result, shown};

use crate::record::Detection;
use crate::report::style::{STRONG, paint, quoted};
use crate::report::{detection, session};
use crate::text::visible;
use crate::workbench::addition::Addition;
use crate::workbench::corpus::Corpus;
use crate::workbench::effect::Effect;
use crate::workbench::log::Scope;
use crate::workbench::{edit, labels, log};
use crate::yaml::{Document, Step, path};

impl Session<'_> {
    /// `argument` is an intent, perhaps followed by a phrase with marks.
    pub(super) fn add(&mut self, argument: &str) -> Result<()> {
        let marked = argument.split_once(' ').filter(|(_, phrase)| phrase.contains('['));
        let is_known = self.detector.catalogue().find(argument).is_some();
        let marked = marked.filter(|_| !is_known);
        let name = marked.map_or(argument, |(name, _)| name);
        if let Some((_, phrase)) = marked {
            if Example::parse(phrase).marks.is_empty() {
                return Err(CommandError::BadReplCommand("write a mark as `[text](slot)`".to_owned()).into());
            }
            let record = self.detector.detect(Example::parse(phrase.trim()).text.as_str())?;
            self.last = Some(Last { record, scope: Scope::default(), label: None });
        }
        let text = self.last()?.record.text.clone();
        let name = labels::as_intent(name, self.detector.catalogue());
        let intent = name.as_deref();
        let (addition, project) =
            Addition::make(self.detector.project(), text, |project, text| match marked.filter(|_| intent.is_some()) {
                Some((_, phrase)) => edit::with_marked_examples(project, intent, vec![phrase.trim().to_owned()]),
                None => edit::with_example(project, intent, text),
            })?;
        let earlier = self.refit(project)?;
        let list = session::destination(intent, earlier.catalogue());
        let added = format!("Added to {} in {}.", paint(STRONG, visible(&list)), shown(addition.path()));
        self.additions.push(addition);
        let record = self.detect_again(false)?;
        self.say(format!(
            "{added}\n{}",
            detection::summary(&self.detector, &Detection { candidates: Vec::new(), ..record.clone() })
        ))?;
        let label = Vec::from_iter(intent.map(str::to_owned));
        if record.names() != label {
            self.name_guard(&record);
        }
        // Not logged as a label: after an `:undo` it could name an intent that is gone.
        if let Some(last) = &mut self.last {
            last.record = record;
            last.label = Some(label);
        }
        self.report_effect(&earlier)?;
        self.go_on_from_last()
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        let addition = self.additions.last().ok_or(CommandError::NothingToUndo)?;
        let project = addition.undo(self.detector.project())?;
        let text = addition.subject.clone();
        let undone = format!("Took {} out of {}.", quoted(&text, 48), shown(addition.path()));
        self.additions.pop();
        let earlier = self.refit(project)?;
        if let Some(last) = self.last.as_mut().filter(|last| last.record.text == text) {
            last.record = self.detector.detect(last.scope.request(&text))?;
            last.label = None;
        }
        self.say(undone)?;
        self.report_effect(&earlier)
    }

    /// Switches to this project, and gives the detector that was in use.
    fn refit(&mut self, project: Project) -> Result<Detector> {
        let rebuilt = self.detector.rebuilt(project)?;
        Ok(std::mem::replace(&mut self.detector, rebuilt))
    }

    fn report_effect(&mut self, earlier: &Detector) -> Result<()> {
        let known_good = Corpus::read_if_present(log::known_good(self.detector.project()))?;
        let effect = Effect::new(earlier, &self.detector, &self.journal.labelled(&self.detector)?, &known_good)?;
        self.say(session::effect(&effect))
    }

    fn name_guard(&self, record: &Detection) {
        let project = self.detector.project();
        let warn = |name: &String, document: &Document, path: &[Step<'_>]| {
            let is_involved = record.names().contains(name)
                || record.negated.contains(name)
                || record.options.iter().any(|it| it.name == *name);
            if is_involved {
                let problem = document.key_problem(path, format!("the guard of {name} still overrides it"));
                console::problems(&[problem.help("narrow the guard, or give it an `unless` keyword").warning()]);
            }
        };
        for (name, [domain, short], _) in project.rules.keyword_intents().filter(|(.., it)| it.tier == Tier::Guard) {
            warn(&name, &project.rules_document, path!["domains", domain, "intents", short]);
        }
        for (name, _) in project.intents.intents.iter().filter(|(_, it)| it.tier == Tier::Guard) {
            warn(name, &project.intents_document, path!["intents", name]);
        }
    }
}
