//! Logs on standard output that never block a request or the exit.

use std::{
    io::{self, BufWriter, IsTerminal},
    panic,
    sync::mpsc,
    thread,
    time::Duration,
};

use prometheus::{
    IntCounter, Registry,
    core::{Collector, Desc},
    proto::MetricFamily,
};
use tracing::Level;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

use crate::metrics::register;

/// Lines past this many are dropped and counted.
const QUEUED_LINES: usize = 8192;
const LAST_WRITE_TIMEOUT: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

pub(crate) struct Logs(WorkerGuard);

impl Logs {
    pub(crate) fn start(
        format: Option<LogFormat>,
        levels: Targets,
        registry: &Registry,
    ) -> Result<Self, String> {
        let (queue, writer) = NonBlockingBuilder::default()
            .buffered_lines_limit(QUEUED_LINES)
            .finish(BufWriter::new(io::stdout()));
        register(
            registry,
            Ok(Dropped(queue.error_counter(), Dropped::counter())),
        );
        let terminal = io::stdout().is_terminal();
        let lines = fmt::layer().with_writer(queue);
        let lines = match format.unwrap_or(if terminal {
            LogFormat::Text
        } else {
            LogFormat::Json
        }) {
            LogFormat::Text if terminal => lines.boxed(),
            LogFormat::Text => lines.with_ansi(false).boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing::subscriber::set_global_default(
            tracing_subscriber::registry().with(lines).with(levels),
        )
        .map_err(|error| error.to_string())?;
        // The default hook writes to standard error, which can block too.
        panic::set_hook(Box::new(|panic| {
            tracing::error!(panic = panic.to_string(), "panicked")
        }));
        Ok(Self(writer))
    }

    /// Writes the last lines, unless nobody is reading: the guard would then wait for ever.
    pub(crate) fn finish(self) {
        let (done, finished) = mpsc::channel::<()>();
        thread::spawn(move || drop((self.0, done)));
        finished.recv_timeout(LAST_WRITE_TIMEOUT).ok();
    }
}

/// A misspelt level reads as a target's name, so warnings stay on unless a level turns them off.
pub(crate) fn log_levels(directives: &str) -> Result<Targets, String> {
    let directives = directives.split(',').map(str::trim);
    let directives: Vec<_> = directives.filter(|text| !text.is_empty()).collect();
    if directives.is_empty() {
        return Ok(Targets::new().with_default(Level::INFO));
    }
    let levels = directives.join(",").parse::<Targets>();
    let levels = levels.map_err(|error| format!("RUST_LOG: {error}"))?;
    let default = levels.default_level().unwrap_or(Level::WARN.into());
    Ok(levels.with_default(default))
}

/// The queue's own count of dropped lines, and a counter that describes it.
#[derive(Clone)]
struct Dropped(ErrorCounter, IntCounter);

impl Dropped {
    fn counter() -> IntCounter {
        let help = "Log lines lost because standard output was read too slowly.";
        IntCounter::new("msquare_log_lines_dropped_total", help).expect("the name is valid")
    }
}

impl Collector for Dropped {
    fn desc(&self) -> Vec<&Desc> {
        self.1.desc()
    }

    fn collect(&self) -> Vec<MetricFamily> {
        let counter = Self::counter();
        counter.inc_by(self.0.dropped_lines() as u64);
        counter.collect()
    }
}

#[test]
fn a_slip_in_rust_log_hides_no_warning() {
    for (directives, default) in [
        ("", "info"),
        ("info, ", "info"),
        ("warning", "warn"),
        ("off", "off"),
    ] {
        assert_eq!(
            log_levels(directives).unwrap().default_level(),
            default.parse().ok()
        );
    }
}
