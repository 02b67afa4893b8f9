//! `msquare serve`.

use std::{
    net::{SocketAddr, ToSocketAddrs},
    sync::Arc,
    thread,
    time::Duration,
};

use axum::http::{HeaderValue, Uri};
use clap::{builder::BoolishValueParser, value_parser};
use tokio::runtime;

use super::{Outcome, load};
use crate::{
    api::{App, DEFAULT_REQUEST_TIMEOUT, Metrics, Settings},
    server::{self, Limits, LogFormat, Logs, Signals},
};

const LONGEST_DURATION: Duration = Duration::from_hours(24);

#[derive(clap::Args)]
pub(super) struct Address {
    /// The address to listen on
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

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
    /// Close a connection that is silent, or has not finished a request head, for this long
    #[arg(long, env = "MSQUARE_IDLE_TIMEOUT", default_value = "75s", value_parser = timeout)]
    idle_timeout: Duration,
    /// The limit on a batch waiting its turn, a whole body arriving, and a response not being read
    #[arg(long, env = "MSQUARE_REQUEST_TIMEOUT", value_parser = timeout)]
    #[arg(default_value = DEFAULT_REQUEST_TIMEOUT)]
    request_timeout: Duration,
    /// After SIGTERM, keep serving for this long while /readyz fails
    #[arg(long, env = "MSQUARE_SHUTDOWN_DELAY", default_value = "0s", value_parser = duration)]
    shutdown_delay: Duration,
    /// After that delay, wait this long for requests in flight
    #[arg(long, env = "MSQUARE_SHUTDOWN_TIMEOUT", default_value = "20s", value_parser = duration)]
    shutdown_timeout: Duration,
    /// Connections past this many wait to be accepted
    #[arg(long, env = "MSQUARE_MAX_CONNECTIONS", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000_000))]
    max_connections: u32,
    /// Log a line for each request
    #[arg(long, env = "MSQUARE_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    access_log: bool,
    /// How logs are written; RUST_LOG sets their levels [default: text on a terminal, else json]
    #[arg(long, env = "MSQUARE_LOG_FORMAT", ignore_case = true)]
    log_format: Option<LogFormat>,
    /// Let pages from this origin call the API; repeat it, separate several by commas, or give *
    #[arg(long, env = "MSQUARE_CORS_ORIGIN", value_delimiter = ',', value_parser = origin)]
    cors_origin: Vec<HeaderValue>,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let duration = humantime::parse_duration(text).ok();
    (duration.filter(|&duration| duration <= LONGEST_DURATION))
        .ok_or("write a duration like 500ms or 20s, of at most 24h")
}

fn timeout(text: &str) -> Result<Duration, &'static str> {
    let timeout = Some(duration(text)?).filter(|timeout| !timeout.is_zero());
    timeout.ok_or("a timeout of zero would refuse every request")
}

/// Browsers send an origin in lower case, with no path and no default port. Nothing else matches.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let uri = text.parse::<Uri>().unwrap_or_default();
    let sent = match (uri.scheme_str(), uri.host(), uri.port_u16()) {
        _ if text == "*" => Some(text),
        _ if uri.path_and_query().is_some_and(|rest| rest != "/") || text.contains('*') => None,
        (Some(scheme @ "http"), Some(host), Some(80))
        | (Some(scheme @ "https"), Some(host), Some(443)) => Some(format!("{scheme}://{host}")),
        (scheme, ..) => scheme.map(|_| text),
    };
    (sent.and_then(|origin| origin.parse().ok()))
        .ok_or("write an origin like https://example.com, with no path, or *")
}

pub(super) fn run(args: Args) -> Outcome {
    let logs = Logs::start(args.log_format)?;
    // On one core there is no work to steal, and the simpler scheduler is faster.
    let mut runtime = match thread::available_parallelism().map(usize::from) {
        Ok(1) => runtime::Builder::new_current_thread(),
        _ => runtime::Builder::new_multi_thread(),
    };
    let runtime = runtime.enable_all().build()?;
    let outcome = runtime.block_on(build_and_serve(args, &logs));
    // An unfinished search or batch must not delay the exit.
    runtime.shutdown_background();
    logs.finish();
    outcome
}

async fn build_and_serve(args: Args, logs: &Logs) -> Outcome {
    let mut signals = Signals::install()?;
    let puzzle = args.puzzle.read()?;
    let address = args.address.resolve()?;
    let cannot_listen = |error| format!("cannot listen on {address}: {error}");
    let socket = server::bind(address).map_err(cannot_listen)?;

    let (solver, build_time) = tokio::select! {
        built = tokio::task::spawn_blocking(|| load::build(puzzle)) => built??,
        () = signals.next() => {
            tracing::info!("stopped while building the tree");
            return Ok(());
        }
    };

    let dropped = logs.dropped.clone();
    let metrics = Metrics::new(move || dropped.dropped_lines());
    metrics.tree_build_seconds.set(build_time.as_secs_f64());
    let settings = Settings {
        request_timeout: args.request_timeout,
        access_log: args.access_log,
        cors_origins: args.cors_origin,
    };
    let limits = Limits {
        idle_timeout: args.idle_timeout,
        write_timeout: args.request_timeout,
        shutdown_delay: args.shutdown_delay,
        shutdown_timeout: args.shutdown_timeout,
        max_connections: args.max_connections as usize,
    };
    let app = App::new(Arc::new(solver), metrics, settings);
    Ok(server::serve(socket, app, limits, signals)
        .await
        .map_err(cannot_listen)?)
}
