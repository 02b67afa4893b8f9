//! A connection's socket as hyper sees it, which keeps the connection's state up to date.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    sync::atomic::Ordering::Relaxed,
    task::{Context, Poll, ready},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    time::{Sleep, sleep},
};

use super::connections::State;

/// hyper drops a request once its client's input ends. It learns of that this much later, so that
/// a client which has only finished sending, as `nc -N` does, still gets an answer that is quick.
/// An answer that has begun is sent whole, however long that takes.
const HALF_CLOSE_GRACE: Duration = Duration::from_millis(25);

pub(super) struct Socket<'a> {
    stream: Pin<&'a mut TcpStream>,
    state: &'a State,
    grace: Option<Pin<Box<Sleep>>>,
    /// Once a write has had to wait, hyper may read between two writes of one answer.
    has_been_blocked: bool,
}

impl<'a> Socket<'a> {
    pub(super) fn new(stream: &'a mut TcpStream, state: &'a State) -> Self {
        // Without these options the connection is only slower, or costlier.
        stream.set_nodelay(true).ok();
        // The kernel would take megabytes of an answer. That is memory that no bound counts, and a
        // slow reader would need so long to drain it that it would pass for a stalled one.
        #[cfg(target_os = "linux")]
        socket2::SockRef::from(&*stream)
            .set_tcp_notsent_lowat(32 << 10)
            .ok();
        Self {
            stream: Pin::new(stream),
            state,
            grace: None,
            has_been_blocked: false,
        }
    }

    /// Ready once a whole grace has passed in which no answer was on its way out.
    fn poll_grace(&mut self, context: &mut Context<'_>) -> Poll<()> {
        loop {
            let grace = (self.grace).get_or_insert_with(|| Box::pin(sleep(HALF_CLOSE_GRACE)));
            ready!(grace.as_mut().poll(context));
            let has_just_written = self.state.last_active().elapsed() < HALF_CLOSE_GRACE;
            if !has_just_written && !self.state.blocked.load(Relaxed) {
                return Poll::Ready(());
            }
            self.grace = None;
        }
    }
}

impl AsyncRead for Socket<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(self.stream.as_mut().poll_read(context, buffer))?;
        if buffer.filled().len() == before && (self.state.is_busy() || self.has_been_blocked) {
            ready!(self.poll_grace(context));
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    /// Otherwise hyper would copy each answer into a buffer that no bound on memory counts.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        // This comes first, or a client could have its answer while it still passes for long idle.
        self.state.mark_active();
        let sent = self.stream.as_mut().poll_write_vectored(context, slices);
        self.state.blocked.store(sent.is_pending(), Relaxed);
        self.has_been_blocked |= sent.is_pending();
        sent
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    /// The socket's owner closes it.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
