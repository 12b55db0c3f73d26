//! A language's words for replying to a question.

use serde::Deserialize;

use crate::packs::Pack;

/// Declares each list once: its purpose, its key in the file, and its [`ReplyClass`].
macro_rules! reply_words {
    ($($(#[$help:meta])* $key:ident: $class:ident,)*) => {
        /// The words of a reply to a question.
        #[derive(Clone, Debug, Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct ReplyWords {
            $($(#[$help])* pub $key: Vec<String>,)*
            /// The words for the first option, for the second and for the third.
            pub positions: Vec<Vec<String>>,
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ReplyClass {
            $($(#[$help])* $class,)*
            First,
            Second,
            Third,
        }

        impl ReplyWords {
            pub fn by_class(&self) -> impl Iterator<Item = (ReplyClass, &Vec<String>)> {
                let positions = ReplyClass::POSITIONS.into_iter().zip(&self.positions);
                [$((ReplyClass::$class, &self.$key),)*].into_iter().chain(positions)
            }
        }
    };
}

reply_words! {
    /// Agree outright: "go ahead".
    yes: Yes,
    /// Agree, unless they only lead into something else: "ok".
    approvals: Approval,
    /// Refuse: "nope".
    no: No,
    /// Drop the request: "never mind".
    cancels: Cancel,
    /// Say that something is to be changed: "wrong". An entry that also cancels gives way to a new value.
    changes: Change,
    /// Put the answer off, or leave it in doubt: "hold on".
    stalls: Stall,
    /// May stand in a yes without weakening it: "thank you".
    padding: Padding,
    /// Ask for the same again with another value: "too".
    additions: Addition,
    /// Stand for a value of the last request: "it".
    pointers: Pointer,
    /// Stand for all its values, dates and amounts too: "same".
    repeats: Repeat,
    /// Pick the last option.
    last: Last,
    /// Stand right before a value: "is", "called".
    namings: Naming,
    /// Other words that stand around a value, and are no part of it: "prefer", "place".
    frames: Frame,
    /// Open a text that is to be taken word for word: "tell her".
    text_frames: TextFrame,
    /// Show, in a slot's name, that its value is such a text: "message".
    text_slots: TextSlot,
    /// Frames that may also open a name: "new".
    name_openers: NameOpener,
    /// Stand inside a name without a capital: "of".
    joiners: Joiner,
}

impl ReplyClass {
    pub const POSITIONS: [Self; 3] = [Self::First, Self::Second, Self::Third];
    /// Those that answer a question without giving a value.
    pub const STANCES: [Self; 5] = [Self::Yes, Self::Approval, Self::No, Self::Cancel, Self::Stall];
}

impl ReplyWords {
    pub fn of(pack: &Pack) -> Self {
        pack.part("replies").map(|part| part.decode(&mut Vec::new())).unwrap_or_default()
    }
}
