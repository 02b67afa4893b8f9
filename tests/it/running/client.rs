//! An HTTP client that can misbehave.

use std::{
    io::{BufRead, BufReader, ErrorKind, Read, Write},
    net::{Shutdown, SocketAddr, TcpStream},
    thread,
    time::Duration,
};

use serde_json::Value;

use super::PATIENCE;

pub(super) fn head(method: &str, path: &str, headers: &[&str]) -> String {
    let headers: String = headers.iter().flat_map(|line| [line, "\r\n"]).collect();
    format!("{method} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n")
}

pub(super) fn post_head(path: &str, length: usize) -> String {
    head("POST", path, &[&format!("Content-Length: {length}")])
}

pub(super) struct Client(BufReader<TcpStream>);

impl Client {
    pub(super) fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect_timeout(&address, PATIENCE).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    #[track_caller]
    pub(super) fn send(&mut self, bytes: &(impl AsRef<[u8]> + ?Sized)) -> &mut Self {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
        self
    }

    pub(super) fn get(&mut self, path: &str, headers: &[&str]) -> Response {
        self.send(&head("GET", path, headers)).response()
    }

    pub(super) fn post(&mut self, path: &str, body: &str) -> Response {
        (self.send(&(post_head(path, body.len()) + body))).response()
    }

    /// Sends a POST's head alone. The server answers 100 when it begins to read the body.
    pub(super) fn offer(&mut self, path: &str, body: &str) -> &mut Self {
        let length = format!("Content-Length: {}", body.len());
        self.send(&head("POST", path, &[&length, "Expect: 100-continue"]))
    }

    /// Keeps sending a byte at a time, in the background, until the connection breaks.
    pub(super) fn trickle(&mut self) -> &mut Self {
        let mut stream = self.0.get_ref().try_clone().unwrap();
        thread::spawn(move || {
            while stream.write_all(b"1").is_ok() {
                thread::sleep(Duration::from_millis(20));
            }
        });
        self
    }

    /// For more than the server will read at once.
    pub(super) fn send_in_background(&mut self, text: String) {
        let mut stream = self.0.get_ref().try_clone().unwrap();
        thread::spawn(move || stream.write_all(text.as_bytes()));
    }

    pub(super) fn half_close(&mut self) -> &mut Self {
        self.0.get_ref().shutdown(Shutdown::Write).unwrap();
        self
    }

    #[track_caller]
    pub(super) fn head(&mut self) -> Response {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            let read = self.0.read_line(&mut head).unwrap();
            assert_ne!(read, 0, "closed without a response");
        }
        assert!(head.starts_with("HTTP/1.1 "), "{head}");
        Response {
            status: head[9..12].parse().unwrap(),
            head,
            body: String::new(),
        }
    }

    #[track_caller]
    pub(super) fn response(&mut self) -> Response {
        let head = self.head();
        self.rest_of(head)
    }

    #[track_caller]
    pub(super) fn rest_of(&mut self, mut response: Response) -> Response {
        let length = response.header("content-length").unwrap_or("0");
        let mut body = self.0.by_ref().take(length.parse().unwrap());
        body.read_to_string(&mut response.body).unwrap();
        response
    }

    /// Waits for the server to end the connection, with nothing more said.
    pub(super) fn is_closed(&mut self) -> bool {
        match self.0.fill_buf() {
            Ok(bytes) => bytes.is_empty(),
            Err(error) => error.kind() == ErrorKind::ConnectionReset,
        }
    }

    /// Whether the connection stays open and silent for a moment.
    pub(super) fn is_waiting(&mut self) -> bool {
        let moment = Duration::from_millis(200);
        self.0.get_ref().set_read_timeout(Some(moment)).unwrap();
        let silent = (self.0.fill_buf()).is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        self.0.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
        silent
    }
}

pub(super) struct Response {
    pub(super) status: u16,
    head: String,
    pub(super) body: String,
}

impl Response {
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        (self.head.lines()).find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    #[track_caller]
    pub(super) fn assert_problem(&self, status: u16, code: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        let problem: Value = serde_json::from_str(&self.body).unwrap();
        assert_eq!(problem["code"], code);
    }
}
