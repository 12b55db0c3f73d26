//! Words that are forms of each other, in any language.

/// Words that start alike for this long are one word: "arriving" and `arrival`.
const STEM: usize = 5;

/// Both are folded.
pub fn are_one_word(a: &str, b: &str) -> bool {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let shorter = a.chars().count().min(b.chars().count());
    a == b || shared >= STEM || (shorter >= 4 && shared + 1 >= shorter.max(5))
}
