//! Sockets, timeouts, shutdown and logs. Nothing here knows of puzzles.

mod connection;
mod logging;
mod pieces;
mod signals;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

pub(crate) use logging::{LogFormat, Logs};
pub(crate) use signals::Signals;
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::{Semaphore, watch},
    time::{sleep, timeout},
};

use crate::api::App;

/// The kernel lowers this to `net.core.somaxconn`.
const BACKLOG: u32 = 8192;
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) idle_timeout: Duration,
    pub(crate) write_timeout: Duration,
    pub(crate) shutdown_delay: Duration,
    pub(crate) shutdown_timeout: Duration,
    pub(crate) max_connections: usize,
}

/// Claims `address` without opening it, so that a port in use shows before a long search.
pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket)
}

/// Serves until a signal, goes on unready for the delay, and then drains under a deadline.
pub(crate) async fn serve(
    socket: TcpSocket,
    app: App,
    limits: Limits,
    mut signals: Signals,
) -> io::Result<()> {
    let listener = socket.listen(BACKLOG)?;
    tracing::info!(address = %listener.local_addr()?, "listening");
    let app = Arc::new(app);
    // Each connection holds a receiver, so the channel closes when the last of them ends.
    let (drain, draining) = watch::channel(());
    let accepting = tokio::spawn(accept(listener, Arc::clone(&app), limits, draining));

    signals.next().await;
    app.shared.begin_shutdown();
    tracing::info!("shutting down");
    let in_good_order = async {
        sleep(limits.shutdown_delay).await;
        accepting.abort();
        drain.send_replace(());
        timeout(limits.shutdown_timeout, drain.closed()).await
    };
    tokio::select! {
        drained = in_good_order => match drained {
            Ok(()) => tracing::info!("stopped"),
            Err(_) => tracing::warn!(connections = drain.receiver_count(), "stopped at the deadline"),
        },
        () = signals.next() => tracing::warn!("stopped by a second signal"),
    }
    Ok(())
}

async fn accept(
    listener: TcpListener,
    app: Arc<App>,
    limits: Limits,
    draining: watch::Receiver<()>,
) {
    // Past the limit, new connections wait in the kernel's backlog.
    let slots = Arc::new(Semaphore::new(limits.max_connections));
    while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
        match listener.accept().await {
            Ok((stream, _)) => {
                let served = connection::serve(stream, Arc::clone(&app), limits, draining.clone());
                tokio::spawn(async {
                    served.await;
                    drop(slot);
                });
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // Out of file descriptors, most likely, which ends as connections close.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_RETRY).await;
            }
        }
    }
}
