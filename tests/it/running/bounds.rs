//! A client can hold nothing for ever, and nothing past its limit.

use std::{thread, time::Duration};

use super::{
    ANSWER, QUESTION,
    client::{head, post_head},
    eventually,
    process::Server,
};

const BODY_LIMITS: [(&str, usize); 2] = [("/solve", 64 << 10), ("/solve/batch", 16 << 20)];

#[test]
fn a_silent_connection_is_closed() {
    let server = Server::start(&["--idle-timeout", "200ms"]);
    assert!(server.connect().is_closed());
}

#[test]
fn a_connection_is_kept_alive_and_closed_once_idle() {
    let server = Server::start(&["--idle-timeout", "2s"]);
    let mut client = server.connect();
    for _ in 0..2 {
        assert_eq!(client.post("/solve", QUESTION).body, ANSWER);
    }
    assert!(client.is_closed());
}

#[test]
fn an_unfinished_head_is_closed_even_while_it_trickles() {
    let server = Server::start(&["--idle-timeout", "500ms"]);
    let half = "GET /healthz HTTP/1.1\r\nX-Slow: ";
    assert!(server.connect().send(half).is_closed());
    assert!(server.connect().send(half).trickle().is_closed());
}

#[test]
fn a_trickled_body_times_out() {
    let server = Server::start(&["--request-timeout", "300ms"]);
    for (path, limit) in BODY_LIMITS {
        let mut client = server.connect();
        client.send(&post_head(path, limit)).trickle();
        client.response().assert_problem(408, "timeout");
        assert!(client.is_closed());
    }
}

#[test]
fn a_body_gets_no_more_time_by_growing_into_a_larger_pool() {
    let server = Server::start(&["--request-timeout", "1s"]);
    let mut client = server.connect();
    client.send(&head(
        "POST",
        "/solve/batch",
        &["Transfer-Encoding: chunked"],
    ));
    let chunk = |text: String| format!("{:x}\r\n{text}\r\n", text.len());
    for bytes in [20_000, 100_000] {
        thread::sleep(Duration::from_millis(700));
        client.send(&chunk(" ".repeat(bytes)));
    }
    client.send(&(chunk(r#"{"requests":[]}"#.into()) + "0\r\n\r\n"));
    client.response().assert_problem(408, "timeout");
}

#[test]
fn a_client_that_never_reads_is_dropped() {
    let server = Server::start(&["--request-timeout", "300ms"]);
    let mut client = server.connect();
    assert_eq!(client.get("/healthz", &[]).status, 200);
    // These answers are far more than the sockets' buffers hold.
    client.send(&head("GET", "/openapi.yaml", &[]).repeat(1000));
    // The one left is the connection that asks.
    eventually(|| server.metric("msquare_open_connections") == 1.0);
}

#[test]
fn a_head_may_have_100_headers() {
    let server = Server::start(&[]);
    // The client adds Host.
    for (extra, status) in [(99, 200), (100, 431)] {
        assert_eq!(
            server
                .connect()
                .get("/healthz", &vec!["X-A: 1"; extra])
                .status,
            status
        );
    }
    assert_eq!(server.get(&format!("/{}", "x".repeat(70_000))).status, 431);
}

#[test]
fn a_head_may_have_16_kib() {
    let server = Server::start(&[]);
    for (padding, status) in [(16_000, 200), (17_000, 431), (8 << 20, 431)] {
        let header = format!("X-Padding: {}", "x".repeat(padding));
        assert_eq!(server.connect().get("/healthz", &[&header]).status, status);
    }
}

#[test]
fn a_body_announced_as_too_large_is_refused_before_it_is_sent() {
    let server = Server::start(&[]);
    for (path, limit) in BODY_LIMITS {
        let response = (server.connect().send(&post_head(path, limit + 1))).response();
        response.assert_problem(413, "too_large");
    }
}

#[test]
fn a_chunked_body_is_refused_as_it_passes_the_limit() {
    let server = Server::start(&[]);
    for (path, limit) in BODY_LIMITS {
        let mut client = server.connect();
        client.send(&head("POST", path, &["Transfer-Encoding: chunked"]));
        client.send(&format!("400\r\n{}\r\n", " ".repeat(1024)).repeat(limit / 1024));
        assert!(client.is_waiting());
        let response = client.send("1\r\n \r\n").response();
        response.assert_problem(413, "too_large");
    }
}

#[test]
fn a_client_that_sends_too_much_before_reading_still_gets_its_refusal() {
    let server = Server::start(&[]);
    let response = server.connect().post("/solve", &" ".repeat(16 << 20));
    response.assert_problem(413, "too_large");
}

#[test]
fn a_client_that_closes_its_sending_side_gets_a_quick_answer() {
    let server = Server::start(&[]);
    for _ in 0..20 {
        let mut client = server.connect();
        client.send(&(post_head("/solve", QUESTION.len()) + QUESTION));
        assert_eq!(client.half_close().response().body, ANSWER);
        assert!(client.is_closed());
    }
}

#[test]
fn an_answer_that_has_begun_is_sent_whole_to_a_client_that_closes_its_sending_side() {
    let server = Server::start(&[]);
    let body = format!(r#"{{"requests":[{}]}}"#, [QUESTION; 50_000].join(","));
    let mut client = server.connect();
    client.send(&(post_head("/solve/batch", body.len()) + &body));
    let head = client.head();
    client.half_close();
    thread::sleep(Duration::from_millis(200));
    assert_eq!(client.rest_of(head).body.matches(ANSWER).count(), 50_000);
    assert!(client.is_closed());
}

#[test]
fn a_character_may_be_split_between_the_chunks_of_a_body() {
    let server = Server::start(&[]);
    let text = format!("\u{feff}{QUESTION}");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (body, status) in [
        (text.as_bytes(), 200),
        (&utf16, 200),
        (&[&utf16[..], b" "].concat(), 400),
    ] {
        let mut client = server.connect();
        client.send(&head("POST", "/solve", &["Transfer-Encoding: chunked"]));
        for &byte in body {
            client.send(&[b'1', b'\r', b'\n', byte, b'\r', b'\n']);
        }
        assert_eq!(client.send("0\r\n\r\n").response().status, status);
    }
}
