//! A few batches run at once. The rest wait, with their bodies unread.

use super::{
    ANSWER, QUESTION,
    client::Client,
    process::{Server, msquare},
};

const AT_ONCE: usize = 4;
const BATCH: &str = r#"{"requests":[{"target":"26845731"}]}"#;

fn offer_batch(server: &Server) -> Client {
    let mut client = server.connect();
    client.offer("/solve/batch", BATCH);
    client
}

#[test]
fn batches_wait_their_turn_in_order_while_single_calls_go_on() {
    // With one thread, batches join the queue in the order that they were sent.
    let server = Server::spawn(msquare(&[]).env("TOKIO_WORKER_THREADS", "1"));
    let mut running: Vec<_> = (0..AT_ONCE).map(|_| offer_batch(&server)).collect();
    for client in &mut running {
        assert_eq!(client.response().status, 100);
    }
    let waiting = [(); 3].map(|()| {
        let mut client = offer_batch(&server);
        assert!(client.is_waiting());
        assert_eq!(server.connect().post("/solve", QUESTION).body, ANSWER);
        client
    });

    // One turn comes free, and is handed down the queue.
    running.pop();
    for mut client in waiting {
        assert_eq!(client.response().status, 100);
        assert!(client.send(BATCH).response().body.contains(ANSWER));
    }
}

#[test]
fn a_batch_whose_turn_does_not_come_is_told_to_retry() {
    let server = Server::start(&["--request-timeout", "2s"]);
    // No body is sent, so two rounds of batches each keep their turns for the whole timeout.
    let mut clients: Vec<_> = (0..3 * AT_ONCE).map(|_| offer_batch(&server)).collect();
    let mut responses = clients.iter_mut().map(Client::response);
    let refusal = responses.find(|response| response.status != 100).unwrap();
    refusal.assert_problem(503, "overloaded");
    assert_eq!(refusal.header("retry-after"), Some("1"));
}
