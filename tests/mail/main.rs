//! Mail through aiosmtpd with TLS and a login, and the messages and a feed as Python's libraries read
//! them. Needs `openssl` and Debian's Python, so it runs only when asked for: cargo test --test mail

#![cfg(unix)]

#[path = "../tls/certificates.rs"]
mod certificates;
#[allow(dead_code)]
#[path = "../circolo/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../circolo/server.rs"]
mod server;

use std::io::{BufRead, BufReader, Lines};
use std::net::TcpListener;
use std::process::{Child, ChildStdout, Command, Stdio};

use certificates::make_certificates;
use harness::{Run, User, admin, piped, says};
use serde_json::{Value, json};
use server::Server;

const LOGIN: &str = "club%40example.org:p%40ss%20word";
const TITLE: &str =
    "Città, 산; <b> & a name that is long enough to be folded over more than a line";

fn peer(user: &User, arguments: &str) -> Command {
    let mut command = user.program("/usr/bin/python3");
    command
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mail/peer.py"))
        .args(arguments.split(' '));
    command
}

struct Peer {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
    port: u16,
}

impl Peer {
    fn start(user: &User, scheme: &str) -> Peer {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = peer(user, &format!("serve {scheme} {port}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        lines.next().expect("aiosmtpd did not start").unwrap();
        Peer { process, lines, port }
    }

    fn message(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Ada has a seat, and its confirmation waits.
fn club() -> User {
    let ada = admin();
    for line in [
        "member edit --name 'Ada 김' --email ada@example.org",
        "settings name 'Circolo “Alpini”, Roma'",
        "settings public-url https://club.example.org",
        "settings mail-from club@example.org",
        "vehicle add bus B1",
        &format!(
            "trip add B1 --at '2027-05-01 08:30' --title '{TITLE}' --stop '08:45 Station, east'"
        ),
        "reserve B1 2B --stop 'Station, east'",
    ] {
        ada.ok(line);
    }
    ada
}

#[test]
fn mail_goes_through_a_real_server_with_tls_and_a_login_and_reads_back_whole() {
    for scheme in ["smtps", "smtp"] {
        let ada = club();
        make_certificates(&ada);
        let mut peer = Peer::start(&ada, scheme);
        let send = |login: &str, host: &str, roots: &str| {
            let mut command = ada.command("mail send --retry --format json");
            command.env("CIRCOLO_MAIL_URL", format!("{scheme}://{login}@{host}:{}", peer.port));
            Run::of(piped(command.env("SSL_CERT_FILE", ada.path(roots)).env_remove("SSL_CERT_DIR")))
        };
        for (login, host, roots, cause) in [
            (LOGIN, "localhost", "club.pem", "No secure connection"),
            (LOGIN, "127.0.0.1", "authority.pem", "No secure connection"),
            ("club:wrong", "localhost", "authority.pem", "did not accept the login: 535"),
        ] {
            says(&send(login, host, roots).refused("unreachable"), cause);
        }
        send(LOGIN, "localhost", "authority.pem").ok();

        let message = peer.message();
        let (headers, parts) = (&message["headers"], &message["parts"]);
        assert_eq!(
            [&message["logged_in"], &message["recipients"], &message["faults"]],
            [&json!(true), &json!(["ada@example.org"]), &json!([])]
        );
        assert_eq!(headers["Subject"], format!("{TITLE}: Ada 김 is given seat 2B on B1."));
        assert_eq!(headers["From"], "\"Circolo “Alpini”, Roma\" <club@example.org>");
        assert_eq!(headers["List-Unsubscribe-Post"], "List-Unsubscribe=One-Click");
        let link = headers["List-Unsubscribe"].as_str().unwrap().trim().trim_matches(['<', '>']);
        assert!(link.starts_with("https://club.example.org/unsubscribe/"), "{link}");
        for kind in ["text/plain", "text/html"] {
            says(
                parts[kind].as_str().unwrap(),
                "Ada 김: seat 2B on B1, getting on at Station, east",
            );
            says(parts[kind].as_str().unwrap(), link);
        }
    }
}

#[test]
fn a_feed_reads_back_whole() {
    let ada = club();
    let (server, link) = (Server::start(&ada), ada.ok("trip calendar --link"));
    let feed =
        server.visitor().get(link.trim().trim_start_matches("https://club.example.org")).text;
    let read = Run::feeding(piped(&mut peer(&ada, "calendar")), feed.as_bytes()).ok();
    let [event]: [Value; 1] = serde_json::from_str(&read).unwrap();
    says(event["DESCRIPTION"].as_str().unwrap(), "Ada 김: seat 2B on B1\n");
    assert_eq!(
        ["SUMMARY", "LOCATION", "STATUS", "DTSTART", "faults"].map(|name| event[name].clone()),
        [
            json!(TITLE),
            json!("Station, east"),
            json!("CONFIRMED"),
            json!("2027-05-01T06:45:00+00:00"),
            json!([])
        ]
    );
}
