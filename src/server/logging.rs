//! Logs on standard output that never block a request or the exit.

use std::{
    env,
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    panic,
    sync::mpsc,
    thread,
    time::Duration,
};

use tracing::Level;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// Lines past this many wait nowhere: they are dropped and counted.
const QUEUED_LINES: usize = 8192;
const WRITE_PAUSE: Duration = Duration::from_millis(5);
const LAST_WRITE_TIMEOUT: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

pub(crate) struct Logs {
    pub(crate) dropped: ErrorCounter,
    writer: WorkerGuard,
}

impl Logs {
    pub(crate) fn start(format: Option<LogFormat>) -> Result<Self, String> {
        let levels = levels(&env::var("RUST_LOG").unwrap_or_default())?;
        let (queue, writer) = NonBlockingBuilder::default()
            .buffered_lines_limit(QUEUED_LINES)
            .finish(Paced(BufWriter::with_capacity(64 << 10, io::stdout())));
        let dropped = queue.error_counter();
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
        Ok(Self { dropped, writer })
    }

    /// Writes the last lines, unless nobody is reading: the guard would then wait for ever.
    pub(crate) fn finish(self) {
        let (done, finished) = mpsc::channel::<()>();
        thread::spawn(move || drop((self.writer, done)));
        finished.recv_timeout(LAST_WRITE_TIMEOUT).ok();
    }
}

/// A misspelt level reads as a target's name, so warnings stay on unless a level turns them off.
fn levels(directives: &str) -> Result<Targets, String> {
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

/// The log thread flushes whenever its queue is empty. Pausing then lets lines gather, so that a
/// request does not pay for waking the thread and for a write of its own.
struct Paced(BufWriter<Stdout>);

impl Write for Paced {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.0.flush();
        thread::sleep(WRITE_PAUSE);
        flushed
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
            levels(directives).unwrap().default_level(),
            default.parse().ok()
        );
    }
}
