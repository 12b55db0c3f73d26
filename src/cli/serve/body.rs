//! A request's body, within limits of size and time.

use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

use hyper::StatusCode;
use hyper::body::{Body, Incoming};

use super::response::Failure;

pub const MAX_MIB: usize = 1;
const MAX_BYTES: usize = MAX_MIB << 20;
/// A larger body is read this far and dropped. Cut off while it is still sending, a client would never see the 413.
const MAX_DROPPED_BYTES: usize = 32 << 20;

pub async fn read(body: Incoming, timeout: Duration) -> Result<String, Failure> {
    let bytes = tokio::time::timeout(timeout, read_bytes(body)).await.map_err(|_| {
        Failure::new(StatusCode::REQUEST_TIMEOUT, format!("the body did not arrive within {} s", timeout.as_secs()))
    })??;
    let text = String::from_utf8(bytes).map_err(|_| Failure::bad_request("the body is not UTF-8"))?;
    // Windows programs start a file with a byte-order mark.
    match text.trim_start_matches('\u{feff}').trim() {
        "" => Err(Failure::bad_request(r#"there is no body; send JSON such as {"text": "hello"}"#)),
        text => Ok(text.to_owned()),
    }
}

async fn read_bytes(mut body: Incoming) -> Result<Vec<u8>, Failure> {
    let too_large =
        || Failure::new(StatusCode::PAYLOAD_TOO_LARGE, format!("the body is over the limit of {MAX_MIB} MiB"));
    if body.size_hint().lower() > MAX_DROPPED_BYTES as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let mut length = 0;
    while length <= MAX_DROPPED_BYTES
        && let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await
    {
        let data = frame.map_err(Failure::bad_request)?.into_data().unwrap_or_default();
        length += data.len();
        if length <= MAX_BYTES {
            bytes.extend_from_slice(&data);
        }
    }
    if length > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}
