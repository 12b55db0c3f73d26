//! Reads the `values` part of each pack into one grammar.

use serde::Deserialize;

use super::Grammar;
use super::compile::{Compiler, Mistake, Scope};
use crate::error::Problem;
use crate::files::TextFile;
use crate::packs::Pack;
use crate::text::did_you_mean;
use crate::yaml::{Document, path};

/// What every language writes alike: ISO dates, currency codes, the symbols of units.
const COMMON: (&str, &str) = ("common", include_str!("../../packs/common.yaml"));
/// Patterns that several languages share. A pack names one as its `base`, and gives it the words.
const BASES: [(&str, &str); 1] = [("european", include_str!("../../packs/european.yaml"))];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ValuesPart {
    /// The language in which the text2num crate reads numbers in words.
    numerals: Option<String>,
    base: Option<String>,
    patterns: String,
}

impl Grammar {
    /// Each language has its own categories, except for those that the code asks for.
    pub fn new(packs: &[Pack]) -> Result<Self, Vec<Problem>> {
        let mut grammar = Self::empty();
        let mut scopes: Vec<(String, Scope)> = Vec::new();
        for pack in packs {
            let place = scopes.iter().position(|(language, _)| *language == pack.language()).unwrap_or(scopes.len());
            if place == scopes.len() {
                scopes.push((pack.language(), Scope::new(&mut grammar)));
            }
            let mut compiler = Compiler { grammar: &mut grammar, scope: &mut scopes[place].1 };
            add_shared(&mut compiler, COMMON)?;
            pack.part("values").map_or(Ok(()), |document| add_part(&mut compiler, &document))?;
        }
        grammar.numerals = scopes.into_iter().map(|(_, scope)| scope.numerals).collect();
        Ok(grammar)
    }
}

fn add_part(compiler: &mut Compiler<'_>, document: &Document) -> Result<(), Vec<Problem>> {
    let part = decode(document)?;
    if let Some(code) = &part.numerals {
        let unknown = || {
            let problem = document.problem(path!["numerals"], format!("numbers in words cannot be read in `{code}`"));
            vec![problem.help("leave `numerals` out, and write patterns for `spelt`")]
        };
        compiler.scope.numerals.reader = Some(text2num::get_interpreter_for(code).ok_or_else(unknown)?);
    }
    if let Some(name) = &part.base {
        let unknown = || {
            let problem = document.problem(path!["base"], format!("there is no base `{name}`"));
            vec![problem.help(did_you_mean(name, BASES.map(|(known, _)| known)))]
        };
        add_shared(compiler, BASES.into_iter().find(|(known, _)| known == name).ok_or_else(unknown)?)?;
    }
    // In any other style YAML joins the lines.
    let header = document.file.line(document.line(path!["patterns"]));
    if !part.patterns.is_empty() && !header.split('#').next().is_some_and(|it| it.contains('|')) {
        let problem = document.key_problem(path!["patterns"], "`patterns` must be a block of lines");
        return Err(vec![problem.help("write `patterns: |`, and indent the lines under it")]);
    }
    let added = compiler.add(&part.patterns).and_then(|()| compiler.check_names(&part.patterns));
    added.map_err(|mistake| located(document, mistake))
}

/// Shared patterns may use categories that a language leaves empty.
fn add_shared(compiler: &mut Compiler<'_>, (name, text): (&'static str, &str)) -> Result<(), Vec<Problem>> {
    if compiler.scope.shared.contains(&name) {
        return Ok(());
    }
    compiler.scope.shared.push(name);
    let mut problems = Vec::new();
    let document = Document::parse(TextFile::new(format!("{name}.yaml"), text), &mut problems).ok_or(problems)?;
    compiler.add(&decode(&document)?.patterns).map_err(|mistake| located(&document, mistake))?;
    compiler.scope.accept_all();
    Ok(())
}

fn decode(document: &Document) -> Result<ValuesPart, Vec<Problem>> {
    let mut problems = Vec::new();
    let part = document.decode(&mut problems);
    if problems.is_empty() { Ok(part) } else { Err(problems) }
}

fn located(document: &Document, Mistake { line, cause, help }: Mistake) -> Vec<Problem> {
    let line = document.line(path!["patterns"]) + line;
    let text = document.file.line(line);
    let indent = text.chars().take_while(|letter| letter.is_whitespace()).count();
    let problem = Problem::new(&document.file.path, cause).on_line(line).showing(text, indent, usize::MAX);
    vec![help.into_iter().fold(problem, Problem::help)]
}
