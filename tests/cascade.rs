//! How the stages' evidence becomes one decision.

use intently::{Detection, Detector, Options, Project};
use serde_json::json;

use crate::sandbox::{CACHE, SHOP, answer};

pub fn detector(intents: &str, rules: &str) -> Detector {
    Detector::with_options(Project::from_yaml(intents, rules).unwrap(), Options::new().cache_dir(CACHE)).unwrap()
}

/// Such as `a+b`, `ambiguous ?a ?b` or `none !a ~b`, where `!` marks a negated intent and `~` a mentioned one.
fn summary(found: &Detection) -> String {
    let options = found.options.iter().map(|option| format!(" ?{}", option.name));
    let negated = found.negated.iter().map(|name| format!(" !{name}"));
    let mentioned = found.mentioned.iter().map(|name| format!(" ~{name}"));
    answer(&json!(found)) + &options.chain(negated).chain(mentioned).collect::<String>()
}

#[track_caller]
pub fn check(intents: &str, rules: &str, cases: &[(&str, &str)]) {
    let detector = detector(intents, rules);
    let got: Vec<(&str, String)> =
        cases.iter().map(|(text, _)| (*text, summary(&detector.detect(text).unwrap()))).collect();
    assert_eq!(got.iter().map(|(text, got)| (*text, got.as_str())).collect::<Vec<_>>(), cases);
}

#[test]
fn an_example_beats_all_but_a_guard() {
    let intents = "{intents: {a: {examples: [wipe it, reset it, \"don't go\", both]}, b: {examples: [both]}}, out_of_scope: [reset]}";
    let rules =
        "domains: {d: {intents: {wipe: {keywords: [wipe], tier: guard}, reset: {keywords: [reset], tier: explicit}}}}";
    let cases =
        [("Reset  it!", "a"), ("wipe it", "d/wipe"), ("don't go", "a"), ("both", "ambiguous ?a ?b"), ("reset", "none")];
    check(intents, rules, &cases);
}

#[test]
fn a_weak_hit_yields_to_meaning_and_to_a_veto_and_otherwise_wins() {
    let intents = format!("{SHOP}out_of_scope: [my cat sleeps in a cardboard box all day]");
    let cases = [
        ("box", "d/box"),
        ("when will the parcel with the box arrive", "track"),
        ("the kitten naps in that cardboard box", "none"),
        ("purple quantum box theory", "d/box"),
    ];
    check(&intents, "domains: {d: {intents: {box: {keywords: [box], tier: explicit}}}}", &cases);
}

#[test]
fn a_weak_hit_resolves_an_ambiguity_only_if_it_names_an_option() {
    let intents =
        "intents: {d/a: {examples: [switch on the garden lamp]}, d/b: {examples: [switch on the garden lamp]}}";
    let rules = "domains: {d: {intents: {b: {keywords: [bright]}, c: {keywords: [small]}}}}";
    let detector = detector(intents, rules);
    assert_eq!(summary(&detector.detect("switch on the bright garden lamp").unwrap()), "d/b");
    assert_eq!(detector.detect("switch on the small garden lamp").unwrap().options.len(), 2);
}

#[test]
fn keywords_rank_by_guard_then_containment_then_tier_and_typos_spare_the_dangerous() {
    let rules = "domains:
      git:
        boosters: [git]
        needs_booster: true
        intents:
          log: {keywords: [git log], tier: explicit}
          graph: {keywords: [git log --graph]}
          rebase: {keywords: [rebase], unless: [abort]}
          purge: {keywords: [obliterate], tier: guard}";
    let cases = [
        ("git log --graph", "git/graph"),
        ("rebase", "none"),
        ("git rebsae", "git/rebase"),
        ("git rebsae abort", "none"),
        ("obliterate git with git log", "git/purge"),
        ("git obliterat", "none"),
        ("never git rebase", "none !git/rebase"),
        ("git rebase main, no wait, don't git rebase main", "none !git/rebase"),
        ("git rebase main but don't git rebase dev", "git/rebase !git/rebase"),
        ("git log, then git rebase", "git/log+git/rebase"),
    ];
    check("", rules, &cases);
}

#[test]
fn flag_rules_prefer_the_more_specific_and_tie_unless_they_do_the_same() {
    let rules = "
      intent_flags: {open: {keywords: [open]}, shut: {keywords: [shut]}, seal: {keywords: [seal]}, gate: {keywords: [gate]}}
      intent_rules:
        - {name: open, conditions: {open: T}}
        - {name: open_gate, conditions: {open: T, gate: T}}
        - {name: shut, conditions: {shut: T}, action: close}
        - {name: seal, conditions: {seal: T}, action: close, priority: 1}
      fallback: {intent: chat, action: talk}";
    check("", rules, &[("open gate", "open_gate"), ("open shut", "ambiguous ?open ?shut"), ("shut seal", "seal")]);
    let fallback = |text| json!(detector("", rules).detect(text).unwrap().fallback);
    assert_eq!(fallback("hello"), json!({"intent": "chat", "action": "talk"}));
    assert_eq!(fallback("gate"), json!({"intent": null, "action": "ask_clarification"}));
}

#[test]
fn a_prohibition_ends_at_its_clause_unless_the_intent_asks_by_one() {
    let unsubscribe =
        "  unsubscribe: {examples: [\"don't email me\", stop the newsletter, take me off your mailing list]}";
    let cases = [
        ("don't refund me, track my parcel", "track !refund"),
        ("please do not email me again", "unsubscribe"),
        ("my parcel hasn't arrived", "track"),
    ];
    check(&format!("{SHOP}{unsubscribe}"), "", &cases);
    check(&format!("{SHOP}settings: {{negation: false}}"), "", &[("don't refund me", "refund")]);
}

#[test]
fn a_grammar_verb_must_govern_its_object() {
    let cases = [
        ("could you try erasing that old disk", "erase"),
        ("repair the erased disk", "none"),
        ("erase one folder from the disk", "none"),
        ("tell me how to erase a disk", "none"),
    ];
    check("", "grammar: [{intent: erase, verbs: [erase], objects: [disk]}]", &cases);
}

#[test]
fn acts_bind_every_stage() {
    let intents = SHOP.replace("description: Money back", "acts: [command]");
    let cases = [("refund me", "refund"), ("I got a refund last year. When do you open?", "hours")];
    check(&intents, "grammar: [{intent: refund, verbs: [get], objects: [refund]}]", &cases);
}

#[test]
fn an_exclusion_group_keeps_its_best_and_names_the_rest() {
    let intents = format!("{SHOP}exclusion_groups: {{orders: [refund, track]}}");
    let found = detector(&intents, "").detect("where is my parcel; I want a refund").unwrap();
    assert_eq!(
        (summary(&found).as_str(), json!(found.suppressed)),
        ("refund", json!([{"name": "track", "by": "refund"}]))
    );
}

#[test]
fn slots_fill_replies_which_join_in_the_order_of_the_phrase() {
    let intents = r"intents:
      d/send: {slots: {to: 'to (\w+)', via: {values: {sms: [text message]}}, at: 'at (\d+)'}, reply: 'To {to} by {via}{at}.', params: {n: 1}}
      d/quit: {reply: Bye.}";
    let rules = "domains: {d: {intents: {send: {keywords: [send]}, quit: {keywords: [quit], tier: explicit}}}}";
    let found = detector(intents, rules).detect("send a Text Message to Ola, then quit").unwrap();
    assert_eq!(found.response.as_deref(), Some("To Ola by sms. Bye."));
    assert_eq!((&found.intents[1].params, found.intents[1].slots.len()), (&Some(json!({"n": 1})), 2));
}

#[test]
fn a_request_is_found_past_the_token_limit() {
    let text = "The garden looked wonderful after the long rain. ".repeat(60) + "Anyway, where is my parcel?";
    check(SHOP, "", &[(&text, "track")]);
}

#[test]
fn a_word_with_a_digit_is_never_a_typo() {
    let rules = "domains: {d: {intents: {seat: {keywords: [upgrade seat 14b]}, part: {keywords: [rx7800]}}}}";
    let cases = [
        ("upgarde seat 14b", "d/seat"),
        ("upgrade seat 14c", "none"),
        ("upgrade seat 15b", "none"),
        ("rx7900", "none"),
    ];
    check("", rules, &cases);
}

#[test]
fn of_tied_keywords_those_of_the_intent_that_explains_more_win() {
    let rules = "domains: {d: {intents: {a: {keywords: [show status, fax]}, b: {keywords: [show status, vpn]}}}}";
    check("", rules, &[("show status vpn", "d/b"), ("show status fax", "d/a"), ("show status", "ambiguous ?d/a ?d/b")]);
}

#[test]
fn an_intent_may_have_keywords_of_its_own() {
    let intents = r"intents:
      ticket: {keywords: [tracker], regex: ['\bbug-\d+'], unless: [closed], tier: explicit}
      wipe: {keywords: [factory reset], tier: guard}";
    check(
        intents,
        "",
        &[
            ("BUG-12", "ticket"),
            ("trakcer", "ticket"),
            ("closed tracker", "none"),
            ("factory reset the tracker", "wipe"),
        ],
    );
    let found = detector(intents, "").detect("factory reset").unwrap();
    assert_eq!((found.intents[0].dangerous, &found.intents[0].domain), (true, &None));
    assert!(Project::from_yaml("intents: {a: {regex: ['(']}}", "").unwrap_err().to_string().contains("intents.yaml:1"));
}
