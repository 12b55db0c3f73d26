//! The REPL, through a real pseudo-terminal and through a pipe.

use rexpect::session::{Options, PtySession, spawn_with_options};
use serde_json::json;

use crate::sandbox::{SHOP, Sandbox, has, records};

struct Terminal(PtySession);

impl Terminal {
    fn open(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        // Any download happens here, outside the timeout.
        sandbox.run(&["check"]);
        let mut command = sandbox.command(arguments);
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        Self(spawn_with_options(command, Options::new().timeout_ms(Some(60_000))).unwrap())
    }

    /// Waits for the prompt, since what is typed before the editor starts is lost.
    #[track_caller]
    fn enter(&mut self, prompt: &str, keys: &str, expected: &[&str]) {
        self.0.exp_string(prompt).unwrap();
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        for text in expected {
            // rexpect reads each byte as a character.
            self.0.exp_string(&text.bytes().map(char::from).collect::<String>()).unwrap();
        }
    }
}

#[test]
fn a_miss_is_fixed_and_taken_back_in_a_terminal() {
    const PROMPT: &str = "Enter phrase: ";
    let original =
        format!("{SHOP}  a: {{examples: [either]}}\n  b: {{examples: [either]}}\nsettings: {{threshold: 0.95}}")
            .replace('\n', "\r\n");
    let known = r#"{"text": "my courier has gone missing again", "expected": ["track"]}
{"text": "the courier went missing", "expected": []}"#;
    let sandbox = Sandbox::new(&[("intents.yaml", &original), ("logs/known_good.log", known)]);
    let mut terminal = Terminal::open(&sandbox, &["repl"]);
    terminal.enter(PROMPT, "the courier has gone missing\r", &["– none", "│", "threshold"]);
    terminal.enter(
        PROMPT,
        ":ad\ttr\t\r",
        &["Added to track", "fixed \"my courier", "broke \"the courier went", "1 fixed, 1 broken"],
    );
    has(&sandbox.read("intents.yaml"), &["its way\r\n      - the courier has gone missing\r\n"]);
    terminal.enter(PROMPT, "\x1b[A\x1b[A\r", &["✓ track  1.00  exact"]);
    terminal.enter(PROMPT, ":undo\r", &["Took", "Checked"]);
    assert_eq!(sandbox.read("intents.yaml"), original);

    terminal.enter(PROMPT, "either\r", &["I detected multiple possible intents. Which did you mean?", "1. a", "2. b"]);
    terminal.enter("new phrase: ", "2\r", &["Labelled b."]);
    sandbox.write("intents.yaml", "intents:\n  a: {exampels: [x]}");
    terminal.enter(PROMPT, "I want a refund\r", &["intents.yaml:2", "last good version", "✓ refund"]);
    terminal.enter(PROMPT, "half a thought\x03", &["\n"]);
    terminal.enter(
        PROMPT,
        "\x04",
        &["4 phrases: 2 matched, 0 multi-intent, 1 ambiguous, 1 none", "Log: logs/intent_test_"],
    );
    let log = records(&sandbox.shell("cat logs/intent_test_*.log").out);
    assert_eq!((log.len(), &log[4]["text"], &log[4]["expected"]), (6, &json!("either"), &json!(["b"])));
}

#[test]
fn detect_on_a_terminal_points_to_the_repl_and_confirms_a_dangerous_handler() {
    let sandbox = Sandbox::new(&[(
        "intents.yaml",
        "intents: {wipe: {examples: [wipe], dangerous: true, handler: [echo, wiped]}}",
    )]);
    Terminal::open(&sandbox, &["detect"]).0.exp_string("intently repl").unwrap();
    Terminal::open(&sandbox, &["detect", "--run", "wipe"]).enter("[y/N]", "y\n", &["reply: wiped"]);
    Terminal::open(&sandbox, &["detect", "--run", "wipe"]).enter("[y/N]", "\n", &["skipped"]);
}

#[test]
fn a_conversation_kept_in_a_terminal_is_guarded_by_regress() {
    const PROMPT: &str = "Enter phrase: ";
    let intents = format!(
        r"{SHOP}  cancel:
    examples: [cancel my order, call off my purchase]
    dangerous: true
    handler: [sh, -c, 'cat > ran.json; echo Done.']
    slots: {{order: {{regex: '\d{{5}}', required: true, ask: 'Which order?'}}}}"
    );
    let sandbox = Sandbox::new(&[("intents.yaml", &intents)]);
    let mut terminal = Terminal::open(&sandbox, &["repl", "--run"]);
    terminal.enter(PROMPT, "cancel my order\r", &["Which order?"]);
    terminal.enter(PROMPT, "it's 48213\r", &["(order: 48213)"]);
    terminal.enter(PROMPT, "no, 48231\r", &["(order: 48231)"]);
    assert!(!sandbox.path("ran.json").exists());
    terminal.enter(PROMPT, "yes\r", &["✓ cancel", "reply: Done."]);
    assert_eq!(records(&sandbox.read("ran.json"))[0]["intent"]["arguments"], json!({"order": "48231"}));
    terminal.enter(PROMPT, ":keep\r", &["a conversation of 4 turns"]);
    terminal.enter(PROMPT, "\x04", &["1 phrase:"]);

    let regress = |old: &str, new: &str| {
        sandbox.write("intents.yaml", intents.replace(old, new));
        sandbox.run(&["regress"])
    };
    regress("Which order?", "Its number?").exits(0).prints(&["4 passed"]);
    regress("dangerous: true", "dangerous: false").exits(1).prints(&["it's 48213", "what ran was"]);
    regress("required: true", "required: false").exits(1).prints(&["the question was"]);
    regress("{5}", "{4}").exits(1).prints(&["4823"]);
}

#[test]
fn a_near_miss_becomes_an_example_with_one_key() {
    let sandbox = Sandbox::new(&[("intents.yaml", &format!("{SHOP}settings: {{threshold: 1}}"))]);
    let run = sandbox.pipe(&["repl", "--no-log"], "has the courier got my box\n+\n");
    run.prints(&["Did you mean track?", "+ makes the phrase an example of track", "Added to track"]);
    has(&sandbox.read("intents.yaml"), &["- has the courier got my box"]);
}

#[test]
fn piped_commands_label_and_keep_without_escape_codes() {
    let sandbox = Sandbox::shop();
    let input = ":ok\nwhere is my parcel\n:expect trak\n:expect track+refund\n:keep\n:explain\n:intents\n:oops\n:quit\nunread\n";
    let run = sandbox.pipe(&["repl", "--log", "s.log"], input).exits(0).tells(&[
        "type a phrase first",
        "did you mean `track`",
        "no command `:oops`",
    ]);
    let run = run.prints(&["Labelled refund+track", "known failure", "nearest", "threshold", "1 phrase:"]);
    assert!(!run.out.contains('\x1b'));
    assert_eq!(records(&sandbox.read("logs/known_good.log"))[0]["expected"], json!(["refund", "track"]));
}

#[test]
fn adding_names_the_guard_that_still_wins_and_refuses_a_second_listing() {
    let sandbox = Sandbox::shop();
    sandbox.write("rules.yaml", "domains:\n  d:\n    intents:\n      wipe: {keywords: [wipe], tier: guard}");
    let input = "wipe my debt\n:add refund\nwhere is my order\n:add hours\n";
    sandbox.pipe(&["repl", "--no-log"], input).tells(&["rules.yaml:4", "already an example of track"]);
    assert!(!sandbox.path("logs").exists());
    Sandbox::new(&[]).pipe(&["repl"], "hello\n:add greet\n:keep\n").tells(&["will not do"]);
}

#[test]
fn a_review_starts_with_the_most_doubtful_and_resumes() {
    let sandbox = Sandbox::new(&[
        ("intents.yaml", SHOP),
        ("new.txt", "who painted this\nis it on its way, the thing\n"),
        ("labels.csv", "Label;Note;Text\r\n"),
    ]);
    let arguments = ["repl", "--review", "new.txt", "--labels", "labels.csv"];
    sandbox.pipe(&arguments, "\nb\ntrack\n").prints(&["1/2 \"is it on its way"]);
    sandbox.pipe(&arguments, "y\n").prints(&["1/1 \"who painted", "No phrase is left"]);
    assert_eq!(
        sandbox.read("labels.csv"),
        "Label;Note;Text\r\ntrack;;is it on its way, the thing\r\nnone;;who painted this\r\n"
    );
}

#[test]
fn a_review_starts_a_new_intent_by_its_name_but_not_by_a_slip() {
    let sandbox = Sandbox::new(&[("intents.yaml", SHOP), ("new.txt", "do you sell vouchers\n")]);
    let run = sandbox.pipe(&["repl", "--review", "new.txt"], "refnud\nvoucher\n").tells(&["did you mean `refund`"]);
    run.prints(&["the new intent voucher", "No phrase is left"]);
    has(&sandbox.read("intents.yaml"), &["  voucher:\n    examples:\n      - do you sell vouchers"]);
}

#[test]
fn a_discovered_group_goes_to_an_old_intent_in_a_terminal() {
    let lines = "the courier is lost\nthe courier never came\nmy courier has gone missing\n";
    let sandbox = Sandbox::new(&[("intents.yaml", SHOP), ("day.txt", lines)]);
    let mut terminal = Terminal::open(&sandbox, &["discover", "day.txt", "--review"]);
    terminal.enter("Intent: ", "tr\t\r", &["Added 3 examples to track"]);
    terminal.enter(":undo: ", "\r", &["Answered 1 group"]);
}
