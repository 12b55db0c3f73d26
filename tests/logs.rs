//! The files under `logs/`: who sees them, what they replay, and what happens when they cannot be written.

use crate::sandbox::Sandbox;

const PROJECT: &str = "\
intents: {greet: {keywords: [hello]}}
profiles: {deaf: {stages: [exact]}}
";

fn project() -> Sandbox {
    Sandbox::new(&[("intents.yaml", PROJECT)])
}

#[test]
fn git_takes_the_baseline_and_no_other_typed_phrase() {
    for script in [
        "printf 'my secret\\nhello\\n:keep\\n' | intently repl",
        "mkdir logs; printf 'my secret\\nhello\\n:keep\\n' | intently repl",
        "intently detect --log logs/day.log my secret; echo hello | intently regress /dev/stdin --update -o logs/known_good.log",
        "echo hello | intently regress /dev/stdin --update -o logs/known_good.log; echo my secret > logs/notes.txt",
    ] {
        let sandbox = project();
        sandbox.shell(&format!("set -e; {script}")).exits(0);
        let staged = sandbox.shell("git init -q && git -c core.excludesFile= add -A && git ls-files").exits(0).out;
        assert_eq!(staged, "intents.yaml\nlogs/.gitignore\nlogs/known_good.log\n", "{script}");
    }
}

#[test]
fn a_log_is_private_and_the_users_own_gitignore_stays() {
    let sandbox = project();
    sandbox.write("logs/.gitignore", "mine\n");
    sandbox.shell("umask 022; printf 'hello\\n:keep\\n' | intently repl; intently detect --log day.log hello").exits(0);
    let modes = sandbox.shell("for file in day.log logs/intent_test* logs/known*; do ls -l $file | cut -c1-10; done");
    assert_eq!(modes.out, "-rw-------\n-rw-------\n-rw-r--r--\n");
    assert_eq!(sandbox.read("logs/.gitignore"), "mine\n");
}

#[test]
fn a_log_is_replayed_with_the_profile_that_it_was_written_with() {
    let sandbox = project();
    sandbox.run(&["detect", "--profile", "deaf", "--log", "day.log", "hello"]).exits(0).prints(&["none\t"]);
    sandbox.pipe(&["repl", "--profile", "deaf", "--log", "day.log"], "hello there\n").exits(0);
    assert_eq!(sandbox.run(&["regress", "day.log", "--json"]).exits(0).json()["passed"], 2);
}

#[test]
fn a_piped_session_fails_if_a_write_does() {
    let sandbox = project();
    // Nobody can write below a file, not even root.
    sandbox.pipe(&["repl", "--no-log", "--labels", "intents.yaml/a.csv"], "hello\n:ok\n").exits(2).tells(&["a.csv"]);
    sandbox.pipe(&["repl", "--log", "intents.yaml/a.log"], "hello\n").exits(2).tells(&["a.log"]);
    sandbox.shell("chmod a-w intents.yaml; printf 'hi\\n:add greet\\n' | intently repl").exits(2).tells(&["read-only"]);
}

#[test]
fn a_baseline_that_cannot_be_read_is_not_taken_for_none() {
    let sandbox = project();
    sandbox.shell("mkdir logs; ln -s ../moved.log logs/known_good.log").exits(0);
    sandbox.pipe(&["repl", "--no-log"], "hello\n:ok\n:keep\n").exits(2).tells(&["known_good.log"]);
    assert!(!sandbox.path("moved.log").exists());

    let damaged = "{\"text\": \"hello\", \"expected\": [\"greet\"]}\n<<<<<<< HEAD\n";
    sandbox.write("moved.log", damaged);
    sandbox.write("new.txt", "hello there\n");
    sandbox.run(&["regress", "new.txt", "--update", "-o", "logs/known_good.log", "--force"]).exits(2);
    assert_eq!(sandbox.read("moved.log"), damaged);
}

#[test]
fn a_carriage_return_alone_ends_a_line_of_stdin() {
    let run = project().pipe(&["detect", "--json"], "hello\rgoodbye\r");
    assert_eq!(Vec::from_iter(run.records().iter().map(|it| it["text"].clone())), ["hello", "goodbye"]);
}

#[test]
fn another_programs_log_stops_no_command_and_adds_no_phrase() {
    for foreign in ["{\"level\": \"info\", \"msg\": \"started\"}\n", "12:00 INFO started\n"] {
        let sandbox = Sandbox::shop();
        sandbox.write("logs/app.log", foreign);
        sandbox.run(&["detect", "--log", "logs/day.log", "where is the parcel"]).exits(0);
        assert_eq!(sandbox.run(&["tune", "--json"]).exits(0).tells(&["app.log"]).json()["phrases"], 1);
        sandbox.run(&["discover"]).exits(0).tells(&["app.log"]);
        sandbox.pipe(&["repl"], "my parcel is late\n:add track\n").exits(0).prints(&["Added"]);
    }
}

#[test]
fn a_new_intent_takes_over_the_phrases_labelled_none_only_if_it_is_named() {
    let sandbox = project();
    sandbox.write("a.csv", "text,intent\nhello,greet\nbuy a nail,none\ntell a joke,none\n");
    sandbox.run(&["regress", "a.csv", "--update", "-o", "logs/known_good.log"]).exits(0);
    let intents = "intents: {greet: {keywords: [hello, joke]}, buy: {keywords: [nail]}}";
    sandbox.write("intents.yaml", intents);
    sandbox.run(&["regress"]).exits(1).prints(&["2 broken", "--update --relabel buy,greet"]);
    sandbox.run(&["regress", "--update", "--relabel", "buy"]).exits(1).prints(&["1 broken labelled phrase"]);
    sandbox.write("intents.yaml", intents.replace(", joke", ""));
    let report = sandbox.run(&["regress", "--json"]).exits(0).json();
    assert_eq!((&report["passed"], &report["phrases"][1]["expected"][0]), (&3.into(), &"buy".into()));
    sandbox.run(&["regress", "--update", "--relabel", "bye"]).exits(2).tells(&["no intent `bye`"]);
}
