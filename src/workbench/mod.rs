//! The tools around the detector. Values go in and values come out: nothing here prints.

pub mod addition;
pub mod corpus;
pub mod difference;
pub mod discover;
pub mod edit;
pub mod effect;
pub mod evaluation;
pub mod expand;
pub mod import;
pub mod labels;
pub mod lint;
pub mod log;
pub mod metrics;
pub mod phrases;
mod rasa;
pub mod regress;
pub mod slot_labels;
pub mod trial;
pub mod tune;
pub mod typed_labels;
pub mod upgrade;
