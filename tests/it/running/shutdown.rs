//! Unready, then a delay, then a drain under a deadline.

use std::{
    net::TcpStream,
    time::{Duration, Instant},
};

use super::{
    ANSWER, QUESTION, SLOW_PUZZLE,
    client::{Client, post_head},
    eventually,
    process::{Process, Server, msquare},
};

/// A client whose request the server has begun to handle, and whose body is still to be sent.
fn in_flight(server: &Server) -> Client {
    let mut client = server.connect();
    assert_eq!(client.offer("/solve", QUESTION).response().status, 100);
    client
}

#[test]
fn sigterm_and_ctrl_c_close_idle_connections_and_exit_cleanly() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start(&[]);
        let (_silent, mut used) = (server.connect(), server.connect());
        assert_eq!(used.get("/readyz", &[]).status, 200);
        server.process.signal(signal);
        assert!(used.is_closed());
        assert_eq!(server.process.exit_code(), Some(0));
        server.process.event("stopped");
    }
}

#[test]
fn during_the_delay_it_is_unready_but_serves_until_a_second_signal() {
    let mut server = Server::start(&["--shutdown-delay", "1h"]);
    server.process.signal("TERM");
    server.process.event("shutting down");
    server.get("/readyz").assert_problem(503, "shutting_down");
    assert_eq!(server.get("/healthz").status, 200);
    let response = server.connect().post("/solve", QUESTION);
    assert_eq!(response.body, ANSWER);
    assert_eq!(response.header("connection"), Some("close"));

    server.process.signal("TERM");
    assert_eq!(server.process.exit_code(), Some(0));
    server.process.event("stopped by a second signal");
}

#[test]
fn it_exits_once_the_delay_is_over() {
    let mut server = Server::start(&["--shutdown-delay", "500ms"]);
    let began = Instant::now();
    server.process.signal("TERM");
    assert_eq!(server.process.exit_code(), Some(0));
    assert!(began.elapsed() >= Duration::from_millis(500));
}

#[test]
fn a_request_in_flight_finishes_after_the_port_closes() {
    let mut server = Server::start(&[]);
    let mut client = in_flight(&server);
    server.process.signal("TERM");
    eventually(|| TcpStream::connect(server.address).is_err());
    assert!(client.is_waiting());
    assert_eq!(client.send(QUESTION).response().body, ANSWER);
    assert_eq!(server.process.exit_code(), Some(0));
}

#[test]
fn a_stalled_request_is_given_up_at_the_deadline() {
    let mut server = Server::start(&["--shutdown-timeout", "300ms"]);
    let _stalled = in_flight(&server);
    server.process.signal("TERM");
    assert_eq!(server.process.exit_code(), Some(0));
    let event = server.process.event("stopped at the deadline");
    assert_eq!(event["connections"], 1);
}

#[test]
fn sigterm_ends_the_build_of_a_large_tree() {
    let mut process = Process::spawn(msquare(&["--puzzle"]).arg(SLOW_PUZZLE));
    process.event("building the tree");
    process.signal("TERM");
    assert_eq!(process.exit_code(), Some(0));
    process.event("stopped while building the tree");
}

#[test]
fn an_answer_that_is_being_read_is_finished() {
    let mut server = Server::start(&[]);
    let batch = format!(r#"{{"requests":[{}]}}"#, [QUESTION; 50_000].join(","));
    let mut client = server.connect();
    client.send(&(post_head("/solve/batch", batch.len()) + &batch));
    eventually(|| server.metric("msquare_boards_solved_total") > 0.0);
    server.process.signal("TERM");
    eventually(|| TcpStream::connect(server.address).is_err());
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(client.response().body.matches(ANSWER).count(), 50_000);
    assert_eq!(server.process.exit_code(), Some(0));
}
