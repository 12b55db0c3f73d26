//! What relative values count from.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::locale::Locale;

/// The moment and the conventions under which a text is read.
#[derive(Clone, Debug)]
pub struct Clock {
    pub now: ZonedDateTime,
    pub locale: Locale,
}

impl Clock {
    /// `now` is in RFC 3339, and may have a zone's name after it in brackets. Without `zone`, that
    /// name or its offset gives the zone. Without `now` it is the present, in the system's zone.
    pub fn new(now: Option<&str>, zone: Option<TimeZone>, locale: Locale) -> Option<Self> {
        let Some(now) = now else {
            let present = Timestamp::from_second(Timestamp::now().as_second()).ok()?;
            return Some(Self { now: present.to_zoned_datetime(zone.unwrap_or_else(TimeZone::system)), locale });
        };
        let pieces = jiff::fmt::temporal::Pieces::parse(now).ok()?;
        let own_zone = pieces.to_time_zone().ok()?.or(pieces.to_numeric_offset().map(TimeZone::fixed));
        Some(Self { now: now.parse::<Timestamp>().ok()?.to_zoned_datetime(zone.or(own_zone)?), locale })
    }

    /// For finding where values stand, when what they are does not matter.
    pub fn any(locale: Locale) -> Self {
        Self { now: Timestamp::UNIX_EPOCH.to_zoned_datetime(TimeZone::UTC), locale }
    }
}

pub fn rfc_3339(moment: &ZonedDateTime) -> String {
    moment.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
}
