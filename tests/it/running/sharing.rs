//! No client holds up the others.

use super::{
    ANSWER, QUESTION,
    client::{Client, head, post_head},
    eventually,
    process::Server,
};

const LARGEST: usize = 16 << 20;
const COSTLY_PATTERN: &str = r#"{"start":"AAABBBCCC","target":"C?BA?CBA?"}"#;
const SOLVED: &str = "msquare_boards_solved_total";

fn batch(count: usize) -> String {
    format!(r#"{{"requests":[{}]}}"#, vec![QUESTION; count].join(","))
}

/// Sends a batch that takes a worker seconds on pancake-9.
fn costly_batch(server: &Server) -> Client {
    let body = format!(r#"{{"requests":[{}]}}"#, [COSTLY_PATTERN; 50_000].join(","));
    let mut client = server.connect();
    client.send(&(post_head("/solve/batch", body.len()) + &body));
    client
}

#[test]
fn stalled_uploads_hold_only_what_they_have_sent() {
    let server = Server::start(&[]);
    let _stalled = [(); 16].map(|()| {
        let mut client = server.connect();
        client.send(&(post_head("/solve/batch", LARGEST) + &" ".repeat(220_000)));
        client
    });
    for count in [10, 50_000] {
        let answer = server.connect().post("/solve/batch", &batch(count));
        assert_eq!(answer.body.matches(ANSWER).count(), count);
    }
}

#[test]
fn a_large_body_waits_for_room_while_small_calls_go_on() {
    let server = Server::start(&[]);
    let body = batch(1) + &" ".repeat(LARGEST - batch(1).len());
    let mut holders: Vec<_> = (0..3).map(|_| server.connect()).collect();
    for holder in &mut holders {
        holder.send(&(post_head("/solve/batch", LARGEST) + &body[..LARGEST - 1]));
    }
    let mut waiting = server.connect();
    waiting.send_in_background(post_head("/solve/batch", LARGEST) + &body);
    assert!(waiting.is_waiting());
    assert!(
        server
            .connect()
            .post("/solve/batch", &batch(1000))
            .body
            .contains(ANSWER)
    );
    holders.pop();
    assert!(waiting.response().body.contains(ANSWER));
}

#[test]
fn unread_answers_are_bounded_and_small_ones_go_on() {
    let server = Server::start(&[]);
    // Each of these is answered with about 12 MB.
    let faulty = format!(
        r#"{{"requests":[{}]}}"#,
        [r#"{"target":"2684 1375"}"#; 50_000].join(",")
    );
    let mut unread = Vec::new();
    let refusal = loop {
        assert!(unread.len() < 8, "unread answers pile up");
        let mut client = server.connect();
        let response = client
            .send(&(post_head("/solve/batch", faulty.len()) + &faulty))
            .head();
        if response.status != 200 {
            break response;
        }
        unread.push(client);
    };
    assert_eq!(
        (refusal.status, refusal.header("retry-after")),
        (503, Some("1"))
    );
    assert_eq!(server.get("/scramble?count=1000").status, 200);
    drop(unread);
    eventually(|| server.connect().post("/solve/batch", &faulty).status == 200);
}

#[test]
fn a_costly_single_call_passes_the_batches_that_came_before_it() {
    let server = Server::start(&["--puzzle", "pancake-9"]);
    let _batches = [(); 4].map(|()| costly_batch(&server));
    let answer = server.connect().post("/solve", COSTLY_PATTERN);
    assert_eq!(answer.status, 200, "{}", answer.body);
    assert_eq!(server.metric(SOLVED), 1.0);
}

#[cfg(target_os = "linux")]
#[test]
fn an_abandoned_request_is_logged_and_counted_as_499() {
    let server = Server::start(&["--puzzle", "pancake-9", "--access-log"]);
    drop(costly_batch(&server));
    let line = server.process.event("request");
    assert_eq!(line["path"], "/solve/batch");
    assert_eq!(line["status"], 499);
    let abandoned = r#"msquare_http_requests_total{route="/solve/batch",status="499"}"#;
    assert_eq!(server.metric(abandoned), 1.0);
}

#[test]
fn work_for_a_client_that_has_gone_is_skipped() {
    let server = Server::start(&[]);
    let request = post_head("/solve/batch", batch(50_000).len()) + &batch(50_000);
    let (most, last) = request.split_at(request.len() - 1);
    let mut clients: Vec<_> = (0..10).map(|_| server.connect()).collect();
    clients.iter_mut().for_each(|client| _ = client.send(most));
    for mut client in clients {
        client.send(last);
    }
    eventually(|| server.metric("msquare_open_connections") == 1.0);
    // Workers take calls in order, so this one comes after any that were left.
    assert_eq!(
        server.connect().post("/solve/batch", &batch(1000)).status,
        200
    );
    assert!(server.metric(SOLVED) < 5.0 * 50_000.0);
}

#[test]
fn at_the_limit_the_longest_idle_connection_makes_room() {
    let server = Server::start(&["--max-connections", "3"]);
    let [mut busy, mut idle, mut recent] = [(); 3].map(|()| server.connect());
    assert_eq!(busy.offer("/solve", QUESTION).response().status, 100);
    assert_eq!(idle.get("/healthz", &[]).status, 200);
    assert!(idle.is_waiting());
    assert_eq!(recent.get("/healthz", &[]).status, 200);

    assert_eq!(server.metric("msquare_connection_limit_reached_total"), 1.0);
    server.process.event("at the limit on connections");
    assert!(idle.is_closed());
    assert_eq!(busy.send(QUESTION).response().body, ANSWER);
    assert_eq!(recent.get("/healthz", &[]).status, 200);
}

#[test]
fn at_the_limit_a_new_connection_waits_while_none_is_idle() {
    let server = Server::start(&["--max-connections", "1"]);
    let mut busy = server.connect();
    assert_eq!(busy.offer("/solve", QUESTION).response().status, 100);
    let mut next = server.connect();
    assert!(next.send(&head("GET", "/healthz", &[])).is_waiting());
    assert_eq!(busy.send(QUESTION).response().body, ANSWER);
    assert_eq!(next.response().status, 200);
}
