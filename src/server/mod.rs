//! Sockets, timeouts, shutdown and logs, for whatever router it is handed.

mod connection;
mod connections;
mod listener;
mod logging;
mod serve;
mod signals;
mod socket;

pub(crate) use connection::Timeouts;
pub(crate) use connections::Connections;
pub(crate) use listener::{Port, fit_open_files};
pub(crate) use logging::{LogFormat, Logs, log_levels};
pub(crate) use serve::serve;
pub(crate) use signals::Signals;
