//! Why the judge does not take an intent as asked for.

use crate::record::{Ruling, Why};

/// The mildest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Unread,
    Conditional,
    Hesitant,
    Indirect,
    UnknownObject,
    UnknownVerb,
    Foreign,
    Unrelated,
    OnlyAPart,
    Undone,
    Opposite,
    Ordered,
    AskedAbout,
    Stalled,
    Denied,
    Reported,
    Content,
    Pasted,
}

impl Cause {
    /// What a suggestion says of it, if the intent is still probable.
    pub fn why(self) -> Option<Why> {
        match self {
            Self::Unread => Some(Why::Unread),
            Self::Conditional => Some(Why::Conditional),
            Self::Hesitant | Self::Indirect => Some(Why::Indirect),
            Self::UnknownObject | Self::UnknownVerb | Self::Foreign => Some(Why::Unsure),
            _ => None,
        }
    }

    pub fn ruling(self) -> Ruling {
        if self.why().is_some() { Ruling::Probable } else { Ruling::NotAsked }
    }

    /// Whether the phrase may well ask for the intent that comes next: "cancel my reminder".
    pub fn points_to_another(self) -> bool {
        matches!(self, Self::Undone | Self::Opposite | Self::Ordered | Self::AskedAbout)
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Unread => "it is dangerous, and the phrase narrows it by words that no slot takes",
            Self::Conditional => "it is dangerous, and the phrase sets a condition",
            Self::Hesitant => "it is dangerous, and the phrase hesitates or corrects itself",
            Self::Indirect => "the phrase is no direct request for it",
            Self::UnknownObject => "its examples do not have the phrase's object",
            Self::UnknownVerb => "it is dangerous, and its examples do not have the phrase's verb",
            Self::Foreign => "it is dangerous, and the phrase is in none of the project's languages",
            Self::Unrelated => "its examples have nothing to do with the phrase",
            Self::OnlyAPart => "it is dangerous, and the phrase is no direct request for the thing itself",
            Self::Undone => "the phrase undoes it",
            Self::Opposite => "the phrase asks for the opposite",
            Self::AskedAbout => "the phrase asks or tells how things stand, and is no direct request to change them",
            Self::Ordered => "its examples ask how things stand, and the phrase asks to change them",
            Self::Stalled => "the phrase puts the answer off",
            Self::Denied => "the phrase denies it",
            Self::Reported => "the phrase quotes, reports or supposes it",
            Self::Content => "it stands only in what the request passes on",
            Self::Pasted => "it stands only in pasted material",
        }
    }
}
