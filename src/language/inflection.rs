//! Writes out the regular forms of an English verb, for the keyword matcher.

/// The verb with its regular English forms. In "set up" it is the first word that inflects.
pub fn inflections(verb: &str) -> Vec<String> {
    let verb = verb.trim().to_lowercase();
    let (head, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
    let is_vowel = |letter: char| "aeiou".contains(letter);
    let ending: Vec<char> = head.chars().rev().take(3).collect();
    let (stem, suffixes): (&str, &[&str]) = match ending[..] {
        [last, ..] if !last.is_ascii_alphabetic() => (head, &[]),
        ['e', 'e', ..] => (head, &["s", "d", "ing"]),
        ['e', ..] => (&head[..head.len() - 1], &["es", "ed", "ing"]),
        ['y', before, ..] if !is_vowel(before) => (&head[..head.len() - 1], &["ies", "ied", "ying"]),
        ['s' | 'x' | 'z' | 'o', ..] | ['h', 's' | 'c', ..] => (head, &["es", "ed", "ing"]),
        _ => (head, &["s", "ed", "ing"]),
    };
    let mut forms: Vec<String> = suffixes.iter().map(|suffix| format!("{stem}{suffix}{rest}")).collect();
    // Whether the consonant doubles depends on stress, which spelling does not show.
    if let [last, middle, first] = ending[..]
        && last.is_ascii_alphabetic()
        && !is_vowel(last)
        && is_vowel(middle)
        && !is_vowel(first)
    {
        forms.extend(["ed", "ing"].map(|suffix| format!("{head}{last}{suffix}{rest}")));
    }
    forms.push(verb);
    forms
}

#[cfg(test)]
mod tests {
    #[test]
    fn regular_forms_are_spelt_right() {
        let expected = [
            ("erase", "erasing"),
            ("copy", "copies"),
            ("drop", "dropped"),
            ("push", "pushes"),
            ("set up", "setting up"),
        ];
        for (verb, form) in expected {
            assert!(super::inflections(verb).contains(&form.to_owned()), "{form}");
        }
    }
}
