//! Accepting connections, and finishing them when the server is told to stop.

use std::convert::Infallible;
use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;
use tokio_io_timeout::TimeoutWriter;

use super::routes::Service;
use super::signals::Signals;
use crate::cli::console;

/// The most that a request's headers may take.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// A failure to accept is mostly a lack of file descriptors, which only time mends.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);
/// Time to read the requests that have already arrived, before their connections are closed as idle.
const LAST_CALL: Duration = Duration::from_millis(50);

pub async fn serve(listener: std::net::TcpListener, service: Arc<Service>, mut signals: Signals) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let open = GracefulShutdown::new();
    loop {
        match accept(&listener, &mut signals).await {
            Some(Ok(stream)) => start(stream, service.clone(), &open),
            Some(Err(error)) => {
                console::warn_once(&format!("cannot accept a connection: {error}"));
                sleep(PAUSE_AFTER_FAILURE).await;
            }
            None => break,
        }
    }
    // Clients that have connected already may have sent their requests, too.
    let listener = listener.into_std()?;
    while let Ok((stream, _)) = listener.accept() {
        if let Ok(stream) = stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream)) {
            start(stream, service.clone(), &open);
        }
    }
    drop(listener);
    console::note("stopping once the open requests are answered");
    sleep(LAST_CALL).await;

    // A second signal ends the wait.
    let mut closed = pin!(open.shutdown());
    poll_fn(|context| if signals.take(context) { Poll::Ready(()) } else { closed.as_mut().poll(context) }).await;
    Ok(())
}

/// None once a signal has come.
async fn accept(listener: &TcpListener, signals: &mut Signals) -> Option<io::Result<TcpStream>> {
    poll_fn(|context| {
        if signals.take(context) {
            return Poll::Ready(None);
        }
        listener.poll_accept(context).map_ok(|(stream, _)| stream).map(Some)
    })
    .await
}

fn start(stream: TcpStream, service: Arc<Service>, open: &GracefulShutdown) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(service.timeout));

    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(service.timeout).max_buf_size(MAX_HEAD_BYTES);
    // A client that closes its sending side still gets its answer.
    http.half_close(true);
    let respond = service_fn(move |request| {
        let service = service.clone();
        async move { Ok::<_, Infallible>(service.respond(request).await) }
    });
    // A connection that fails concerns only its client.
    tokio::spawn(open.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), respond)));
}
