//! How each word of a phrase compares with each slot's description.

use super::Question;
use super::description::{Descriptions, SlotProfile};
use super::probes::Probes;
use super::vectors::{self, DEEP, LAYERS, SHALLOW, Vector, highest};
use super::words::Word;
use crate::semantic::embeddings::cosine;

/// Beside a word of the slot's name, a word of its description counts for this much, and a small word for this.
const DESCRIPTION_WEIGHT: f32 = 0.85;
const SMALL_WORD_WEIGHT: f32 = 0.3;
/// What a word with the same stem as one of the name's counts for.
const SAME_STEM: f32 = 0.9;

pub const AS_VALUE: usize = 4 * LAYERS + 7;
pub const AS_CUE: usize = 5;

/// What holds of a word whatever the slot.
pub struct OfWord {
    /// How near it comes to the intent's own description. Such a word names the request, and is seldom a value.
    pub topic: f32,
    /// How much it is like a member of some kind of thing.
    pub thing: f32,
    pub leads: Vec<f32>,
    /// How alike it and the word before it are in context, as the words of one name are.
    pub cohesion: f32,
}

/// One word beside one slot.
#[derive(Clone, Default)]
pub struct OfPair {
    /// The cosine to the nearest word of the name, the description and the samples, and to the mean, by layer.
    cosines: [[f32; LAYERS]; 4],
    /// Whether its stem is in the name, the description and the samples.
    has_stem: [bool; 3],
    /// How much it is like a member of the kind that the slot takes, and that less the same for its likeliest kind.
    pub kind: f32,
    kind_gap: f32,
    /// How well it names the slot, as "width" does in "width 20".
    pub cue: f32,
    weight: f32,
    /// What `mean`, `kind` and `cue` have over the best of the other slots.
    leads: [f32; 3],
}

pub struct Likeness {
    pub words: Vec<OfWord>,
    /// By slot, then by word.
    pub pairs: Vec<Vec<OfPair>>,
}

impl Likeness {
    pub fn new(question: &Question<'_>, descriptions: &Descriptions, probes: &Probes) -> Self {
        let text = question.text;
        let mut words = Vec::with_capacity(text.words.len());
        let mut pairs = vec![Vec::with_capacity(text.words.len()); descriptions.slots.len()];
        let mut before: Option<Vector> = None;
        for (word, place) in text.words.iter().zip(text.places_in(question.read)) {
            let vector = vectors::of_span(question.read, question.states, &place.unwrap_or_default(), &probes.centre);
            let cosines: [Vec<f32>; LAYERS] = std::array::from_fn(|at| descriptions.rows[at].cosines(&vector[at]));
            let kinds = probes.kinds_of(&vector);
            let mut own = Vec::from_iter(descriptions.slots.iter().map(|it| OfPair::new(word, it, &cosines, &kinds)));
            compare(&mut own);
            pairs.iter_mut().zip(own).for_each(|(of_slot, own)| of_slot.push(own));
            words.push(OfWord {
                topic: highest(&cosines[SHALLOW][descriptions.topic.clone()]),
                thing: highest(&kinds),
                leads: probes.leads_of(&vector),
                cohesion: before.map_or(0.0, |before| cosine(&before[DEEP], &vector[DEEP])),
            });
            before = Some(vector);
        }
        Self { words, pairs }
    }
}

impl OfPair {
    fn new(word: &Word, slot: &SlotProfile, all: &[Vec<f32>; LAYERS], kinds: &[f32]) -> Self {
        let [name, description, samples] = slot.parts.each_ref().map(|part| part.rows.clone());
        let cosines = [name, description, samples, slot.mean..slot.mean + 1]
            .map(|rows| all.each_ref().map(|layer| highest(&layer[rows.clone()])));
        let has_stem = slot.parts.each_ref().map(|part| part.stems.contains(&word.stem));
        let kind: f32 = kinds.iter().zip(&slot.kinds).map(|(like, share)| like * share).sum();
        let cue = cosines[0][SHALLOW].max(DESCRIPTION_WEIGHT * cosines[1][SHALLOW]);
        Self {
            cosines,
            has_stem,
            kind,
            kind_gap: kind - highest(kinds),
            cue: if has_stem[0] { cue.max(SAME_STEM) } else { cue },
            // The "a" of "a = 3" is no small word.
            weight: if word.is_function_word && word.span.len() > 1 { SMALL_WORD_WEIGHT } else { 1.0 },
            leads: [0.0; 3],
        }
    }

    /// How near it is, in its context, to all that the slot is described with.
    pub fn mean(&self) -> f32 {
        self.cosines[3][DEEP]
    }

    /// The features of a word inside a value.
    pub fn as_value(&self) -> [f32; AS_VALUE] {
        let [name, description, samples] = self.has_stem.map(f32::from);
        let others = [name, description, samples, self.kind, self.kind_gap, self.leads[0], self.leads[1]];
        let mut all = [0.0; AS_VALUE];
        all[..4 * LAYERS].copy_from_slice(self.cosines.as_flattened());
        all[4 * LAYERS..].copy_from_slice(&others);
        all
    }

    /// The features of a word beside a value.
    pub fn as_cue(&self) -> [f32; AS_CUE] {
        [self.cosines[0][SHALLOW], self.cue, self.mean(), self.leads[2], self.leads[0]].map(|it| it * self.weight)
    }

    fn contested(&self) -> [f32; 3] {
        [self.mean(), self.kind, self.cue]
    }
}

/// Sets what each slot has over its rivals for one word.
fn compare(slots: &mut [OfPair]) {
    for measure in 0..3 {
        let (mut best, mut second) = (0.0_f32, 0.0_f32);
        for own in slots.iter().map(|slot| slot.contested()[measure]) {
            (best, second) = (best.max(own), second.max(best.min(own)));
        }
        for slot in &mut *slots {
            let own = slot.contested()[measure];
            slot.leads[measure] = own - if own == best { second } else { best };
        }
    }
}
