//! Lines from a stream, handed over as soon as they are whole, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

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
    /// Decodes UTF-8, or UTF-16 if the stream starts with its byte-order mark.
    decoder: Decoder,
    partial: Line,
    ready: VecDeque<Line>,
    /// Whether the last line ended with a carriage return, whose line feed may be still to come.
    after_return: bool,
    ended: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R, limit: usize) -> Self {
        Self {
            input,
            limit,
            buffer: vec![0; READ_SIZE],
            decoder: UTF_8.new_decoder(),
            partial: Line::default(),
            ready: VecDeque::new(),
            after_return: false,
            ended: false,
        }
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
        let mut text = String::with_capacity(3 * length + 16);
        let mut done = 0;
        loop {
            text.clear();
            let (result, read) =
                self.decoder.decode_to_string_without_replacement(&self.buffer[done..length], &mut text, self.ended);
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
        if self.ended && !self.partial.text.is_empty() {
            self.end_line();
        }
        Ok(())
    }

    /// A line ends with a line feed, a carriage return or both.
    fn take(&mut self, mut text: &str) {
        while !text.is_empty() {
            // A program that adds its own return to Windows' line end writes two.
            if std::mem::take(&mut self.after_return) {
                text = text.strip_prefix('\n').or(text.strip_prefix("\r\n")).unwrap_or(text);
            }
            let (piece, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
            if self.partial.text.len() <= self.limit {
                self.partial.text.push_str(piece);
            }
            if rest.is_empty() {
                return;
            }
            self.end_line();
            self.after_return = rest.starts_with('\r');
            text = &rest[1..];
        }
    }

    fn end_line(&mut self) {
        self.ready.push_back(std::mem::take(&mut self.partial));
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
    fn every_line_end_counts_once_even_between_two_reads() {
        let lines = read(b"a\rb\r\rc\r".chain(&b"\nd\r\r\ne\n\nf\r"[..]));
        assert_eq!(Vec::from_iter(lines.iter().map(|line| &line.text)), ["a", "b", "", "c", "d", "e", "", "f"]);
    }

    #[test]
    fn an_endless_line_is_cut_and_the_next_is_read() {
        let lines = read(io::repeat(b'a').take(5_000_000).chain(&b"\nnext\n"[..]));
        assert!((101..=2 * READ_SIZE).contains(&lines[0].text.len()));
        assert_eq!(lines[1].text, "next");
    }
}
