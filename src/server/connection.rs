//! One connection, with a bound on all that its client can hold.

use std::{
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::{body::Body, http::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::{self, AsyncWriteExt},
    net::TcpStream,
    sync::watch,
    time::timeout,
};
use tokio_io_timeout::TimeoutWriter;

use super::{Limits, pieces::InPieces};
use crate::api::App;

const MAX_HEAD_BYTES: usize = 16 << 10;
/// How long a request that is already on its way gets to arrive once draining begins.
const DRAIN_GRACE: Duration = Duration::from_millis(100);
const LINGER: Duration = Duration::from_secs(2);

pub(super) async fn serve(
    mut stream: TcpStream,
    app: Arc<App>,
    limits: Limits,
    mut draining: watch::Receiver<()>,
) {
    let open = &app.shared.metrics.open_connections;
    open.inc();
    // Without this the connection is only slower.
    stream.set_nodelay(true).ok();

    let refused = AtomicBool::new(false);
    let service = service_fn(|request: Request<Incoming>| async {
        let response = app.respond(request.map(Body::new)).await;
        refused.store(response.status().as_u16() >= 400, Ordering::Relaxed);
        // Answer all that are ready, then send them all: each kind of work keeps its caches warm.
        tokio::task::yield_now().await;
        Ok::<_, Infallible>(response.map(InPieces::from))
    });
    let mut socket = TimeoutWriter::new(&mut stream);
    socket.set_timeout(Some(limits.write_timeout));
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.idle_timeout)
        .max_header_size(MAX_HEAD_BYTES)
        // With more room, the buffer of an unfinished head grows far past the head.
        .max_buf_size(MAX_HEAD_BYTES)
        .half_close(true)
        // For a small answer, a copy and a plain send cost less than a vectored write.
        .writev(false)
        .serve_connection(TokioIo::new(Box::pin(socket)), service);

    let ended = tokio::select! {
        biased;
        ended = &mut connection => ended,
        _ = draining.changed() => match timeout(DRAIN_GRACE, &mut connection).await {
            Ok(ended) => ended,
            Err(_) => {
                std::pin::Pin::new(&mut connection).graceful_shutdown();
                (&mut connection).await
            }
        },
    };
    drop(connection);
    if ended.map_or_else(|error| error.is_parse(), |()| refused.into_inner()) {
        linger(&mut stream).await;
    }
    open.dec();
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
