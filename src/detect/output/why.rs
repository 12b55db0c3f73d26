//! One sentence on why a phrase got its result, and on what would change it.

use crate::config::IntentId;
use crate::detect::decide::{Decision, Pick, Reason};
use crate::detect::engine::Engine;
use crate::detect::evidence::{Block, Evidence, Segment};
use crate::record::{Stage, format_gap};

/// What rules an intent out of a segment, in words.
pub fn blocked(engine: &Engine, evidence: &Evidence, intent: IntentId, segment: &Segment) -> Option<String> {
    Some(match segment.block(intent, &engine.catalogue)? {
        Block::Unless(span) => format!("`{}` is among its `unless` keywords", &evidence.phrase.typed[span]),
        Block::CounterExample => "the text is one of its counter-examples".to_owned(),
        Block::Veto(nearer) => {
            format!("\"{}\" is nearer than any of its examples", engine.model.rows.texts[nearer.row as usize])
        }
        Block::NotAsked(cause) => cause.explanation().to_owned(),
        Block::Act => {
            let acts: Vec<String> = engine.catalogue[intent].entry.acts.iter().map(ToString::to_string).collect();
            format!("its `acts` allow only: {}", acts.join(", "))
        }
    })
}

pub fn why(engine: &Engine, evidence: &Evidence, decision: &Decision<'_>) -> String {
    let Some(reason) = decision.reason else {
        let each = decision.matches.iter().map(|(pick, segment)| why_matched(engine, evidence, pick, segment));
        return each.collect::<Vec<_>>().join("; and ") + ".";
    };
    let under = |pick: Pick<'_>| {
        let name = &engine.catalogue[pick.intent].name;
        let threshold = evidence.query.policy.thresholds.of(pick.intent);
        let nearer =
            decision.readings.iter().find_map(|reading| reading.segment.scores()?.nearer_objection(pick.intent));
        let objection =
            nearer.map(|it| format!(", and \"{}\" counts against it", engine.model.rows.texts[it.row as usize]));
        format!(
            "{} under {name}'s threshold of {threshold:.2}{}",
            format_gap(threshold - pick.confidence),
            objection.unwrap_or_default()
        )
    };
    match reason {
        Reason::Empty => "The phrase is blank.".to_owned(),
        Reason::OutOfScope => {
            "The phrase is listed under `out_of_scope`; remove it there to have it scored.".to_owned()
        }
        Reason::NoRule => "No rule matched and nothing was scored by meaning; add a keyword or examples.".to_owned(),
        Reason::ModelUnavailable => {
            "No rule matched, and the model could not be loaded to score the phrase.".to_owned()
        }
        Reason::BelowMinimum(pick) => {
            format!("The best is {}; if that intent is right, add an example like this.", under(pick))
        }
        Reason::BelowThreshold(pick) => {
            format!("The best is {}; add an example like this, or lower the threshold.", under(pick))
        }
        Reason::Vetoed(pick) | Reason::RuledOut(pick) => {
            let cause =
                decision.readings.iter().find_map(|reading| blocked(engine, evidence, pick.intent, reading.segment));
            let name = &engine.catalogue[pick.intent].name;
            let cause = cause.unwrap_or_default();
            format!("{name} reached {:.2}, but {cause}; as an example the phrase would match.", pick.confidence)
        }
        Reason::TooClose => why_ambiguous(engine, evidence, &decision.options[0], &decision.options[1]),
        Reason::Negated => format!(
            "The phrase forbids {}; if it asks for it, add it as an example or set `negation: false` there.",
            engine.catalogue[decision.negated[0]].name
        ),
        Reason::NotRequested => {
            let mut mentions = evidence.segments.iter().flat_map(|segment| &segment.mentions);
            let suggested = decision.suggested();
            let named = suggested.filter(|it| decision.mentioned.contains(it)).or(decision.mentioned.first().copied());
            let first = mentions.find(|it| named.is_none_or(|intent| intent == it.intent));
            first.map_or_else(
                || "Its greeting only frames a request that matches nothing.".to_owned(),
                |it| {
                    let name = &engine.catalogue[it.intent].name;
                    let ruling = if it.cause.why().is_some() { "probable" } else { "mentioned" };
                    format!(
                        "{name} is only {ruling}: {}; as an example the phrase would match.",
                        it.cause.explanation()
                    )
                },
            )
        }
        Reason::Declined => "The phrase was in doubt, and the LLM chose none of the candidates.".to_owned(),
    }
}

fn why_ambiguous(engine: &Engine, evidence: &Evidence, first: &Pick<'_>, second: &Pick<'_>) -> String {
    let pair = format!("{} and {}", engine.catalogue[first.intent].name, engine.catalogue[second.intent].name);
    match first.stage {
        Stage::Exact => format!("The phrase is an example of both {pair}; keep it under one."),
        Stage::Semantic if first.confidence < evidence.query.policy.thresholds.of(first.intent) => {
            format!("The phrase is likely in scope, but torn between {pair}; add examples that tell them apart.")
        }
        Stage::Semantic => format!(
            "{pair} are {} apart, under the margin of {:.2}; add examples that tell them apart.",
            format_gap(first.confidence - second.confidence),
            evidence.query.policy.thresholds.margin
        ),
        stage => format!("{pair} tie in the {stage} stage; give one a rule that says more, or an example."),
    }
}

fn why_matched(engine: &Engine, evidence: &Evidence, pick: &Pick<'_>, segment: &Segment) -> String {
    let name = &engine.catalogue[pick.intent].name;
    let confidence = pick.confidence;
    match (pick.stage, pick.hit) {
        (Stage::Exact, _) => format!("{name} has this text as an example, which only a guard would override"),
        (Stage::Answer, _) => format!("{name} asked for a value, and this is one"),
        (Stage::Llm, _) => format!("{name} was in doubt at {confidence:.2}, and the LLM chose it"),
        (_, Some(hit)) if hit.is_guard => format!("{name} has the guard `{}`, which beats all else", hit.keyword),
        (stage, Some(hit)) if segment.is_settled() => {
            format!(
                "{name} settled it by `{}` in the {stage} stage, which only an example or a guard would override",
                hit.keyword
            )
        }
        (stage, Some(hit)) => {
            format!("{name} is a weak {stage} hit on `{}`, which a clear match by meaning would override", hit.keyword)
        }
        (_, None) if evidence.query.choose => {
            format!("{name} is the best of the allowed intents, and one was to be chosen")
        }
        (_, None) => {
            let threshold = evidence.query.policy.thresholds.of(pick.intent);
            let mut ranked = segment.ranked().iter();
            let rival = ranked.find(|score| score.intent != pick.intent && score.confidence <= confidence);
            let lead = rival.map(|it| {
                format!(" and {} ahead of {}", format_gap(confidence - it.confidence), engine.catalogue[it.intent].name)
            });
            format!(
                "{name} is {} over its threshold of {threshold:.2}{}",
                format_gap(confidence - threshold),
                lead.unwrap_or_default()
            )
        }
    }
}
