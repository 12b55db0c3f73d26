use proptest::prelude::*;

use super::*;
use crate::files::TextFile;

fn parse(text: &str) -> Document {
    Document::parse(TextFile::new("f.yaml", text), &mut Vec::new()).unwrap()
}

const LAYOUTS: [(&str, &str); 14] = [
    ("", "a:\n  b:\n    - new\n"),
    ("# only a comment", "# only a comment\na:\n  b:\n    - new\n"),
    ("a:\n  b: [x, 'y''s' ]  # ]\n", "a:\n  b: [x, 'y''s', new ]  # ]\n"),
    ("a:\n  b: []\n", "a:\n  b: [new]\n"),
    ("a: {}\n", "a: {b: [new]}\n"),
    ("a: {c: [é] }\n", "a: {c: [é], b: [new] }\n"),
    ("a: {b: }\n", "a: {b: [new] }\n"),
    (
        "a:\r\n  b:\r\n  - \"x\"  # why\r\n\r\n# next\r\nc: 1",
        "a:\r\n  b:\r\n  - \"x\"  # why\r\n  - new\r\n\r\n# next\r\nc: 1",
    ),
    ("a:\n  b:  # later\nc: 1\n", "a:\n  b:  # later\n    - new\nc: 1\n"),
    ("a: null\n", "a:\n  b:\n    - new\n"),
    ("a:\n    c: |\n      text\n\nd: 1\n", "a:\n    c: |\n      text\n    b:\n      - new\n\nd: 1\n"),
    ("a:\n  c:\nd: 1\n", "a:\n  c:\n  b:\n    - new\nd: 1\n"),
    ("a:\n  c: [\n    x,  # ]\n  ]\n", "a:\n  c: [\n    x,  # ]\n  ]\n  b:\n    - new\n"),
    ("{\"a\": {\"b\": [\"x\"]}}", "{\"a\": {\"b\": [\"x\", new]}}"),
];

#[test]
fn an_item_is_added_in_the_style_of_the_file() {
    for (before, after) in LAYOUTS {
        assert_eq!(parse(before).with_items(&["a", "b"], vec!["new".into()]).expect(before).file.text, after);
    }
}

#[test]
fn a_number_changes_alone_and_only_our_comment_is_rewritten() {
    let set = |document: &Document, number: f64, reason: Option<&str>| {
        document.edited(&Patch::from_iter([(["s", "t"], Change::fraction(number, reason))])).unwrap()
    };
    let once = set(&parse("s:\n  t: 0.8   # mine\nu: 0.8\n"), 0.5, Some("first"));
    let twice = set(&once, 0.45, Some("second"));
    assert_eq!(twice.file.text, "s:\n  t: 0.45   # mine  # tuned: second\nu: 0.8\n");
    assert_eq!(set(&twice, 0.3, None).file.text, "s:\n  t: 0.30   # mine\nu: 0.8\n");
}

#[test]
fn many_changes_are_made_at_once() {
    let number = || Change::fraction(0.5, None);
    let patch = Patch::from_iter([
        (["a", "x", "t"], number()),
        (["a", "y", "t"], number()),
        (["a", "y", "l"], Change::Append(vec!["p".into(), "q".into()])),
        (["a", "z", "t"], number()),
        (["b", "x", "t"], number()),
    ]);
    let cases = [
        (
            "a:\n  x: {t: &n 0.9}\n  y:\n    t: *n\n",
            "a:\n  x: {t: 0.50}\n  y:\n    t: 0.50\n    l:\n      - p\n      - q\n  z:\n    t: 0.50\nb:\n  x:\n    t: 0.50\n",
        ),
        ("{a: {x: {t: 1}, y: {}}}", "{a: {x: {t: 0.50}, y: {t: 0.50, l: [p, q]}, z: {t: 0.50}}, b: {x: {t: 0.50}}}"),
    ];
    for (before, after) in cases {
        assert_eq!(parse(before).edited(&patch).expect(before).file.text, after);
    }
}

#[test]
fn a_text_is_replaced_however_it_is_written() {
    let cases = [
        ("a:\n  - old  # why\n", "a:\n  - 'n\\w'  # why\n"),
        ("a: [\"old\", x]", "a: ['n\\w', x]"),
        ("a:\n  - >-\n    old\n    text\n  - x\n", "a:\n  - 'n\\w'\n  - x\n"),
    ];
    for (before, after) in cases {
        let path = [Step::Key("a"), Step::Index(0)];
        let edited = parse(before).edited(&Patch::from_iter([(path, Change::Text("n\\w".to_owned()))]));
        assert_eq!(edited.expect(before).file.text, after);
    }
}

#[test]
fn a_first_key_goes_first_or_is_changed_where_it_stands() {
    let cases = [
        ("# c\na: 1\n", "# c\nv: 2\na: 1\n"),
        ("{a: 1}", "{v: 2, a: 1}"),
        ("a: 1\nv: 1 # c", "a: 1\nv: 2 # c"),
        ("", "v: 2\n"),
    ];
    for (before, after) in cases {
        assert_eq!(parse(before).with_first_key("v", "2").unwrap().file.text, after);
    }
}

#[test]
fn a_list_that_an_alias_shares_is_left_alone() {
    for key in ["a", "b"] {
        assert!(parse("a: &x [one]\nb: *x\n").with_items(&[key], vec!["new".into()]).is_err());
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(600))]

    #[test]
    fn any_text_survives_being_added(layout in 0..LAYOUTS.len(), text in crate::testing::ANY_TEXT, name in "[a-z:#, é'\"-]{1,6}") {
        for path in [["a", "b"], ["new", &name]] {
            let edited = parse(LAYOUTS[layout].0).with_items(&path, vec![text.clone()]).unwrap();
            let by_another_reader: serde_yaml::Value = serde_yaml::from_str(&edited.file.text).unwrap();
            let list = by_another_reader[path[0]][path[1]].as_sequence().unwrap();
            prop_assert_eq!(list.last().unwrap().as_str(), Some(text.as_str()));
        }
    }
}
