//! What the server needs of the system before it can listen: its port, and enough open files.

use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
};

use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket};

/// The kernel lowers this to `net.core.somaxconn`.
const BACKLOG: u32 = 8192;
/// Connections inherit this, and Linux doubles it. Left to itself it grows to megabytes, which a
/// body that waits for a permit would then hold outside every bound.
const RECEIVE_BUFFER_BYTES: u32 = 64 << 10;
/// It lets a restart take the port. On Windows it would let two servers share it.
const REUSE_ADDRESS: bool = cfg!(unix);
/// For the standard streams, the runtime, the listener and a connection that waits to be admitted.
const OWN_FILES: u64 = 32;

/// An address that is bound but not yet open, so that a port in use shows before a long search.
pub(crate) struct Port(TcpSocket);

impl Port {
    /// `::` stands for both IP families or, where the host has no IPv6, for IPv4 alone.
    pub(crate) fn bind(mut address: SocketAddr) -> io::Result<Self> {
        let socket = match address {
            SocketAddr::V4(_) => TcpSocket::new_v4()?,
            SocketAddr::V6(_) => match TcpSocket::new_v6() {
                Ok(socket) => SockRef::from(&socket).set_only_v6(false).map(|()| socket)?,
                Err(_) if address.ip() == Ipv6Addr::UNSPECIFIED => {
                    address.set_ip(Ipv4Addr::UNSPECIFIED.into());
                    TcpSocket::new_v4()?
                }
                Err(error) => return Err(error),
            },
        };
        // Only a bind without SO_REUSEADDR keeps a second server out. Just after a restart the old
        // connections forbid that, and a second server is then refused when it opens the port.
        match socket.bind(address) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                socket.set_reuseaddr(REUSE_ADDRESS)?;
                socket.bind(address)?;
            }
            claimed => claimed?,
        }
        Ok(Self(socket))
    }

    pub(crate) fn open(self) -> io::Result<TcpListener> {
        self.0.set_reuseaddr(REUSE_ADDRESS)?;
        self.0.set_recv_buffer_size(RECEIVE_BUFFER_BYTES)?;
        self.0.listen(BACKLOG)
    }
}

/// Raises the soft limit on open files, and returns how many of the `wanted` connections fit.
pub(crate) fn fit_open_files(wanted: usize) -> usize {
    let needed = wanted as u64 + OWN_FILES;
    match rlimit::increase_nofile_limit(needed) {
        Ok(limit) if limit < needed => {
            let connections = limit.saturating_sub(OWN_FILES).max(1) as usize;
            let message = "the hard limit on open files is too low for --max-connections";
            tracing::warn!(limit, needed, connections, "{message}");
            connections
        }
        Ok(_) => wanted,
        Err(error) => {
            tracing::warn!(%error, needed, "cannot raise the limit on open files");
            wanted
        }
    }
}
