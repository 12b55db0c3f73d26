//! What is left behind when the command is ended from outside.

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::Sandbox;

#[test]
fn a_handler_and_what_it_started_end_with_us() {
    let script = "read -r input; echo started >&2; (sleep 5; echo child ran on >&2) & sleep 5; echo ran on >&2";
    let project = format!("version: 2\nintents: {{wait: {{keywords: [wait], handler: [sh, -c, '{script}']}}}}");
    let sandbox = Sandbox::new(&[("intents.yaml", &project)]);
    for signal in [Signal::TERM, Signal::KILL] {
        let mut command = sandbox.command(&["detect", "--run", "wait"]);
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stderr = BufReader::new(child.stderr.take().unwrap());
        let mut told = String::new();
        stderr.read_line(&mut told).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.wait().unwrap();
        // The pipe closes only once the last of those processes has gone.
        stderr.read_to_string(&mut told).unwrap();
        assert_eq!(told, "started\n");
    }
}
