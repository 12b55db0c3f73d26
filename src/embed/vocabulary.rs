//! A tokenizer's vocabulary. BERT's usual kind, WordPiece, is held in a few arrays that load at
//! once, where the tokenizers crate would parse it into 60,000 strings at every start.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tokenizers::models::TrainerWrapper;
use tokenizers::models::wordpiece::WordPieceTrainer;
use tokenizers::{Model, ModelWrapper, Token};

use crate::cache::{Reader, Writer};

/// Marks a piece that goes on from another.
const CONTINUATION: &str = "##";

pub enum Vocabulary {
    Pieces(Pieces),
    Other(Box<ModelWrapper>),
}

pub struct Pieces {
    /// The tokens end to end, in the order of their ids.
    text: String,
    /// Where each starts, and last where they all end.
    starts: Vec<u32>,
    /// The ids in the order of their tokens.
    sorted: Vec<u32>,
    unknown: u32,
    longest_word: usize,
}

#[derive(Deserialize)]
struct WordPiece {
    vocab: HashMap<String, u32>,
    unk_token: String,
    continuing_subword_prefix: String,
    max_input_chars_per_word: usize,
}

impl Vocabulary {
    /// From the `model` of a `tokenizer.json`.
    pub fn parse(json: &str) -> serde_json::Result<Self> {
        match serde_json::from_str(json).ok().and_then(Pieces::new) {
            Some(pieces) => Ok(Self::Pieces(pieces)),
            None => serde_json::from_str(json).map(Self::Other),
        }
    }
}

impl Pieces {
    /// None if it is of an unusual form, such as one with gaps between its ids.
    fn new(model: WordPiece) -> Option<Self> {
        let unknown = *model.vocab.get(&model.unk_token).filter(|_| model.continuing_subword_prefix == CONTINUATION)?;
        let mut tokens: Vec<(u32, String)> = model.vocab.into_iter().map(|(token, id)| (id, token)).collect();
        tokens.sort_unstable();
        let mut sorted: Vec<u32> = tokens.iter().map(|&(id, _)| id).collect();
        if !sorted.iter().copied().eq(0..tokens.len() as u32) {
            return None;
        }
        sorted.sort_unstable_by_key(|&id| &tokens[id as usize].1);
        let mut text = String::new();
        let mut starts = vec![0];
        for (_, token) in &tokens {
            text.push_str(token);
            starts.push(text.len() as u32);
        }
        Some(Self { text, starts, sorted, unknown, longest_word: model.max_input_chars_per_word })
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            text: String::from_utf8(reader.array()?).ok()?,
            starts: reader.array()?,
            sorted: reader.array()?,
            unknown: reader.number()? as u32,
            longest_word: reader.number()? as usize,
        })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.array(self.text.as_bytes())?;
        writer.array(&self.starts)?;
        writer.array(&self.sorted)?;
        writer.number(self.unknown.into())?;
        writer.number(self.longest_word as u64)
    }

    fn token(&self, id: u32) -> Option<&str> {
        let &[start, end] = self.starts.get(id as usize..)?.first_chunk()?;
        self.text.get(start as usize..end as usize)
    }

    fn id(&self, token: &str) -> Option<u32> {
        let place = self.sorted.binary_search_by_key(&Some(token), |&id| self.token(id)).ok()?;
        Some(self.sorted[place])
    }

    /// The longest piece that fits, again and again. None if the word is too long, or some part has no piece.
    pub fn split(&self, word: &str) -> Option<Vec<Token>> {
        if word.chars().count() > self.longest_word {
            return None;
        }
        let mut tokens = Vec::new();
        let mut start = 0;
        while start < word.len() {
            let mark = if start == 0 { "" } else { CONTINUATION };
            let mut piece = [mark, &word[start..]].concat();
            let id = loop {
                match self.id(&piece) {
                    Some(id) => break id,
                    None => piece.pop().filter(|_| piece.len() > mark.len())?,
                };
            };
            let end = start + piece.len() - mark.len();
            tokens.push(Token::new(id, piece, (start, end)));
            start = end;
        }
        Some(tokens)
    }
}

impl Model for Vocabulary {
    type Trainer = TrainerWrapper;

    fn tokenize(&self, word: &str) -> tokenizers::Result<Vec<Token>> {
        match self {
            Self::Pieces(pieces) => Ok(pieces.split(word).unwrap_or_else(|| {
                vec![Token::new(pieces.unknown, self.id_to_token(pieces.unknown).unwrap_or_default(), (0, word.len()))]
            })),
            Self::Other(model) => model.tokenize(word),
        }
    }

    fn token_to_id(&self, token: &str) -> Option<u32> {
        match self {
            Self::Pieces(pieces) => pieces.id(token),
            Self::Other(model) => model.token_to_id(token),
        }
    }

    fn id_to_token(&self, id: u32) -> Option<String> {
        match self {
            Self::Pieces(pieces) => pieces.token(id).map(str::to_owned),
            Self::Other(model) => model.id_to_token(id),
        }
    }

    fn get_vocab_size(&self) -> usize {
        match self {
            Self::Pieces(pieces) => pieces.sorted.len(),
            Self::Other(model) => model.get_vocab_size(),
        }
    }

    fn get_vocab(&self) -> HashMap<String, u32> {
        (0..self.get_vocab_size() as u32).filter_map(|id| Some((self.id_to_token(id)?, id))).collect()
    }

    fn save(&self, _: &Path, _: Option<&str>) -> tokenizers::Result<Vec<PathBuf>> {
        Err("a vocabulary is only read".into())
    }

    fn get_trainer(&self) -> TrainerWrapper {
        WordPieceTrainer::default().into()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]
        #[test]
        fn pieces_split_a_word_as_the_tokenizers_crate_does(
            pieces in prop::collection::btree_set("(##)?[abé#]{1,3}", 1..40),
            word in "[abé#]{1,9}",
        ) {
            let vocab: HashMap<&str, u32> = pieces.iter().map(String::as_str).chain(["[UNK]"]).zip(0..).collect();
            let json = serde_json::json!({
                "type": "WordPiece", "vocab": vocab, "unk_token": "[UNK]",
                "continuing_subword_prefix": "##", "max_input_chars_per_word": 8,
            })
            .to_string();
            let ours = Vocabulary::parse(&json).unwrap();
            prop_assert!(matches!(ours, Vocabulary::Pieces(_)));
            let theirs: ModelWrapper = serde_json::from_str(&json).unwrap();
            prop_assert_eq!(ours.tokenize(&word).unwrap(), theirs.tokenize(&word).unwrap());
        }
    }
}
