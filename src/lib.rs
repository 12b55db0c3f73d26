//! Tells what a phrase asks for, from a few examples per intent and optional keyword rules.
//!
//! It runs locally, with no training step. The first phrase that needs the embedding model
//! downloads it (91 MB).
//!
//! ```
//! use intently::{Detector, Outcome, Project, Request};
//!
//! let project = Project::from_yaml(
//!     r"
//!     intents:
//!       book_taxi:
//!         examples: [book a taxi, I need a ride home, call me a cab]
//!         slots: {place: 'to the (\w+)'}
//!       weather:
//!         examples: [will it rain, how hot is it outside, what is the forecast]
//!     ",
//!     "",
//! )?;
//! let detector = Detector::new(project)?;
//!
//! let found = detector.detect("get me a cab to the airport")?;
//! let best = found.best().expect("a match");
//! assert_eq!((best.name.as_str(), best.slots["place"].as_str()), ("book_taxi", "airport"));
//!
//! // "No intent" is an answer, not an error.
//! assert_eq!(detector.detect("who wrote Hamlet?")?.outcome, Outcome::None);
//! assert_eq!(detector.detect("don't book me a cab")?.negated, ["book_taxi"]);
//!
//! // A request can narrow the intents before the decision.
//! let request = Request::new("get me a cab").except(["book_taxi"]);
//! assert!(detector.detect(request)?.intents.is_empty());
//! # Ok::<(), intently::Error>(())
//! ```
//!
//! Load a [`Project`] from a folder with [`Project::open`], build one [`Detector`] and share it
//! between threads. Each phrase gives a [`Detection`], and a [`Conversation`] asks for what is missing.
//! The library never prints or exits.
//!
//! With `default-features = false` the command line and its dependencies are left out.
//!
//! At [`Precision::F32`], set `RAYON_NUM_THREADS=1` in the environment: otherwise candle counts
//! the CPUs anew for each matrix product, which costs several milliseconds a phrase.

// Without the command line, what only it calls is unused. The default build still checks for dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod cache;
#[cfg(feature = "cli")]
mod cli;
mod config;
mod detect;
mod dialogue;
mod embed;
mod error;
mod files;
#[cfg(any(all(test, feature = "cli"), feature = "fuzzing"))]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "cli")]
mod handler;
mod http;
mod language;
mod llm;
mod packs;
mod progress;
mod record;
#[cfg(feature = "cli")]
mod report;
mod rules;
mod semantic;
#[cfg(test)]
mod testing;
mod text;
mod values;
#[cfg(feature = "cli")]
mod workbench;
mod workers;
mod yaml;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{run, run_with};
pub use config::{Project, Scoring};
pub use detect::{Conversation, Detector, Options, Request};
pub use embed::Precision;
pub use error::{Error, Problem, Result, Severity};
pub use progress::{Progress, Task};
pub use record::{
    Act, Candidate, Choice, ClauseExplanation, Detection, Entity, Explanation, Fallback, IntentScore, Match,
    MissingSlot, Outcome, Question, QuestionKind, RuleScore, Ruling, Stage, StageExplanation, Suggestion, Suppressed,
    TakenAs, Truth, Turn, Unread, Why,
};
