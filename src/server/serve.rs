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
    connections::Connections,
    signals::Signals,
};

const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// Serves until a signal, goes on unready for the delay, and then drains under a deadline.
pub(crate) async fn serve(
    listener: TcpListener,
    router: Router,
    connections: Connections,
    timeouts: Timeouts,
    mut signals: Signals,
) -> io::Result<()> {
    tracing::info!(address = %listener.local_addr()?, "listening");
    let connections = Arc::new(connections);
    let accepting = tokio::spawn(accept(listener, router, Arc::clone(&connections), timeouts));

    signals.next().await;
    connections.shutting_down.store(true, Ordering::Relaxed);
    tracing::info!("shutting down");
    let in_good_order = async {
        sleep(timeouts.shutdown_delay).await;
        accepting.abort();
        accepting.await.ok();
        timeout(timeouts.shutdown, connections.drain()).await
    };
    tokio::select! {
        drained = in_good_order => match drained {
            Ok(()) => tracing::info!("stopped"),
            Err(_) => tracing::warn!(connections = connections.count(), "stopped at the deadline"),
        },
        () = signals.next() => tracing::warn!("stopped by a second signal"),
    }
    Ok(())
}

async fn accept(
    listener: TcpListener,
    router: Router,
    connections: Arc<Connections>,
    timeouts: Timeouts,
) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                // While this one waits to be admitted, the next wait in the kernel's backlog.
                let admission = connections.admit().await;
                tokio::spawn(connection::serve(
                    stream,
                    router.clone(),
                    timeouts,
                    admission,
                ));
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
