//! `discover --review`: a person says what each group is.

use std::collections::BTreeSet;

use crate::cli::exit::Exit;
use crate::cli::input::{Command, Input};
use crate::cli::live::reload;
use crate::cli::{console, menu};
use crate::config::Project;
use crate::detect::Detector;
use crate::error::{CommandError, Result, shown};
use crate::report::style::{FAINT, Page, STRONG, paint, quoted};
use crate::report::{discovery, session};
use crate::text::{closest, count, visible};
use crate::workbench::corpus::Corpus;
use crate::workbench::discover::{Adoption, Group};
use crate::workbench::effect::Effect;
use crate::workbench::phrases::Columns;
use crate::workbench::{labels, log};

/// Phrases shown at a time.
const PAGE: usize = 20;
const ANSWERS: &str = "or a name, old or new; 0 is out of scope, -2 5 strikes those out, Enter skips";
const COMMANDS: [Command; 5] = [
    (":add", "INTENT", "give the group to this intent, however like another its name is"),
    (":more", "", "show more of the group's phrases"),
    (":undo", "", "take back the last answer"),
    (":help", "", "show this list"),
    (":quit", "", "leave, as Ctrl-D does; the next review goes on from here"),
];

pub struct Review<'a> {
    detector: Detector,
    groups: &'a [Group],
    /// The index of the group being reviewed.
    at: usize,
    /// How many of its phrases have been shown, and which of those are struck out.
    seen: usize,
    struck: BTreeSet<usize>,
    /// The answers so far, each with its group's index.
    adoptions: Vec<(usize, Adoption)>,
    has_ended: bool,
}

impl<'a> Review<'a> {
    pub fn new(detector: Detector, groups: &'a [Group]) -> Self {
        Self { detector, groups, at: 0, seen: 0, struck: BTreeSet::new(), adoptions: Vec::new(), has_ended: false }
    }

    pub fn run(mut self) -> Result<Exit> {
        let mut has_failed = false;
        let mut input = Input::new(&COMMANDS, None);
        self.show(0)?;
        while !self.has_ended {
            let prompt = if self.at < self.groups.len() { "Intent: " } else { "Enter leaves, or :undo: " };
            let Some(line) = input.read(prompt, self.detector.project().intent_names())? else { break };
            reload(&mut self.detector);
            if let Err(error) = self.respond(line.trim()) {
                has_failed |= input.is_failed_by(&error);
                console::error(&error);
            }
        }
        let examples = self.adoptions.iter().map(|(_, adoption)| adoption.examples.len()).sum();
        self.say(format!(
            "Answered {}, and added {}.",
            count(self.adoptions.len(), "group"),
            count(examples, "example")
        ))?;
        Ok(if has_failed { Exit::Failed } else { Exit::Done })
    }

    fn respond(&mut self, line: &str) -> Result<()> {
        let (word, rest) = line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let catalogue = self.detector.catalogue();
        match (word, rest, self.groups.get(self.at)) {
            (":undo", "", _) => self.undo(),
            (":help", "", _) => self.say(menu::help(&COMMANDS, "Tab completes commands and intents.")),
            (":quit" | ":q", "", _) | (_, _, None) => {
                self.has_ended = true;
                Ok(())
            }
            (":more", "", Some(group)) => self.show_more(group),
            (":add", name, Some(group)) if !name.is_empty() => self.adopt(group, name),
            _ if word.starts_with(':') => Err(menu::misuse(&COMMANDS, &word[1..])),
            (_, _, Some(group)) if word.starts_with('-') => self.strike(group, line),
            ("" | "n", "", _) => self.show(self.at + 1),
            ("y", "", Some(group)) => self.adopt(group, &group.name),
            ("0", "", Some(group)) => self.adopt(group, "none"),
            (_, _, Some(group)) if labels::is_new_intent(line, catalogue) => self.adopt(group, line),
            (_, _, Some(group)) => match labels::resolve(&[line.to_owned()], catalogue) {
                Ok(_) => self.adopt(group, line),
                Err(_) => {
                    let near = closest(line, catalogue.names()).map(|near| format!(" (did you mean `{near}`?)"));
                    let help = format!("`:add {line}` starts it, and `:help` lists the commands");
                    Err(CommandError::BadReplCommand(format!(
                        "there is no intent `{line}`{}; {help}",
                        near.unwrap_or_default()
                    ))
                    .into())
                }
            },
        }
    }

    fn show(&mut self, at: usize) -> Result<()> {
        self.at = at;
        self.seen = 0;
        self.struck.clear();
        let Some(group) = self.groups.get(at) else { return self.say("\nNo group is left to review.") };
        let place = paint(FAINT, format!("{}/{}", at + 1, self.groups.len()));
        self.say(format!("\n{place} {}", paint(STRONG, discovery::title(group))))?;
        self.show_more(group)
    }

    fn show_more(&mut self, group: &Group) -> Result<()> {
        let mut page = Page::default();
        let end = group.phrases.len().min(self.seen + PAGE);
        for at in self.seen..end {
            page.line(format!("{} {}", paint(FAINT, format!("{:>4}", at + 1)), discovery::phrase(group, at)));
        }
        self.seen = end;
        if end < group.phrases.len() {
            page.line(paint(FAINT, format!("     and {} more; :more shows them", group.phrases.len() - end)));
        }
        page.prose("", FAINT, &format!("y makes it {}; {ANSWERS}", group.name));
        self.say(page.finish())
    }

    /// Striking a phrase out a second time brings it back.
    fn strike(&mut self, group: &Group, line: &str) -> Result<()> {
        let numbers = line.split([' ', ',']).filter(|word| !word.is_empty());
        let place = |word: &str| {
            word.trim_start_matches('-').parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < self.seen)
        };
        let Some(places) = numbers.map(place).collect::<Option<BTreeSet<usize>>>() else {
            return Err(
                CommandError::BadReplCommand(format!("write numbers from 1 to {}, as in `-2 5`", self.seen)).into()
            );
        };
        self.struck = &self.struck ^ &places;
        let lines = self.struck.iter().map(|&at| format!("\n  {}", discovery::phrase(group, at)));
        self.say(format!("Leaving out {}.{}", count(self.struck.len(), "phrase"), String::from_iter(lines)))
    }

    fn adopt(&mut self, group: &Group, name: &str) -> Result<()> {
        let intent = labels::as_intent(name, self.detector.catalogue());
        let kept =
            |end: usize| Vec::from_iter((0..end).filter(|at| !self.struck.contains(at)).map(|at| &group.phrases[at]));
        let seen = kept(self.seen);
        let phrases = kept(group.phrases.len());
        if seen.is_empty() {
            return Err(
                CommandError::BadReplCommand("every phrase is struck out; Enter skips the group".to_owned()).into()
            );
        }
        let (mut adoption, project) = Adoption::new(&self.detector, intent.as_deref(), &seen)?;
        let list = session::destination(intent.as_deref(), self.detector.catalogue());
        let effect = self.switch_to(project)?;
        let labelled = adoption.label(&self.detector, intent.as_deref(), &phrases);
        let mut page = Page::default();
        let examples = count(adoption.examples.len(), "example");
        page.line(format!(
            "Added {examples} to {} in {}.",
            paint(STRONG, visible(&list)),
            shown(adoption.addition.path())
        ));
        adoption.examples.iter().for_each(|text| page.line(paint(FAINT, format!("  {}", quoted(text, 90)))));
        self.adoptions.push((self.at, adoption));
        if let (others @ 1.., right) = labelled? {
            let file = shown(&Adoption::labels_file(self.detector.project()));
            page.line(format!("Labelled the other {others} in {file}: {right} of them are now right."));
        }
        self.say(page.finish() + &effect)?;
        self.show(self.at + 1)
    }

    fn undo(&mut self) -> Result<()> {
        let (at, adoption) = self.adoptions.last().ok_or(CommandError::NothingToUndo)?;
        let project = adoption.undo(self.detector.project())?;
        let undone = format!("Took {} and their labels back.\n", count(adoption.examples.len(), "example"));
        let at = *at;
        self.adoptions.pop();
        let effect = self.switch_to(project)?;
        self.say(undone + &effect)?;
        self.show(at)
    }

    /// Gives the report of what that does to the labelled and known-good phrases.
    fn switch_to(&mut self, project: Project) -> Result<String> {
        let rebuilt = self.detector.rebuilt(project)?;
        let earlier = std::mem::replace(&mut self.detector, rebuilt);
        let project = self.detector.project();
        let logged = Corpus::of_logs(project, &Columns::default(), |_| true)?;
        let known_good = Corpus::read_if_present(log::known_good(project))?;
        Ok(session::effect(&Effect::new(&earlier, &self.detector, &logged, &known_good)?))
    }

    fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        self.has_ended |= !console::show(&format!("{}\n", text.as_ref().trim_end()))?;
        Ok(())
    }
}
