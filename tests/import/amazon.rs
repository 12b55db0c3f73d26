//! Alexa and Lex.

use serde_json::{Value, json};

use super::{found, missing, started_from, started_from_json};
use crate::sandbox::has;

#[test]
fn alexa_samples_are_filled_from_their_types_and_built_in_intents_are_presets() {
    let values = json!([{"name": {"value": "latte", "synonyms": ["milky coffee"]}}, {"name": {"value": "tea"}}]);
    let model = json!({"interactionModel": {
        "languageModel": {
            "intents": [
                {"name": "Order", "samples": ["order a {drink} for {at}", "I want a {drink}"],
                 "slots": [{"name": "drink", "type": "Drink"}, {"name": "at", "type": "AMAZON.TIME"}]},
                {"name": "AMAZON.CancelIntent"}, {"name": "AMAZON.StopIntent"}, {"name": "AMAZON.NavigateHomeIntent"},
                {"name": "AMAZON.FallbackIntent", "samples": ["order a taxi"]},
            ],
            "types": [{"name": "Drink", "values": values}],
        },
        "dialog": {"intents": [{"name": "Order", "slots": [{"name": "at", "elicitationRequired": true, "prompts": {"elicitation": "p"}}]}]},
        "prompts": [{"id": "p", "variations": [{"type": "SSML", "value": "<speak>When?</speak>"}]}],
    }});
    let (sandbox, notes) = started_from(&[("en-US.json", &model.to_string())], "en-US.json");
    has(&notes, &["2 intents", "1 out of scope", "NavigateHome", "AMAZON.StopIntent (now AMAZON.CancelIntent)"]);
    has(&sandbox.read("intents.yaml"), &["I want a [tea](drink)", "ask: When?"]);
    assert_eq!(found(&sandbox, "get me a milky coffee for 9 am"), json!(["Order", {"drink": "latte", "at": "9 am"}]));
    assert_eq!(found(&sandbox, "never mind")[0], "AMAZON.CancelIntent");
}

fn drinks(sample: &str, values: Value) -> Value {
    let slot = json!({"name": "drink", "type": "Drink", "multipleValues": {"enabled": true}});
    let intents = json!([{"name": "Order", "samples": [sample], "slots": [slot]}]);
    json!({"interactionModel": {"languageModel": {"intents": intents, "types": [{"name": "Drink", "values": values}]}}})
}

#[test]
fn one_locale_of_a_skill_is_read_and_its_samples_get_spoken_words() {
    let value = |value: &str, synonyms: &[&str]| json!({"id": "1", "name": {"value": value, "synonyms": synonyms}});
    let english = json!([value("COLA", &["fizzy pop"]), value("iced_tea", &[]), value("milk", &["moo juice"])]);
    let files = [
        ("de-DE.json", drinks("bring mir {drink}", json!([value("milk", &["Milch"])]))),
        ("en-GB.json", drinks("fetch me some {drink}", english)),
        ("fr-FR.json", drinks("apporte du {drink}", json!([value("milk", &["lait"])]))),
    ];
    let (sandbox, notes) = started_from_json(&files);
    has(&notes, &["3 examples", "itself (2): de-DE, fr-FR", "ids of values"]);
    has(&sandbox.read("intents.yaml"), &["[fizzy pop](drink)", "[iced tea](drink)", "[milk](drink)", "locale: en-GB"]);
    has(&sandbox.read("intents.yaml"), &["many: true"]);
    assert_eq!(found(&sandbox, "fetch me some iced tea"), json!(["Order", {"drink": "iced_tea"}]));
    sandbox.run(&["import", "de-DE.json"]).prints(&["bring mir [Milch](drink)"]).tells(&["multilingual"]);
}

#[test]
fn a_lex_bot_keeps_its_types_and_asks_for_its_slots_in_their_order() {
    let slot = |name: &str, kind: &str, constraint: &str, prompt: &str| {
        let message =
            json!({"message": {"plainTextMessage": {"value": prompt}, "ssmlMessage": null}, "variations": null});
        let setting = json!({"slotConstraint": constraint, "promptSpecification": {"messageGroupsList": [message]}});
        json!({"name": name, "slotTypeName": kind, "valueElicitationSetting": setting, "multipleValuesSetting": null})
    };
    let intent = |name: &str, samples: &[&str]| {
        let samples = Vec::from_iter(samples.iter().map(|text| json!({"utterance": text})));
        json!({"name": name, "identifier": "A", "parentIntentSignature": null, "sampleUtterances": samples})
    };
    let mut rent = intent("Rent", &["rent a bike", "rent a {Kind} for {Day}", "hire a {Kind} with code {Code}"]);
    rent["slotPriorities"] = json!([{"priority": 2, "slotName": "Day"}, {"priority": 1, "slotName": "Kind"}]);
    rent["outputContexts"] = json!([{"name": "rented"}]);
    let built_in =
        |name: &str| json!({"name": name, "identifier": "B", "parentIntentSignature": format!("AMAZON.{name}")});
    let kinds = json!({"name": "Kinds", "valueSelectionSetting": {"resolutionStrategy": "TOP_RESOLUTION"}, "slotTypeValues": [
        {"sampleValue": {"value": "tandem"}, "synonyms": [{"value": "two-seater"}]},
        {"sampleValue": {"value": "racer"}, "synonyms": null},
    ]});
    let codes = json!({"name": "Codes", "identifier": "C", "valueSelectionSetting": {"regexFilter": {"pattern": "[A-Z]{2}[0-9]{2}"}}});
    let (sandbox, notes) = started_from_json(&[
        ("B/BotLocales/de_DE/Intents/Rent/Intent.json", intent("Rent", &["ein Rad mieten"])),
        ("B/BotLocales/en_US/Intents/Rent/Intent.json", rent),
        ("B/BotLocales/en_US/Intents/Rent/Slots/Code/Slot.json", slot("Code", "Codes", "Optional", "")),
        (
            "B/BotLocales/en_US/Intents/Rent/Slots/Day/Slot.json",
            slot("Day", "AMAZON.Date", "Required", "A {Kind}. When?"),
        ),
        ("B/BotLocales/en_US/Intents/Rent/Slots/Kind/Slot.json", slot("Kind", "Kinds", "Required", "Which kind?")),
        ("B/BotLocales/en_US/Intents/HelpIntent/Intent.json", built_in("HelpIntent")),
        ("B/BotLocales/en_US/Intents/FallbackIntent/Intent.json", built_in("FallbackIntent")),
        ("B/BotLocales/en_US/SlotTypes/Codes/SlotType.json", codes),
        ("B/BotLocales/en_US/SlotTypes/Kinds/SlotType.json", kinds),
    ]);
    has(&notes, &["2 intents", "(1): de_DE", "contexts"]);
    let slots = json!({"Kind": "tandem", "Day": "Monday", "Code": "QX42"});
    assert_eq!(found(&sandbox, "rent a two-seater for Monday with code QX42"), json!(["Rent", slots]));
    let asks = json!([{"slot": "Kind", "ask": "Which kind?"}, {"slot": "Day", "ask": "When?"}]);
    assert_eq!(missing(&sandbox, "rent a bike"), asks);
    assert_eq!(found(&sandbox, "what can you do")[0], "HelpIntent");
}
