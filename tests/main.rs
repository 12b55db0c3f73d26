//! The real binary and the library, on the real model.

mod accuracy;
mod applications;
mod arguments;
mod calibrated;
mod cascade;
mod check;
mod conversations;
mod detect;
mod discover;
mod doubt;
mod download;
mod expand;
mod files;
mod folders;
mod gate;
mod import;
mod library;
mod llm;
#[cfg(unix)]
mod logs;
mod manual;
mod migration;
mod mock_server;
mod packs;
#[cfg(unix)]
mod proxy;
mod regress;
mod release;
#[cfg(unix)]
mod repl;
mod requests;
mod sandbox;
#[cfg(unix)]
mod serve;
#[cfg(unix)]
mod shortlist;
mod signals;
mod slots;
mod tables;
mod tune;
mod values;
mod writers;
