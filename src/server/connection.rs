//! One connection, with a bound on all that its client can hold.

use std::{
    convert::Infallible,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use axum::{
    Router,
    http::{HeaderValue, Request, header},
};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::{self, AsyncWriteExt},
    net::TcpStream,
    time::{sleep_until, timeout},
};
use tokio_io_timeout::TimeoutWriter;
use tower::Service;

use super::{
    connections::{Admission, GRACE},
    socket::Socket,
};

const MAX_HEAD_BYTES: usize = 16 << 10;
const LINGER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(crate) struct Timeouts {
    pub(crate) idle: Duration,
    pub(crate) write: Duration,
    pub(crate) shutdown_delay: Duration,
    pub(crate) shutdown: Duration,
}

pub(super) async fn serve(
    mut stream: TcpStream,
    router: Router,
    timeouts: Timeouts,
    admission: Admission,
) {
    let Admission {
        connections, state, ..
    } = &admission;
    let refused = &AtomicBool::new(false);
    let service = service_fn(|request: Request<Incoming>| {
        state.answering.store(true, Relaxed);
        let response = router.clone().call(request);
        async move {
            let Ok(mut response) = response.await;
            // All ready requests are answered before any is sent, which keeps caches warm.
            tokio::task::yield_now().await;
            state.answering.store(false, Relaxed);
            refused.store(response.status().as_u16() >= 400, Relaxed);
            if state.closing.load(Relaxed) || connections.shutting_down.load(Relaxed) {
                // Clients move on between requests, and none races the close of an idle connection.
                let close = HeaderValue::from_static("close");
                response.headers_mut().insert(header::CONNECTION, close);
            }
            Ok::<_, Infallible>(response)
        }
    });
    let mut socket = TimeoutWriter::new(Socket::new(&mut stream, state));
    socket.set_timeout(Some(timeouts.write));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeouts.idle)
        .max_header_size(MAX_HEAD_BYTES)
        // With a higher limit, the buffer of an unfinished head grows far past the head.
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(Box::pin(socket)), service);
    let mut connection = Box::pin(connection);

    let time_to_close = async {
        state.asked_to_close.notified().await;
        sleep_until(state.last_active() + GRACE).await;
    };
    let ended = tokio::select! {
        biased;
        ended = &mut connection => ended,
        () = time_to_close => {
            connection.as_mut().graceful_shutdown();
            (&mut connection).await
        }
    };
    drop(connection);
    // A connection that was closed for being idle has no refusal on its way.
    let just_refused = || refused.load(Relaxed) && state.last_active().elapsed() < GRACE;
    if ended.map_or_else(|error| error.is_parse(), |()| just_refused()) {
        state.closing.store(true, Relaxed);
        linger(&mut stream).await;
    }
}

/// Closing a socket with unread input resets it, and a client that is still sending would then
/// lose the refusal. So the rest is read and thrown away, for a moment.
async fn linger(stream: &mut TcpStream) {
    let discard = async {
        stream.shutdown().await?;
        io::copy(stream, &mut io::sink()).await
    };
    timeout(LINGER, discard).await.ok();
}
