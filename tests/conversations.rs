//! Conversations, on the real model. The dialogues are model-written.

use intently::{Detector, Options, Project, QuestionKind, Request, Turn};
use serde_json::{Value, json};

use crate::sandbox::{CACHE, Sandbox, has};

const NOW: &str = "2030-05-01T09:00:00Z";
const DESK: &str = include_str!("data/desk.yaml");

fn detector(intents: &str) -> Detector {
    Detector::with_options(Project::from_yaml(intents, "").unwrap(), Options::new().cache_dir(CACHE)).unwrap()
}

/// `run NAME(VALUES)` for each match that runs, and then the question.
fn outline(turn: &Turn) -> String {
    let shown = |value: &Value| match value {
        Value::Array(all) => Vec::from_iter(all.iter().filter_map(Value::as_str)).join("+"),
        other => other.as_str().map_or_else(|| other.get("amount").unwrap_or(other).to_string(), str::to_owned),
    };
    let call =
        |it: &intently::Match| format!("{}({})", it.name, Vec::from_iter(it.arguments.values().map(shown)).join(", "));
    let question = turn.question.iter().map(|question| {
        let kind = match question.kind {
            QuestionKind::Slot => question.slot.as_deref().unwrap(),
            QuestionKind::Confirmation => "confirm",
            _ => "choose",
        };
        format!("{kind}? {}", Vec::from_iter(question.about.iter().map(call)).join(" "))
    });
    Vec::from_iter(turn.run.iter().map(|it| format!("run {}", call(it))).chain(question)).join("; ")
}

/// A script has a line `PHRASE => OUTLINE` for each turn, and a blank line between dialogues. `A | B` tries both
/// phrases at that point, and goes on from the last.
#[track_caller]
fn follow(detector: &Detector, script: &str) {
    let mut wrong = Vec::new();
    let mut state = json!({});
    for line in script.lines().filter(|line| !line.starts_with('#')) {
        let Some((phrases, expected)) = line.split_once(" =>") else {
            assert_eq!(line.trim(), "");
            state = json!({});
            continue;
        };
        let before = state.clone();
        for phrase in phrases.trim().split(" | ") {
            let turn = detector.resume(before.clone()).say(Request::new(phrase).now(NOW)).unwrap();
            if outline(&turn) != expected.trim() {
                wrong.push(format!("{phrase:?}: expected `{}`, got `{}`", expected.trim(), outline(&turn)));
            }
            state = turn.state;
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_front_desk_follows_its_script() {
    follow(&detector(DESK), include_str!("data/desk.dialogues"));
}

#[test]
fn a_question_names_the_words_that_would_be_ignored() {
    let turn = detector(DESK).conversation().say("cancel booking 4821 next Friday").unwrap();
    has(&turn.say, &["next Friday\" into account", "(booking: 4821)"]);
}

#[test]
fn answers_gives_a_name_without_its_sentence() {
    let detector = detector(DESK);
    let city = |text: &str| {
        let record = detector.detect(Request::new(text).answers("book_room", "city")).unwrap();
        record.best().and_then(|best| best.slots.get("city").cloned())
    };
    for text in ["Porto", "how about Porto", "the city is Porto, thanks", "I was thinking of Porto."] {
        assert_eq!(city(text).as_deref(), Some("Porto"), "{text}");
    }
    assert_eq!([city("hold on let me check"), city("which ones are there?")], [None, None]);
}

#[test]
fn a_bad_state_is_an_error_and_a_stale_one_starts_afresh() {
    let sandbox = Sandbox::new(&[("intents.yaml", DESK)]);
    let send = |request: Value| sandbox.pipe(&["detect", "--input", "jsonl"], request.to_string());
    let state = send(json!({"text": "cancel booking 4821", "state": {}})).json()["turn"]["state"].clone();
    let edited: Value = serde_json::from_str(&state.to_string().replace("4821", "4822")).unwrap();
    for (bad, cause) in [
        (edited, "changed or damaged"),
        (json!({"slots": {"a": 1}}), "did not come from a turn"),
        (json!("{}"), "not an object"),
        (json!({"open": "x".repeat(300_000)}), "256 KiB"),
    ] {
        let record = send(json!({"text": "yes", "state": bad})).exits(2).json();
        has(record["reason"].as_str().unwrap(), &[cause]);
        assert_eq!((&record["outcome"], record.get("turn")), (&json!("error"), None));
    }
    let runs_nothing = |request: Value, warning: &str| {
        assert_eq!(send(request).exits(0).tells(&[warning]).json()["turn"]["run"], json!([]));
    };
    runs_nothing(json!({"text": "yes", "state": state, "except": ["cancel_booking"]}), "not allowed now");
    sandbox.write("intents.yaml", DESK.replace("cancel_booking", "call_off"));
    runs_nothing(json!({"text": "yes", "state": state}), "starts afresh");
}

#[test]
fn prompts_are_replaced_and_checked() {
    let intents = "settings: {prompts: {confirm: '{request}. OK?', dropped: ''}}
intents: {wipe: {keywords: [wipe], description: Erase the disk., confirm: true}}";
    let detector = detector(intents);
    let mut conversation = detector.conversation();
    assert_eq!(conversation.say("wipe").unwrap().say, "Erase the disk. OK?");
    assert_eq!(conversation.say("no").unwrap().say, "");

    let broken = intents.replace("{request}", "{requets}").replace("confirm: true", "confirm: 'Wipe {disk}?'");
    let run = Sandbox::new(&[("intents.yaml", &broken)]).run(&["check"]).exits(1);
    run.prints(&["intents.yaml:1", "did you mean `request`", "intents.yaml:2", "names the slot `disk`"]);
}

#[test]
fn a_logged_conversation_replays_and_its_replies_are_no_traffic() {
    let sandbox = Sandbox::new(&[("intents.yaml", DESK)]);
    let typed = "cancel my booking\n4821\nyes\n";
    sandbox.pipe(&["repl", "--log", "day.log"], typed).exits(0).prints(&["✓ cancel_booking\n  booking: 4821"]);
    sandbox.run(&["regress", "day.log"]).exits(0).prints(&["3 passed"]);
    sandbox.run(&["discover", "day.log"]).exits(0);
    sandbox.write("people.jsonl", r#"{"text": "cancel my booking", "intent": "cancel_booking", "state": "Ohio"}"#);
    sandbox.run(&["regress", "people.jsonl"]).exits(0);
}

/// The words of one language, in the order of the conversation.
struct Spoken {
    language: &'static str,
    keyword: &'static str,
    request: &'static str,
    payee: &'static str,
    amount: &'static str,
    correction: &'static str,
    no_yeses: &'static str,
    yeses: &'static str,
    cancels: &'static str,
    confirmation: &'static str,
}

#[test]
fn each_language_holds_a_conversation_with_a_correction_and_a_confirmation() {
    let languages = [
        Spoken {
            language: "es",
            keyword: "transferencia",
            request: "quiero hacer una transferencia",
            payee: "se llama Marta Nowak | es para Marta Nowak, por favor",
            amount: "cincuenta euros | son 50 euros",
            correction: "no, mejor sesenta | sí, pero que sean 60 euros",
            no_yeses: "espera, déjame mirar | sí, si es gratis | ¿cuánto cuesta?",
            yeses: "sí | vale, adelante | sí, es correcto, gracias",
            cancels: "no | olvídalo | no, gracias",
            confirmation: "Por favor, confirma",
        },
        Spoken {
            language: "de",
            keyword: "überweisung",
            request: "ich möchte eine Überweisung machen",
            payee: "sie heißt Marta Nowak | an Marta Nowak, bitte",
            amount: "fünfzig Euro | es sind 50 Euro",
            correction: "nein, lieber sechzig | ja, aber 60 Euro",
            no_yeses: "Moment, ich schaue nach | ja, wenn es kostenlos ist | was kostet das?",
            yeses: "ja | ja, das stimmt | genau, danke",
            cancels: "nein | vergiss es | nein, danke",
            confirmation: "Bitte bestätigen Sie",
        },
        Spoken {
            language: "fr",
            keyword: "virement",
            request: "je voudrais faire un virement",
            payee: "elle s'appelle Marta Nowak | c'est pour Marta Nowak, merci",
            amount: "cinquante euros | c'est 50 euros",
            correction: "non, plutôt soixante | oui, mais 60 euros",
            no_yeses: "attendez, je vérifie | oui, si c'est gratuit | combien ça coûte ?",
            yeses: "oui | d'accord, allez-y | oui, c'est ça, merci",
            cancels: "non | laisse tomber | non merci",
            confirmation: "Merci de confirmer",
        },
        Spoken {
            language: "pl",
            keyword: "przelew",
            request: "chcę zrobić przelew",
            payee: "nazywa się Marta Nowak | to Marta Nowak",
            amount: "pięćdziesiąt euro | niech będzie 50 euro",
            correction: "nie, jednak sześćdziesiąt | tak, ale 60 euro",
            no_yeses: "chwileczkę, sprawdzę | tak, jeśli jest za darmo | ile to kosztuje?",
            yeses: "tak | tak, zgadza się | dobrze, dziękuję",
            cancels: "nie | nieważne | nie, dziękuję",
            confirmation: "Proszę potwierdzić",
        },
    ];
    for Spoken { language, keyword, request, payee, amount, correction, no_yeses, yeses, cancels, confirmation } in
        languages
    {
        let slots = "{payee: {required: true}, sum: {type: money, required: true}}";
        let detector = detector(&format!(
            "settings: {{languages: [{language}]}}\nintents: {{pay: {{keywords: [{keyword}], confirm: true, slots: {slots}}}}}"
        ));
        let opening = format!(
            "{request} => payee? pay()
            {payee} => sum? pay(Marta Nowak)
            {amount} => confirm? pay(Marta Nowak, 50)
            {correction} => confirm? pay(Marta Nowak, 60)"
        );
        let script = format!(
            "{opening}
            {no_yeses} => confirm? pay(Marta Nowak, 60)
            {yeses} => run pay(Marta Nowak, 60)

            {opening}
            {cancels} =>"
        );
        follow(&detector, &script);
        let mut conversation = detector.conversation();
        let said = [request, "Marta", "50 €"].map(|phrase| conversation.say(phrase).unwrap().say);
        has(&said[2], &[confirmation, "Marta", "50 €"]);
    }
}

#[test]
fn a_projects_own_pack_brings_prompts_and_reply_words() {
    let pack =
        "language: it\nprompts: {confirm: 'Confermi {request}?'}\nreplies: {'yes': [sì, va bene], padding: [grazie]}\n";
    let intents = "settings: {languages: [it.yaml]}\nintents: {apri: {keywords: [apri], confirm: true}}";
    let sandbox = Sandbox::new(&[("intents.yaml", intents), ("it.yaml", pack)]);
    sandbox.pipe(&["repl", "--no-log"], "apri\nva bene, grazie\n").prints(&["Confermi apri?", "grazie\n✓ apri"]);
    sandbox.write("it.yaml", pack.replace("padding", "paddings"));
    sandbox.run(&["check"]).exits(1).prints(&["it.yaml:3", "did you mean `padding`"]);
}

#[test]
fn an_hour_that_is_given_later_does_not_depend_on_the_time_of_asking() {
    let detector = detector(DESK);
    let mut conversation = detector.conversation();
    let mut say = |text: &str| conversation.say(Request::new(text).now("2030-05-01T15:00:00Z")).unwrap();
    say("order a taxi for Friday");
    assert_eq!(outline(&say("at 9")), "confirm? taxi(2030-05-03T09:00:00+00:00)");
}

#[test]
fn a_reply_is_read_in_the_light_of_its_request() {
    let intents = "
settings: {timezone: UTC}
intents:
  wake: {examples: [wake me up, wake me at 7], slots: {time: {type: time, required: true}}}
  stay:
    examples: [book a stay, I need a room from 3 to 5 May]
    slots: {start: {type: date, required: true}, end: {type: date, required: true}}
  read: {description: Read a file, slots: {path: {description: The path of the file, required: true}}}
  mail: {examples: [change my address], slots: {address: {required: true}}}";
    let script = "
wake me up => time? wake()
6:30 => run wake(06:30)

book a stay => start? stay()
I'm not free on Friday => start? stay()
10 August => end? stay(2030-08-10)
until the 17th => run stay(2030-08-10, 2030-08-17)

read a file => path? read()
never mind, I'll do it later =>

read a file => path? read()
../.config/no-cache | it's ../.config/no-cache, thanks => run read(../.config/no-cache)

change my address => address? mail()
Unit 4, 7 Elm Road, Leeds => run mail(Unit 4, 7 Elm Road, Leeds)";
    follow(&detector(intents), script);
}

#[test]
fn two_values_are_two_requests_and_a_switch_with_unread_words_is_asked_about() {
    let script = "
what is the status of booking 4821 and 4822 => run booking_status(4821); run booking_status(4822)

cancel bookings 4821 and 4822 => confirm? cancel_booking(4821)

can I cancel booking 4821 and 4822? => choose? cancel_booking(4821)
yes => run cancel_booking(4821); choose? cancel_booking(4822)

turn on the heating in the attic => choose? heating_on()
yes => run heating_on()";
    follow(&detector(DESK), script);
}
