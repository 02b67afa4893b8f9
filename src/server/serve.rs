//! The accept loop, and shutdown.

use std::{
    io,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use axum::Router;
use tokio::{
    net::TcpListener,
    time::{sleep, timeout},
};

use super::{
    connection::{self, Timeouts},
    roster::Roster,
    signals::Signals,
};

const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// Serves until a signal, goes on unready for the delay, and then drains under a deadline.
pub(crate) async fn serve(
    listener: TcpListener,
    router: Router,
    roster: Roster,
    timeouts: Timeouts,
    mut signals: Signals,
) -> io::Result<()> {
    tracing::info!(address = %listener.local_addr()?, "listening");
    let roster = Arc::new(roster);
    let accepting = tokio::spawn(accept(listener, router, Arc::clone(&roster), timeouts));

    signals.next().await;
    roster.shutting_down.store(true, Ordering::Relaxed);
    tracing::info!("shutting down");
    let in_good_order = async {
        sleep(timeouts.shutdown_delay).await;
        accepting.abort();
        accepting.await.ok();
        timeout(timeouts.shutdown, roster.drain()).await
    };
    tokio::select! {
        drained = in_good_order => match drained {
            Ok(()) => tracing::info!("stopped"),
            Err(_) => tracing::warn!(connections = roster.count(), "stopped at the deadline"),
        },
        () = signals.next() => tracing::warn!("stopped by a second signal"),
    }
    Ok(())
}

async fn accept(listener: TcpListener, router: Router, roster: Arc<Roster>, timeouts: Timeouts) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                // While this one waits for a place, the next wait in the kernel's backlog.
                let place = roster.admit().await;
                tokio::spawn(connection::serve(stream, router.clone(), timeouts, place));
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
