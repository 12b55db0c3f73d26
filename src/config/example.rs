//! How an example is written in a version 2 file, where brackets have a meaning.

/// The text that an example stands for.
pub fn plain(example: &str) -> String {
    example.replace("\\[", "[")
}

/// How to write a text so that it stands for itself. Brackets that cannot be misread stay as they are.
#[cfg(feature = "cli")]
pub fn escape(text: &str) -> String {
    if text.contains("](") || text.contains("\\[") { text.replace('[', "\\[") } else { text.to_owned() }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn an_escaped_text_stands_for_itself(text in r"[a \[\]()\\]{0,10}") {
            prop_assert_eq!(plain(&escape(&text)), text);
        }
    }
}
