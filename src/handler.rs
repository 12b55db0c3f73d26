//! Runs the programs that intents name. The phrase reaches them only as JSON on stdin.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::detect::Detector;
use crate::record::{Detection, Match};

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_OUTPUT: usize = 64 * 1024;
const POLL: Duration = Duration::from_millis(2);

#[derive(serde::Serialize)]
struct Input<'a> {
    record: &'a Detection,
    intent: &'a Match,
}

/// Runs the handlers of a turn's `run`, or else of the matches, in the phrase's order, and makes their
/// output the replies. They do not inherit the variables in `private`. Outside a conversation, `confirm`
/// is asked about each intent that needs it. Tells whether none failed.
pub fn run_all(
    detector: &Detector,
    record: &mut Detection,
    private: &[&str],
    mut confirm: impl FnMut(&Match) -> bool,
) -> bool {
    let closing = record.turn.as_ref().map(|turn| turn.closing().to_owned());
    let mut order = Vec::from_iter(0..to_run(record).len());
    let mut succeeded = true;
    if closing.is_none() {
        order.sort_by_key(|&at| record.intents[at].position);
    }
    for at in order {
        let intent = to_run(record)[at].clone();
        let declared = &detector.catalogue()[detector.catalogue().id(&intent.name)];
        let Some((program, arguments)) = declared.entry.handler.split_first() else { continue };
        let name = &intent.name;
        let output = if let Some(missing) = intent.missing.first() {
            Err(format!("{name} lacks its `{}`, so its handler was skipped", missing.slot))
        } else if closing.is_none() && declared.needs_confirming() && !confirm(&intent) {
            let reason = if intent.dangerous { "is dangerous" } else { "has `confirm`" };
            Err(format!("{name} {reason} and was not confirmed, so its handler was skipped"))
        } else {
            let input = serde_json::to_string(&Input { record, intent: &intent }).unwrap_or_default() + "\n";
            let output = run(command(program, arguments, &detector.project().folder, private), input);
            succeeded &= output.is_ok();
            output.map_err(|cause| format!("the handler of {name} ({program}) {cause}"))
        };
        match output {
            Ok(output) if output.is_empty() => {}
            Ok(output) => to_run(record)[at].reply = Some(output),
            Err(warning) => {
                record.warnings.push(warning);
                // The file's reply would say that it was done.
                to_run(record)[at].reply = None;
            }
        }
    }
    if let Some((turn, closing)) = record.turn.as_mut().zip(closing) {
        turn.close_with(&closing);
    }
    record.join_replies();
    succeeded
}

fn to_run(record: &mut Detection) -> &mut [Match] {
    record.turn.as_mut().map_or(&mut record.intents, |turn| &mut turn.run)
}

/// Why a handler cannot be started, as far as that shows without starting it.
pub fn fault(handler: &[String], folder: &Path) -> Option<String> {
    const SCRIPTS: [&str; 7] = ["py", "sh", "js", "mjs", "ts", "rb", "pl"];
    let find = |program: &str| which::which_in(program, std::env::var_os("PATH"), Path::new(".").join(folder));
    let program = handler.first()?;
    let Ok(path) = find(program) else {
        let cause = if folder.join(program).is_file() { "is not an executable there" } else { "was not found" };
        return Some(format!("`{program}` {cause}"));
    };
    let mut start = Vec::new();
    let _ = std::fs::File::open(path).map(|file| file.take(256).read_to_end(&mut start));
    // A carriage return counts as part of the name, as it does to the system.
    let interpreter = String::from_utf8_lossy(&start)
        .strip_prefix("#!")
        .and_then(|rest| rest.trim_start().split([' ', '\n']).next().map(str::to_owned));
    if let Some(interpreter) = interpreter.filter(|it| cfg!(unix) && find(it).is_err()) {
        return Some(format!("`{program}` needs {interpreter:?}, which was not found"));
    }
    let is_script = |argument: &&String| {
        !argument.contains(' ')
            && Path::new(argument).extension().is_some_and(|it| SCRIPTS.iter().any(|known| it == *known))
    };
    let script = handler.get(1).filter(is_script).filter(|script| !folder.join(script).exists())?;
    Some(format!("`{script}` was not found"))
}

fn command(program: &str, arguments: &[String], folder: &Path, private: &[&str]) -> Command {
    // A bare name is looked for on the PATH. Platforms differ on what any other is relative to.
    let is_path = Path::new(program).components().nth(1).is_some();
    let mut command = Command::new(if is_path { folder.join(program) } else { program.into() });
    command.args(arguments).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    for variable in private.iter().chain([&crate::llm::KEY_VARIABLE]) {
        command.env_remove(variable);
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}

fn run(mut command: Command, input: String) -> Result<String, String> {
    let mut child = command.spawn().map_err(|error| format!("could not be started: {error}"))?;
    let watchdog = watchdog(&child);
    let reply = converse(&mut child, input).inspect_err(|_| end(&mut child));
    if let Some(mut watchdog) = watchdog {
        let _ = watchdog.kill();
        let _ = watchdog.wait();
    }
    reply
}

/// Starts a process that ends the handler if we die first, however we die. A handler has a process
/// group of its own, so that it can be ended with all that it started, and so no Ctrl-C reaches it.
#[cfg(unix)]
fn watchdog(handler: &Child) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    // `read` returns when our end of the pipe closes.
    const SCRIPT: &str = r#"read -r line; kill -s KILL -- "-$0""#;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", SCRIPT, &handler.id().to_string()]).env_clear().process_group(0);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
}

/// Here the console sends a Ctrl-C to the handler too.
#[cfg(not(unix))]
fn watchdog(_: &Child) -> Option<Child> {
    None
}

fn converse(child: &mut Child, input: String) -> Result<String, String> {
    let deadline = Instant::now() + TIME_LIMIT;
    let (sender, receiver) = mpsc::channel();
    let stdin = child.stdin.take();
    let stdout = child.stdout.take();
    let failure = |error: std::io::Error| format!("could not be run: {error}");
    // A handler need not read its input.
    std::thread::Builder::new()
        .spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())))
        .map_err(failure)?;
    let read = move || {
        let mut output = Vec::new();
        let result = stdout.map_or(Ok(0), |stdout| stdout.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut output));
        sender.send(result.map(|_| output))
    };
    std::thread::Builder::new().spawn(read).map_err(failure)?;
    let timed_out = || format!("timed out after {} seconds, and was ended", TIME_LIMIT.as_secs());
    let output = receiver.recv_timeout(TIME_LIMIT).map_err(|_| timed_out())?.map_err(failure)?;
    if output.len() > MAX_OUTPUT {
        return Err(format!("printed over {} KiB, and was cut off", MAX_OUTPUT / 1024));
    }
    loop {
        match child.try_wait().map_err(failure)? {
            Some(status) if status.success() => return Ok(String::from_utf8_lossy(&output).trim().to_owned()),
            Some(status) => return Err(format!("failed with {status}")),
            None if Instant::now() >= deadline => return Err(timed_out()),
            None => std::thread::sleep(POLL),
        }
    }
}

/// Ends the handler, and whatever it started.
fn end(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(rustix::process::Pid::from_child(child), rustix::process::Signal::KILL);
    let _ = child.kill();
    let _ = child.wait();
}
