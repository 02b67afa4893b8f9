//! Starting the server, reading its logs and stopping it.

use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
};

use serde_json::Value;

use super::{
    PATIENCE,
    client::{Client, Response},
    eventually,
};
pub(super) use crate::support::msquare;

pub(super) struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || (stdout.lines()).try_for_each(|line| sender.send(line.ok()?).ok()));
        Self { child, lines }
    }

    /// The next log line that contains `text`.
    #[track_caller]
    pub(super) fn line(&self, text: &str) -> String {
        loop {
            let line = self.lines.recv_timeout(PATIENCE).expect(text);
            if line.contains(text) {
                return line;
            }
        }
    }

    /// The next JSON log line with this message.
    #[track_caller]
    pub(super) fn event(&self, message: &str) -> Value {
        serde_json::from_str(&self.line(&format!(r#""message":"{message}""#))).unwrap()
    }

    pub(super) fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        let status = Command::new("sh").args(["-c", &kill]).status();
        assert!(status.unwrap().success());
    }

    #[track_caller]
    pub(super) fn exit_code(&mut self) -> Option<i32> {
        eventually(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().code()
    }

    /// Stops the process, and returns the log lines that have not been read.
    pub(super) fn last_lines(mut self) -> Vec<String> {
        self.signal("TERM");
        assert_eq!(self.exit_code(), Some(0));
        self.lines.iter().collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub(super) struct Server {
    pub(super) process: Process,
    pub(super) address: SocketAddr,
}

impl Server {
    pub(super) fn start(args: &[&str]) -> Self {
        Self::spawn(&mut msquare(args))
    }

    pub(super) fn spawn(command: &mut Command) -> Self {
        let process = Process::spawn(command);
        let listening = process.event("listening");
        let address = listening["address"].as_str().unwrap().parse().unwrap();
        Self { process, address }
    }

    pub(super) fn connect(&self) -> Client {
        Client::connect(self.address)
    }

    pub(super) fn get(&self, path: &str) -> Response {
        self.connect().get(path, &[])
    }

    #[track_caller]
    pub(super) fn metric(&self, series: &str) -> f64 {
        let text = self.get("/metrics").body;
        let value = (text.lines()).find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
        value.expect(series).parse().unwrap()
    }
}
