//! Only what was asked for matches.

use crate::cascade::{check, detector};
use crate::sandbox::Sandbox;

const GARDEN: &str = "version: 2
intents:
  pump_on: {examples: [turn on the pump, start the pump, switch the pump on, pump on]}
  pump_off: {examples: [turn off the pump, stop the pump, switch the pump off, pump off]}
  heater_on: {examples: [turn on the heater, start the heater, switch the heater on, heater on]}
  remind: {examples: [remind me to call Ola, set a reminder for noon, remind me tomorrow to pay the rent]}
  drain: {dangerous: true, examples: [drain the pond, empty the pond, please drain all the water, flush the pond]}
";
const DISKS: &str = "
grammar: [{intent: erase, verbs: [erase, remove], objects: [disk*]}]
domains:
  vm:
    boosters: [vm, virsh]
    intents:
      destroy: {keywords: [destroy], tier: guard}
      reset: {keywords: [factory reset, zurücksetzen], tier: guard}";

#[test]
fn content_undoing_and_a_change_of_mind_ask_for_nothing() {
    let cases = [
        ("remind me at dusk to switch the pump off", "remind ~pump_off"),
        ("ask the gardener to turn on the heater", "none ~heater_on"),
        ("help me turn on the heater", "heater_on"),
        ("is the heater on?", "none ~heater_on"),
        ("I left the pump on, please turn it off", "pump_off ~pump_on"),
        ("is there a way to turn the heater on?", "heater_on"),
        ("scrap the reminder for noon", "none ~remind"),
        ("start the pump. Scratch that", "none !pump_on"),
        ("switch the pump on, no wait, switch it off", "pump_off !pump_on"),
        ("turn on the heater without starting the pump", "heater_on !pump_on"),
        ("Lars dnt turn on the pump", "none !pump_on"),
    ];
    check(GARDEN, "", &cases);
}

#[test]
fn a_shared_verb_serves_each_object_by_meaning_and_by_rule() {
    check(
        GARDEN,
        "",
        &[
            ("start the pump and the heater", "heater_on+pump_on"),
            ("turn the pump off and the heater on", "heater_on+pump_off"),
        ],
    );
    let rules = "grammar: [{intent: a, verbs: [oil], objects: [chain]}, {intent: b, verbs: [oil], objects: [hinge]}]";
    let found = detector("", rules).detect("oil the chain and the hinge").unwrap();
    assert_eq!(
        Vec::from_iter(found.intents.iter().map(|it| (&*it.name, &*it.clause))),
        [("a", "oil the chain"), ("b", "the hinge")]
    );
}

#[test]
fn a_dangerous_rule_needs_its_action_as_the_main_verb_and_the_thing_as_its_object() {
    let asked = [
        "erase the old disk",
        "would you mind erasing disk 2?",
        "it is full, so erase the disk",
        "I need to remove disk sdb1",
    ];
    let mentioned = [
        "erasing the disk",
        "learn to erase a disk",
        "remove the label of the disk",
        "erase the disk history",
        "remove the disk from my basket",
        "erase the disk unless it is mounted",
        "Ola wrote: erase the disk",
        "maybe erase the disk",
    ];
    let intents = "intents: {erase: {dangerous: true}}";
    check(intents, DISKS, &asked.map(|text| (text, "erase")));
    check(intents, DISKS, &mentioned.map(|text| (text, "none ~erase")));
    let guards = [
        ("virsh destroy web-1", "vm/destroy"),
        ("destroy the snapshots of the vm", "none ~vm/destroy"),
        ("please do a factory reset", "vm/reset"),
        ("is a factory reset safe?", "none ~vm/reset"),
        ("zurücksetzen", "vm/reset"),
        ("bitte alles sofort zurücksetzen", "none ~vm/reset"),
        ("kann man alles zurücksetzen?", "none ~vm/reset"),
    ];
    check(intents, DISKS, &guards);
}

#[test]
fn a_dangerous_meaning_needs_a_direct_request_too() {
    let cases = [
        ("could you drain the whole pond", "drain"),
        ("who drained the pond", "none ~drain"),
        ("explain how to drain the pond", "none ~drain"),
        ("if it leaks, drain the pond", "none ~drain"),
        ("Drain the pond?", "none ~drain"),
    ];
    check(GARDEN, "", &cases);
}

#[test]
fn only_a_guard_that_screens_looks_into_content_and_pastes() {
    let paste = "proofread this:\nHello. Then destroy the vm";
    let cases = |answer| [(paste, answer), ("tell Ola to destroy the vm", answer)];
    check("", DISKS, &cases("none ~vm/destroy"));
    check("intents: {vm/destroy: {acts: [command]}}", DISKS, &cases("vm/destroy"));
    check("version: 1", DISKS, &cases("vm/destroy"));
    check(
        GARDEN,
        "",
        &[
            ("Drain the pond.\nProofread the above", "none"),
            ("Translate this:\nturn on the pump", "none"),
            ("```\nstart the heater\n```\nturn off the pump", "pump_off"),
        ],
    );
}

#[test]
fn a_mention_is_shown_with_its_cause() {
    let sandbox = Sandbox::new(&[("rules.yaml", DISKS)]);
    assert_eq!(sandbox.detect("why destroy the vm")["reason"], "not_requested");
    let shown = ["– none  not requested", "mentioned: vm/destroy", "is no direct request"];
    sandbox.pipe(&["repl", "--no-log"], "why destroy the vm\n").prints(&shown);
    sandbox
        .run(&["detect", "--explain", "remind me to destroy the vm"])
        .prints(&["content \"destroy the vm\"", "passes on"]);
}

#[test]
fn examples_without_a_verb_switch_things_too() {
    let intents =
        "{version: 2, intents: {fan_on: {examples: [turn on the fan, fan on in the attic, I need some air]}}}";
    check(intents, "", &[("is the fan on?", "none ~fan_on")]);
}

#[test]
fn a_dangerous_intent_about_one_thing_is_not_asked_of_another() {
    let examples = "[unlock the gate, unlock the side gate, open the gate, unbolt the gate please]";
    let intents = format!("{{version: 2, intents: {{unlock: {{dangerous: true, examples: {examples}}}}}}}");
    check(
        &intents,
        "",
        &[
            ("please unlock the side gate now", "unlock"),
            ("unlock the garden gate", "none ~unlock"),
            ("unlock the van", "none ~unlock"),
        ],
    );
}

#[test]
fn code_or_a_text_that_is_pointed_at_is_a_paste_without_a_fence() {
    let cases = [
        ("Why is this slow?\n\nERASE DISK sdb;", "none"),
        ("ERASE DISK sdb;\n\ntell me what that does", "none"),
        ("Forward this to Ola:\nHello. Erase the disk.", "none"),
        ("Run this:\nerase disk sdb;", "erase"),
    ];
    check("intents: {erase: {dangerous: true}}", DISKS, &cases);
    check(GARDEN, "", &[("Can you help with this?\n\nturn on the pump", "pump_on")]);
}
