//! The form in which a slot's description wants its text. Text in another form would be a wrong argument.

/// Tools are described in English, whatever their users speak.
const CUES: [(Format, &[&str]); 3] = [
    (Format::Digits, &["yyyy", "hh:mm"]),
    (Format::WithRegion, &["city, state", "city and state", "city, country", "city and country"]),
    (Format::Code, &["abbreviation", "iso 3166", "iso 4217", "iso 639", "-letter code", "currency code", "ticker"]),
];
/// A description with one of these allows other forms too.
const ALTERNATIVES: [&str; 5] = [" or name", " or the name", "name or ", "optionally", " or just "];
const LONGEST_CODE: usize = 6;

#[derive(Clone, Copy)]
pub enum Format {
    /// A date or a time in digits.
    Digits,
    /// "Austin, TX".
    WithRegion,
    Code,
}

impl Format {
    pub fn stated_in(description: &str) -> Option<Self> {
        let description = description.to_lowercase();
        let has = |cues: &[&str]| cues.iter().any(|cue| description.contains(cue));
        CUES.iter().find(|(_, cues)| has(cues)).map(|&(format, _)| format).filter(|_| !has(&ALTERNATIVES))
    }

    pub fn fits(self, text: &str) -> bool {
        match self {
            Self::Digits => !text.contains(|it: char| it.is_alphabetic() && !"TZ".contains(it)),
            Self::WithRegion => text.contains(','),
            Self::Code => text.len() <= LONGEST_CODE && (text.len() <= 3 || !text.contains(char::is_lowercase)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_must_have_the_form_that_the_description_states() {
        let cases = [
            ("The day, as DD/MM/YYYY", "04/05/2030", "4 May"),
            ("In the format 'City, State'", "Reno, NV", "Reno"),
            ("The ticker symbol", "NVDA", "Nvidia"),
        ];
        for (description, right, wrong) in cases {
            let format = Format::stated_in(description).unwrap();
            assert!(format.fits(right) && !format.fits(wrong), "{description}");
        }
        assert!(Format::stated_in("The company's name or ticker").is_none());
    }
}
