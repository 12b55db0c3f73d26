use std::sync::{Arc, LazyLock};

use super::*;
use crate::config::WordLists;
use crate::packs::Pack;
use crate::record::Act;

static ENGLISH: LazyLock<Arc<Lexicon>> = LazyLock::new(Lexicon::english);

fn sentence(text: &str) -> Sentence {
    ENGLISH.read_plainly(text)
}

fn read(lists: &WordLists, text: &str) -> Vec<Clause> {
    super::clauses(&Lexicon::new(Pack::built_in("en").as_slice(), lists).read_plainly(text))
}

fn clauses(text: &str) -> Vec<Clause> {
    super::clauses(&sentence(text))
}

#[test]
fn the_built_in_lists_are_sound() {
    for code in Pack::codes() {
        let mut problems = Vec::new();
        let lists: WordLists = Pack::built_in(code).unwrap().part("grammar").unwrap().decode(&mut problems);
        assert_eq!((problems, lists.verbs.is_empty()), (Vec::new(), false), "{code}");
    }
}

#[test]
fn phrases_split_where_a_request_starts_and_nowhere_else() {
    let expected = [
        "play some jazz|dim the lights = play some jazz and dim the lights",
        "what time is it?|set an alarm = what time is it? Also, set an alarm",
        "open notes.txt|close it = open notes.txt, then close it",
        "call Dr. Jones at 3.30 = call Dr. Jones at 3.30",
        "order fish and chips = order fish and chips",
        "okay, please call a cab = okay, please call a cab",
        "if it rains, book a cab = if it rains, book a cab",
        "remind me to wash up and call mum = remind me to wash up and call mum",
        "remind me to wash up|tell me a joke = remind me to wash up and tell me a joke",
        "say \"stop. go away\" in Welsh = say \"stop. go away\" in Welsh",
        "don't call|just text = don't call, just text",
        "don't copy, move or delete it = don't copy, move or delete it",
        "book a cab|don't pay yet = book a cab but don't pay yet",
        "it is late|please don't ring = it is late please don't ring",
        "Ana|don't call him = Ana don't call him",
        "if it rains|never book a cab = if it rains never book a cab",
        "my cards don't show the fee = my cards don't show the fee",
        "if you don't call him I will = if you don't call him I will",
        "don't go and call him = don't go and call him",
        "do not, for any reason, call him = do not, for any reason, call him",
        "send a text|not a letter = send a text, not a letter",
        "I got a text, not a letter = I got a text, not a letter",
        "don't send a letter|just a text = don't send a letter, just a text",
        "Thomas|don't call him = Thomas don't call him",
        "refunds don't show up = refunds don't show up",
        "book it|without telling him = book it without telling him",
        "can I book without paying a fee = can I book without paying a fee",
        "order a salad without dressing = order a salad without dressing",
        "send a text|instead of a letter = send a text instead of a letter",
        "open the gate|turn off the pump = open the gate turn off the pump",
        "build .|push --all = build . && push --all",
    ];
    for line in expected {
        let (parts, text) = line.split_once(" = ").unwrap();
        assert_eq!(clauses(text).into_iter().map(|clause| &text[clause.span]).collect::<Vec<_>>().join("|"), parts);
    }
}

#[test]
fn only_an_order_not_to_do_something_is_a_prohibition() {
    let forbidding = [
        "dont call",
        "Please do not call",
        "never ever call",
        "no need to call",
        "no, don’t call",
        "I don't want you to call",
        "could you not call",
        "you don't have to call",
        "avoid calling him",
        "no calls please",
        "we shouldn't call",
        "I guess you shouldn't call",
        "guys, do not at all call",
        "stop calling him",
        "could you quit calling",
        "instead of calling, write",
    ];
    let others = [
        "don't forget to call",
        "do not let me forget",
        "my phone doesn't work",
        "don't know my pin",
        "I don't want this card",
        "never received it",
        "never mind",
        "I didn't get it",
        "don't you ship abroad?",
        "remind me not to call",
        "avoid tolls",
        "stop the call",
        "stop everything",
        "I think calls don't work",
        "no, tea please",
        "no call him please",
    ];
    for text in forbidding.into_iter().chain(others) {
        assert_eq!(clauses(text)[0].prohibition.is_some(), forbidding.contains(&text), "{text}");
    }
}

#[test]
fn speech_acts_are_told_apart() {
    let expected: [(Act, &[&str]); 5] = [
        (
            Act::Command,
            &[
                "open the door",
                "could you open it?",
                "I'd like a coffee",
                "why don't you open it",
                "two coffees",
                "great, two coffees",
                "otwórz drzwi",
                "don't forget the milk",
                "in an hour wake me up",
                "when I get home, ring me",
            ],
        ),
        (
            Act::Question,
            &[
                "is it open",
                "where's the door",
                "did you open it",
                "do you ship abroad",
                "it is open?",
                "when does it open",
            ],
        ),
        (Act::Explanation, &["why did you open it?", "how come it's shut"]),
        (Act::Confirmation, &["yes please", "ok, go ahead", "no thanks"]),
        (
            Act::Statement,
            &[
                "I opened it",
                "the door is open",
                "that sounds odd",
                "loved the song",
                "Maria sent the parcel",
                "film is dead",
                "lovely song!",
                "thanks for the song",
            ],
        ),
    ];
    for (act, texts) in expected {
        for text in texts {
            assert_eq!(clauses(text)[0].act, act, "{text}");
        }
    }
}

#[test]
fn a_project_can_add_words() {
    let lists = WordLists {
        prohibitions: vec!["nie".to_owned()],
        sequencers: vec!["a potem".to_owned()],
        ..WordLists::default()
    };
    let text = "nie dzwoń a potem napisz";
    let clauses = read(&lists, text);
    assert_eq!(clauses.iter().map(|clause| clause.prohibition.is_some()).collect::<Vec<_>>(), [true, false]);
}

/// Each case is a text, with what is to be found in it between « and ».
#[track_caller]
fn check_spans(cases: &[&str], find: impl Fn(&str) -> Vec<crate::text::Span>) {
    let mut wrong = Vec::new();
    for case in cases {
        let text = case.replace(['«', '»'], "");
        let mut marked = text.clone();
        for span in find(&text).into_iter().rev() {
            marked.insert(span.end, '»');
            marked.insert(span.start, '«');
        }
        wrong.extend((marked != *case).then(|| format!("{marked}, not {case}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn content_is_what_a_request_passes_on_or_looks_up() {
    let cases = [
        "remind me at 6 to «feed the cat»",
        "set a reminder for Friday to «call him»",
        "could you ask my brother to «open it»",
        "text Ola saying «it is done»",
        "remember that «I moved»",
        "look up «how to bleed a radiator»",
        "write a script to «rename them»",
        "spell «\"open sesame»\" backwards",
        "tell me how to open it",
        "help me open it",
        "send a text to Ola",
        "ask for a way to pay",
        "remind me of my balance",
        "I get \"no signal\" at home",
    ];
    check_spans(&cases, |text| clauses(text).into_iter().filter_map(|clause| Some(clause.content?.span)).collect());
}

#[test]
fn a_paste_is_a_block_or_what_an_instruction_is_about() {
    let above = format!("«{}»\nshorten that please", "It rained all day. ".repeat(9));
    let cases = [
        "Rephrase this:« call me. Thanks»",
        "tidy the following paragraph\n«Dear all»",
        "why does «```\nx = 1\n```» fail",
        "edit this:\n«```a```»\nand mail it",
        "«> hello\n> there»\nis that rude",
        "«~~~ never closed»",
        "the screen says: card declined",
        "do these:\ncall him\ntext her",
        "edit my address\nit is 5 Elm Road",
        "wake me at 7:30",
        &above,
    ];
    check_spans(&cases, |text| pastes(text, &sentence));
}

#[test]
fn a_change_of_mind_takes_back_a_command_unless_it_only_corrects_a_value() {
    let cases = [
        "«call him», no, wait, text him",
        "«call him». Oh, never mind",
        "«call him» actually no",
        "«call him». Actually, don't",
        "call him at five, no wait, six",
        "call him, cancel that order",
        "I was billed twice, cancel that",
        "book a table with no wait",
        "never mind",
    ];
    check_spans(&cases, |text| clauses(text).into_iter().filter(|it| it.is_retracted).map(|it| it.span).collect());
}

#[test]
fn a_shared_verb_serves_each_object() {
    let cases: [(&str, &[&str]); 6] = [
        ("turn on the tap and the pump", &["turn on the tap", "turn on the pump"]),
        (
            "switch the tap, the pump and the gate off",
            &["switch the tap off", "switch the pump off", "switch the gate off"],
        ),
        ("turn the tap off and the pump on", &["turn the tap off", "turn the pump on"]),
        ("turn off the tap and the pump on", &["turn off the tap", "turn the pump on"]),
        ("send a photo of Ola and the dog", &[]),
        ("I like the tap and the pump", &[]),
    ];
    for (text, expected) in cases {
        let read = |conjunct: Conjunct| {
            blanked(text, &conjunct.others, ' ').replace(',', " ").split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let found: Vec<String> = conjuncts(&sentence(text), &clauses(text)[0]).into_iter().map(read).collect();
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn a_clause_is_beyond_doubt_only_if_it_is_meant_here_and_now() {
    let cases = [
        "«wipe it»",
        "«could you wipe it?»",
        "«it is old», «wipe it if you can»",
        "«it is old» so «wipe it»",
        "«copy it» and «wipe it»",
        "«wipe the disks that are full»",
        "«do this: wipe it»",
        "wipe it?",
        "wipe it unless it is new",
        "once I leave, wipe it",
        "maybe wipe it",
        "wipe disk failed",
        "«wipe the failed disks»",
        "«wipe all failing disks»",
        "wipe all failed",
        "wipe all failed with code 5",
        "wipe this failed badly",
        "\"wipe it\"",
        "«my boss wrote». Wipe it",
        "«step two»: wipe it",
        "«imagine a full disk». Wipe it",
        "«teach me to copy it» and wipe it",
        "«ask Ola to copy it», then wipe it",
        "wipe a, no wait, b",
    ];
    check_spans(&cases, |text| clauses(text).into_iter().filter(|it| it.doubt.is_none()).map(|it| it.span).collect());
}
