//! Values that speak for the intents whose slots they fit: a URL for one that fetches a page.

use super::slots::Slot;
use crate::language::Address;
use crate::values::ValueType;

/// Slots are named by programmers, so these words are English whatever the project's language.
const IN_NAMES: [(Address, &[&str]); 3] = [
    (Address::Url, &["url", "urls", "uri", "link"]),
    (Address::Email, &["email", "emails"]),
    (Address::File, &["path", "paths", "filepath", "file", "files", "filename", "dir", "directory", "folder"]),
];

/// What a phrase holds that few slots take.
pub struct DistinctiveValues {
    addresses: Vec<Address>,
    numbers: usize,
}

impl DistinctiveValues {
    pub fn new(text: &str) -> Self {
        let mut found = Self { addresses: Vec::new(), numbers: 0 };
        for word in text.split_whitespace() {
            match Address::of(word) {
                Some(address) if found.addresses.contains(&address) => {}
                Some(address) => found.addresses.push(address),
                None => found.numbers += usize::from(word.contains(|it: char| it.is_ascii_digit())),
            }
        }
        found
    }

    pub fn is_empty(&self) -> bool {
        self.addresses.is_empty() && self.numbers == 0
    }

    /// Whether one of the slots takes an address that it has, or it has all the numbers that they describe and require.
    pub fn fits(&self, slots: &[Slot]) -> bool {
        let is_needed = |it: &&Slot| it.kind() == Some(ValueType::Number) && it.is_required && it.description.is_some();
        slots.iter().any(|slot| self.addresses.iter().any(|&address| slot.is_for(address)))
            || (1..=self.numbers).contains(&slots.iter().filter(is_needed).count())
    }
}

impl Slot {
    /// Whether its type or its name says that it holds such an address.
    pub fn is_for(&self, address: Address) -> bool {
        let is_named = || {
            let mut names = IN_NAMES.iter().filter(|(own, _)| *own == address).flat_map(|(_, names)| *names);
            names.any(|name| self.name_words.iter().any(|word| word == name))
        };
        match self.kind() {
            Some(ValueType::Url) => address == Address::Url,
            Some(ValueType::Email) => address == Address::Email,
            _ => self.is_learned && is_named(),
        }
    }
}
