//! The server's limits, one at a time and from a crowd, with little memory.

use std::io::Write;
use std::net::TcpStream;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::harness::{PASSWORD, PROGRAM, User, admin};
use crate::server::{Answer, Server, side_by_side, status_of};

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;
/// It also counts the threads' stacks, and memory that is reserved but never touched.
const CAP: usize = 256 * MIB;
/// Nearly all that the server takes, and within the usual limit on this program's open files.
const CONNECTIONS: usize = 850;

fn capped_server(ada: &User) -> Server {
    ada.ok("vehicle add bus B1");
    let mut command = ada.program("prlimit");
    command.arg(format!("--data={CAP}")).arg(PROGRAM);
    command.args(["serve", "--listen", "127.0.0.1:0", "--format", "json", "--no-daily-backup"]);
    Server::spawn(ada, command)
}

#[track_caller]
fn still_serves(server: Server, ada: &User) {
    server.client(ada).post("/api/bookings", json!({ "vehicle": "B1" })).ok();
    server.signal("TERM");
    server.ended();
    ada.ok("db check");
}

/// Sends the first `sent` bytes of `body`, or as many as the server takes.
fn begin(server: &Server, head: &str, body: &[u8], sent: usize) -> TcpStream {
    let mut stream = server.connect();
    let length = body.len();
    let head = format!("{head}content-type: application/json\r\ncontent-length: {length}\r\n\r\n");
    let _ = stream.write_all(head.as_bytes()).and_then(|()| stream.write_all(&body[..sent]));
    stream
}

fn head(ada: &User, route: &str) -> String {
    format!("{route} HTTP/1.1\r\nauthorization: Bearer {}\r\n", ada.token())
}

fn padded(body: Value, size: usize) -> Vec<u8> {
    let mut bytes = body.to_string().into_bytes();
    bytes.resize(size, b' ');
    bytes
}

/// A small board, and spaces up to `size`.
fn board(name: &str, size: usize) -> Value {
    let text = format!("1 2|1 S.1 T${}", " ".repeat(size - 12));
    json!({ "name": name, "file_name": "board.txt", "text": text })
}

#[test]
fn each_size_is_taken_at_its_limit_and_refused_above() {
    let ada = admin();
    let server = capped_server(&ada);
    let status = |route: &str, more_head: &str, body: &[u8]| {
        status_of(&mut begin(&server, &(head(&ada, route) + more_head), body, body.len()))
    };
    let header = |name: &str, size: usize| format!("{name}: {}\r\n", "x".repeat(size));
    let with_header = |size| status("GET /api/me", &header("x-padding", size), b"");
    assert_eq!([31 * KIB, 33 * KIB].map(with_header), ["200", "431"]);

    let poker = |size| padded(json!({ "game": "poker" }), size);
    let with_body = |size| status("POST /api/games", "", &poker(size));
    assert_eq!([64 * KIB, 64 * KIB + 1].map(with_body), ["200", "413"]);
    let with_key = |size| status("POST /api/games", &header("idempotency-key", size), &poker(20));
    assert_eq!([255, 256].map(with_key), ["200", "400"]);

    // A body larger than all the memory is refused on its length alone.
    for route in ["/api/games", "/api/boards", "/api/roster", "/api/games/on-board", "/api/login"] {
        let mut stream = server.connect();
        let head = head(&ada, &format!("POST {route}"));
        write!(
            stream,
            "{head}content-type: application/json\r\ncontent-length: {}\r\n\r\n",
            4 * CAP
        )
        .unwrap();
        assert_eq!(status_of(&mut stream), "413", "{route}");
    }

    let client = server.client(&ada);
    let holds = |limit: usize, send: &dyn Fn(usize) -> Answer| {
        let refusal = send(limit + 1);
        assert!((400..500).contains(&refusal.status), "{limit}: {refusal:?}");
        assert_eq!(send(limit).status, 200, "{limit}");
    };
    holds(10_000, &|rows| client.get(&format!("/api/log?limit={rows}")));
    holds(100_000, &|rows| client.get(&format!("/api/log?offset={rows}")));
    client.post("/api/boards", board("wide", 8 * MIB)).ok();
    holds(10_000, &|members| {
        let rows = (0..members).fold("id,name\n".to_owned(), |rows, n| rows + &format!("m{n},M\n"));
        client.post("/api/roster", json!({ "file": BASE64_STANDARD.encode(rows), "preview": true }))
    });
    holds(200, &|acts| {
        let act = |key: usize| json!({ "key": key.to_string(), "trip": 1, "booking": 1, "present": true });
        client.post("/api/door", json!({ "acts": Vec::from_iter((0..acts).map(act)) }))
    });
    still_serves(server, &ada);
}

#[test]
fn a_crowd_that_stalls_in_its_largest_requests_leaves_room_for_a_booking() {
    let ada = admin();
    let server = capped_server(&ada);
    let head = format!("{}x-padding: {}\r\n", head(&ada, "POST /api/games"), "x".repeat(31 * KIB));
    let body = padded(json!({ "game": "poker" }), 64 * KIB);
    let stalled = Vec::from_iter((0..CONNECTIONS).map(|_| begin(&server, &head, &body, 63 * KIB)));
    let guest = json!({ "vehicle": "B1", "passengers": ["Mia"] });
    server.client(&ada).post("/api/bookings", guest).ok();
    drop(stalled);
    still_serves(server, &ada);
}

#[test]
fn uploads_that_together_outweigh_the_memory_wait_their_turn() {
    let ada = admin();
    let server = capped_server(&ada);
    let (head, body) = (head(&ada, "POST /api/boards"), board("same", 8 * MIB).to_string());
    let upload = |_| status_of(&mut begin(&server, &head, body.as_bytes(), body.len()));
    let mut statuses = side_by_side(CAP / (8 * MIB) + 8, upload);
    statuses.sort();
    statuses.dedup();
    assert_eq!(statuses, ["200", "409"]);
    still_serves(server, &ada);
}

#[test]
fn a_crowd_of_watchers_and_logins_is_served() {
    let ada = admin();
    let server = capped_server(&ada);
    let members = (0..40).map(|number| ada.sign_up(&format!("m{number}"), "Member").token());
    let mut watchers = Vec::new();
    for token in members {
        watchers.extend((0..4).map(|_| server.ask(&token, "GET /api/events", &Value::Null)));
    }
    assert!(watchers.iter_mut().all(|stream| status_of(stream) == "200"));
    // Each hash takes 19 MiB.
    let log_in = |number| {
        let login = json!({ "id": format!("m{number}"), "password": PASSWORD });
        server.visitor().post("/api/login", login).status
    };
    assert_eq!(side_by_side(40, log_in), [200; 40]);
    still_serves(server, &ada);
}
