//! The detector. `pipeline` is the outline: `gather`, `judge`, `decide`, `fill`, `output`, `listen`.

mod ask_llm;
mod conversation;
mod decide;
mod detector;
mod engine;
mod evidence;
mod fill;
mod gather;
mod judge;
mod listen;
mod options;
mod output;
mod pipeline;
mod policy;
mod replay;
mod request;

pub use conversation::Conversation;
pub use detector::Detector;
pub use options::Options;
pub use request::Request;
pub(crate) use {
    decide::Decision,
    evidence::{Evidence, KEPT_SCORES},
    output::candidates,
    policy::{MAX_PHRASE, Thresholds},
    request::Answers,
};
