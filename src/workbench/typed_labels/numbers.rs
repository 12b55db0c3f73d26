//! Numbers as spreadsheets save them.

/// The label as a slot would give it, if it is a number with this decimal sign.
pub fn standard_form(label: &str, has_decimal_comma: bool) -> Option<String> {
    let (decimal, thousands) = if has_decimal_comma { (',', '.') } else { ('.', ',') };
    let (whole, fraction) = label.split_once(decimal).map_or((label, None), |(whole, rest)| (whole, Some(rest)));
    let groups: Vec<&str> = whole.split([thousands, ' ', '\u{a0}', '\u{202f}', '\'']).collect();
    let is_grouped =
        groups[1..].iter().all(|group| group.len() == 3) && !groups[0].trim_start_matches('-').starts_with('0');
    let plain = groups.concat() + &fraction.map(|digits| format!(".{digits}")).unwrap_or_default();
    // Past this, a float has lost digits.
    let number = plain.parse::<f64>().ok().filter(|number| number.abs() < 1e15)?;
    (groups.len() == 1 || is_grouped).then(|| number.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_only_with_the_signs_that_fit_it() {
        for (label, with_point, with_comma) in [
            ("1200.0", Some("1200"), None),
            ("1,200.50", Some("1200.5"), None),
            ("1.20E+03", Some("1200"), None),
            ("-2,5", None, Some("-2.5")),
            ("0,125", None, Some("0.125")),
            ("1 200", Some("1200"), Some("1200")),
            ("1,200", Some("1200"), Some("1.2")),
            ("NaN", None, None),
            ("two", None, None),
            ("", None, None),
        ] {
            let read = [false, true].map(|comma| standard_form(label, comma));
            assert_eq!([read[0].as_deref(), read[1].as_deref()], [with_point, with_comma], "{label}");
        }
    }
}
