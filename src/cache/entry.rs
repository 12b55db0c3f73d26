//! A cache entry's file: numbers and arrays, each array behind its length, and then a checksum of it all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ops::{Deref, Range};
use std::sync::Arc;

use bytemuck::Pod;
use memmap2::{Mmap, MmapOptions};
use xxhash_rust::xxh3::{Xxh3, xxh3_64, xxh3_64_with_seed};

/// Each array starts at a cache line, so that it can be used where it lies.
const ALIGNMENT: usize = 64;

/// Values that were computed, or that still lie in their entry's file. Copying those would double a start-up's time.
pub enum Array<T> {
    Owned(Vec<T>),
    Mapped(Arc<Mmap>, Range<usize>),
}

impl<T: Pod> Array<T> {
    pub fn to_mut(&mut self) -> &mut Vec<T> {
        match self {
            Self::Owned(values) => values,
            Self::Mapped(..) => {
                *self = Self::Owned(self.to_vec());
                self.to_mut()
            }
        }
    }
}

impl<T: Pod> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Owned(values) => values,
            Self::Mapped(file, bytes) => bytemuck::cast_slice(&file[bytes.clone()]),
        }
    }
}

impl<T> From<Vec<T>> for Array<T> {
    fn from(values: Vec<T>) -> Self {
        Self::Owned(values)
    }
}

pub struct Reader {
    file: Arc<Mmap>,
    unread: Range<usize>,
}

impl Reader {
    /// None unless the file is whole, and was written under this name.
    pub(super) fn open(file: &File, name: &str) -> Option<Self> {
        // SAFETY: no entry is written in place. It is renamed over or removed, which leaves a mapping as it is.
        #[allow(unsafe_code)]
        let file = unsafe { MmapOptions::new().populate().map(file) }.ok()?;
        let (body, checksum) = file.split_last_chunk()?;
        let is_whole = xxh3_64_with_seed(body, xxh3_64(name.as_bytes())) == u64::from_le_bytes(*checksum);
        let unread = 0..body.len();
        is_whole.then(|| Self { file: Arc::new(file), unread })
    }

    pub fn number(&mut self) -> Option<u64> {
        let bytes = self.take(self.unread.start, size_of::<u64>())?;
        Some(u64::from_le_bytes(self.file[bytes].try_into().ok()?))
    }

    /// A copy of the next array.
    pub fn array<T: Pod>(&mut self) -> Option<Vec<T>> {
        Some(self.mapped()?.to_vec())
    }

    /// The next array, where it lies.
    pub fn mapped<T: Pod>(&mut self) -> Option<Array<T>> {
        let length = usize::try_from(self.number()?).ok()?.checked_mul(size_of::<T>())?;
        let bytes = self.take(self.unread.start.next_multiple_of(ALIGNMENT), length)?;
        Some(Array::Mapped(self.file.clone(), bytes))
    }

    fn take(&mut self, start: usize, length: usize) -> Option<Range<usize>> {
        self.unread.start = start.checked_add(length).filter(|&end| end <= self.unread.end)?;
        Some(start..self.unread.start)
    }
}

pub struct Writer {
    file: BufWriter<File>,
    written: usize,
    hasher: Xxh3,
}

impl Writer {
    pub(super) fn new(file: File, name: &str) -> Self {
        Self { file: BufWriter::new(file), written: 0, hasher: Xxh3::with_seed(xxh3_64(name.as_bytes())) }
    }

    pub fn number(&mut self, number: u64) -> io::Result<()> {
        self.put(&number.to_le_bytes())
    }

    pub fn array<T: Pod>(&mut self, values: &[T]) -> io::Result<()> {
        self.number(values.len() as u64)?;
        self.put(&[0; ALIGNMENT][..self.written.next_multiple_of(ALIGNMENT) - self.written])?;
        self.put(bytemuck::cast_slice(values))
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.number(self.hasher.digest())?;
        self.file.flush()
    }

    fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.written += bytes.len();
        self.hasher.update(bytes);
        self.file.write_all(bytes)
    }
}
