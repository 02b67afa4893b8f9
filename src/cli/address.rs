//! Where the server listens, for it and for its health check.

use std::net::{SocketAddr, ToSocketAddrs};

use super::outcome::Outcome;

#[derive(clap::Args)]
pub(super) struct Address {
    /// The address to listen on; :: is every address of both IP families
    #[arg(long, env = "MSQUARE_HOST", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes a free one
    // Kubernetes overwrites MSQUARE_PORT for a Service named msquare.
    #[arg(long, env = "PORT", default_value_t = 8080)]
    port: u16,
}

impl Address {
    pub(super) fn resolve(&self) -> Outcome<SocketAddr> {
        let found = (self.host.trim_matches(['[', ']']), self.port).to_socket_addrs();
        let first = found
            .ok()
            .and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
        let fault = || {
            format!(
                "--host {:?} is not an IP address or a known name",
                self.host
            )
        };
        Ok(first.ok_or_else(fault)?)
    }
}
