//! `msquare healthcheck`, for an image that has no curl.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    time::Duration,
};

use super::{Outcome, serve::Address};

const TIMEOUT: Duration = Duration::from_secs(2);

pub(super) fn run(address: &Address) -> Outcome {
    let mut address = address.resolve()?;
    if address.ip().is_unspecified() {
        // `::` serves IPv4 too, and many containers have no IPv6 loopback.
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    match status_line(address) {
        Ok(line) if &line == b"HTTP/1.1 200" => Ok(()),
        Ok(_) => Err(format!("{address} did not answer /healthz with 200").into()),
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
            Err(format!("no answer from {address} within {TIMEOUT:?}").into())
        }
        Err(error) => Err(format!("no answer from {address}: {error}").into()),
    }
}

fn status_line(address: SocketAddr) -> io::Result<[u8; 12]> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut line = [0; 12];
    stream.read_exact(&mut line)?;
    Ok(line)
}
