//! Dialogflow ES and CX.

use serde_json::{Value, json};

use super::{found, missing, started_from, started_from_json};
use crate::sandbox::has;

#[test]
fn a_dialogflow_agent_keeps_its_types_lists_prompts_and_fallback() {
    let says = |parts: Value| json!({"data": parts, "isTemplate": false});
    let size = |text: &str| json!({"text": text, "alias": "size", "meta": "@Size"});
    let order = json!({"name": "order.pizza", "responses": [{"action": "order", "parameters": [
        {"name": "size", "dataType": "@Size", "required": true,
         "prompts": [{"lang": "de", "value": "Wie groß?"}, {"lang": "en", "value": "What size?"}]},
        {"name": "day", "dataType": "@sys.date"},
        {"name": "code", "dataType": "@Code"},
        {"name": "guest", "dataType": "@sys.person"},
    ]}]});
    let examples = json!([
        says(json!([{"text": "order a"}, size(" small"), {"text": " pizza for "}, {"text": "Friday", "alias": "day"}])),
        says(json!([{"text": "one "}, size("big"), {"text": " pizza, code "}, {"text": "AB12", "alias": "code"}])),
        says(json!([{"text": "I want a "}, {"text": "pizza", "meta": "@sys.ignore"}])),
    ]);
    let files = [
        ("agent.json", json!({"language": "en"})),
        ("intents/order.pizza.json", order),
        ("intents/order.pizza_usersays_en.json", examples),
        ("intents/order.pizza_usersays_de.json", json!([says(json!([{"text": "eine Pizza"}]))])),
        ("intents/Welcome.json", json!({"name": "Welcome", "responses": [], "events": [{"name": "WELCOME"}]})),
        (
            "intents/Off.json",
            json!({"name": "Off", "responses": [], "priority": -1, "userSays": [says(json!([{"text": "off"}]))]}),
        ),
        ("intents/Fallback.json", json!({"name": "Fallback", "responses": [], "fallbackIntent": true})),
        ("intents/Fallback_usersays_en.json", json!([says(json!([{"text": "sing a song"}]))])),
        ("entities/Size.json", json!({"name": "Size"})),
        ("entities/Size_entries_en.json", json!([{"value": "small"}, {"value": "large", "synonyms": ["big", "huge"]}])),
        ("entities/Code.json", json!({"name": "Code", "isRegexp": true})),
        ("entities/Code_entries_en.json", json!([{"value": r"([a-z]{2})\d+"}])),
    ];
    let files = files.map(|(name, tree)| (name, tree.to_string()));
    let (sandbox, notes) = started_from(&files.each_ref().map(|(name, text)| (*name, text.as_str())), "all.zip");
    has(&notes, &["2 intents with 3 examples, and 1 out of scope", "another language (1)", "disabled intents (1)"]);
    has(&notes, &["order.pizza.guest"]);
    let slots = json!({"size": "large", "day": "tomorrow", "code": "XY7"});
    assert_eq!(found(&sandbox, "get me a huge pizza tomorrow with XY7"), json!(["order.pizza", slots]));
    assert_eq!(
        sandbox.detect("order a pizza")["intents"][0]["missing"],
        json!([{"slot": "size", "ask": "What size?"}])
    );
    assert_eq!(found(&sandbox, "hello there")[0], "Welcome");
}

#[test]
fn a_prompt_has_no_reference_and_contexts_and_events_are_noted() {
    let parameter = |name: &str, kind: &str, prompt: &str| json!({"name": name, "dataType": kind, "required": true, "prompts": [{"lang": "en", "value": prompt}]});
    let mut day = parameter("day", "@sys.date", "Hello, $guest.original! Which day?");
    day["isList"] = json!(true);
    day["defaultValue"] = json!("today");
    let response = json!({
        "affectedContexts": [{"name": "booked", "lifespan": 2}],
        "parameters": [day, parameter("hour", "@sys.time", "What time on $day?")],
        "messages": [{"type": 2, "lang": "en", "replies": ["Thanks"]}],
    });
    let (sandbox, notes) = started_from_json(&[
        (
            "intents/book.json",
            json!({"name": "book", "responses": [response], "events": [{"name": "REBOOK"}], "webhookUsed": true}),
        ),
        ("intents/book_usersays_en.json", json!([{"data": [{"text": "book a table"}]}])),
        ("entities/Spare.json", json!({"name": "Spare", "entries": [{"value": "a"}]})),
    ]);
    let asks = json!([{"slot": "day", "ask": "Which day?"}, {"slot": "hour", "ask": "What time on that day?"}]);
    assert_eq!(missing(&sandbox, "book a table"), asks);
    has(&notes, &["sets or resets (1): book", "REBOOK", "default values (1)", "webhooks"]);
    has(&notes, &["responses (1)", "no intent uses (1): Spare", "reworded prompts"]);
    has(&sandbox.read("intents.yaml"), &["many: true"]);
}

#[test]
fn a_cx_agent_keeps_its_entities_and_the_form_that_an_intent_opens() {
    let phrases =
        |all: &[Value]| json!({"trainingPhrases": Vec::from_iter(all.iter().map(|parts| json!({"parts": parts})))});
    let plain = |text: &str| phrases(&[json!([{"text": text}])]);
    let asked = |name: &str, kind: &str, prompt: &str| {
        let message = |text: &str, language: &str| json!({"text": {"text": [text]}, "languageCode": language});
        let fill = json!({"initialPromptFulfillment": {"messages": [message("Hä?", "de"), message(prompt, "en")]}});
        json!({"displayName": name, "entityType": kind, "required": true, "fillBehavior": fill})
    };
    let route = |intent: &str, page: &str| json!({"intent": intent, "targetPage": page});
    let routes = [route("paint", "Details"), route("agree", "Details"), route("agree", "End Flow")];
    let form =
        [asked("shade", "@shade", "Which shade?"), asked("day", "@sys.date", "Nice, $session.params.shade. When?")];
    let parameters =
        json!([{"id": "Shade", "entityType": "@shade"}, {"id": "rooms", "entityType": "@sys.number", "isList": true}]);
    let painted = |shade: &str| json!([{"text": "paint it "}, {"text": shade, "parameterId": "Shade"}]);
    let (sandbox, notes) = started_from_json(&[
        ("agent.json", json!({"defaultLanguageCode": "en", "timeZone": "Europe/Oslo"})),
        ("entityTypes/shade/shade.json", json!({"displayName": "shade", "kind": "KIND_MAP"})),
        ("entityTypes/shade/entities/de.json", json!({"entities": [{"value": "rot"}]})),
        (
            "entityTypes/shade/entities/en.json",
            json!({"entities": [{"value": "red", "synonyms": ["ruby"]}, {"value": "teal"}]}),
        ),
        ("flows/Start/Start.json", json!({"displayName": "Start", "transitionRoutes": routes})),
        ("flows/Start/pages/Details.json", json!({"displayName": "Details", "form": {"parameters": form}})),
        ("intents/Hi/Hi.json", json!({"displayName": "Hi", "name": "00000000-0000-0000-0000-000000000000"})),
        ("intents/Negative/Negative.json", json!({"displayName": "Negative", "isFallback": true})),
        ("intents/Negative/trainingPhrases/en.json", plain("sing a song")),
        ("intents/agree/trainingPhrases/en.json", plain("yes")),
        ("intents/paint/paint.json", json!({"displayName": "paint", "parameters": parameters})),
        ("intents/paint/trainingPhrases/de.json", plain("streich es")),
        (
            "intents/paint/trainingPhrases/en.json",
            phrases(&[painted("red"), painted("teal"), json!([{"text": "paint my rooms"}])]),
        ),
    ]);
    has(&notes, &["3 intents with 4 examples, and 1 out", "another language (1): de", "Details (agree)"]);
    has(&sandbox.read("intents.yaml"), &["many: true"]);
    let slots = json!({"rooms": "3", "Shade": "red", "day": "tomorrow"});
    assert_eq!(found(&sandbox, "paint my 3 rooms ruby tomorrow"), json!(["paint", slots]));
    let asks = json!([{"slot": "Shade", "ask": "Which shade?"}, {"slot": "day", "ask": "When?"}]);
    assert_eq!(missing(&sandbox, "paint my rooms"), asks);
    assert_eq!(found(&sandbox, "hello there")[0], "Hi");
}

#[test]
fn a_form_whose_intent_is_not_in_the_files_is_noted() {
    let (_, notes) = started_from_json(&[
        (
            "flows/Start/Start.json",
            json!({"displayName": "Start", "transitionRoutes": [{"intent": "gone", "targetPage": "Details"}]}),
        ),
        (
            "flows/Start/pages/Details.json",
            json!({"displayName": "Details", "form": {"parameters": [{"displayName": "day"}]}}),
        ),
        ("intents/agree/trainingPhrases/en.json", json!({"trainingPhrases": [{"parts": [{"text": "yes"}]}]})),
    ]);
    has(&notes, &["forms that no intent leads straight to (1): Details"]);
}
