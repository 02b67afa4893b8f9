//! SIGTERM and Ctrl-C.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{CtrlC as Signal, CtrlShutdown, ctrl_c, ctrl_shutdown};

pub(crate) struct Signals {
    interrupt: Signal,
    #[cfg(unix)]
    terminate: Signal,
    #[cfg(windows)]
    terminate: CtrlShutdown,
}

impl Signals {
    /// Call this before any long work: process 1 ignores the signals that it has no handler for.
    pub(crate) fn install() -> io::Result<Self> {
        #[cfg(unix)]
        let (interrupt, terminate) = (
            signal(SignalKind::interrupt())?,
            signal(SignalKind::terminate())?,
        );
        #[cfg(windows)]
        let (interrupt, terminate) = (ctrl_c()?, ctrl_shutdown()?);
        Ok(Self {
            interrupt,
            terminate,
        })
    }

    pub(crate) async fn next(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => {}
        }
    }
}
