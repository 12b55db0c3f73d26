//! Text to token ids.

use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokenizers::{
    AddedToken, DecoderWrapper, NormalizerWrapper, PostProcessorWrapper, PreTokenizerWrapper, TokenizerImpl,
    TruncationParams,
};

use super::ascii::AsciiTokenizer;
use super::cause::Cause;
use super::layout::Layout;
use super::modules::TOKENIZER;
use super::vocabulary::{Pieces, Vocabulary};
use crate::cache::{Cache, Key, Reader};
use crate::text::{Span, needs_boundary};

pub(super) type Pipeline =
    TokenizerImpl<Vocabulary, NormalizerWrapper, PreTokenizerWrapper, PostProcessorWrapper, DecoderWrapper>;

/// What `tokenizer.json` says besides its vocabulary. Its padding and its limit are left over from training.
#[derive(Serialize, Deserialize)]
struct Steps {
    normalizer: Option<NormalizerWrapper>,
    pre_tokenizer: Option<PreTokenizerWrapper>,
    post_processor: Option<PostProcessorWrapper>,
    #[serde(default)]
    added_tokens: Vec<AddedToken>,
}

/// A text's tokens, before the model's prompt is put in.
#[derive(Debug, PartialEq)]
pub(super) struct Encoding {
    pub ids: Vec<u32>,
    /// Each token's bytes in the text.
    pub offsets: Vec<(usize, usize)>,
    /// The tokens between the model's special ones.
    pub of_text: Range<usize>,
}

#[derive(Default)]
pub struct TokenIds {
    pub ids: Vec<u32>,
    /// Those that stand for the text, between the model's special ones.
    pub of_text: Range<usize>,
    /// The first that counts towards the mean.
    pub first_pooled: usize,
    /// If asked for: each word or symbol, with its bytes in the text and its tokens.
    pub words: Vec<(Span, Range<usize>)>,
}

pub struct Tokenizer {
    pub(super) inner: Pipeline,
    pub(super) ascii: Option<AsciiTokenizer>,
    lower_case: bool,
    vocabulary_size: usize,
    prompt: Vec<u32>,
    pools_prompt: bool,
}

impl Tokenizer {
    pub fn load(folder: &Path, layout: &Layout, cache: &Cache, identity: u128) -> Result<Self, Cause> {
        let (steps, vocabulary) =
            parts(folder, cache, identity).map_err(|error| format!("{TOKENIZER} is not supported: {error}"))?;
        let mut inner = Pipeline::new(vocabulary);
        inner
            .with_normalizer(steps.normalizer)?
            .with_pre_tokenizer(steps.pre_tokenizer)
            .with_post_processor(steps.post_processor);
        inner.add_tokens(steps.added_tokens)?;
        let prompt = if layout.lower_case { layout.prompt.to_lowercase() } else { layout.prompt.clone() };
        let prompt = inner.encode_fast(prompt.trim_end(), false)?.get_ids().to_vec();
        let max_length = layout.max_tokens.saturating_sub(prompt.len());
        if max_length < 3 {
            return Err("its limit on tokens leaves no room for text".into());
        }
        inner.with_truncation(Some(TruncationParams { max_length, ..Default::default() }))?;
        // A typed "[SEP]" is text.
        inner.set_encode_special_tokens(true);
        Ok(Self {
            ascii: AsciiTokenizer::new(&inner, max_length),
            inner,
            lower_case: layout.lower_case,
            vocabulary_size: layout.bert.vocab_size,
            prompt,
            pools_prompt: layout.pools_prompt,
        })
    }

    /// Empty if the text is only unknown tokens and punctuation, which would all embed alike.
    pub fn encode(&self, text: &str, with_words: bool) -> Result<TokenIds, Cause> {
        let lowered = self.lower_case.then(|| text.to_lowercase());
        let read = lowered.as_deref().unwrap_or(text);
        let quickly = self.ascii.as_ref().and_then(|ascii| ascii.encode(read, self.inner.get_model()));
        let Encoding { ids, offsets, of_text } = quickly.map_or_else(|| self.encode_fully(read, with_words), Ok)?;
        if ids.iter().chain(&self.prompt).any(|&id| id as usize >= self.vocabulary_size) {
            return Err(format!("{TOKENIZER} has more tokens than the model").into());
        }
        let is_punctuation = |c: char| {
            c.is_ascii_punctuation()
                || matches!(c, '▁' | '¡' | '¿' | '«' | '»' | '·' | '\u{2000}'..='\u{206f}' | '\u{3000}'..='\u{3011}' | '！' | '？' | '，')
        };
        let means_something = |token: String| {
            !self.inner.get_added_vocabulary().is_special_token(&token) && !token.chars().all(is_punctuation)
        };
        if !ids[of_text.clone()].iter().filter_map(|&id| self.inner.id_to_token(id)).any(means_something) {
            return Ok(TokenIds::default());
        }
        let words = if with_words { words(text, &offsets, of_text.clone()) } else { Vec::new() };
        Ok(self.prompted(TokenIds { ids, of_text, first_pooled: 0, words }))
    }

    pub(super) fn encode_fully(&self, text: &str, with_offsets: bool) -> Result<Encoding, Cause> {
        let encoding =
            if with_offsets { self.inner.encode(text, true)? } else { self.inner.encode_fast(text, true)? };
        let special = encoding.get_special_tokens_mask();
        let first = special.iter().position(|&is_special| is_special == 0).unwrap_or(1).min(special.len());
        let end = special.iter().rposition(|&is_special| is_special == 0).map_or(first, |last| last + 1);
        Ok(Encoding { ids: encoding.get_ids().to_vec(), offsets: encoding.get_offsets().to_vec(), of_text: first..end })
    }

    fn prompted(&self, mut tokens: TokenIds) -> TokenIds {
        let shift = self.prompt.len();
        tokens.ids.splice(tokens.of_text.start..tokens.of_text.start, self.prompt.iter().copied());
        for range in tokens.words.iter_mut().map(|(_, own)| own).chain([&mut tokens.of_text]) {
            *range = range.start + shift..range.end + shift;
        }
        TokenIds { first_pooled: if self.pools_prompt || shift == 0 { 0 } else { tokens.of_text.start }, ..tokens }
    }
}

fn parts(folder: &Path, cache: &Cache, identity: u128) -> Result<(Steps, Vocabulary), Cause> {
    #[derive(Deserialize)]
    struct File<'a> {
        #[serde(borrow)]
        model: &'a RawValue,
    }
    let key = Key::new("tokenizer", identity);
    if let Some((steps, pieces)) =
        cache.read(&key, |reader| Some((Reader::array::<u8>(reader)?, Pieces::read(reader)?)))
    {
        return Ok((serde_json::from_slice(&steps)?, Vocabulary::Pieces(pieces)));
    }
    let json = std::fs::read_to_string(folder.join(TOKENIZER))?;
    let steps: Steps = serde_json::from_str(&json)?;
    let vocabulary = Vocabulary::parse(serde_json::from_str::<File<'_>>(&json)?.model.get())?;
    if let Vocabulary::Pieces(pieces) = &vocabulary {
        cache.write(&key, |writer| writer.array(&serde_json::to_vec(&steps)?).and_then(|()| pieces.write(writer)));
    }
    Ok((steps, vocabulary))
}

/// Joins the tokens that are pieces of one word.
fn words(text: &str, offsets: &[(usize, usize)], tokens: Range<usize>) -> Vec<(Span, Range<usize>)> {
    let mut words: Vec<(Span, Range<usize>)> = Vec::new();
    for token in tokens {
        let (start, end) = offsets[token];
        // Some tokenizers count the space before a word to its first token.
        let Some(piece) = text.get(start..end).map(str::trim_start).filter(|piece| !piece.is_empty()) else { continue };
        let start = end - piece.len();
        let goes_on = |word: &Span| {
            start < word.end
                || (start == word.end && text[..start].ends_with(needs_boundary) && piece.starts_with(needs_boundary))
        };
        match words.last_mut() {
            Some((word, own)) if goes_on(word) => {
                word.end = word.end.max(end);
                own.end = token + 1;
            }
            _ => words.push((start..end, token..token + 1)),
        }
    }
    words
}
