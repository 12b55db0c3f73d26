//! Results as text: for a terminal, a pipe, a CI server and a browser.

pub mod detection;
pub mod discovery;
pub mod discovery_page;
pub mod evaluation;
pub mod expansion;
pub mod html;
pub mod junit;
mod markup;
pub mod regression;
pub mod session;
pub mod style;
pub mod tuning;
pub mod upgrade;
