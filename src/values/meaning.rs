//! What a stretch of text means, before any clock is consulted.

use std::rc::Rc;
use std::sync::Arc;

use super::ValueType;
use super::length::Length;
use super::moment::When;
use super::recurrence::Repeat;

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// Plain words, or an optional element that is absent.
    Nothing,
    Number(f64),
    Ordinal(f64),
    /// Of a unit, a currency or a zone.
    Name(Arc<str>),
    /// Money, a temperature or a quantity.
    Measure {
        kind: ValueType,
        amount: f64,
        unit: Option<Arc<str>>,
    },
    Length(Length),
    When(Rc<When>),
    Repeat(Rc<Repeat>),
    Several(Link, Rc<[Meaning]>),
    /// An expression of this type that cannot be given a value: "in a few days".
    Unclear(ValueType),
}

/// How several values belong together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    /// "Between 2 and 3". An open end is `Nothing`.
    Range,
    /// "From 2 to 3", which is a range or else a change to 3.
    FromTo,
    /// "2, 3 or 4".
    List,
}

impl Meaning {
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) | Self::Ordinal(number) => Some(*number),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&Arc<str>> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    pub fn length(&self) -> Option<Length> {
        if let Self::Length(length) = self { Some(*length) } else { None }
    }

    pub fn when(&self) -> Option<&When> {
        if let Self::When(when) = self { Some(when) } else { None }
    }

    /// Itself, unless it is several.
    pub fn members(&self) -> &[Self] {
        if let Self::Several(_, members) = self { members } else { std::slice::from_ref(self) }
    }

    /// The type of slot that it suits best.
    pub fn kind(&self) -> Option<ValueType> {
        Some(match self {
            Self::Nothing | Self::Name(_) => return None,
            Self::Number(_) => ValueType::Number,
            Self::Ordinal(_) => ValueType::Ordinal,
            Self::Measure { kind, .. } | Self::Unclear(kind) => *kind,
            Self::Length(_) => ValueType::Duration,
            Self::When(when) => when.kind(),
            Self::Repeat(_) => ValueType::Recurrence,
            Self::Several(link, members) => match members.iter().rev().find_map(Self::kind)? {
                ValueType::Date if *link != Link::List => ValueType::DateRange,
                ValueType::Time | ValueType::Datetime if *link != Link::List => ValueType::TimeRange,
                kind => kind,
            },
        })
    }

    /// Both together, as in "Friday" and "at 3". None if they contradict each other or have nothing in common.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        Some(match (self, other) {
            (Self::Nothing, it) | (it, Self::Nothing) => it.clone(),
            (Self::Unclear(kind), _) | (_, Self::Unclear(kind)) => Self::Unclear(*kind),
            (Self::Length(larger), Self::Length(smaller)) if smaller.unit < larger.unit => {
                Self::Length(larger.plus(*smaller))
            }
            (Self::When(one), Self::When(other)) => one.merge(other)?.into(),
            (Self::Repeat(repeat), it) | (it, Self::Repeat(repeat)) => Self::Repeat(repeat.merge(it)?.into()),
            (Self::Several(link, members), shared @ Self::When(_))
            | (shared @ Self::When(_), Self::Several(link, members)) => {
                let merge = |it: &Self| if it.is_nothing() { Some(Self::Nothing) } else { it.merge(shared) };
                Self::Several(*link, members.iter().map(merge).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }
}

impl From<When> for Meaning {
    fn from(when: When) -> Self {
        Self::When(when.into())
    }
}
