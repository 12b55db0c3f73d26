//! The draft as the text of `intents.yaml`.

use super::draft::{Draft, Import, MAX_VALUES};
use crate::config::{INTENTS_FILE, MAX_EXAMPLES, Project};
use crate::error::{CommandError, Error, Result};

impl Import {
    /// The text of `intents.yaml`, proved by reading it back.
    pub fn yaml(&self) -> Result<String> {
        let failure = |cause: String| Error::from(CommandError::CannotFormat { what: INTENTS_FILE, cause });
        if self.unshared_values > MAX_VALUES {
            return Err(failure(format!("the slots' lists are over the limit of {MAX_VALUES} values")));
        }
        let examples = self.example_count() + self.out_of_scope.0.len();
        if examples > MAX_EXAMPLES {
            return Err(failure(format!("{examples} examples are over the limit of {MAX_EXAMPLES}; import fewer")));
        }
        let text = format!("version: 2\n{}", serde_yaml::to_string(self).map_err(|error| failure(error.to_string()))?);
        let read = Project::from_yaml(&text, "")?.intents;
        let is_whole = |(name, draft): (&String, &Draft)| {
            read.intents.get(name).is_some_and(|it| it.examples.iter().eq(draft.examples.0.values()))
        };
        if self.intents.iter().all(is_whole) && read.out_of_scope.iter().eq(self.out_of_scope.0.values()) {
            return Ok(text);
        }
        Err(failure("an example would not read back as it is".to_owned()))
    }
}
