//! Lines from a stream, handed over as soon as they are whole, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, DecoderResult};

use super::encoding::sniff;

/// What a pipe holds, so one read takes all that is waiting.
const READ_SIZE: usize = 64 * 1024;

#[derive(Debug, Default, PartialEq)]
pub struct Line {
    /// Without its line end. A line over the reader's limit is cut a little past that limit.
    pub text: String,
    /// Whether invalid bytes were replaced.
    pub repaired: bool,
}

pub struct LineReader<R> {
    input: R,
    limit: usize,
    buffer: Vec<u8>,
    decoder: Option<Decoder>,
    partial: Line,
    ready: VecDeque<Line>,
    ended: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R, limit: usize) -> Self {
        let buffer = vec![0; READ_SIZE];
        Self { input, limit, buffer, decoder: None, partial: Line::default(), ready: VecDeque::new(), ended: false }
    }

    /// Waits for one line, then gives up to `most` of those already there. Empty at the end.
    pub fn next_batch(&mut self, most: usize) -> io::Result<Vec<Line>> {
        while self.ready.is_empty() && !self.ended {
            self.fill()?;
        }
        Ok(self.ready.drain(..most.min(self.ready.len())).collect())
    }

    fn fill(&mut self) -> io::Result<()> {
        let length = match self.input.read(&mut self.buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        self.ended = length == 0;
        let mut decoder = self.decoder.take().unwrap_or_else(|| sniff(&self.buffer[..length]).0.new_decoder());
        let mut text = String::with_capacity(3 * length + 16);
        let mut done = 0;
        loop {
            text.clear();
            let (result, read) =
                decoder.decode_to_string_without_replacement(&self.buffer[done..length], &mut text, self.ended);
            done += read;
            self.take(&text);
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => {
                    self.take("\u{fffd}");
                    self.partial.repaired = true;
                }
            }
        }
        self.decoder = Some(decoder);
        if self.ended && !self.partial.text.is_empty() {
            self.end_line();
        }
        Ok(())
    }

    fn take(&mut self, text: &str) {
        for piece in text.split_inclusive('\n') {
            // Room for a line end, so that a line at the limit is not mistaken for one over it.
            if self.partial.text.len() <= self.limit + 2 {
                self.partial.text.push_str(piece);
            }
            if piece.ends_with('\n') {
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        let mut line = std::mem::take(&mut self.partial);
        line.text.truncate(line.text.trim_end_matches(['\r', '\n']).len());
        self.ready.push_back(line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(input: impl Read) -> Vec<Line> {
        let mut reader = LineReader::new(input, 100);
        std::iter::from_fn(|| reader.next_batch(1).unwrap().pop()).collect()
    }

    #[test]
    fn a_character_cut_between_two_reads_is_whole_and_bad_bytes_mark_only_their_line() {
        let lines = read(b"\xef\xbb\xbfcaf\xc3".chain(&b"\xa9\r\n\nb\xffd\nlast"[..]));
        let seen: Vec<_> = lines.iter().map(|line| (line.text.as_str(), line.repaired)).collect();
        assert_eq!(seen, [("café", false), ("", false), ("b\u{fffd}d", true), ("last", false)]);
    }

    #[test]
    fn an_endless_line_is_cut_and_the_next_is_read() {
        let lines = read(io::repeat(b'a').take(5_000_000).chain(&b"\nnext\n"[..]));
        assert!((101..=2 * READ_SIZE).contains(&lines[0].text.len()));
        assert_eq!(lines[1].text, "next");
    }
}
