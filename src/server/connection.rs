//! One connection, with a bound on all that its client can hold.

use std::{
    pin::pin,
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
    roster::{GRACE, Place},
    socket::{self, Sender},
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

pub(super) async fn serve(mut stream: TcpStream, router: Router, timeouts: Timeouts, place: Place) {
    socket::configure(&stream);
    if exchange(&mut stream, &router, timeouts, &place).await {
        place.seat.leaving.store(true, Relaxed);
        linger(&mut stream).await;
    }
}

/// Answers requests until the connection ends. Returns whether it ended on a refusal.
async fn exchange(
    stream: &mut TcpStream,
    router: &Router,
    timeouts: Timeouts,
    place: &Place,
) -> bool {
    let Place { roster, seat, .. } = place;
    let (reader, writer) = stream.split();
    let sender = Sender::new(writer.as_ref(), seat);
    let refused = AtomicBool::new(false);
    let service = service_fn(|request: Request<Incoming>| async {
        seat.answering.store(true, Relaxed);
        let Ok(mut response) = tokio::select! {
            biased;
            response = router.clone().call(request) => response,
            () = sender.client_gone() => return Err("the client has gone"),
        };
        // Answer all that are ready, then send them all: each kind of work keeps its caches warm.
        tokio::task::yield_now().await;
        seat.answering.store(false, Relaxed);
        refused.store(response.status().as_u16() >= 400, Relaxed);
        if seat.leaving.load(Relaxed) || roster.shutting_down.load(Relaxed) {
            // Clients move on between requests, and none races the close of an idle connection.
            response
                .headers_mut()
                .insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        Ok(response)
    });
    let mut writer = TimeoutWriter::new(&sender);
    writer.set_timeout(Some(timeouts.write));
    let socket = TokioIo::new(io::join(reader, Box::pin(writer)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeouts.idle)
        .max_header_size(MAX_HEAD_BYTES)
        // With more room, the buffer of an unfinished head grows far past the head.
        .max_buf_size(MAX_HEAD_BYTES)
        .half_close(true)
        .serve_connection(socket, service);
    let mut connection = pin!(connection);

    let time_to_leave = async {
        seat.asked_to_leave.notified().await;
        sleep_until(seat.last_active() + GRACE).await;
    };
    let ended = tokio::select! {
        biased;
        ended = &mut connection => ended,
        () = time_to_leave => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    // An idle connection that makes room has nothing more to send, whatever its last answer was.
    let just_refused = || refused.load(Relaxed) && seat.last_active().elapsed() < GRACE;
    ended.map_or_else(|error| error.is_parse(), |()| just_refused())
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
