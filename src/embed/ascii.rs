//! A short cut through BERT's usual tokenizer, for plain ASCII. The tokenizers crate tracks each character through
//! each step, which would cost a tenth of a phrase's time.

use tokenizers::{NormalizerWrapper, PreTokenizerWrapper};

use super::tokenizer::{Encoding, Pipeline};
use super::vocabulary::Vocabulary;

pub struct AsciiTokenizer {
    /// The special tokens that stand around every text.
    first: u32,
    last: u32,
    max_tokens: usize,
}

impl AsciiTokenizer {
    /// None unless all that the pipeline does to ASCII is to lower its case and cut it at spaces and punctuation.
    pub fn new(pipeline: &Pipeline, max_tokens: usize) -> Option<Self> {
        let is_usual = matches!(pipeline.get_normalizer()?, NormalizerWrapper::BertNormalizer(it) if it.lowercase)
            && matches!(pipeline.get_pre_tokenizer()?, PreTokenizerWrapper::BertPreTokenizer(_))
            && pipeline.get_added_tokens_decoder().values().all(|token| token.special);
        let probe = pipeline.encode_fast("a", true).ok().filter(|it| it.get_special_tokens_mask() == [1, 0, 1])?;
        is_usual.then(|| Self { first: probe.get_ids()[0], last: probe.get_ids()[2], max_tokens })
    }

    /// None for a text that needs the whole pipeline: other characters, a word with no pieces, or too many tokens.
    pub fn encode(&self, text: &str, vocabulary: &Vocabulary) -> Option<Encoding> {
        let Vocabulary::Pieces(pieces) = vocabulary else { return None };
        if !text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') {
            return None;
        }
        let text = text.to_ascii_lowercase();
        let (mut ids, mut offsets) = (vec![self.first], vec![(0, 0)]);
        let mut start = 0;
        for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()) {
            if run != b" " {
                for token in pieces.split(&text[start..start + run.len()]).filter(|_| ids.len() < self.max_tokens)? {
                    ids.push(token.id);
                    offsets.push((start + token.offsets.0, start + token.offsets.1));
                }
            }
            start += run.len();
        }
        let of_text = 1..ids.len();
        ids.push(self.last);
        offsets.push((0, 0));
        (ids.len() <= self.max_tokens).then_some(Encoding { ids, offsets, of_text })
    }
}
