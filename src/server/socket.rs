//! A connection's socket, which can tell while an answer is being made that its client has gone.

use std::{
    future,
    io::{self, ErrorKind, IoSlice},
    pin::Pin,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    task::{Context, Poll, ready},
};

use tokio::{
    io::{AsyncWrite, Interest},
    net::TcpStream,
};

use super::roster::Seat;

pub(super) fn configure(stream: &TcpStream) {
    // Without these the connection is only slower, or costlier.
    stream.set_nodelay(true).ok();
    // The kernel would take megabytes of an answer. That is memory that no bound counts, and a
    // slow reader would need so long to make room again that it would pass for a stalled one.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(stream)
        .set_tcp_notsent_lowat(32 << 10)
        .ok();
}

/// Tokio counts the end of input as a priority event, and so wakes for it and not for more input.
#[cfg(target_os = "linux")]
async fn input_ended(stream: &TcpStream) {
    stream.ready(Interest::PRIORITY).await.ok();
}

/// Other systems have no such event, so there every call is worked out to its end.
#[cfg(not(target_os = "linux"))]
async fn input_ended(_: &TcpStream) {
    future::pending().await
}

/// The sending side, shared by hyper and by the watch for a client that has gone.
pub(super) struct Sender<'a> {
    stream: &'a TcpStream,
    seat: &'a Seat,
    first_byte_sent: AtomicBool,
}

impl<'a> Sender<'a> {
    pub(super) fn new(stream: &'a TcpStream, seat: &'a Seat) -> Self {
        let first_byte_sent = AtomicBool::new(false);
        Self {
            stream,
            seat,
            first_byte_sent,
        }
    }

    /// A client that has gone and one that has only finished sending look alike until they are
    /// sent something, which the first answers with a reset. Every response begins with `H`, so
    /// that byte goes ahead.
    pub(super) async fn client_gone(&self) {
        input_ended(self.stream).await;
        if self.seat.blocked.load(Relaxed) {
            // An earlier answer is still going out, and will meet the reset itself.
            return future::pending().await;
        }
        match self.stream.try_write(b"H") {
            Ok(_) => self.first_byte_sent.store(true, Relaxed),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => return,
        }
        self.stream.ready(Interest::ERROR).await.ok();
    }
}

impl AsyncWrite for &Sender<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    /// Or hyper would copy each answer into a buffer that no bound on memory counts.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.seat.blocked.store(true, Relaxed);
        let sent = loop {
            if self.first_byte_sent.load(Relaxed) {
                self.first_byte_sent.store(false, Relaxed);
                break Ok(1);
            }
            ready!(self.stream.poll_write_ready(context))?;
            match self.stream.try_write_vectored(slices) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                sent => break sent,
            }
        };
        self.seat.blocked.store(false, Relaxed);
        self.seat.mark_active();
        Poll::Ready(sent)
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    /// The socket's owner closes it.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
