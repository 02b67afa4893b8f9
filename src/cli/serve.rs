//! `msquare serve`.

use std::{
    env,
    ffi::c_long,
    net::{SocketAddr, ToSocketAddrs},
    num::NonZero,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use axum::http::{HeaderValue, Uri};
use clap::{builder::BoolishValueParser, value_parser};
use prometheus::{Gauge, Registry};
use tokio::runtime;

use super::{Outcome, Usage, load};
use crate::{
    api::{DEFAULT_REQUEST_TIMEOUT, Settings},
    metrics,
    server::{self, Connections, LogFormat, Logs, Port, Signals, Timeouts},
    service,
    text::visible,
};

const LONGEST_DURATION: Duration = Duration::from_hours(24);
const MOST_THREADS: usize = 4096;
const PURGE_DELAY_MS: c_long = 2;
const TRIM_INTERVAL: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
    /// Close a connection that is silent, or has not finished a request head, for this long
    #[arg(long, env = "MSQUARE_IDLE_TIMEOUT", default_value = "75s", value_parser = timeout)]
    idle_timeout: Duration,
    /// The limit on a call's body and waits together, and on an answer not being read
    #[arg(long, env = "MSQUARE_REQUEST_TIMEOUT", value_parser = timeout)]
    #[arg(default_value = DEFAULT_REQUEST_TIMEOUT)]
    request_timeout: Duration,
    /// After SIGTERM, keep serving for this long while /readyz fails
    #[arg(long, env = "MSQUARE_SHUTDOWN_DELAY", default_value = "0s", value_parser = duration)]
    shutdown_delay: Duration,
    /// After that delay, wait this long for requests in flight
    #[arg(long, env = "MSQUARE_SHUTDOWN_TIMEOUT", default_value = "20s", value_parser = duration)]
    shutdown_timeout: Duration,
    /// Past this many, a new connection replaces an idle one, or waits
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

/// Where the server listens, for it and for its health check.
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

fn worker_threads() -> Result<usize, Usage> {
    let text = env::var("TOKIO_WORKER_THREADS").unwrap_or_default();
    match text.trim().parse() {
        Ok(threads @ 1..=MOST_THREADS) => Ok(threads),
        _ if text.trim().is_empty() => Ok(thread::available_parallelism().map_or(1, NonZero::get)),
        _ => Err(Usage(format!(
            "TOKIO_WORKER_THREADS is {text:?}, but must be a number from 1 to {MOST_THREADS}"
        ))),
    }
}

pub(super) fn run(args: Args) -> Outcome {
    let levels = server::log_levels(&env::var("RUST_LOG").unwrap_or_default()).map_err(Usage)?;
    // With one thread there is no work to steal, and the simpler scheduler is faster.
    let mut runtime = match worker_threads()? {
        1 => runtime::Builder::new_current_thread(),
        threads => {
            let mut runtime = runtime::Builder::new_multi_thread();
            runtime.worker_threads(threads);
            runtime
        }
    };
    let runtime = runtime.enable_all().build()?;
    let registry = metrics::registry();
    let logs = Logs::start(args.log_format, levels, &registry)?;
    let outcome = runtime.block_on(build_and_serve(args, registry));
    // An unfinished search or batch must not delay the exit.
    runtime.shutdown_background();
    logs.finish();
    outcome
}

async fn build_and_serve(args: Args, registry: Registry) -> Outcome {
    let mut signals = Signals::install()?;
    let address = args.address.resolve()?;
    let cannot_listen = move |error| format!("cannot listen on {address}: {error}");
    let max_connections = server::fit_open_files(args.max_connections as usize);
    // On a thread, since a pipe or a long search must not keep a signal waiting.
    let build = tokio::task::spawn_blocking(move || -> Outcome<_> {
        let puzzle = args.puzzle.read()?;
        for warning in puzzle.warnings() {
            tracing::warn!(warning = visible(warning), "in the puzzle file");
        }
        let port = Port::bind(address).map_err(cannot_listen)?;
        let (began, mut solver) = (Instant::now(), load::build(puzzle)?);
        solver.build_target_tables();
        if let Some(warning) = load::goals_warning(&solver) {
            tracing::warn!(warning, "in the puzzle file");
        }
        Ok((port, solver, began.elapsed()))
    });
    let (port, solver, build_time) = tokio::select! {
        built = build => built??,
        () = signals.next() => {
            tracing::info!("stopped while building the tree");
            return Ok(());
        }
    };
    let took = Gauge::new("msquare_tree_build_seconds", "Time that the search took.");
    metrics::register(&registry, took).set(build_time.as_secs_f64());
    tokio::spawn(return_freed_memory());

    let shutting_down = Arc::default();
    let connections = Connections::new(max_connections, Arc::clone(&shutting_down), &registry);
    let settings = Settings {
        request_timeout: args.request_timeout,
        access_log: args.access_log,
        cors_origins: args.cors_origin,
        registry,
        shutting_down,
    };
    let timeouts = Timeouts {
        idle: args.idle_timeout,
        write: args.request_timeout,
        shutdown_delay: args.shutdown_delay,
        shutdown: args.shutdown_timeout,
    };
    let router = service::standalone(Arc::new(solver), &settings);
    let listener = port.open().map_err(cannot_listen)?;
    Ok(server::serve(listener, router, connections, timeouts, signals).await?)
}

/// By default the allocator keeps freed memory for seconds, in which batches can free many times
/// what they hold. And it hands memory back only in the course of other work, so it needs a tick.
async fn return_freed_memory() {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, PURGE_DELAY_MS);
    let mut ticks = tokio::time::interval(TRIM_INTERVAL);
    loop {
        ticks.tick().await;
        mimalloc::collect(true);
    }
}
